/** The board at any second, from the solver's record of changes. No rule is decided here. */

/** @import { Cell, Drawing } from "../../types.js" */

/**
 * @typedef {{top: number, left: number, side: number}} Square
 * @typedef {{runner: number, to: Cell}} Move
 * @typedef {Square & {runners: number[], loses_on: "side" | "top" | "left" | null}} Rival
 * @typedef {[runner: number, options: [string, number][], went: string | null]} Reason
 *
 * @typedef {object} Turn A rotation's outcome, wear included.
 * @property {{row: number, left: number, walls: number[]}[]} rows
 * @property {Move[]} runners
 * @property {number[]} lost
 * @property {Cell} exit
 * @property {number} broken
 *
 * @typedef {object} Second See solver/runner/replay.py.
 * @property {Move[]} moves
 * @property {number[]} escaped
 * @property {number[]} lost Runners that a mistaken run dropped.
 * @property {number} total
 * @property {Reason[]} reasons
 * @property {Rival[]} rivals
 * @property {Square | null} square
 * @property {Turn | null} turned
 */

const CHECKPOINT_EVERY = 32;

export class Frames {
  /**
   * @param {Drawing} start
   * @param {Second[]} seconds
   */
  constructor(start, seconds) {
    this.seconds = seconds;
    this.checkpoints = [start];
    /** @type {Map<number, Drawing>} */
    this.recent = new Map();
  }

  /**
   * The board once `second` is over; second 0 is the start.
   * @param {number} second
   */
  after(second) {
    let frame = this.recent.get(second);
    if (frame) return frame;
    const checkpoint = Math.floor(second / CHECKPOINT_EVERY);
    for (let known = this.checkpoints.length; known <= checkpoint; known++) {
      this.checkpoints.push(this.fromCheckpoint(known - 1, known * CHECKPOINT_EVERY));
    }
    frame = this.fromCheckpoint(checkpoint, second);
    if (this.recent.size > 4) this.recent.clear();
    this.recent.set(second, frame);
    return frame;
  }

  /**
   * The board once the runners have moved in `second`.
   * @param {number} second
   */
  moved(second) {
    const { moves, escaped, lost } = this.seconds[second - 1];
    return withRunners(this.after(second - 1), moves, [...escaped, ...lost]);
  }

  /**
   * @param {number} checkpoint
   * @param {number} until
   */
  fromCheckpoint(checkpoint, until) {
    const start = this.checkpoints[checkpoint];
    let frame = { ...start, walls: start.walls.slice() };
    for (const second of this.seconds.slice(checkpoint * CHECKPOINT_EVERY, until)) {
      frame = withRunners(frame, second.moves, [...second.escaped, ...second.lost]);
      if (!second.turned) continue;
      const { rows, runners, lost, exit } = second.turned;
      for (const { row, left, walls } of rows) frame.walls.set(walls, row * frame.width + left);
      frame = withRunners(frame, runners, lost, exit);
    }
    return frame;
  }
}

/**
 * @template {Drawing} T
 * @param {T} frame
 * @param {Move[]} moves
 * @param {number[]} gone
 * @param {Cell} [exit]
 * @returns {T}
 */
function withRunners(frame, moves, gone, exit) {
  const places = new Map(moves.map(({ runner, to }) => [runner, to]));
  const pieces = frame.pieces
    .filter(({ kind, id }) => kind === "exit" || !gone.includes(id))
    .map((piece) => {
      const cell = piece.kind === "exit" ? exit : places.get(piece.id);
      return cell ? { ...piece, cell } : piece;
    });
  return { ...frame, pieces };
}
