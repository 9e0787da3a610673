// Replays a program's drawing on a canvas. kvadrater/sketch/shapes.py says what each shape holds.

const MOST_MARKS = 20000;
const MOST_WEIGHT = 5e6; // numbers and letters, in all the marks together
const MOST_PIXELS = 4096; // along one side
const FRAME_MS = 12;
const FONTS = new Map([
  ["serif", "Georgia, serif"],
  ["mono", 'ui-monospace, Consolas, "DejaVu Sans Mono", monospace'],
]);
const SANS = 'Arial, "Liberation Sans", system-ui, Roboto, sans-serif'; // turtle measures its texts as Arial

// A program can send anything, so a mark is taken only if each field is of the kind that is listed here.
const number = (value) => Number.isFinite(value);
const text = (value) => typeof value === "string";
const flag = (value) => typeof value === "boolean";
const points = (value) => Array.isArray(value) && value.every(number);
const plainMarks = (value) => Array.isArray(value) && value.every((mark) => mark && mark[0] !== "Clipped" && isKnown(mark));
const FIELDS = new Map([
  ["Polygon", [points, text, text, number]],
  ["Line", [points, text, number]],
  ["Oval", [number, number, number, number, number, text, text, number]],
  ["Writing", [text, number, number, number, number, text, text, text, text, flag, flag]],
  ["Clipped", [points, plainMarks]],
]);

function isKnown(mark) {
  const kinds = Array.isArray(mark) && FIELDS.get(mark[0]);
  return kinds && mark.length === kinds.length + 1 && kinds.every((fits, at) => fits(mark[at + 1]));
}

const isView = (view) => points(view) && view.length === 4 && view[2] > 0 && view[3] > 0;
const weigh = (value) => (Array.isArray(value) ? value.reduce((sum, item) => sum + weigh(item), 1) : text(value) ? value.length : 1);

export function mountPainter(canvas) {
  const pen = canvas.getContext("2d");
  const marks = new Map(); // from the bottom up
  let view, background, thinnest;
  let unpainted = null; // the marks that lie on top of a picture that is otherwise right
  let weight = 0;
  let paintedAt = 0;
  let booked = false;

  function trace(points) {
    pen.beginPath();
    for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
  }

  function finish(fill, stroke, weight) {
    if (fill) (pen.fillStyle = fill), pen.fill("evenodd");
    if (stroke && weight > 0) (pen.strokeStyle = stroke), (pen.lineWidth = Math.max(weight, thinnest)), pen.stroke();
  }

  const shapes = new Map(
    Object.entries({
      Polygon: (points, fill, stroke, weight) => (trace(points), pen.closePath(), finish(fill, stroke, weight)),
      Line: (points, stroke, weight) => (trace(points), finish("", stroke, weight)),
      Oval(x, y, width, height, angle, fill, stroke, weight) {
        pen.beginPath();
        pen.ellipse(x, y, Math.abs(width) / 2, Math.abs(height) / 2, (angle * Math.PI) / 180, 0, 2 * Math.PI);
        finish(fill, stroke, weight);
      },
      Writing(words, x, y, angle, size, fill, align, baseline, font, bold, italic) {
        if (!fill) return;
        pen.save();
        pen.translate(x, y);
        pen.rotate((angle * Math.PI) / 180);
        pen.font = `${italic ? "italic" : ""} ${bold ? "bold" : ""} ${Number(size)}px ${FONTS.get(font) || SANS}`;
        Object.assign(pen, { fillStyle: fill, textAlign: align, textBaseline: baseline });
        pen.fillText(words, 0, 0);
        pen.restore();
      },
      Clipped(points, inside) {
        pen.save();
        trace(points);
        pen.clip();
        inside.forEach(paintMark);
        pen.restore();
      },
    }),
  );

  function paintMark([name, ...fields]) {
    shapes.get(name)(...fields);
  }

  function paint() {
    booked = false;
    paintedAt = performance.now();
    if (!view || !canvas.clientWidth) return;
    const [x, y, width, height] = view;
    const scale = Math.min((canvas.clientWidth * devicePixelRatio) / width, MOST_PIXELS / Math.max(width, height));
    const size = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height, unpainted] = [...size, null];
    const [across, down] = [size[0] / width, size[1] / height];
    pen.setTransform(across, 0, 0, down, -x * across, -y * down);
    pen.lineCap = pen.lineJoin = "round";
    thinnest = 1 / scale;
    if (!unpainted) (pen.fillStyle = background), pen.fillRect(x, y, width, height);
    const wanted = unpainted || marks.values();
    unpainted = [];
    for (const mark of wanted) paintMark(mark);
  }

  function paintSoon() {
    if (performance.now() - paintedAt > FRAME_MS) return paint();
    if (!booked) requestAnimationFrame(() => booked && paint());
    booked = true;
  }

  function repaint() {
    unpainted = null;
    paint();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).onchange = repaint;
  }
  new ResizeObserver(repaint).observe(canvas);
  canvas.addEventListener("contextrestored", repaint);

  function put(key, mark) {
    if (marks.has(key)) (weight -= weigh(marks.get(key))), (unpainted = null);
    const more = isKnown(mark) ? weigh(mark) : Infinity;
    const fits = weight + more <= MOST_WEIGHT && (marks.has(key) || marks.size < MOST_MARKS);
    if (!fits || !number(key)) return marks.delete(key);
    weight += more;
    marks.set(key, mark);
    if (unpainted) unpainted.push(mark);
  }

  function clear() {
    marks.clear();
    [weight, unpainted] = [0, null];
  }

  /** Take what kvadrater.sketch.screen.Screen.changes gives, as JSON. */
  return function draw(...drawings) {
    try {
      for (const changes of drawings.map((text) => JSON.parse(text))) {
        if (!isView(changes.view) || !text(changes.background)) continue;
        if (changes.clear) clear();
        if (`${changes.view}${changes.background}` !== `${view}${background}`) unpainted = null;
        ({ view, background } = changes);
        for (const [key, mark] of changes.marks) put(key, mark);
      }
      if (!unpainted || unpainted.length) paintSoon();
    } catch (notADrawing) {
      clear();
    }
  };
}
