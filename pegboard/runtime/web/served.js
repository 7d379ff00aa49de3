// The page of `pegboard serve`. Python is on the computer, at the other end of a websocket.
import { bestRenderer, failed, inTurns, startFlutter } from "./flutter.js";

const NUDGE_MS = 4000;
const splash = document.getElementById("splash");

// Flet's own screen for this says only "Working...".
function lostTouch() {
  splash.querySelector("p").textContent =
    "Lost touch with the computer. Trying again… Every score that was shown is saved.";
  splash.querySelector("progress").hidden = true;
  document.body.append(splash);
}

// A phone that slept may hold a socket that the server has given up on, and cannot tell until it
// sends. Flet ignores an empty message, and reconnects once the socket is seen to be dead.
let socket;
class Unbundled extends MessageEvent {}
window.WebSocket = class extends WebSocket {
  constructor(...args) {
    super(...args);
    socket = this;
    const take = inTurns((data) => this.dispatchEvent(new Unbundled("message", { data })));
    this.addEventListener("message", (event) => {
      if (event instanceof Unbundled) return;
      event.stopImmediatePropagation();
      take(unbundle(event.data));
    });
    this.addEventListener("close", lostTouch);
    this.addEventListener("message", () => splash.remove(), { once: true });
  }
};

// The server sends packets that were made together as one, each after its length.
function* unbundle(data) {
  const bundle = new DataView(data);
  if (bundle.getUint8(0) !== 0xff) return yield data;
  for (let end = 1; end < bundle.byteLength; ) {
    const start = end + 4;
    end = start + bundle.getUint32(end);
    yield data.slice(start, end);
  }
}

const nudge = () => socket?.readyState === WebSocket.OPEN && socket.send(new Uint8Array());
setInterval(nudge, NUDGE_MS);
document.addEventListener("visibilitychange", nudge);

startFlutter(bestRenderer(), false).then(() => splash.remove(), failed);
