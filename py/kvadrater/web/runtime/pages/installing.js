// Starts the service worker when the page has time for it, and says at the foot how far it has come.

const status = document.currentScript.parentElement;
const address = new URL(status.dataset.worker, location.href).href;
const asked = `${address}?asked`; // the reader wants it, even while saving data
const show = (state) => (status.dataset.offline = state);
const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
const reachHost = () => fetch(address, { cache: "no-store" });
const next = (target, event) => new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));

async function playableAndIdle() {
  do await pause();
  while (document.readyState !== "complete" || document.querySelector('[data-state="loading"]'));
  await new Promise((resolve) => (self.requestIdleCallback ? requestIdleCallback(resolve) : resolve()));
}

/** `source` is the worker that gave this page, if any did. */
async function isKept(script, source) {
  const { active, waiting, installing } = await navigator.serviceWorker.register(script);
  const worker = active ?? waiting ?? installing;
  while (worker.state !== "activated" && worker.state !== "redundant") await next(worker, "statechange");
  if (worker.state === "redundant") return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ isOfThisRelease: worker === source }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function keep(script, source) {
  if (!source) show("working");
  const isReady = await isKept(script, source).catch(() => false);
  show(isReady ? "ready" : "failed");
  if (!isReady) next(self, "online").then(() => keep(script, source));
  else if (source) await watchForUpdate().catch(() => {}); // with no network there is none
}

/** A release that cannot be kept whole is never taken. Then the reader is told, and may give up the copy. */
async function watchForUpdate() {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await next(worker, "statechange");
  if (worker?.state !== "redundant") return;
  await reachHost(); // or the network was only lost on the way
  show("old");
  status.querySelector('[data-when="old"] button').onclick = () =>
    reachHost().then(() => registration.unregister()).then(() => location.reload(), () => show("ready"));
}

async function start() {
  const source = navigator.serviceWorker.controller;
  await playableAndIdle();
  if (source?.scriptURL === asked) return keep(asked, source);
  const failed = document.querySelector('[data-state="failed"] [data-retry]');
  if (failed && !source) return; // Python did not arrive, so the network has enough to do
  if (!navigator.connection?.saveData) return keep(address, source);
  show("offered");
  status.querySelector('[data-when="offered"]').onclick = () => keep(asked);
}

// A frame's storage is its own and does not last, so a copy there would be wasted.
const isWholeSite = self === top && !document.documentElement.hasAttribute("data-embed");
if (isWholeSite && location.protocol !== "file:" && self.origin !== "null" && navigator.serviceWorker) start();
