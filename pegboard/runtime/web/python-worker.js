// Runs the app's Python. Packets go to and from Flet's client; other messages are for our page.
import * as rows from "./indexeddb.js";
import { watchDownloads } from "./progress.js";
import release from "./release.js";
import { dropSnapshot, findSnapshot, loadPython } from "./runtime.js";

const post = (kind, value) => postMessage({ kind, value });
// What pegboard.runtime.phone.entry sees of the page. It adds `on_status`.
const page = { rows, post, status: "{}" };
// What Flet's PyodideConnection expects. It adds `start_connection` and `send`.
const flet = {};

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) {
    flet.send(data);
  } else if (data.status) {
    page.status = data.status;
    page.on_status?.();
  } else {
    start(data).catch((error) => post("failed", String(error)));
  }
};

async function start({ link, firstVisit }) {
  if (firstVisit) watchDownloads((url, bytes) => post("download", [url, bytes]));
  page.link = flet.documentUrl = link;
  const snapshot = await findSnapshot();
  if (snapshot) {
    try {
      await run(await loadPython({ _loadSnapshot: snapshot }));
      return post("ready", true);
    } catch (error) {
      console.warn("The snapshot is no good, so Python starts afresh.", error);
      await dropSnapshot();
    }
  }
  await run(await loadPython());
  post("ready", false);
}

async function run(python) {
  python.registerJsModule("flet_js", flet);
  python.pyimport(release.entry).start(page);
  // Changes made together travel together, or the page would draw some before the rest.
  const packets = [];
  await flet.start_connection((packet) => {
    if (packets.push(packet.toJs()) === 1) queueMicrotask(() => post("packets", packets.splice(0)));
  });
}

// Pyodide only logs a failure to fetch its WebAssembly, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...args) =>
  instantiate(...args).catch((error) => {
    post("failed", String(error));
    throw error;
  });
