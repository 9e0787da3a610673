// The pictures that a program's marks name. Each arrives once, as a file or as marks in a square.

import { brushFor, plainMarks } from "./marks.js";

const MOST_PIXELS = 64e6; // in all of them together; the oldest give way
const LONGEST_SIDE = 2048;
const SQUARE = [0, 0, 100, 100];

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {() => void} onLoad called when a file has become a picture */
export function keepPictures(onLoad) {
  /** @type {Map<string, import("./marks.js").Mark[] | ImageBitmap | null>} */
  const sources = new Map();
  /** @type {Map<string, HTMLCanvasElement>} */
  const painted = new Map();

  /** @param {Map<string, any>} kept */
  function makeRoom(kept) {
    let pixels = 0;
    for (const [name, picture] of [...kept].reverse()) {
      pixels += (picture?.width ?? 300) * (picture?.height ?? 300);
      if (pixels > MOST_PIXELS) kept.delete(name);
    }
  }

  /** @type {(source: string, content: any) => Promise<void>} */
  async function add(source, content) {
    const known = sources.get(source);
    sources.delete(source);
    sources.set(source, known ?? (plainMarks(content) ? content : null));
    if (known !== undefined || typeof content !== "string") return makeRoom(sources);
    try {
      sources.set(source, await createImageBitmap(new Blob([bytesOf(content)])));
    } catch {
      return; // a damaged file shows nothing
    }
    makeRoom(sources);
    onLoad();
  }

  /**
   * A picture is painted once for each power of two, so that drawing it again is only a copy.
   * @type {import("./marks.js").FindPicture}
   */
  function find(source, pixels) {
    const content = sources.get(source);
    if (!content) return;
    const side = Math.min(2 ** Math.ceil(Math.log2(Math.max(pixels || 0, 16))), LONGEST_SIDE);
    const share = Array.isArray(content) ? 0 : side / Math.max(content.width, content.height);
    if (!Array.isArray(content) && share > 0.5) return content;
    const name = `${side} ${source}`;
    if (painted.has(name)) return painted.get(name);
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    canvas.addEventListener("contextrestored", () => painted.delete(name) && onLoad()); // it comes back blank
    pen.imageSmoothingQuality = "high";
    if (Array.isArray(content)) content.forEach(brushFor(pen, SQUARE, () => undefined));
    else pen.drawImage(content, 0, 0, side, side);
    makeRoom(painted.set(name, canvas));
    return canvas;
  }

  return { add, find };
}
