/** A Maze Runner board at rest. */

import { pixel } from "../../board/bitmap.js";
import { inkOn, mix } from "../../board/palette.js";
import {
  drawBadge,
  drawDisc,
  drawFlag,
  drawGrid,
  NUMBERS_FROM,
  setFont,
} from "../../board/shapes.js";

/** @import { Area, Cell, Drawing, Piece, Surface } from "../../types.js" */
/** @import { Palette } from "../../board/palette.js" */

/** @type {WeakMap<Palette, {fill: string, ink: string, pixel: number}[]>} */
const shadeCache = new WeakMap();

/**
 * The look of each durability from 0 to 9. Thicker walls look like 9.
 * @param {Palette} palette
 */
function shades(palette) {
  let found = shadeCache.get(palette);
  if (found) return found;
  found = Array.from({ length: 10 }, (_, wall) => {
    const shade = mix(palette["wall-thin"], palette["wall-thick"], (wall - 1) / 8);
    const fill = wall ? shade : palette.floor;
    return { fill, ink: inkOn(fill), pixel: pixel(fill) };
  });
  shadeCache.set(palette, found);
  return found;
}

/**
 * @param {Surface} surface
 * @param {Drawing} drawing
 */
export function paintGame(surface, drawing) {
  paintWalls(surface, drawing, surface.visible);
  paintPieces(surface, drawing.pieces);
}

/**
 * The floor and the walls of an area. With `numbered` off, `paintNumbers` can place those.
 * @param {Surface} surface
 * @param {Drawing} drawing
 * @param {Area} area
 */
export function paintWalls(surface, drawing, area, numbered = true) {
  const { context, size, palette, bitmap } = surface;
  const looks = shades(palette);
  if (size < NUMBERS_FROM) {
    bitmap.fill(drawing, [drawing.walls, palette], (pixels) => {
      for (let i = 0; i < pixels.length; i++)
        pixels[i] = looks[Math.min(9, drawing.walls[i])].pixel;
    });
    bitmap.draw({ context, size, visible: area });
    return drawGrid(surface, area);
  }
  const { top, left, bottom, right } = area;
  context.fillStyle = palette.floor;
  context.fillRect(left * size, top * size, (right - left) * size, (bottom - top) * size);
  drawGrid(surface, area);
  const gap = Math.max(1.5, size * 0.06);
  const side = size + 1 - 2 * gap;
  eachWall(drawing, area, ([row, column], wall) => {
    context.fillStyle = looks[Math.min(9, wall)].fill;
    context.beginPath();
    context.roundRect(column * size + gap, row * size + gap, side, side, size / 9);
    context.fill();
  });
  if (numbered) paintNumbers(surface, drawing, area);
}

/**
 * @param {Surface} surface
 * @param {Drawing} drawing
 * @param {Area} area
 * @param {(cell: Cell) => Cell} [carry] Where each cell has been carried to.
 */
export function paintNumbers(surface, drawing, area, carry = (cell) => cell) {
  const { context, size, palette } = surface;
  if (size < NUMBERS_FROM) return;
  const looks = shades(palette);
  setFont(surface, Math.max(10, size * 0.36));
  eachWall(drawing, area, (cell, wall) => {
    const [row, column] = carry(cell);
    context.fillStyle = looks[Math.min(9, wall)].ink;
    context.fillText(String(wall), (column + 0.5) * size + 0.5, (row + 0.52) * size + 0.5);
  });
}

/**
 * The exit, then the runners. A stack shows its first runner and its size.
 * @param {Surface} surface
 * @param {(Piece & {scale?: number, tilt?: number})[]} pieces
 */
export function paintPieces(surface, pieces) {
  const { size, palette } = surface;
  /** @type {Map<string, {first: (typeof pieces)[number], count: number}>} */
  const stacks = new Map();
  for (const piece of pieces) {
    const stack = stacks.get(String(piece.cell));
    if (piece.kind === "exit") drawFlag(surface, piece.cell, piece.tilt);
    else if (stack) stack.count++;
    else stacks.set(String(piece.cell), { first: piece, count: 1 });
  }
  for (const { first, count } of stacks.values()) {
    const { cell, id, scale = 1 } = first;
    drawDisc(surface, cell, palette.accent, id < 0 ? "" : String(id + 1), scale);
    const corner = { x: (cell[1] + 0.76) * size, y: (cell[0] + 0.2) * size };
    if (count > 1 && size >= NUMBERS_FROM && scale === 1) {
      drawBadge(surface, corner, `×${count}`, palette.ink);
    }
  }
}

/**
 * @param {Drawing} drawing
 * @param {Area} area
 * @param {(cell: Cell, wall: number) => void} visit
 */
function eachWall({ walls, width }, { top, left, bottom, right }, visit) {
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const wall = walls[row * width + column];
      if (wall) visit([row, column], wall);
    }
  }
}
