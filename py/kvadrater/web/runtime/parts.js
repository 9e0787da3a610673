// Getting the runtime's parts. Each is gzipped and wrapped as kvadraterPart("name","base64");
// because a classic script is the only thing that a page on disk may load.
// An exported page holds the same base64 in elements of its own.

import { parsed } from "./parsed.js";
import { asResponse, unpackAside, unpackHere } from "./unpacking.js";

const LARGE = 2e6; // characters that are worth a look in the cache, or the start of a worker
const STALL_MS = 20000; // with no byte for any part
const DISK_MS = 120000; // a script tag reports no progress, and a network drive can be slow

/** The reason is a key of FAULTS in kvadrater.plugin.runtime, which has the advice. */
export class Fault extends Error {
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

const fromDisk = new Map();
self.kvadraterPart = (name, base64) => fromDisk.set(name, base64);
let lastByteAt = 0;

function readScript(part, emit) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = part.url;
    script.onload = resolve;
    script.onerror = () => reject(new Fault("missing", part.file));
    setTimeout(() => reject(new Fault("stalled", part.file)), DISK_MS);
    document.head.append(script);
  }).then(() => {
    const base64 = fromDisk.get(part.name);
    fromDisk.delete(part.name);
    if (!base64) throw new Fault("damaged", part.file);
    emit(base64);
  });
}

async function readElement(part, emit) {
  await parsed;
  const element = document.getElementById(part.element);
  if (!element) throw new Fault("damaged", part.file);
  if (!element.textContent) throw new Fault("absent", part.file);
  emit(element.textContent);
}

async function reasonFor(status, part, signal) {
  if (status === 408 || status === 429 || status >= 500) return "busy";
  if (status !== 404 && status !== 410) return "refused";
  // A new version of the site names other files, and so does its copy of this page.
  const now = await fetch(location.href, { cache: "no-store", signal })
    .then((response) => response.text())
    .catch(() => "");
  return now.includes('id="k-page"') && !now.includes(part.file) ? "outdated" : "missing";
}

// Over HTTP the same file is read as a stream, so compiling overlaps with the download.
async function readStream(part, emit, cache) {
  const head = `kvadraterPart("${part.name}","`;
  const abort = new AbortController();
  lastByteAt = Date.now();
  const watch = setInterval(() => Date.now() - lastByteAt > STALL_MS && abort.abort(), 1000);
  const lost = () => {
    const reason = abort.signal.aborted ? "stalled" : part.received ? "damaged" : "missing";
    throw new Fault(reason, part.file);
  };
  try {
    part.received = 0;
    const response = await fetch(part.url, { cache, signal: abort.signal }).catch(lost);
    if (!response.ok) throw new Fault(await reasonFor(response.status, part, abort.signal), part.file);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    let opened = false;
    for (let chunk; !(chunk = await reader.read().catch(lost)).done; ) {
      lastByteAt = Date.now();
      part.received += chunk.value.length;
      text += chunk.value;
      if (!opened && text.length < head.length) continue;
      if (!opened && !text.startsWith(head)) throw new Fault("damaged", part.file);
      if (!opened) [text, opened] = [text.slice(head.length), true];
      const end = text.indexOf('"');
      const usable = end < 0 ? text.length - (text.length % 4) : end;
      if (usable) emit(text.slice(0, usable));
      text = text.slice(usable);
    }
    if (!text.startsWith('"')) throw new Fault("damaged", part.file);
  } finally {
    clearInterval(watch);
    abort.abort();
  }
}

function arrive(part) {
  part.received = part.size;
  part.onArrival?.();
}

/** It hands the part's base64 to `emit`, piece by piece. */
function read(part, emit, cache) {
  if (part.element) return readElement(part, emit);
  // A sandboxed frame has no origin, and may no more fetch our files than a page on disk may.
  return (location.protocol === "file:" || self.origin === "null" ? readScript : readStream)(part, emit, cache);
}

async function attempt(part, consume, cache) {
  let unpacking;
  try {
    unpacking = part.size > LARGE && cache === "default" ? unpackAside(UNPACKER) : unpackHere();
    const reading = read(part, unpacking.add, cache).then(() => {
      unpacking.add(null);
      arrive(part);
    });
    return (await Promise.all([consume(asResponse(unpacking.content)), reading]))[0];
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw new Fault(error instanceof WebAssembly.CompileError ? "old" : "damaged", part.file);
  } finally {
    unpacking?.end();
  }
}

/** The service worker's unpacked copy of a part, if there is one. See pages/unpacked.js. */
export async function findUnpacked(url) {
  try {
    return navigator.serviceWorker.controller && (await caches.match(`${url}?unpacked`));
  } catch (noCache) {}
}

/** As response.arrayBuffer(), which copies a stream twice. Fresh memory is much of a start's time. */
export async function bytes(response, isStored) {
  if (isStored) return response.arrayBuffer(); // the cache hands it over whole
  const [reader, pieces] = [response.body.getReader(), []];
  for (let piece; (piece = (await reader.read()).value); ) pieces.push(piece);
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole.buffer;
}

/** What `consume` makes of the part's content, which it gets as a Response. */
export async function loadPart(part, consume) {
  const unpacked = part.size > LARGE && (await findUnpacked(part.url));
  if (unpacked) {
    arrive(part);
    try {
      return await consume(unpacked, true);
    } catch (unreadable) {}
  }
  return attempt(part, consume, "default").catch((fault) => {
    if (fault.reason !== "damaged") throw fault;
    return attempt(part, consume, "reload"); // a filter's page may be stuck in the cache, or workers be forbidden
  });
}

/** A part's base64 as a Blob, for an exported page to hold. */
self.kvadraterPacked = async (name) => {
  const { runtime, parts } = JSON.parse(document.getElementById("k-page").textContent);
  const pieces = [];
  await read({ ...parts[name], name, url: runtime + parts[name].file }, (base64) => pieces.push(base64), "default");
  return new Blob(pieces);
};
