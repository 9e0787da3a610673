// Paints a figure, in the page or for savefig. kvadrater/sketch/plots/renderer.py makes the marks.

const [MOVE, LINE, QUADRATIC, CUBIC] = [1, 2, 3, 4];
const MOST_PIXELS = 4096; // along one side
const SLICE_MS = 12; // of painting, before the page gets its turn

/**
 * @typedef {{ points: string, codes: string }} Shape
 * @typedef {Shape & {
 *   places: string, clips: Shape[], box?: number[], snap?: boolean,
 *   fills?: string, strokes?: string, width?: number, cap?: CanvasLineCap, join?: CanvasLineJoin, dashes?: number[],
 *   pixels?: string, columns: number, alpha: number, smooth: boolean
 * }} Mark
 * @typedef {{ width: number, height: number, marks: Mark[] }} Drawing
 * @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen
 */

function bytes(base64 = "") {
  const text = atob(base64);
  const found = new Uint8ClampedArray(text.length);
  for (let at = 0; at < text.length; at++) found[at] = text.charCodeAt(at);
  return found;
}

/** @param {string} base64 */
const numbers = (base64) => new Float32Array(bytes(base64).buffer);

/**
 * @param {Uint8ClampedArray} colours
 * @param {number} place
 */
function colour(colours, place) {
  const at = (4 * place) % colours.length;
  return `rgba(${colours[at]},${colours[at + 1]},${colours[at + 2]},${colours[at + 3] / 255})`;
}

/**
 * Make the path of an outline, under a matrix that leads to the canvas's pixels.
 * @param {Pen} pen
 * @param {Float32Array} points
 * @param {Uint8ClampedArray} codes
 * @param {number[]} matrix
 * @param {(place: number) => number} snap
 */
function trace(pen, points, codes, [a, b, c, d, e, f], snap = (place) => place) {
  /** @param {number} n */
  const x = (n) => snap(a * points[2 * n] + c * points[2 * n + 1] + e);
  /** @param {number} n */
  const y = (n) => snap(b * points[2 * n] + d * points[2 * n + 1] + f);
  pen.beginPath();
  for (let n = 0; n < codes.length; n++) {
    if (codes[n] === MOVE) pen.moveTo(x(n), y(n));
    else if (codes[n] === LINE) pen.lineTo(x(n), y(n));
    else if (codes[n] === QUADRATIC) pen.quadraticCurveTo(x(n), y(n), x(++n), y(n));
    else if (codes[n] === CUBIC) pen.bezierCurveTo(x(n), y(n), x(++n), y(n), x(++n), y(n));
    else pen.closePath();
  }
}

/**
 * Paint over the whole canvas. It yields after each shape.
 * @param {Pen} pen
 * @param {Drawing} drawing
 */
function* painting(pen, { width, height, marks }) {
  const { width: right, height: bottom } = pen.canvas;
  const [across, up] = [right / width, bottom / height];
  for (const mark of marks) {
    pen.save();
    if (mark.box) {
      const [x0, y0, x1, y1] = mark.box.map((side, at) => Math.round(at % 2 ? bottom - side * up : side * across));
      pen.beginPath();
      pen.rect(x0, y0, x1 - x0, y1 - y0);
      pen.clip();
    }
    for (const { points, codes } of mark.clips) {
      trace(pen, numbers(points), bytes(codes), [across, 0, 0, -up, 0, bottom]);
      pen.clip();
    }
    const [points, places] = [mark.points ?? "", mark.places].map(numbers);
    const [codes, fills, strokes] = [mark.codes, mark.fills, mark.strokes].map((field) => bytes(field));
    const thickness = strokes.length ? (mark.width ?? 0) * across : 0;
    const middle = thickness && Math.max(1, Math.round(thickness)) % 2 ? 0.5 : 0;
    const snap = mark.snap ? (/** @type {number} */ place) => Math.floor(place + 0.5001 - middle) + middle : undefined;
    const [offset = 0, ...dashes] = (mark.dashes ?? []).map((length) => length * across);
    Object.assign(pen, { lineWidth: thickness, lineCap: mark.cap, lineJoin: mark.join, lineDashOffset: offset });
    pen.setLineDash(dashes);
    for (let place = 0; 6 * place < places.length; place++) {
      const [a, c, e, b, d, f] = places.subarray(6 * place, 6 * place + 6);
      const matrix = [a * across, -b * up, c * across, -d * up, e * across, bottom - f * up];
      if (mark.pixels) paintPicture(pen, mark, matrix);
      trace(pen, points, codes, matrix, snap);
      if (fills.length > 4 || (fills.length && !place)) pen.fillStyle = colour(fills, place);
      if (fills.length) pen.fill();
      if (strokes.length > 4 || (strokes.length && !place)) pen.strokeStyle = colour(strokes, place);
      if (thickness) pen.stroke();
      yield;
    }
    pen.restore();
  }
}

/**
 * @param {Pen} pen
 * @param {Mark} mark
 * @param {number[]} matrix from the unit square
 */
function paintPicture(pen, mark, [a, b, c, d, e, f]) {
  const pixels = new ImageData(bytes(mark.pixels), mark.columns);
  const picture = new OffscreenCanvas(pixels.width, pixels.height);
  picture.getContext("2d")?.putImageData(pixels, 0, 0);
  pen.setTransform(a, b, c, d, e, f);
  Object.assign(pen, { globalAlpha: mark.alpha, imageSmoothingEnabled: mark.smooth, imageSmoothingQuality: "high" });
  pen.drawImage(picture, 0, 0, 1, 1);
}

/**
 * @param {number} width
 * @param {number} height
 */
const penOf = (width, height) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );

/**
 * Paint a drawing at its own size, and give the pixels.
 * @param {string} json
 */
export function pixelsOf(json) {
  const drawing = JSON.parse(json);
  const pen = penOf(drawing.width, drawing.height);
  for (const _ of painting(pen, drawing));
  return pen.getImageData(0, 0, drawing.width, drawing.height).data;
}

/**
 * Decode a picture for imread. It gives nothing if the browser cannot.
 * @param {string} base64
 */
export async function readPicture(base64) {
  const picture = await createImageBitmap(new Blob([bytes(base64)])).catch(() => {});
  if (!picture) return;
  const pen = penOf(picture.width, picture.height);
  pen.drawImage(picture, 0, 0);
  return pen.getImageData(0, 0, picture.width, picture.height);
}

/**
 * Keep a canvas in the page painted, with as many pixels as the screen gives it.
 * @param {HTMLCanvasElement} canvas
 */
export default function mountFigure(canvas) {
  /** @type {Drawing | undefined} */
  let drawing;
  let round = 0;

  /**
   * A program can send anything, so the page never waits for more than a slice of it.
   * @param {number} wanted pixels across
   */
  async function painted(wanted, isWanted = () => true) {
    if (!drawing) return;
    const scale = Math.min(wanted / drawing.width, MOST_PIXELS / Math.max(drawing.width, drawing.height));
    const pen = penOf(Math.ceil(drawing.width * scale - 0.01), Math.ceil(drawing.height * scale - 0.01));
    let since = performance.now();
    for (const _ of painting(pen, drawing)) {
      if (performance.now() - since < SLICE_MS) continue;
      pen.getImageData(0, 0, 1, 1); // or the browser would save the work up
      await new Promise((resolve) => setTimeout(resolve));
      if (!isWanted()) return;
      since = performance.now();
    }
    return pen.canvas;
  }

  let busy = Promise.resolve();
  /** One at a time, and only the newest of those that wait. */
  function repaint() {
    const mine = ++round;
    busy = busy
      .then(async () => {
        const zoom = devicePixelRatio * (visualViewport?.scale ?? 1);
        const isDue = mine === round && canvas.clientWidth;
        const picture = isDue && (await painted(canvas.clientWidth * zoom, () => canvas.isConnected));
        if (!picture) return;
        Object.assign(canvas, { width: picture.width, height: picture.height });
        canvas.getContext("2d")?.drawImage(picture, 0, 0);
        canvas.dataset.painted = "";
      })
      .catch(() => {});
  }
  const watcher = new ResizeObserver(repaint);
  watcher.observe(canvas);
  visualViewport?.addEventListener("resize", repaint);

  return {
    /** @param {string} json */
    show(json) {
      try {
        drawing = JSON.parse(json);
        repaint();
      } catch {}
    },
    /** @param {number} width */
    png: async (width) => (await painted(width))?.convertToBlob(),
    end() {
      watcher.disconnect();
      visualViewport?.removeEventListener("resize", repaint);
    },
  };
}
