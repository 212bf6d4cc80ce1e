/** Small things to draw, placed in cells. Rows and columns may be fractions. */

/** @import { Area, Cell, Surface } from "../types.js" */

/** Below these cell sizes, in pixels, grid lines and numbers are left out. */
export const LINES_FROM = 9;
export const NUMBERS_FROM = 16;
/** Pieces stay this large, so that they can be found on a huge board. */
const SMALLEST_PIECE = 9;

/**
 * @param {Surface} surface
 * @param {number} pixels
 * @param {number} [weight]
 */
export function setFont({ context, palette }, pixels, weight = 600) {
  context.font = `${weight} ${Math.round(pixels)}px ${palette.font}`;
}

/**
 * @param {Surface} surface
 * @param {Area} area
 */
export function drawGrid({ context, size, palette }, { top, left, bottom, right }) {
  const [x, y] = [left * size, top * size];
  const [width, height] = [(right - left) * size, (bottom - top) * size];
  const fine = size >= LINES_FROM;
  // See-through, so that a line is as quiet on a wall or a wave as on the floor.
  context.save();
  context.globalAlpha *= 0.2;
  context.fillStyle = palette.muted;
  for (let row = top; row <= bottom; row += fine ? 1 : Math.max(1, bottom - top)) {
    context.fillRect(x, row * size, width, 1);
  }
  for (let column = left; column <= right; column += fine ? 1 : Math.max(1, right - left)) {
    context.fillRect(column * size, y, 1, height + 1);
  }
  context.restore();
}

/**
 * @param {Surface} surface
 * @param {Cell} corner
 * @param {number} side
 * @param {{colour: string, width?: number, dashed?: boolean, inset?: number}} pen
 */
export function outline({ context, size }, [row, column], side, pen) {
  const { colour, width = 2, dashed = false, inset = 0 } = pen;
  const length = side * size - 2 * inset;
  context.beginPath();
  context.roundRect(column * size + inset, row * size + inset, length, length, size / 10);
  context.setLineDash(dashed ? [7, 5] : []);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
  context.setLineDash([]);
}

/**
 * A round piece with a letter or number on it.
 * @param {Surface} surface
 * @param {Cell} cell
 * @param {string} colour
 * @param {string} label
 */
export function drawDisc(surface, [row, column], colour, label, scale = 1) {
  const { context, size, palette } = surface;
  const radius = Math.max(SMALLEST_PIECE / 2, size * (size < 40 ? 0.42 : 0.34)) * scale;
  const [x, y] = [(column + 0.5) * size, (row + 0.5) * size];
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  fillWithRim(surface, colour);
  if (radius < 6) return;
  setFont(surface, radius * (label.length > 2 ? 0.8 : 1.1), 700);
  context.fillStyle = palette["on-accent"];
  context.fillText(label, x, y + radius * 0.06);
}

/**
 * The exit or goal: a tile with a flag.
 * @param {Surface} surface
 * @param {Cell} cell
 * @param {number} [tilt] Of the tile, in radians. The flag stays upright.
 */
export function drawFlag(surface, [row, column], tilt = 0) {
  const { context, size, palette } = surface;
  const side = Math.max(SMALLEST_PIECE, size * 0.84);
  const [x, y] = [(column + 0.5) * size - side / 2, (row + 0.5) * size - side / 2];
  context.save();
  context.translate(x + side / 2, y + side / 2);
  context.rotate(tilt);
  context.beginPath();
  context.roundRect(-side / 2, -side / 2, side, side, side / 7);
  fillWithRim(surface, palette.goal);
  context.restore();
  if (side < 11) return;
  context.fillStyle = palette["on-accent"];
  context.fillRect(x + side * 0.32, y + side * 0.22, Math.max(1, side * 0.06), side * 0.56);
  context.beginPath();
  context.moveTo(x + side * 0.36, y + side * 0.22);
  context.lineTo(x + side * 0.75, y + side * 0.38);
  context.lineTo(x + side * 0.36, y + side * 0.54);
  context.fill();
}

/**
 * A small label with its middle at (x, y), in pixels.
 * @param {Surface} surface
 * @param {{x: number, y: number}} middle
 * @param {string} text
 * @param {string} colour
 */
export function drawBadge(surface, { x, y }, text, colour) {
  const { context, size, palette } = surface;
  const height = Math.max(13, Math.min(22, size * 0.3));
  setFont(surface, height * 0.7, 700);
  const width = context.measureText(text).width + height * 0.6;
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  fillWithRim(surface, colour);
  context.fillStyle = palette.floor;
  context.fillText(text, x, y + 0.5);
}

/**
 * @param {Surface} surface
 * @param {string} colour
 */
function fillWithRim({ context, palette }, colour) {
  context.strokeStyle = palette.floor;
  context.lineWidth = 2;
  context.stroke();
  context.fillStyle = colour;
  context.fill();
}
