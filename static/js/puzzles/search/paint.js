/** A maze, with a search's wave and paths over it. */

import { pixel } from "../../board/bitmap.js";
import { mix } from "../../board/palette.js";
import {
  drawDisc,
  drawFlag,
  drawGrid,
  LINES_FROM,
  NUMBERS_FROM,
  setFont,
} from "../../board/shapes.js";
import { PATH_LINES_FROM, pathsByCell, plotPaths, strokePaths } from "./paths.js";

/** @import { Cell, Drawing, Surface } from "../../types.js" */
/** @import { Leg } from "./leg.js" */
/** @import { Path } from "./paths.js" */

/** @typedef {{leg: Leg, distance: number, done: boolean, second: boolean}} Wave */

const TINTS = 32;
const BEADS_FROM = 24;

/**
 * @param {Surface} surface
 * @param {Drawing} drawing
 * @param {{wave?: Wave, paths?: Path[]}} [search]
 */
export function paintMaze(surface, drawing, { wave, paths = [] } = {}) {
  const { size, palette, bitmap } = surface;
  const plotted = size < PATH_LINES_FROM ? paths : [];
  const key = [drawing.walls, palette, wave?.leg, wave?.distance, wave?.done, size < NUMBERS_FROM];
  bitmap.fill(drawing, [...key, ...plotted.flatMap(Object.values)], (pixels) => {
    colourCells(pixels, drawing, surface, wave);
    plotPaths(pixels, palette, plotted);
  });
  bitmap.draw(surface);
  drawGrid(surface, surface.visible);
  if (wave && size >= (wave.done ? PATH_LINES_FROM : LINES_FROM)) outlineWave(surface, wave);
  if (plotted.length === 0) strokePaths(surface, paths);
  if (wave) paintDistances(surface, wave, paths);

  for (const { kind, cell } of drawing.pieces) {
    if (kind === "start") drawDisc(surface, cell, palette.accent, "S");
    else if (kind === "lever") drawDisc(surface, cell, palette.second, "L");
    else drawFlag(surface, cell);
  }
}

/**
 * @param {Uint32Array} pixels
 * @param {Drawing} drawing
 * @param {Surface} surface
 * @param {Wave} [wave]
 */
export function colourCells(pixels, { walls }, surface, wave) {
  const { palette } = surface;
  const [floor, wall] = [pixel(palette.floor), pixel(palette.wall)];
  if (!wave) {
    for (let i = 0; i < pixels.length; i++) pixels[i] = walls[i] ? wall : floor;
    return;
  }
  const { leg, distance } = wave;
  const { marks } = leg;
  const tints = waveTints(surface, wave);
  const [frontier, unreached] = [2 * distance, 2 * distance + 2];
  // In 16.16 fixed point, to spare a division for each cell.
  const scale = Math.floor(((TINTS << 16) - 1) / distance);
  for (let i = 0; i < pixels.length; i++) {
    const mark = marks[i];
    if (walls[i]) pixels[i] = wall;
    else if (mark < 0 || mark >= unreached) pixels[i] = floor;
    else
      pixels[i] = tints[2 * (mark < frontier ? ((mark >> 1) * scale) >> 16 : TINTS) + (mark & 1)];
  }
}

/**
 * Two colours, one for each side, at each of TINTS + 1 depths. The deepest is the frontier's.
 * @param {Surface} surface
 * @param {Wave} wave
 */
function waveTints({ palette, size }, { leg, done, second }) {
  // Pale behind numbers; bolder in tiny cells, where colour is all there is to see.
  const [least, frontier] = size < NUMBERS_FROM ? [0.26, 1] : [0.1, 0.5];
  const sides = [0, 1].map((side) => {
    if (done && leg.trapped?.side === side) return palette.danger;
    return second || (side === 1 && leg.origin === "both") ? palette.second : palette.accent;
  });
  return Uint32Array.from({ length: 2 * (TINTS + 1) }, (_, index) => {
    const depth = (index >> 1) / TINTS;
    const strength = depth === 1 && !done ? frontier : least + 0.16 * depth;
    return pixel(mix(palette.floor, sides[index & 1], strength));
  });
}

/**
 * A border round the frontier, or round the region that an end is trapped in.
 * @param {Surface} surface
 * @param {Wave} wave
 */
function outlineWave({ context, size, visible, palette }, { leg, distance, done }) {
  const { marks, width, trapped } = leg;
  if (done && !trapped) return;
  /** @type {(row: number, column: number) => boolean} */
  const within = (row, column) => {
    const mark = column >= 0 && column < width ? (marks[row * width + column] ?? -1) : -1;
    return mark >= 0 && (done ? (mark & 1) === trapped?.side : mark >> 1 === distance);
  };
  const pen = size < NUMBERS_FROM ? 1 : 2;
  context.fillStyle = done ? palette.danger : palette.ink;
  for (let row = visible.top; row < visible.bottom; row++) {
    for (let column = visible.left; column < visible.right; column++) {
      if (!within(row, column)) continue;
      const [x, y] = [column * size, row * size];
      if (!within(row - 1, column)) context.fillRect(x, y, size, pen);
      if (!within(row + 1, column)) context.fillRect(x, y + size - pen, size, pen);
      if (!within(row, column - 1)) context.fillRect(x, y, pen, size);
      if (!within(row, column + 1)) context.fillRect(x + size - pen, y, pen, size);
    }
  }
}

/**
 * Where they fit. On a path a number sits in a bead, or gives way if there is no room for one.
 * @param {Surface} surface
 * @param {Wave} wave
 * @param {Path[]} paths
 */
function paintDistances(surface, { leg, distance }, paths) {
  const { context, size, visible, palette } = surface;
  const pixels = Math.min(Math.max(11, size * 0.22), (1.15 * size) / String(leg.depth).length);
  if (size < NUMBERS_FROM || pixels < 8) return;
  const onPath = pathsByCell(surface, paths);
  setFont(surface, pixels);
  for (let row = visible.top; row < visible.bottom; row++) {
    for (let column = visible.left; column < visible.right; column++) {
      const bead = onPath.get(row * leg.width + column);
      const mark = (bead?.leg ?? leg).marks[row * leg.width + column];
      if (mark < 2 || (bead ? size < BEADS_FROM : mark >> 1 > distance)) continue;
      if (bead) drawBead(surface, [row, column], bead.colour);
      context.fillStyle = palette.ink;
      context.fillText(String(mark >> 1), (column + 0.5) * size, (row + 0.52) * size);
    }
  }
}

/**
 * @param {Surface} surface
 * @param {Cell} cell
 * @param {string} colour
 */
function drawBead({ context, size, palette }, [row, column], colour) {
  context.beginPath();
  context.arc(
    (column + 0.5) * size,
    (row + 0.5) * size,
    Math.max(10.5, size * 0.22),
    0,
    2 * Math.PI,
  );
  Object.assign(context, { fillStyle: palette.floor, strokeStyle: colour, lineWidth: 2 });
  context.fill();
  context.stroke();
}
