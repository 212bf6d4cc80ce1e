/** A stroke: from press to release, by any pointer or the keyboard. It undoes as one change. */

import { edit } from "../app/documents.js";
import { savedDrawing, state, update, view } from "../app/state.js";
import { shownDrawing } from "../player/player.js";
import {
  erased,
  isInside,
  piecesAt,
  sameCell,
  wallAt,
  withoutPieces,
  withPiece,
  withWalls,
} from "./drawing.js";

/** @import { Cell, Drawing, Piece } from "../types.js" */

/** @typedef {(drawing: Drawing, cells: Cell[]) => Drawing} Brush Applied to the cells just crossed. */

/** How long the starting board stays up after an edit made at a later step. */
const LINGER_MS = 900;
let lingering = 0;

export class Stroke {
  /**
   * What the stroke does is fixed here, by the tool and by what lies under it.
   * @param {Cell} cell
   * @param {string} [tool] A tool's name, or "move" to carry a piece and do nothing else.
   */
  constructor(cell, tool = state.tool) {
    this.base = savedDrawing();
    this.last = cell;
    this.brush = brushFor(tool, this.base, cell);
    clearTimeout(lingering);
    update({ stroke: this.brush(this.base, [cell]), editing: true, playing: false });
  }

  /** @param {Cell} cell May lie outside the board. */
  extendTo(cell) {
    if (!state.stroke || sameCell(cell, this.last)) return;
    const crossed = line(this.last, cell).filter((each) => isInside(this.base, each));
    this.last = cell;
    if (crossed.length > 0) update({ stroke: this.brush(state.stroke, crossed) });
  }

  finish() {
    // An undo or a paste during the stroke has replaced what it was drawn on.
    if (state.stroke && savedDrawing() === this.base) edit(state.stroke);
    update({ stroke: null });
    lingering = setTimeout(() => update({ editing: false }), LINGER_MS);
  }

  cancel() {
    update({ stroke: null, editing: false });
  }
}

/**
 * @param {string} tool
 * @param {Drawing} base
 * @param {Cell} cell
 * @returns {Brush}
 */
function brushFor(tool, base, cell) {
  const kind = view().kinds.find((each) => each.kind === tool);
  const held = piecesAt(shownDrawing(), cell).at(-1);
  if (tool === "eraser") return eraser(cell, held);
  const count = base.pieces.filter((piece) => piece.kind === tool).length;
  const added = kind && { kind: tool, id: kind.many ? count : 0, cell };
  if (held) return carry(base, held, added);
  if (added) return carry(base, added, added);

  const wall = view().features.includes("durability") ? state.durability : 1;
  const paint = wallAt(base, cell) === wall ? 0 : wall;
  return (drawing, cells) => withWalls(drawing, cells, paint);
}

/**
 * At a later step the press lands on the board as it is shown, where pieces have moved.
 * @param {Cell} pressed
 * @param {Piece} [held]
 * @returns {Brush}
 */
function eraser(pressed, held) {
  let isPress = true;
  return (drawing, cells) => {
    if (!isPress) return erased(drawing, cells);
    isPress = false;
    return held ? withoutPieces(drawing, [held]) : withWalls(drawing, [pressed], 0);
  };
}

/**
 * Drag `piece`. A press that never leaves its cell adds `tapped` instead, if there is one.
 * @param {Drawing} base
 * @param {Piece} piece
 * @param {Piece} [tapped]
 * @returns {Brush}
 */
function carry(base, piece, tapped) {
  let moved = false;
  return (_, cells) => {
    const cell = cells[cells.length - 1];
    moved ||= !sameCell(cell, piece.cell);
    if (moved) return withPiece(base, { ...piece, cell });
    return tapped ? withPiece(base, tapped) : base;
  };
}

/**
 * The cells after `from` up to `to`, each sharing a side with the last, so that no gap is left.
 * @param {Cell} from
 * @param {Cell} to
 */
function line(from, to) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  /** @type {Cell[]} */
  const cells = [];
  let [rows, columns] = [0, 0];
  while (rows < Math.abs(down) || columns < Math.abs(across)) {
    if ((rows + 0.5) * Math.abs(across) < (columns + 0.5) * Math.abs(down)) rows++;
    else columns++;
    cells.push([from[0] + rows * Math.sign(down), from[1] + columns * Math.sign(across)]);
  }
  return cells;
}
