// Sharing, copying and pasting. A browser allows them only within a tap, which has ended by the time
// Python hears of it. So the key carries its request, and Python is told how it went.
import { onGesture } from "./patches.js";

const nativeShare = navigator.share?.bind(navigator);
const nativeCanShare = navigator.canShare?.bind(navigator);
export const hasShareSheet = Boolean(nativeShare);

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

const requests = {
  copy,
  share: ({ text }) => (nativeShare ? nativeShare({ text }).then(() => "shared") : copy({ text })),
  paste: async () => `pasted ${(await navigator.clipboard.readText()).slice(0, LONGEST_PASTE)}`,
  async file({ text: name, content }) {
    const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
    const file = new File([bytes], name, { type: name.endsWith(".png") ? "image/png" : "text/plain" });
    if (nativeCanShare?.({ files: [file] })) return nativeShare({ files: [file] }).then(() => "shared");
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return "saved";
  },
};
// Within what a websocket message can hold.
const LONGEST_PASTE = 3_000_000;

export function serveGestures(report) {
  onGesture(async (request) => {
    const failed = (error) => (error.name === "AbortError" ? "cancelled" : "failed");
    report(request.key, await requests[request.kind](request).catch(failed));
  });
}
