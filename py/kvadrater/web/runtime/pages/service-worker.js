// Keeps one whole release of the site on the device, and answers from it.
// The build puts FILES before this: each file's address and the checksum of its content.

import { clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { dropOldUnpacked, keepUnpacked } from "./unpacked.js";

const STAY_AWAKE = "stay awake"; // a worker lives only while it handles an event, so it sends itself one
const { scope } = registration;
const cacheName = `kvadrater ${scope}`; // other sites may share the origin
const release = new PrecacheController({ cacheName });
release.addToCacheList(Object.entries(FILES).map(([url, integrity]) => ({ url, integrity, revision: integrity })));

/** Fetches what is not kept yet. A file with another checksum, such as a filter's page, fails it. */
async function complete(event) {
  for (const [url, integrity] of Object.entries(FILES)) {
    if (await release.matchPrecache(url)) continue;
    const keep = (cache) => {
      const request = new Request(url, { integrity, cache });
      return Promise.all(release.strategy.handleAll({ event, request, params: { integrity } }));
    };
    await keep("default").catch(() => keep("reload")); // the browser's own copy may be the wrong one
  }
  await keepUnpacked(release).catch(console.warn); // with no room for it, pages only start more slowly
}

async function install(event) {
  if (navigator.connection?.saveData && location.search !== "?asked") throw new Error("The reader saves data.");
  await complete(event);
  await skipWaiting();
  self.serviceWorker?.postMessage(STAY_AWAKE);
}

/** The last worker may be busy. If this one is asleep when its turn comes, Chromium cuts open tabs off from both. */
async function stayAwake() {
  while (serviceWorker.state.startsWith("install")) await new Promise((resolve) => (serviceWorker.onstatechange = resolve));
}

/** Earlier releases are removed only when no tab can need them, and no later one is on its way. */
async function tidy(event) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
  if (!alone || registration.installing || registration.waiting) return;
  await release.activate(event);
  await dropOldUnpacked();
}

async function report(event) {
  const isWhole = await complete(event).then(
    () => true,
    () => false,
  );
  if (isWhole && event.data.isOfThisRelease) await tidy(event);
  event.ports[0].postMessage(isWhole);
}

addEventListener("install", (event) => event.waitUntil(install(event)));
addEventListener("message", (event) => event.waitUntil(event.data === STAY_AWAKE ? stayAwake() : report(event)));
clientsClaim();

registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/.*/] }));
// A tab that was opened before an update still asks for the files of its own release.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) => (await caches.match(request, { cacheName, ignoreSearch: true })) ?? fetch(request),
);
// A file has been erased, and the server has another in its place. That is shown, but not kept.
setCatchHandler(({ request }) => fetch(request));
