// Installs the service worker, and keeps Python told of what the app's Status describes.
import { hasShareSheet } from "./gestures.js";
import { insets, watchInsets } from "./insets.js";

const workers = navigator.serviceWorker;

export function keptRenderer() {
  const script = workers?.controller?.scriptURL;
  return script && new URL(script).searchParams.get("renderer");
}

export function keepOffline(renderer, tell) {
  const standalone = matchMedia("(display-mode: standalone)");
  // An iPad says that it is a Mac.
  const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  let registration, offer, persistent = false, trouble = false;

  function report() {
    const kept = workers?.controller || registration?.active;
    tell({
      offline: !workers ? "unavailable" : kept ? "ready" : trouble ? "failed" : "fetching",
      installed: standalone.matches || navigator.standalone === true,
      apple,
      can_install: Boolean(offer),
      can_share: hasShareSheet,
      update_ready: Boolean(registration?.waiting && registration.active),
      persistent,
      insets: insets(),
    });
  }

  function follow(worker) {
    worker?.addEventListener("statechange", () => {
      trouble = worker.state === "redundant";
      report();
    });
  }

  async function register() {
    trouble = false;
    try {
      registration = await workers.register(`service-worker.js?renderer=${renderer}`);
      registration.onupdatefound = () => follow(registration.installing);
      follow(registration.installing ?? registration.waiting);
      report();
      // An installed app may stay open for weeks without loading its page again.
      if (!registration.installing) await registration.update();
    } catch {
      trouble = true;
    }
    report();
  }

  async function persist() {
    persistent = (await navigator.storage?.persist?.()) ?? false;
    report();
  }

  const requests = {
    retry: register,
    async install() {
      const prompt = offer;
      offer = null;
      report();
      await prompt?.prompt();
    },
    // Only ever at a player's request, and only this tab reloads.
    update() {
      const waiting = registration?.waiting;
      if (!waiting) return location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage("take over");
    },
  };

  addEventListener("beforeinstallprompt", (event) => {
    // Or the browser would lay its own banner over the keys.
    event.preventDefault();
    offer = event;
    report();
  });
  addEventListener("appinstalled", persist);
  standalone.addEventListener("change", report);
  watchInsets(report);
  report();

  return {
    grant: (request) => requests[request](),
    async install() {
      persist();
      if (!workers) return;
      addEventListener("online", register);
      document.addEventListener("visibilitychange", () => document.hidden || register());
      register();
      await workers.ready;
    },
  };
}
