// Flet's taps carry no time, and a slow phone handles them late. So the page says when and where
// each finger landed, as it lifts and before Flutter makes a tap of it.

export function reportTouches(report) {
  const landed = new Map();
  const listen = (type, listener) => addEventListener(type, listener, { capture: true });
  listen("pointerdown", ({ pointerId, timeStamp, clientX, clientY }) => {
    landed.set(pointerId, [timeStamp, clientX, clientY].map(Math.round));
  });
  listen("pointercancel", ({ pointerId }) => landed.delete(pointerId));
  listen("pointerup", ({ pointerId }) => {
    if (landed.has(pointerId)) report(...landed.get(pointerId));
    landed.delete(pointerId);
  });
}
