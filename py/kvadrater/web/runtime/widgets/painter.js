// Replays a program's drawing, or a scene, on a canvas.
//
// The marks are painted on a sheet out of sight, a few milliseconds at a time, and the canvas gets
// the finished sheet. Copies of the sheet are kept on the way up. So a mark that changes costs
// about as much as the marks above it, however many lie below.

import { brushFor, isKnown, points, weigh } from "./marks.js";
import { keepPictures } from "./pictures.js";

const MOST_MARKS = 20000;
const MOST_WEIGHT = 5e6; // numbers and letters, in all the marks together
const LIGHT = 10000; // a new drawing of this weight goes straight on the canvas, as a game's frames do
const BATCH = 300; // the weight that is painted between two looks at the clock
const MOST_PIXELS = 4096; // along one side
const MOST_COPIES = 5;
const FRAME_MS = 8; // between two pictures, at least
const SLICE_MS = 8; // of painting, before the page gets its turn
const COPY_MS = 3; // of painting, between two copies of the sheet
const PATIENCE_MS = 500; // before a new drawing is shown unfinished

const isView = (view) => points(view) && view.length === 4 && view[2] > 0 && view[3] > 0;
const fits = (picture, [width, height]) => picture.width === width && picture.height === height;
const penOf = (picture) => picture.getContext("2d", { willReadFrequently: true }); // so that its time can be measured
const settle = (pen) => pen.getImageData(0, 0, 1, 1); // a browser puts off its work until this

/** A caller that paces its own frames passes 0. */
export function mountPainter(canvas, frameMs = FRAME_MS) {
  const glass = canvas.getContext("2d");
  const sheet = document.createElement("canvas");
  const pen = penOf(sheet);
  const pictures = keepPictures(() => (startOver(), paintSoon()));
  const marks = new Map(); // by key: { mark, level, weight }
  const copies = []; // { picture, level, cost }, from the bottom up
  let stack = []; // the marks from the bottom up, with some that are gone
  let sheetHas = { level: 0, cost: 0 }; // the marks up to a level, and the milliseconds that they took
  let lowestChange = 0; // a level
  let [topLevel, weight, paintedAt] = [0, 0, 0];
  let view, background, job, timer;
  let isNew = false; // it has been cleared since it was last painted
  let isStale = false; // the canvas lacks something that no job has taken on
  let hasForgotten = false; // the sheet holds marks that we could not paint again
  let wasCutShort = false; // the last job

  function wantedSize() {
    const [, , width, height] = view;
    if (hasForgotten && lowestChange > 0) return [sheet.width, sheet.height];
    const pinched = Math.min(devicePixelRatio * Math.max(1, Math.round(visualViewport.scale)), Math.max(devicePixelRatio, 6));
    const scale = Math.min((canvas.clientWidth * pinched) / width, MOST_PIXELS / Math.max(width, height));
    return [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  }

  /** Take the sheet back to below the lowest change. */
  function rewind() {
    const size = wantedSize();
    if (!fits(sheet, size)) [sheet.width, sheet.height, lowestChange] = [...size, 0];
    while (copies.length && copies[copies.length - 1].level >= lowestChange) copies.pop().picture.width = 0;
    if (sheetHas.level >= lowestChange) {
      const { picture, level = 0, cost = 0 } = copies[copies.length - 1] || {};
      pen.resetTransform();
      pen.clearRect(0, 0, ...size);
      if (picture) pen.drawImage(picture, 0, 0);
      sheetHas = { level, cost };
    }
    lowestChange = Infinity;
  }

  /** Most changes are near the top, so the copies are thinned out downwards. */
  function keepCopy() {
    const began = performance.now();
    const picture = Object.assign(document.createElement("canvas"), { width: sheet.width, height: sheet.height });
    penOf(picture).drawImage(sheet, 0, 0);
    settle(penOf(picture));
    copies.push({ picture, ...sheetHas });
    sheetHas.cost -= performance.now() - began; // only marks count
    if (copies.length <= MOST_COPIES) return;
    const above = (at) => Math.max(0, sheetHas.cost - (at < 0 ? 0 : copies[at].cost)) + COPY_MS;
    const losses = copies.slice(0, -1).map((_, at) => above(at - 1) / above(at + 1));
    copies.splice(losses.indexOf(Math.min(...losses)), 1)[0].picture.width = 0;
  }

  /** One mark can be too much for one go, as a fill with thousands of corners is. */
  function* paintInBands(paintIt, count) {
    const [place, step] = [pen.getTransform(), Math.ceil(sheet.height / count)];
    for (let top = 0; top < sheet.height; top += step) {
      pen.save();
      pen.resetTransform();
      pen.beginPath();
      pen.rect(0, top, sheet.width, step);
      pen.clip();
      pen.setTransform(place);
      paintIt();
      pen.restore();
      yield;
    }
  }

  /** Paint the marks that the sheet lacks, as they are now. It yields where it may be paused. */
  function* catchUp() {
    const brush = brushFor(pen, view, pictures.find);
    const lacking = [];
    while (stack.length && stack[stack.length - 1].level > sheetHas.level) lacking.push(stack.pop());
    const wanted = lacking.reverse().filter((entry) => entry.mark);
    for (const entry of wanted) stack.push(entry);
    let batch = 0;
    for (const { mark, level, weight } of wanted.map((entry) => ({ ...entry }))) {
      if (batch + weight > BATCH) (batch = 0), yield;
      if (!batch && sheetHas.cost - (copies.length ? copies[copies.length - 1].cost : 0) > COPY_MS) keepCopy();
      sheetHas.level = level;
      batch += weight;
      if (weight > BATCH && mark[0] === "Polygon") yield* paintInBands(() => brush(mark), Math.min(weight / BATCH, 200));
      else brush(mark);
    }
  }

  function wipe(size, colour) {
    if (!fits(canvas, size)) [canvas.width, canvas.height] = size;
    glass.resetTransform();
    if (colour === "transparent") glass.clearRect(0, 0, ...size);
    glass.fillStyle = colour;
    glass.fillRect(0, 0, ...size);
  }

  function paintAtOnce() {
    wipe(wantedSize(), background);
    const brush = brushFor(glass, view, pictures.find);
    for (const { mark } of marks.values()) brush(mark);
  }

  function workOneSlice() {
    settle(pen);
    let [done, now] = [false, performance.now()];
    do {
      const before = now;
      ({ done } = job.steps.next());
      settle(pen);
      now = performance.now();
      sheetHas.cost += now - before;
    } while (!done && now - paintedAt < SLICE_MS);
    if (done || (job.isNews && now - job.began > PATIENCE_MS)) {
      wipe([sheet.width, sheet.height], job.background);
      glass.drawImage(sheet, 0, 0);
      job.began = now;
    }
    if (done) [job, wasCutShort] = [null, false];
  }

  function paint() {
    timer = clearTimeout(timer);
    paintedAt = performance.now();
    if (!job) {
      if (!view || !canvas.clientWidth) return;
      if ((isNew || background === "transparent") && weight <= LIGHT) paintAtOnce();
      else rewind(), (job = { steps: catchUp(), background, began: paintedAt, isNews: isStale });
      isNew = isStale = false;
    }
    if (job) workOneSlice();
    if (job || isStale) timer = setTimeout(paint);
    showBusy(Boolean(timer));
  }

  const showBusy = (is) => canvas.hasAttribute("aria-busy") !== is && (canvas.ariaBusy = is ? "true" : null);

  function paintSoon() {
    const wait = paintedAt + frameMs - performance.now();
    if (timer) return;
    if (wait <= 0) return paint();
    timer = setTimeout(paint, wait);
    showBusy(true);
  }

  function resize() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).onchange = resize;
    if (job && canvas.clientWidth && !fits(sheet, wantedSize())) (isStale = isStale || job.isNews), (job = null);
    paint();
  }
  new ResizeObserver(resize).observe(canvas);
  visualViewport.addEventListener("resize", () => view && !fits(canvas, wantedSize()) && resize());
  canvas.addEventListener("contextrestored", paint);

  /** A job is not dropped twice running, or an animation with slow frames would never show one. */
  function startOver() {
    [lowestChange, isStale, hasForgotten] = [0, true, false];
    if (job && !wasCutShort) [job, wasCutShort] = [null, true];
  }

  /** The mark leaves our memory, and stays on the sheet. */
  function forget(key) {
    const entry = marks.get(key);
    if (entry) (weight -= entry.weight), (entry.mark = null), marks.delete(key);
  }

  function put(key, mark) {
    const old = marks.get(key);
    const [more, less] = [isKnown(mark) ? weigh(mark) : Infinity, old ? old.weight : 0];
    if (old) lowestChange = Math.min(lowestChange, old.level);
    isStale = true;
    if (weight + more - less > MOST_WEIGHT || (!old && marks.size >= MOST_MARKS) || !Number.isFinite(key)) return forget(key);
    const entry = Object.assign(old || { level: ++topLevel }, { mark, weight: more });
    if (!old) stack.push(entry), marks.set(key, entry);
    weight += more - less;
  }

  function clear() {
    marks.clear();
    [stack, weight, isNew] = [[], 0, true];
    startOver();
  }

  /** Take what kvadrater.sketch.screen.Screen.changes gives, as JSON. */
  return function draw(...drawings) {
    try {
      for (const changes of drawings.map((text) => JSON.parse(text))) {
        if (!isView(changes.view) || typeof changes.background !== "string") continue;
        if (changes.clear) clear();
        else if (`${changes.view}` !== `${view}`) startOver();
        isStale = isStale || changes.background !== background;
        ({ view, background } = changes);
        for (const [source, content] of changes.pictures || []) pictures.add(source, content);
        for (const key of changes.forgotten || []) forget(key), (hasForgotten = true);
        for (const [key, mark] of changes.marks) put(key, mark);
      }
    } catch (notADrawing) {
      clear();
    }
    if (stack.length > 2 * MOST_MARKS) stack = stack.filter((entry) => entry.mark);
    if (isStale) paintSoon();
  };
}
