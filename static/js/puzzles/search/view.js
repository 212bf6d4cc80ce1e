/** What `reach` and `lever` share: rows of characters, and stops to be walked in order. */

import { paintMaze } from "./paint.js";
import { SearchRun } from "./run.js";

/** @import { Drawing, Json, Piece, PieceKind, View } from "../../types.js" */

/** @typedef {PieceKind & {symbol: string}} Stop */
/** @typedef {{floor: string, wall: string, stops: Stop[]}} Alphabet */

/**
 * @param {Alphabet & Pick<View, "features" | "caption">} puzzle
 * @returns {View}
 */
export function searchView({ features, caption, ...alphabet }) {
  return {
    origin: 0,
    sides: [2, 1024],
    kinds: alphabet.stops,
    features,
    caption,
    fromBody: (body) => fromBody(alphabet, body),
    toBody: (drawing) => ({ rows: toRows(alphabet, drawing), ...drawing.options }),
    paint: paintMaze,
    load: (drawing, facts, bytes) => new SearchRun(drawing, alphabet.stops, facts, bytes),
  };
}

/**
 * @param {Alphabet} alphabet
 * @param {Json} body
 * @returns {Drawing}
 */
function fromBody({ wall, stops }, { rows, ...options }) {
  const [height, width] = [rows.length, rows[0].length];
  /** @type {string} */
  const text = rows.join("");
  const walls = new Uint8Array(text.length);
  const wallCode = wall.charCodeAt(0);
  for (let i = 0; i < walls.length; i++) walls[i] = text.charCodeAt(i) === wallCode ? 1 : 0;

  /** @type {Piece[]} */
  const pieces = [];
  for (const { kind, symbol } of stops) {
    const index = text.indexOf(symbol);
    if (index >= 0) pieces.push({ kind, id: 0, cell: [Math.floor(index / width), index % width] });
  }
  return { height, width, walls, pieces, options };
}

/**
 * @param {Alphabet} alphabet
 * @param {Drawing} drawing
 */
function toRows({ floor, wall, stops }, { height, width, walls, pieces }) {
  const codes = new Uint8Array(walls.length);
  const [floorCode, wallCode] = [floor.charCodeAt(0), wall.charCodeAt(0)];
  for (let i = 0; i < codes.length; i++) codes[i] = walls[i] ? wallCode : floorCode;
  for (const { kind, symbol } of stops) {
    const cell = pieces.find((piece) => piece.kind === kind)?.cell;
    if (cell) codes[cell[0] * width + cell[1]] = symbol.charCodeAt(0);
  }
  const text = new TextDecoder().decode(codes);
  return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
}
