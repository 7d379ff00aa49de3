// The page of `pegboard serve`. Python is on the computer, at the other end of a websocket.
import { bestRenderer, failed, startFlutter } from "./flutter.js";

const NUDGE_MS = 4000;

// A phone that slept may hold a socket that the server has given up on, and cannot tell until it
// sends. Flet ignores an empty message, and reconnects once the socket is seen to be dead.
let socket;
window.WebSocket = class extends WebSocket {
  constructor(...args) {
    super(...args);
    socket = this;
  }
};
const nudge = () => socket?.readyState === WebSocket.OPEN && socket.send(new Uint8Array());
setInterval(nudge, NUDGE_MS);
document.addEventListener("visibilitychange", nudge);

startFlutter(bestRenderer(), false).then(() => document.getElementById("splash").remove(), failed);
