// Games arrive after the "#" of a link. They leave the address bar at once, before Flutter can take
// them for a route, and wait here until Python is listening.
const GAMES = /^#games\d+=/;
// Longer than any link that Python will read.
const LONGEST = 300_000;
let waiting, listener;

function take(event) {
  if (!GAMES.test(location.hash)) return;
  event?.stopImmediatePropagation();
  waiting = location.hash.slice(0, LONGEST);
  history.replaceState(history.state, "", location.pathname);
  if (listener) handOverLink(listener);
}

export function handOverLink(report) {
  listener = report;
  if (waiting) report(waiting);
  waiting = null;
}

take();
// A link that is opened in a tab which already has the app.
addEventListener("popstate", take, { capture: true });
