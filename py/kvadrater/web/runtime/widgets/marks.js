// Paints the marks of a program's drawing, which kvadrater/sketch/shapes.py describes. Dashes, Box
// and Label are for scenes, and come from kvadrater/drawing/painting.py.

/** @typedef {[string, ...any[]]} Mark */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {(source: string, pixels: number) => HTMLCanvasElement | ImageBitmap | undefined} FindPicture */

/** @type {Record<string, string>} */
const FONTS = {
  sans: 'Arial, "Liberation Sans", system-ui, Roboto, sans-serif', // turtle measures its texts as Arial
  serif: "Georgia, serif",
  mono: 'ui-monospace, Consolas, "DejaVu Sans Mono", monospace',
};

// A program can send anything, so a mark is taken only if each field is of the kind that is listed here.
/** @typedef {(value: any) => boolean} Kind */
/** @type {Kind} */
const number = Number.isFinite;
/** @type {Kind} */
const text = (value) => typeof value === "string";
/** @type {Kind} */
const flag = (value) => typeof value === "boolean";
/** @type {Kind} */
export const points = (value) => Array.isArray(value) && value.every(number);
/** @type {Kind} */
export const plainMarks = (value) => Array.isArray(value) && value.every(isKnown);
/** @type {Map<string, Kind[]>} */
const FIELDS = new Map([
  ["Polygon", [points, text, text, number]],
  ["Line", [points, text, number]],
  ["Oval", [number, number, number, number, number, text, text, number]],
  ["Writing", [text, number, number, number, number, text, text, text, text, flag, flag, points]],
  ["Picture", [text, points, points, flag]],
  ["Dashes", [points, text, number]],
  ["Box", [number, number, number, number, number, text, text, number]],
  ["Label", [text, number, number, text, text, text, number]],
]);

/** @type {Kind} */
export function isKnown(mark) {
  const kinds = Array.isArray(mark) ? FIELDS.get(mark[0]) : undefined;
  return kinds !== undefined && mark.length === kinds.length + 1 && kinds.every((fits, at) => fits(mark[at + 1]));
}

/**
 * Count the numbers and letters in a mark.
 * @param {unknown} value
 * @returns {number}
 */
export const weigh = (value) =>
  Array.isArray(value)
    ? value.reduce((sum, item) => sum + weigh(item), 1)
    : typeof value === "string"
      ? value.length
      : 1;

/**
 * Make a view fill the pen's canvas, and give a function that paints one mark there.
 * @param {Pen} pen
 * @param {number[]} view x, y, width and height
 * @param {FindPicture} findPicture
 * @returns {(mark: Mark) => void}
 */
export function brushFor(pen, view, findPicture) {
  const [across, down] = [pen.canvas.width / view[2], pen.canvas.height / view[3]];
  pen.setTransform(across, 0, 0, down, -view[0] * across, -view[1] * down);
  pen.lineCap = pen.lineJoin = "round";

  /** @param {number[]} path */
  function trace(path) {
    pen.beginPath();
    for (let at = 0; at < path.length; at += 2) pen.lineTo(path[at], path[at + 1]);
  }

  /** @type {(fill: string, stroke: string, weight: number) => void} */
  function finish(fill, stroke, weight) {
    if (fill) {
      pen.fillStyle = fill;
      pen.fill("evenodd");
    }
    if (stroke && weight > 0) {
      pen.strokeStyle = stroke;
      pen.lineWidth = Math.max(weight, 1 / across);
      pen.stroke();
    }
  }

  /** @type {Record<string, (...fields: any[]) => void>} */
  const shapes = {
    Polygon(path, fill, stroke, weight) {
      trace(path);
      pen.closePath();
      finish(fill, stroke, weight);
    },
    Line(path, stroke, weight) {
      trace(path);
      finish("", stroke, weight);
    },
    Oval(x, y, width, height, angle, fill, stroke, weight) {
      pen.beginPath();
      pen.ellipse(x, y, Math.abs(width) / 2, Math.abs(height) / 2, (angle * Math.PI) / 180, 0, 2 * Math.PI);
      finish(fill, stroke, weight);
    },
    Writing(words, x, y, angle, size, fill, align, baseline, font, bold, italic, [a = 1, b = 0, c = 0, d = 1]) {
      if (!fill) return;
      pen.save();
      pen.transform(a, b, c, d, x, y);
      pen.rotate((angle * Math.PI) / 180);
      pen.font = `${italic ? "italic" : ""} ${bold ? "bold" : ""} ${size}px ${FONTS[font] ?? FONTS.sans}`;
      Object.assign(pen, { fillStyle: fill, textAlign: align, textBaseline: baseline });
      pen.fillText(words, 0, 0);
      pen.restore();
    },
    Picture(source, [x, y, rightX, rightY, lowerX, lowerY], [left, top, wide, tall], smooth) {
      const [a, b, c, d] = [rightX - x, rightY - y, lowerX - x, lowerY - y];
      const picture = findPicture(source, across * Math.max(Math.hypot(a, b) / wide, Math.hypot(c, d) / tall));
      if (!picture) return;
      const { width, height } = picture;
      pen.save();
      pen.transform(a, b, c, d, x, y);
      pen.imageSmoothingEnabled = smooth;
      pen.drawImage(picture, left * width, top * height, wide * width, tall * height, 0, 0, 1, 1);
      pen.restore();
    },
    Dashes(path, stroke, weight) {
      pen.setLineDash([4, 6]);
      shapes.Line(path, stroke, weight);
      pen.setLineDash([]);
    },
    Box(x, y, width, height, radius, fill, stroke, weight) {
      pen.beginPath();
      pen.roundRect(x, y, width, height, Math.abs(radius));
      finish(fill, stroke, weight);
    },
    Label(words, x, y, font, fill, align, room) {
      Object.assign(pen, { font, fillStyle: fill, textAlign: align });
      pen.fillText(words, x, y, room);
    },
  };

  return ([name, ...fields]) => shapes[name](...fields);
}
