// Keeps the screen lit during a game. A browser lets go whenever the app is hidden, and WebKit
// grants the lock only within a gesture, so every tap asks again until it is held.
let wanted = false, lock = null, asking = false, report;

async function ask(inGesture) {
  if (!wanted || asking || document.hidden || lock?.released === false) return;
  if (!navigator.wakeLock) return tell(false);
  asking = true;
  lock = await navigator.wakeLock.request("screen").catch(() => null);
  asking = false;
  if (lock || inGesture) tell(Boolean(lock));
  if (!wanted) lock?.release();
}

let told;
const tell = (lit) => lit === told || report((told = lit));

export function stayAwake(on, listener) {
  [wanted, report, told] = [on, listener, undefined];
  on ? ask(false) : lock?.release();
}

document.addEventListener("visibilitychange", () => ask(false));
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => ask(true), { capture: true });
