// Hosts the Python that runs a learner's code, away from the page.

let handle;
let deadline = Infinity;

// Python polls this. 2 means KeyboardInterrupt. It needs no SharedArrayBuffer, so no special headers.
const interrupt = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = Infinity;
    return 2;
  },
  set 0(_) {},
};

// Past the limit Python gets a MemoryError, long before the computer would run out.
function limitMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > megabytes * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  };
}

async function start({ engine, limits, ...parts }) {
  limitMemory(limits.megabytes);
  const ignore = () => {};
  const python = await new Function("host", engine)({})(parts, { stdout: ignore, stderr: ignore });
  // Not a sandbox, but a pupil's code should not reach the network by accident.
  for (const name of ["fetch", "XMLHttpRequest", "WebSocket", "EventSource"]) self[name] = undefined;
  const worker = python.pyimport("kvadrater.workshop.worker").Worker((output) => postMessage({ output }));
  python.setInterruptBuffer(interrupt);
  handle = (request) => {
    deadline = performance.now() + limits.seconds * 1000;
    try {
      return worker.handle(request);
    } catch (broken) {
      return '{"broken": true}';
    } finally {
      deadline = Infinity;
    }
  };
}

addEventListener("message", ({ data }) => {
  if (data.request) return postMessage({ reply: handle(data.request) });
  start(data).then(
    () => postMessage({ ready: true }),
    () => postMessage({ ready: false }),
  );
});
