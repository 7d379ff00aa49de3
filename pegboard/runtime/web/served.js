// The page of `pegboard serve`. Python is on the computer, at the other end of a websocket.
import { failed, startFlutter } from "./flutter.js";
import { bestRenderer, interceptWebSocket, keepNudging } from "./patches.js";

const splash = document.getElementById("splash");

// Flet's own screen for this says only "Working...".
function lostTouch() {
  splash.querySelector("p").textContent =
    "Lost touch with the computer. Trying again… Every score that was shown is saved.";
  splash.querySelector("progress").hidden = true;
  document.body.append(splash);
}

let socket;
interceptWebSocket((opened) => {
  socket = opened;
  socket.addEventListener("close", lostTouch);
  socket.addEventListener("message", () => splash.remove(), { once: true });
});
keepNudging(() => socket);

startFlutter(bestRenderer(), false).then(() => splash.remove(), failed);
