// Digits and undo. Flet reports only the letter that a key makes, and with Shift that is "@" or
// "é" or anything else, by the keyboard's layout.
export function reportKeys(report) {
  function pressed(event) {
    if (event.repeat || event.target.matches?.("input, textarea")) return;
    const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
    if (event.ctrlKey || event.metaKey) {
      const action = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
      if (!action) return;
      report(action, 0);
    } else if (digit) {
      report(digit, event.altKey ? 2 : Number(event.shiftKey));
    } else {
      return;
    }
    event.preventDefault();
  }
  addEventListener("keydown", pressed, { capture: true });
}
