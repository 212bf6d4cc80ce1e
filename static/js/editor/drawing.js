/** Changes to a drawing. Each gives a new drawing, or the same one if nothing changed. */

/** @import { Cell, Drawing, Piece } from "../types.js" */

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * @param {Piece} a
 * @param {Piece} b
 */
const samePiece = (a, b) => a.kind === b.kind && a.id === b.id;

/**
 * @param {Drawing} drawing
 * @param {Cell} cell
 */
export const wallAt = ({ walls, width }, [row, column]) => walls[row * width + column];

/**
 * @param {Drawing} drawing
 * @param {Cell} cell
 */
export const piecesAt = ({ pieces }, cell) => pieces.filter((piece) => sameCell(piece.cell, cell));

/**
 * @param {{height: number, width: number}} board
 * @param {Cell} cell
 */
export function isInside({ height, width }, [row, column]) {
  return row >= 0 && row < height && column >= 0 && column < width;
}

/**
 * Set these cells' walls, passing over pieces.
 * @param {Drawing} drawing
 * @param {Cell[]} cells
 * @param {number} wall
 * @returns {Drawing}
 */
export function withWalls(drawing, cells, wall) {
  const changed = cells.filter(
    (cell) => wallAt(drawing, cell) !== wall && piecesAt(drawing, cell).length === 0,
  );
  if (changed.length === 0) return drawing;
  const walls = drawing.walls.slice();
  for (const [row, column] of changed) walls[row * drawing.width + column] = wall;
  return { ...drawing, walls };
}

/**
 * Add or move a piece, clearing the wall under it. Only pieces of one kind share a cell.
 * @param {Drawing} drawing
 * @param {Piece} piece
 * @returns {Drawing}
 */
export function withPiece(drawing, piece) {
  const there = piecesAt(drawing, piece.cell);
  if (there.some(({ kind, id }) => kind !== piece.kind || id === piece.id)) return drawing;
  const index = drawing.pieces.findIndex((each) => samePiece(each, piece));
  const pieces = index < 0 ? [...drawing.pieces, piece] : drawing.pieces.with(index, piece);
  return { ...withWalls(drawing, [piece.cell], 0), pieces };
}

/**
 * Clear these cells' walls, and take the top piece off each.
 * @param {Drawing} drawing
 * @param {Cell[]} cells
 * @returns {Drawing}
 */
export function erased(drawing, cells) {
  const gone = cells.flatMap((cell) => piecesAt(drawing, cell).slice(-1));
  return withoutPieces(withWalls(drawing, cells, 0), gone);
}

/**
 * @param {Drawing} drawing
 * @param {Piece[]} gone
 * @returns {Drawing}
 */
export function withoutPieces(drawing, gone) {
  if (gone.length === 0) return drawing;
  const pieces = drawing.pieces.filter((piece) => !gone.some((each) => samePiece(each, piece)));
  return { ...drawing, pieces: renumbered(pieces) };
}

/**
 * @param {Drawing} drawing
 * @returns {Drawing}
 */
export function cleared(drawing) {
  return { ...drawing, walls: new Uint8Array(drawing.walls.length), pieces: [] };
}

/**
 * Grow or crop at the bottom and the right.
 * @param {Drawing} drawing
 * @param {number} height
 * @param {number} width
 * @returns {Drawing}
 */
export function resized(drawing, height, width) {
  if (height === drawing.height && width === drawing.width) return drawing;
  const walls = new Uint8Array(height * width);
  for (let row = 0; row < Math.min(height, drawing.height); row++) {
    const first = row * drawing.width;
    walls.set(drawing.walls.subarray(first, first + Math.min(width, drawing.width)), row * width);
  }
  const pieces = drawing.pieces.filter(({ cell }) => isInside({ height, width }, cell));
  return { ...drawing, height, width, walls, pieces: renumbered(pieces) };
}

/**
 * @param {Drawing} drawing
 * @param {Drawing["options"]} options
 * @returns {Drawing}
 */
export function withOptions(drawing, options) {
  if (Object.keys(options).every((key) => drawing.options[key] === options[key])) return drawing;
  return { ...drawing, options: { ...drawing.options, ...options } };
}

/** @param {Piece[]} pieces */
function renumbered(pieces) {
  /** @type {Record<string, number>} */
  const last = {};
  return pieces.map((piece) => {
    last[piece.kind] = (last[piece.kind] ?? -1) + 1;
    return { ...piece, id: last[piece.kind] };
  });
}
