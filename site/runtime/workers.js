// The page's end of a worker that runs a learner's code. Python says what goes through it.

const NativeWorker = self.NativeWorker || self.Worker;

/** A worker with its own Python. `ready` gives "" or the advice; `ask` gives "" once it has ended. */
export function openWorker({ page, load, advice, startMs }) {
  let worker, answer, onOutput, started;
  let ended = false;
  const ready = new Promise((resolve) => (started = resolve));
  const end = () => {
    ended = true;
    if (worker) worker.terminate();
    if (answer) answer("");
    started("");
  };
  const begin = ([source, engine, wasm, stdlib, app]) => {
    if (ended) return;
    // From disk, only a data: address can start a worker in every browser.
    worker = new NativeWorker("data:text/javascript," + encodeURIComponent(source), { type: "module" });
    worker.addEventListener("message", ({ data }) => {
      if (ended) return;
      if (data.output) onOutput(data.output);
      else if (data.reply) answer(data.reply);
      else started(data.ready ? "" : page.faults.crashed);
    });
    worker.addEventListener("error", () => started(page.faults.crashed));
    worker.postMessage({ engine, wasm, stdlib, app, limits: page.limits });
    setTimeout(() => started(page.faults.crashed), startMs);
  };
  Promise.all(["worker", "engine", "wasm", "wholeStdlib", "app"].map(load))
    .then(begin)
    .catch((error) => started(advice(error)));
  const ask = (request, listener) =>
    new Promise((resolve) => {
      [answer, onOutput] = [resolve, listener];
      ended ? resolve("") : worker.postMessage({ request });
    });
  return { ready, ask, end };
}
