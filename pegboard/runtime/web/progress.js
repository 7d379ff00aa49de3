// Reports how much of each download has arrived, in a page or a worker.
export function watchDownloads(report) {
  const plainFetch = globalThis.fetch;
  globalThis.fetch = async (...args) => {
    const response = await plainFetch(...args);
    // Whoever asked for the file meets any failure, and reports it.
    count(response.clone(), report).catch(() => {});
    return response;
  };
  // Scripts do not come through fetch, and are only seen once whole.
  new PerformanceObserver((entries) => {
    for (const entry of entries.getEntries()) report(entry.name, Infinity);
  }).observe({ type: "resource", buffered: true });
}

async function count(response, report) {
  const reader = response.body.getReader();
  for (let bytes = 0, part; !(part = await reader.read()).done; ) {
    report(response.url, (bytes += part.value.length));
  }
}
