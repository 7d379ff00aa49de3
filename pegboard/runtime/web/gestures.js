// Sharing, copying, pasting and picking a file. A browser allows them only within a tap, which has
// ended by the time Python hears of it. So the key carries its request, and Python is told how it went.
import { onGesture } from "./patches.js";

// Within what a websocket message can hold.
const LONGEST_PASTE = 3_000_000;
const TYPES = { png: "image/png", csv: "text/csv", json: "application/json", txt: "text/plain" };

const nativeShare = navigator.share?.bind(navigator);
const nativeCanShare = navigator.canShare?.bind(navigator);
export const hasShareSheet = Boolean(nativeShare);
// The file that a key on the screen would hand over, and the one that the player last picked.
let held, picked;

export function holdFile(name, base64) {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  held = new File([bytes], name, { type: TYPES[name.split(".").pop()] });
}

export const pickedFile = () => picked;

// Under plain HTTP there is no clipboard, but the old way may still work.
async function copy({ text }) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => "copied");
  const put = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", put);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", put);
  return copied ? "copied" : "failed";
}

async function download() {
  const href = URL.createObjectURL(held);
  Object.assign(document.createElement("a"), { href, download: held.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "saved";
}

async function shareFile() {
  if (!nativeCanShare?.({ files: [held] })) return download();
  // Chromium can say that it will share a type, and then refuse to.
  const refused = (error) => (error.name === "NotAllowedError" ? download() : Promise.reject(error));
  return nativeShare({ files: [held] }).then(() => "shared", refused);
}

// Any type is offered, since phones disagree on what a CSV file is. Safari sends no event to an
// input that is not in the page.
function pick() {
  document.getElementById("picker")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", id: "picker", hidden: true });
  document.body.appendChild(input).click();
  return new Promise((resolve) => {
    input.onchange = () => {
      [picked] = input.files;
      resolve(picked ? `picked ${picked.size} ${picked.name.toWellFormed?.() ?? picked.name}` : "cancelled");
    };
  });
}

const requests = {
  copy,
  download,
  pick,
  file: shareFile,
  share: ({ text }) => (nativeShare ? nativeShare({ text }).then(() => "shared") : copy({ text })),
  paste: async () => `pasted ${(await navigator.clipboard.readText()).slice(0, LONGEST_PASTE)}`,
};

export function serveGestures(report) {
  onGesture(async (request) => {
    const failed = (error) => (error.name === "AbortError" ? "cancelled" : "failed");
    report(request.key, await requests[request.kind](request).catch(failed));
  });
}
