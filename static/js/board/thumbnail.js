import { Bitmap } from "./bitmap.js";
import { palette } from "./palette.js";

/** @import { Drawing, Surface } from "../types.js" */

/**
 * A whole board on a small canvas, which the style sheet then fits into its place.
 * @param {HTMLCanvasElement} canvas
 * @param {Drawing} drawing
 * @param {number} side In CSS pixels.
 * @param {(surface: Surface) => void} paint
 */
export function paintThumbnail(canvas, { height, width }, side, paint) {
  const size = side / Math.max(height, width);
  const density = Math.max(2, devicePixelRatio);
  canvas.width = Math.ceil((width * size + 1) * density);
  canvas.height = Math.ceil((height * size + 1) * density);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(density, density);
  context.textAlign = "center";
  context.textBaseline = "middle";
  const visible = { top: 0, left: 0, bottom: height, right: width };
  paint({ context, size, visible, palette: palette(), bitmap: new Bitmap() });
}
