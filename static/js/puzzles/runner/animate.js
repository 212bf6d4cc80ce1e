/** Each phase of a second, part of the way from the board before it to the board after. */

import { mix } from "../../board/palette.js";
import { drawBadge, NUMBERS_FROM, outline } from "../../board/shapes.js";
import { isInside } from "../../editor/drawing.js";
import { ease } from "../../player/easing.js";
import { paintGame, paintNumbers, paintPieces, paintWalls } from "./paint.js";

/** @import { Cell, Drawing, Surface } from "../../types.js" */
/** @import { Second, Square } from "./frames.js" */

/** @typedef {{before: Drawing, after: Drawing, progress: number}} Change */

/** The share of a rotate step spent turning. In the rest the walls wear. */
const TURNING = 0.72;

/**
 * @param {Surface} surface
 * @param {Second} second
 * @param {Change} change
 */
export function paintMove(surface, { moves, escaped, lost }, { before, progress }) {
  const targets = new Map(moves.map(({ runner, to }) => [runner, to]));
  const gone = new Set([...escaped, ...lost]);
  const share = ease(progress, 0, 0.75);
  paintWalls(surface, before, surface.visible);
  const pieces = before.pieces.map((piece) => {
    if (piece.kind === "exit") return piece;
    const to = targets.get(piece.id);
    const cell = to ? between(piece.cell, to, share) : piece.cell;
    if (to) drawTrail(surface, piece.cell, cell);
    return { ...piece, cell, scale: gone.has(piece.id) ? 1 - ease(progress, 0.65, 1) : 1 };
  });
  paintPieces(
    surface,
    pieces.filter((piece) => !("scale" in piece) || piece.scale > 0),
  );
}

/**
 * @param {Surface} surface
 * @param {Second} second
 * @param {Change} change
 */
export function paintSquare(surface, { square, rivals }, { after, progress }) {
  const { context, size, palette } = surface;
  paintGame(surface, after);
  if (!square) return;
  context.globalAlpha = ease(progress, 0, 0.5);
  const losers = rivals.slice(1);
  for (const [rank, { top, left, side }] of losers.entries()) {
    const inset = Math.min(size / 4, 4 * (rank + 1));
    outline(surface, [top, left], side, { colour: palette.second, dashed: true, inset });
  }
  highlight(surface, square);
  if (size < NUMBERS_FROM) return;
  const corners = losers.map(({ top, left, side }) => [top + side, left + side]);
  for (const [rank, [bottom, right]] of corners.entries()) {
    const taken = corners
      .slice(0, rank)
      .filter(([row, column]) => row === bottom && column === right);
    const middle = { x: right * size - 10 - 22 * taken.length, y: bottom * size - 10 };
    drawBadge(surface, middle, rivalName(rank + 1), palette.second);
  }
}

/** @param {number} rank 0 for the winner. */
export const rivalName = (rank) => String.fromCharCode(64 + rank);

/**
 * @param {Surface} surface
 * @param {Second} second
 * @param {Change} change
 */
export function paintTurn(surface, { square }, { before, after, progress }) {
  const worn = ease(progress, TURNING, 1);
  if (!square) return paintGame(surface, after);
  if (worn < 1) paintTurning(surface, before, square, ease(progress, 0, TURNING));
  if (worn === 0) return;
  surface.context.globalAlpha = worn;
  paintGame(surface, after);
  outline(surface, [square.top, square.left], square.side, { colour: surface.palette.accent });
}

/**
 * @param {Surface} surface
 * @param {Drawing} drawing
 * @param {Square} square
 * @param {number} share Of the quarter turn.
 */
function paintTurning(surface, drawing, square, share) {
  const { context, size, palette } = surface;
  const { top, left, side } = square;
  const area = { top, left, bottom: top + side, right: left + side };
  const [middleRow, middleColumn] = [top + side / 2, left + side / 2];
  const angle = (share * Math.PI) / 2;
  // It shrinks as it turns, so that its corners stay inside the hole that it leaves.
  const scale = 1 / (Math.cos(angle) + Math.sin(angle));
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  /** @type {(cell: Cell) => boolean} */
  const turns = ([row, column]) =>
    isInside({ height: side, width: side }, [row - top, column - left]);

  paintWalls(surface, drawing, surface.visible);
  paintPieces(
    surface,
    drawing.pieces.filter(({ cell }) => !turns(cell)),
  );
  context.fillStyle = mix(palette.paper, palette.accent, 0.14);
  context.fillRect(left * size, top * size, side * size, side * size);

  context.save();
  context.translate(middleColumn * size, middleRow * size);
  context.transform(cos, sin, -sin, cos, 0, 0);
  context.translate(-middleColumn * size, -middleRow * size);
  paintWalls(surface, drawing, area, false);
  outline(surface, [top, left], side, { colour: palette.accent, width: 3 });
  context.restore();

  // Numbers and pieces ride along upright, in cells as small as the square's now are.
  const small = { ...surface, size: Math.max(size * scale, Math.min(size, NUMBERS_FROM)) };
  /** @type {(cell: Cell) => Cell} */
  const carry = ([row, column]) => {
    const [down, across] = [row + 0.5 - middleRow, column + 0.5 - middleColumn];
    const to = [middleRow + across * sin + down * cos, middleColumn + across * cos - down * sin];
    return [(to[0] * size) / small.size - 0.5, (to[1] * size) / small.size - 0.5];
  };
  paintNumbers(small, drawing, area, carry);
  const riders = drawing.pieces.filter(({ cell }) => turns(cell));
  paintPieces(
    small,
    riders.map((piece) => ({ ...piece, cell: carry(piece.cell), tilt: angle })),
  );
}

/**
 * @param {Surface} surface
 * @param {Square} square
 */
function highlight(surface, { top, left, side }) {
  const { context, size, palette } = surface;
  context.save();
  context.globalAlpha *= 0.1;
  context.fillStyle = palette.accent;
  context.fillRect(left * size, top * size, side * size, side * size);
  context.restore();
  outline(surface, [top, left], side, { colour: palette.accent, width: 3 });
}

/**
 * @param {Surface} surface
 * @param {Cell} from
 * @param {Cell} to
 */
function drawTrail({ context, size, palette }, from, to) {
  context.save();
  context.globalAlpha = 0.25;
  context.strokeStyle = palette.accent;
  context.lineWidth = size * 0.14;
  context.lineCap = "round";
  context.beginPath();
  for (const [row, column] of [from, to]) context.lineTo((column + 0.5) * size, (row + 0.5) * size);
  context.stroke();
  context.restore();
}

/**
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} share
 * @returns {Cell}
 */
function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}
