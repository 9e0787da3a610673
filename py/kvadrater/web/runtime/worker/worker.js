// Hosts the Python that runs a learner's code, away from the page.

import { pixelsOf, readPicture } from "../widgets/figure.js";
import * as tape from "./tape.js";

const ROOM_TO_GROW = 2 ** 23; // bytes, which take no memory until they are used

let python, handle, prepare, install, snapshot, limits;
let seconds, switches, pictures; // for the program that runs
let deadline = Infinity;
let inbox = [];
let written = 0; // bytes, since the program last paused
let wake = () => {};

// Python polls this. 2 means KeyboardInterrupt. It needs no SharedArrayBuffer, so no special headers.
const interrupt = {
  get 0() {
    if (tape.now() < deadline) return 0;
    deadline = Infinity;
    return 2;
  },
  set 0(_) {},
};
const allowTime = () => void ([deadline, written] = [tape.now() + seconds * 1000, 0]);

// Past the limit Python gets a MemoryError, long before the computer would run out.
function limitMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > megabytes * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  };
}

// A file lies outside Python's memory, so the limit on that does not cover it.
function limitFiles(FS, bytes) {
  for (const [name, end] of [["write", (stream, _, __, length, at) => (at ?? stream.position) + length], ["doTruncate", (_, __, length) => length]]) {
    const original = FS[name];
    FS[name] = (...details) => {
      const node = details[0]?.node ?? details[1];
      if (deadline < Infinity && (written += Math.max(0, end(...details) - (node?.usedBytes ?? Infinity))) > bytes) throw new FS.ErrnoError(51);
      return original(...details);
    };
  }
}

let pillow;
function block(ms) {
  const end = tape.now() + ms;
  try {
    pillow ??= new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer);
    Atomics.wait(pillow, 0, 0, ms);
  } catch (noSharedMemory) {
    while (tape.now() < end);
  }
}

/** What kvadrater.runner.host.BrowserHost calls. */
const host = {
  now: tape.now,
  switches: () => switches,
  note: (note) => postMessage({ note }),
  received: () => `[${inbox.splice(0)}]`,
  paint: pixelsOf,
  picture: (number) => pictures[number],
  pause(ms) {
    if (!switches) return block(ms), allowTime();
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, inbox.length ? 0 : ms);
      wake = () => (clearTimeout(timer), resolve());
    }).then(allowTime);
  },
};

// The stack and the memory above the heap hold nothing between two requests.
function takeSnapshot() {
  const module = python._module;
  const parts = [[0, module._emscripten_stack_get_end()], [module._emscripten_stack_get_base(), module._sbrk(0)]];
  snapshot = parts.map(([from, to], at) => {
    // A class's worker takes many, and new memory costs far more than the copying.
    const last = snapshot?.[at][0].buffer;
    const room = last?.byteLength >= to - from ? last : new ArrayBuffer(to - from + ROOM_TO_GROW);
    const copy = new Uint8Array(room, 0, to - from);
    copy.set(module.HEAPU8.subarray(from, to));
    return [copy, from];
  });
}

function restoreSnapshot() {
  for (const part of snapshot) python._module.HEAPU8.set(...part);
}

async function start({ engine, image, ...parts }) {
  limitMemory(limits.megabytes);
  tape.connect();
  // It would free Python objects that the snapshot has replaced.
  FinalizationRegistry.prototype.register = () => {};
  const ignore = () => {};
  const boot = (more) => new Function("host", engine)({})({ ...parts, ...more }, { stdout: ignore, stderr: ignore, stackSwitching: true });
  python = (image && (await boot({ snapshot: Promise.resolve(image) }).catch(ignore))) || (await boot());
  const pythonsHost = python.pyimport("kvadrater.runner.host").BrowserHost(host, python.pyimport("pyodide.ffi.run_sync"));
  const worker = python.pyimport("kvadrater.runner.worker").Worker((output) => postMessage({ output }), pythonsHost);
  handle = worker.handle.copy();
  prepare = worker.prepare.copy();
  install = pythonsHost.install.copy();
  limitFiles(python.FS, limits.megabytes * 2 ** 19);
  python.setInterruptBuffer(interrupt);
  takeSnapshot();
}

/** A part goes into the snapshot for good, since there is no way to unload its compiled modules. */
function add({ part, zip }) {
  try {
    restoreSnapshot();
    python.FS.writeFile(`/lib/${part}.zip`, new Uint8Array(zip), { canOwn: true });
    tape.load();
    install(part, `/lib/${part}.zip`);
    takeSnapshot();
    postMessage({ reply: "added" });
  } catch (error) {
    console.error(error);
    postMessage({ broken: "crash" });
  }
}

/** Python goes back to how it was before any program: every module, seed and setting. */
function startAfresh(request, { readings }) {
  restoreSnapshot();
  inbox = [];
  seconds = request.seconds ?? limits.seconds;
  tape.load(request.answers && readings);
}

async function answer({ request, fresh, ...more }) {
  if (fresh) startAfresh(JSON.parse(request), more);
  allowTime();
  try {
    if (fresh) {
      const wanted = JSON.parse(prepare(request));
      if (wanted.snapshot) takeSnapshot(), allowTime();
      switches = "Suspending" in WebAssembly && wanted.waiting;
      pictures = wanted.pictures.length ? await Promise.all(wanted.pictures.map(readPicture)) : [];
    }
    const reply = switches ? await handle.callPromising(request) : handle(request);
    postMessage({ reply, readings: fresh && tape.readings() });
  } catch (error) {
    postMessage({ broken: /stack|recursion/i.test(error.message) ? "recursion" : "crash" });
  } finally {
    deadline = Infinity;
  }
}

addEventListener("message", ({ data }) => {
  if (data.request) return answer(data);
  if (data.part) return add(data);
  if (data.tidings) return inbox.push(data.tidings), wake();
  limits = data.limits;
  postMessage({ begun: true });
  start(data).then(
    () => postMessage({ ready: true }),
    () => postMessage({ ready: false }),
  );
});
