// Starts Flet's Flutter client, for the served app and the phone app alike.

export const home = new URL(".", document.baseURI);

// Flutter's own test for its faster renderer, made here so that we know which files to keep.
export function bestRenderer() {
  const wasmGC = WebAssembly.validate(
    new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]),
  );
  const blink = navigator.vendor === "Google Inc." && "ImageDecoder" in window;
  const words = Intl.v8BreakIterator && Intl.Segmenter;
  const fast = wasmGC && blink && words && document.createElement("canvas").getContext("webgl2");
  return fast ? "skwasm" : "canvaskit";
}

// A phone may take the graphics away from an app in the background. Flutter then stops drawing but
// still takes taps. Every score is saved, so loading the page again loses nothing.
function reloadIfGraphicsAreLost() {
  const reload = () => document.hidden || location.reload();
  const lost = () => {
    document.addEventListener("visibilitychange", reload);
    reload();
  };
  for (const { prototype } of [HTMLCanvasElement, globalThis.OffscreenCanvas].filter(Boolean)) {
    const { getContext } = prototype;
    prototype.getContext = function (...args) {
      this.addEventListener("webglcontextlost", lost);
      return getContext.apply(this, args);
    };
  }
}

// Resolves at Flutter's first frame.
export async function startFlutter(renderer, pyodide) {
  // Flet looks for fonts and pictures beside the page's address, even if that is index.html.
  history.replaceState(history.state, "", home.pathname + location.hash);
  // WebKit brings Flutter back from its page cache frozen.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  reloadIfGraphicsAreLost();
  // The app is in English, and Flutter will not start on a language such as Linux's "C".
  Object.defineProperty(navigator, "languages", { value: ["en"] });
  window.flet = {
    pyodide,
    multiView: false,
    routeUrlStrategy: "hash",
    assetBase: home.pathname,
    webSocketEndpoint: `${home.pathname}ws`,
  };
  const config = {
    renderer,
    assetBase: home.href,
    entrypointBaseUrl: home.href,
    canvasKitBaseUrl: `${home.href}canvaskit/`,
    canvasKitVariant: "full",
    // For a letter that no font of ours has, the engine asks for one font after another until
    // they load. Ending in "#" answers every such request with a font that is always there.
    fontFallbackBaseUrl: `${home.href}fonts/Pegboard-Regular.ttf#`,
  };
  await import("./flutter-loader.js");
  await new Promise((resolve, reject) => {
    addEventListener("flutter-first-frame", resolve, { once: true });
    // The loader does not report a script of its own that failed to arrive.
    const ours = (event) => event.target.src?.startsWith(home.href);
    addEventListener("error", (event) => ours(event) && reject(event), true);
    const onEntrypointLoaded = (starter) =>
      starter.initializeEngine(config).then((engine) => engine.runApp()).catch(reject);
    _flutter.loader.load({ config, onEntrypointLoaded }).catch(reject);
    window.flutterCanvasKitLoaded?.catch(reject);
  });
}

// Gives Flet packets that were made together in one turn, so that one frame draws them all. Any
// that follow wait for that frame: a score is shown without waiting for the next keys to be built.
export function inTurns(give) {
  const waiting = [];
  let drawing = false;
  function next() {
    drawing = waiting.length > 0;
    if (!drawing) return;
    waiting.splice(0).forEach((packet) => give(packet));
    // A hidden page has no frames.
    const giveUp = setTimeout(() => (cancelAnimationFrame(frame), next()), 100);
    const frame = requestAnimationFrame(() => (clearTimeout(giveUp), setTimeout(next)));
  }
  return (packets) => {
    waiting.push(...packets);
    if (!drawing) next();
  };
}

export function failed(error) {
  console.error(error);
  splashFailed();
}
