// The page of `pegboard serve`. Python is on the computer, at the other end of a websocket.
import { failed, startFlutter } from "./flutter.js";
import { bestRenderer, interceptWebSocket, keepNudging } from "./patches.js";
import { reportTouches } from "./touches.js";

const splash = document.getElementById("splash");

// Flet's own screen for this says only "Working...".
function lostTouch() {
  splash.querySelector("p").textContent =
    "Lost touch with the computer. Trying again… Every score that was shown is saved.";
  splash.querySelector("progress").hidden = true;
  document.body.append(splash);
}

// Until the server has answered there is no session, and an event would end the connection.
let socket, answered;
interceptWebSocket((opened) => {
  socket = opened;
  socket.addEventListener("close", lostTouch);
  const hear = () => {
    answered = opened;
    splash.remove();
  };
  socket.addEventListener("message", hear, { once: true });
});
keepNudging(() => socket);
reportTouches((packet) => answered?.readyState === WebSocket.OPEN && answered.send(packet));

startFlutter(bestRenderer(), false).then(() => splash.remove(), failed);
