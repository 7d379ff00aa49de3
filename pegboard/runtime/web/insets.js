// How far the notch and the home bar reach into the page. Flutter on the web says that they do not,
// and CSS knows only if the page asks for the whole screen.
const EDGES = ["left", "top", "right", "bottom"];
const probe = document.body.appendChild(document.createElement("div"));
probe.style.cssText = "position: fixed; visibility: hidden; pointer-events: none";
for (const edge of EDGES) probe.style.setProperty(`padding-${edge}`, `env(safe-area-inset-${edge})`);

export const insets = () =>
  EDGES.map((edge) => parseFloat(getComputedStyle(probe).getPropertyValue(`padding-${edge}`)) || 0);

export function watchInsets(changed) {
  // Turning a phone right round moves the notch and leaves every size as it was.
  screen.orientation?.addEventListener("change", () => setTimeout(changed, 300));
  new ResizeObserver(changed).observe(probe, { box: "border-box" });
}
