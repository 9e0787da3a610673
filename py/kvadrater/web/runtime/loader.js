// Starts PyScript, shows the progress, and says what to do when it cannot start.
// The build puts this inside each page, so that it runs even when the page's folder is missing,
// and before the stylesheets, so that the downloads need not wait for them.

import { del, get, keys, set } from "idb-keyval";
import { mountPainter } from "./widgets/painter.js";
import * as sound from "./widgets/sound.js";
import { parsed } from "./parsed.js";
import { bytes, Fault, findUnpacked, loadPart } from "./parts.js";
import { APP } from "./snapshot.js";
import { startTheme } from "./theme.js";
import { openWorker } from "./worker/workers.js";

const START_MS = 120000; // from the last byte to a running page
const WORKER_FIRST_MS = 600; // the longest that the page's boot waits for the worker's parts
const WORKER_ALONE_MS = 1500;
const FIRST_PARTS = ["wasm", "engine", "pyscript"];
const BOOT_PARTS = [...FIRST_PARTS, "stdlib", "snapshot"]; // a boot needs one of the last two
const STARTING_PARTS = [...BOOT_PARTS, "app", "rest"];
const GAME = "[data-mount][data-first]";
const BESIDE_THE_GAME = "[data-mount]:not([data-first])";
const page = JSON.parse(document.getElementById("k-page").textContent);
const all = (selector) => Array.from(document.querySelectorAll(selector));

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const text = (response) => response.text();
const compiled = (response) => WebAssembly.compileStreaming(response);
const FORMS = { wasm: compiled, stdlib: bytes, wholeStdlib: bytes, turtle: bytes, plots: bytes, markdown: bytes, formulas: bytes, app: bytes, rest: bytes, snapshot: bytes };
const loaded = new Map();

function load(name) {
  if (!loaded.has(name)) {
    const part = Object.assign(page.parts[name], { name, received: 0 });
    part.url = page.runtime + part.file;
    loaded.set(name, loadPart(part, FORMS[name] || (part.zip ? bytes : text)));
    loaded.get(name).catch((fault) => {
      loaded.delete(name);
      // A page that has not started says so in each widget, which has its own button.
      if (fault.reason === "outdated" && !STARTING_PARTS.includes(name)) all(".k-outdated")[0].hidden = false;
    });
  }
  return loaded.get(name);
}

// Python boots without our code. So that leaves the line to wasm, and comes during the boot.
const wasmHasArrived = new Promise((resolve) => (page.parts.wasm.onArrival = resolve));
const loadAfterWasm = (name) => wasmHasArrived.then(() => load(name));

function advice(error) {
  const reason = error instanceof Fault ? error.reason : "crashed";
  return page.faults[reason === "missing" && location.protocol === "file:" ? "folder" : reason];
}

// The game need not wait for the cards below it to be laid out. A place on the page must be exact, though.
const layOutAll = () => document.documentElement.classList.remove("k-starting");
const isFromTheTop = !location.hash && Object(performance.getEntriesByType("navigation")[0]).type === "navigate";
document.documentElement.classList.toggle("k-starting", isFromTheTop && !page.runsFirst);
addEventListener("scroll", layOutAll, { once: true });

function fail(error) {
  layOutAll();
  if (!(error instanceof Fault)) console.error(error);
  startTheme();
  for (const widget of all('[data-state="loading"]')) {
    widget.dataset.state = "failed";
    const alert = widget.querySelector(".k-alert");
    if (widget.dataset.figure) continue; // its drawn picture stands by itself
    const retry = document.createElement("button");
    retry.textContent = page.faults.retry;
    retry.dataset.retry = "";
    retry.onclick = () => location.reload();
    alert.textContent = advice(error) + " ";
    alert.appendChild(retry);
    alert.hidden = false;
  }
  // Leaving the page can abort a download, and Back must not show that as a fault.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

function showProgress() {
  const coming = BOOT_PARTS.filter((name) => loaded.has(name));
  const sum = (field) => coming.reduce((total, name) => total + page.parts[name][field], 0);
  for (const bar of all(".k-loading progress")) bar.value = 0.05 + (0.85 * sum("received")) / (sum("size") || 1);
}

// A browser refuses a stylesheet that a server calls text/plain.
function rescueStyles() {
  for (const link of location.protocol === "file:" ? [] : all('link[rel="stylesheet"]')) {
    try {
      if (link.sheet.cssRules.length) continue;
    } catch (refused) {}
    fetch(link.href)
      .then((response) => (response.ok ? response.text() : ""))
      .then((css) => link.after(Object.assign(document.createElement("style"), { textContent: css })))
      .catch(() => {});
  }
}

// The drawn puzzle would mislead while a link's puzzle or a saved game is on its way.
function veilDrawnPuzzle() {
  let another = /[?&](?!embed\b)./.test(location.search);
  try {
    another = another || Object.keys(localStorage).some((key) => key.endsWith(":game:" + page.name));
  } catch (blocked) {}
  if (another) all("[data-puzzle], [data-worksheets]").forEach((one) => one.classList.add("k-veiled"));
}

/** The snapshot is larger than stdlib, so it pays only where it is on the device, or saves two boots. */
async function hasSnapshot() {
  const { snapshot } = page.parts;
  return Boolean(snapshot && (location.protocol === "file:" || (page.runsFirst && !navigator.connection?.saveData) || (await findUnpacked(page.runtime + snapshot.file))));
}
const snapshotIsHere = hasSnapshot();

/** `from` is "stdlib" or "snapshot". */
async function boot(from, options) {
  const start = new Function("host", await load("engine"))({});
  const python = await start({ wasm: load("wasm"), app: loadAfterWasm("app"), [from]: load(from) }, options);
  python.pyimport("sys").path.append(`${APP}/page`); // pyscript is there, out of the worker's sight
  for (const spent of [from, "pyscript"]) loaded.delete(spent);
  return python;
}

/** PyScript calls this, through the import map, as if it were Pyodide's own. */
async function loadPyodide(options) {
  try {
    await workerHasBegun;
    const quick = (await snapshotIsHere) && (await boot("snapshot", options).catch(console.warn));
    return quick || (await boot("stdlib", options));
  } catch (error) {
    fail(error);
    return new Promise(() => {}); // the reader has been told, and PyScript has nothing to add
  }
}

/** Without a game, nothing is gained by keeping the rest waiting. */
function loadRestEarly() {
  if (all(GAME).length || !all(BESIDE_THE_GAME).length) return;
  loadAfterWasm("rest").catch(() => {}); // loadRest tells of it
  if (!all("[data-exercise]").length || navigator.connection?.saveData) return;
  const begun = wasmHasArrived.then(() => (firstWorker = newWorker()).begun);
  const patience = load("wasm").then(() => pause(WORKER_FIRST_MS));
  return Promise.race([begun, patience]).catch(() => {});
}

let workerHasBegun; // the page's boot takes this thread for a second, and would hold up the worker's
let firstWorker; // it boots beside the page's own Python, since the reader's first act is Run
const loadSnapshot = async () => (await snapshotIsHere) && load("snapshot").catch(() => {});
const newWorker = () => openWorker({ page, load, loadSnapshot, advice, startMs: START_MS });

/** What the reader cannot see yet leaves the processor to the first worker, for a while. */
let workerIsUp;
const afterWorker = () => (workerIsUp ??= firstWorker ? Promise.race([firstWorker.ready, pause(WORKER_ALONE_MS)]).then(() => pause(300)) : Promise.resolve());

function takeWorker() {
  const worker = firstWorker || newWorker();
  firstWorker = null;
  return worker;
}

/** Python calls this once the game is playable. It gives a zip, unless the page needs none or has failed. */
async function loadRest() {
  layOutAll();
  afterWorker().then(startTheme);
  if (all(BESIDE_THE_GAME).length) return load("rest").catch(fail);
}

let editor;
/** The function that mounts an editor, or null: the plain text area then stays. */
function loadEditor() {
  editor = editor || load("editor").then((source) => new Function(source)());
  return editor.catch(() => (editor = null));
}

async function start() {
  if (typeof WebAssembly !== "object") throw new Fault("nowasm");
  const modern = self.DecompressionStream && self.TextDecoderStream && WebAssembly.compileStreaming;
  if (!modern || !HTMLScriptElement.supports || !HTMLScriptElement.supports("importmap")) {
    throw new Fault("old");
  }
  const running = new Promise((resolve) => addEventListener("py:done", resolve, true));
  // Only the plain boot has to succeed.
  const python = snapshotIsHere.then((isHere) => (isHere ? load("snapshot").catch(() => {}) : load("stdlib")));
  const downloads = Promise.all([...FIRST_PARTS.map(load), python, loadAfterWasm("app")]);
  workerHasBegun = parsed.then(loadRestEarly);
  const progress = setInterval(showProgress, 100);
  const pyscript = Promise.all([load("pyscript"), parsed]).then(([source]) => {
    try {
      return new Function(source)();
    } catch (error) {
      throw error instanceof SyntaxError ? new Fault("old") : error;
    }
  });
  await Promise.all([downloads, pyscript]).finally(() => clearInterval(progress));
  showProgress();
  const timer = setTimeout(() => fail(new Fault("crashed")), START_MS);
  running.then(() => clearTimeout(timer));
}

self.kvadrater = {
  advice,
  afterWorker,
  blobs: { del, get, keys, set },
  load,
  loadPyodide,
  loadRest,
  openWorker: takeWorker,
  loadEditor,
  mountPainter,
  sound,
  fail,
};
start().catch((error) => parsed.then(() => fail(error)));
parsed.then(() => {
  for (const link of all("a.k-language")) link.search = location.search;
  veilDrawnPuzzle();
  rescueStyles();
});

// A theme may swap this page's content for another's, and leave a game running behind it.
parsed.then(() => {
  const content = document.querySelector(".k-content");
  const watcher = new MutationObserver(() => content.isConnected || location.reload());
  for (let around = content; around; around = around.parentElement) watcher.observe(around, { childList: true });
});
