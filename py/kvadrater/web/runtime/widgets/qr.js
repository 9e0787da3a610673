// Draws a link as a QR code.

import { encode } from "uqr";

const MOST_BYTES = 2953; // in the largest code there is
const PIXELS = 4; // along one square of the code
const SMALLEST = 240; // pixels along the whole picture

/** The address of a picture, or "" if the link is too long. A link is ASCII. */
export default function qrCode(link) {
  if (link.length > MOST_BYTES) return "";
  const { size, data } = encode(link, { ecc: "L", boostEcc: true, border: 4 });
  const side = Math.max(PIXELS, Math.ceil(SMALLEST / size));
  const canvas = Object.assign(document.createElement("canvas"), { width: size * side, height: size * side });
  const pen = canvas.getContext("2d");
  data.forEach((row, y) =>
    row.forEach((isDark, x) => {
      pen.fillStyle = isDark ? "#000" : "#fff";
      pen.fillRect(x * side, y * side, side, side);
    }),
  );
  return canvas.toDataURL();
}
