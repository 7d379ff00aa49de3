// The page of `pegboard serve`. Python is on the computer, at the other end of a websocket.
import { bestRenderer, failed, startFlutter } from "./flutter.js";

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
window.WebSocket = class extends WebSocket {
  constructor(...args) {
    super(...args);
    socket = this;
    this.addEventListener("close", lostTouch);
    this.addEventListener("message", () => splash.remove(), { once: true });
  }
};
const nudge = () => socket?.readyState === WebSocket.OPEN && socket.send(new Uint8Array());
setInterval(nudge, NUDGE_MS);
document.addEventListener("visibilitychange", nudge);

startFlutter(bestRenderer(), false).then(() => splash.remove(), failed);
