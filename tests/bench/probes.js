// Put into a page before it loads, to time it from the inside.

let loader;
Object.defineProperty(self, "kvadrater", {
  get: () => loader,
  set(real) {
    const loadPyodide = async (options) => {
      self.python = await real.loadPyodide(options);
      python._module.enable_pyproxy_allocation_tracing();
      return python;
    };
    loader = { ...real, loadPyodide };
  },
});

let frames = 0;
const clear = CanvasRenderingContext2D.prototype.clearRect;
CanvasRenderingContext2D.prototype.clearRect = function (...area) {
  frames++;
  clear.apply(this, area);
};

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const button = (selector) => document.querySelector(`[data-puzzle] ${selector}`);

/** Make a real move, and give the time from its last click until it is drawn and laid out. */
function move() {
  const puzzle = document.querySelector("[data-puzzle]");
  const [first, second] = puzzle.querySelectorAll(":is([data-cell], [data-turn]):not([aria-disabled])");
  if (first.dataset.cell) second.click();
  const [drawn, moves, began] = [frames, puzzle.dataset.moves, performance.now()];
  first.click();
  puzzle.getBoundingClientRect();
  if (frames === drawn || puzzle.dataset.moves === moves) throw new Error("no move was drawn");
  return performance.now() - began;
}

self.timeMoves = async (count) => {
  const times = [];
  while (times.length < count) {
    times.push(move());
    if (button("[data-cell]")) button('[data-action="undo"]').click(); // or the cells would lock
    await pause(50);
  }
  return times;
};

self.framesWhileIdle = async () => {
  await pause(500);
  const before = frames;
  await pause(2000);
  return frames - before;
};

self.timeRuns = async (count) => {
  const card = document.querySelector("[data-exercise]");
  const printed = card.querySelector(".k-printed samp");
  const times = [];
  while (times.length < count) {
    const began = performance.now();
    card.querySelector('[data-action="run"]').click();
    while (!printed.textContent) await pause(0);
    times.push(performance.now() - began);
    while (card.dataset.state === "running") await pause(20);
  }
  return times;
};

self.timeRunToItsEnd = async (card) => {
  const began = performance.now();
  card.querySelector('[data-action="run"]').click();
  while (card.dataset.state !== "done") await pause(0);
  return performance.now() - began;
};

self.playOn = async (moves, games) => {
  python.runPython(`
    import gc
    from kvadrater.play.kinds import magic
    from kvadrater.play.session import Session
    session = next(thing for thing in gc.get_objects() if type(thing) is Session)
    session.begin(magic.read({"board": "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16"}))
  `);
  button('[data-action="restart"]').removeAttribute("aria-disabled");
  button('[data-action="restart"]').click(); // draws that free board, on which moves never run out
  for (let made = 0; made < moves + games; made++) {
    made < moves ? move() : button('[data-action="new"]').click();
    if (made % 20 === 0) await pause(0);
  }
};

self.usage = () => ({
  objects: python.runPython("import gc; gc.collect(); len(gc.get_objects())"),
  wasm: python._module.HEAPU8.length,
  proxies: python._module.pyproxy_alloc_map.size,
  references: python._module._hiwire_num_refs(),
});
