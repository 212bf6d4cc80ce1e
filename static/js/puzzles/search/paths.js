/** The walks that a search found. The second leg is dashed, as it may lie on the first. */

import { pixel } from "../../board/bitmap.js";
import { mix } from "../../board/palette.js";

/** @import { Surface } from "../../types.js" */
/** @import { Palette } from "../../board/palette.js" */
/** @import { Leg } from "./leg.js" */

/** @typedef {{leg: Leg, share: number, faint?: boolean}} Path */

/** In smaller cells than this a path is a row of coloured cells, not a line. */
export const PATH_LINES_FROM = 4;

/**
 * @param {Palette} palette
 * @param {Path} path
 * @param {number} index
 */
function colourOf(palette, { faint }, index) {
  return mix(palette.floor, index > 0 ? palette.second : palette.accent, faint ? 0.4 : 1);
}

/**
 * @param {Uint32Array} pixels
 * @param {Palette} palette
 * @param {Path[]} paths
 */
export function plotPaths(pixels, palette, paths) {
  for (const [index, path] of paths.entries()) {
    const colour = pixel(colourOf(palette, path, index));
    const { cells } = path.leg;
    for (let i = 0; i < cells.length * path.share; i++) pixels[cells[i]] = colour;
  }
}

/**
 * @param {Surface} surface
 * @param {Path[]} paths
 */
export function strokePaths(surface, paths) {
  const { context, size, palette } = surface;
  const width = Math.max(2, Math.min(8, size * 0.13));
  context.save();
  context.lineJoin = "round";
  for (const [index, path] of paths.entries()) {
    context.strokeStyle = colourOf(palette, path, index);
    context.lineWidth = index > 0 ? width * 1.3 : width;
    context.setLineDash(index > 0 ? [Math.max(3, size / 6)] : []);
    trace(surface, path);
    context.stroke();
  }
  context.restore();
}

/**
 * @param {Surface} surface
 * @param {Path} path
 */
function trace({ context, size, visible }, { leg: { cells, width }, share }) {
  const end = (cells.length - 1) * share;
  let penDown = false;
  context.beginPath();
  for (let i = 0; i <= Math.ceil(end); i++) {
    let [row, column] = [Math.floor(cells[i] / width), cells[i] % width];
    if (i > end) {
      row += (Math.floor(cells[i - 1] / width) - row) * (i - end);
      column += ((cells[i - 1] % width) - column) * (i - end);
    }
    const seen = isNear(visible, row, column);
    if (seen) context[penDown ? "lineTo" : "moveTo"]((column + 0.5) * size, (row + 0.5) * size);
    penDown = seen;
  }
}

/**
 * The topmost path in each visible cell that has one. Faint paths do not count.
 * @param {Surface} surface
 * @param {Path[]} paths
 */
export function pathsByCell({ visible, palette }, paths) {
  /** @type {Map<number, {leg: Leg, colour: string}>} */
  const found = new Map();
  for (const [index, path] of paths.entries()) {
    const { cells, width } = path.leg;
    if (path.faint) continue;
    const top = { leg: path.leg, colour: colourOf(palette, path, index) };
    for (const cell of cells.subarray(0, (cells.length - 1) * path.share + 1)) {
      if (isNear(visible, Math.floor(cell / width), cell % width)) found.set(cell, top);
    }
  }
  return found;
}

/**
 * @param {Surface["visible"]} area
 * @param {number} row
 * @param {number} column
 */
function isNear({ top, left, bottom, right }, row, column) {
  return row >= top - 1 && row <= bottom && column >= left - 1 && column <= right;
}
