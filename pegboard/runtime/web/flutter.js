// Starts Flet's Flutter client, for the served app and the phone app alike.
import * as patches from "./patches.js";

export const home = new URL(".", document.baseURI);

// Resolves at Flutter's first frame.
export async function startFlutter(renderer, pyodide) {
  patches.dropFileName(home);
  patches.reloadIfRestored();
  patches.reloadIfGraphicsAreLost();
  patches.claimEnglish();
  patches.claimDark();
  patches.clipKeyNames();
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
    ...patches.onlyFallbackFont(`${home.href}fonts/Pegboard-Regular.ttf`),
  };
  await import("./flutter-loader.js");
  await new Promise((resolve, reject) => {
    addEventListener("flutter-first-frame", resolve, { once: true });
    const onEntrypointLoaded = (starter) =>
      starter.initializeEngine(config).then((engine) => engine.runApp()).catch(reject);
    patches.loadFlutter({ config, onEntrypointLoaded }, home, reject);
  });
}

export function failed(error) {
  console.error(error);
  splashFailed();
}
