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

// Resolves at Flutter's first frame.
export async function startFlutter(renderer, pyodide) {
  // Flet looks for fonts and pictures beside the page's address, even if that is index.html.
  history.replaceState(history.state, "", home.pathname + location.hash);
  // WebKit brings Flutter back from its page cache frozen.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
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
    fontFallbackBaseUrl: `${home.href}assets/fonts/roboto.woff2#`,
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

export function failed(error) {
  console.error(error);
  splashFailed();
}
