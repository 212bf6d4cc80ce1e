import { t } from "../../app/words.js";
import { paintGame } from "./paint.js";
import { GameRun } from "./run.js";

/** @import { Cell, Piece, View } from "../../types.js" */

/** @type {View} */
export const runner = {
  origin: 1,
  sides: [2, 200],
  features: ["durability", "square", "seconds", "prints", "mistakes"],
  kinds: [
    {
      kind: "runner",
      label: t("Runner"),
      hint: t("Place a runner to see the answer."),
      key: "R",
      many: true,
    },
    { kind: "exit", label: t("Exit"), hint: t("Place the exit to see the answer."), key: "E" },
  ],

  fromBody({ walls, runners, exit, seconds }) {
    /** @type {Piece[]} */
    const pieces = runners.map((/** @type {Cell} */ cell, /** @type {number} */ id) => {
      return { kind: "runner", id, cell };
    });
    if (exit) pieces.unshift({ kind: "exit", id: 0, cell: exit });
    const side = walls.length;
    const flat = Uint8Array.from(walls.flat());
    return { height: side, width: side, walls: flat, pieces, options: { seconds } };
  },

  toBody({ height, width, walls, pieces, options }) {
    /** @param {string} kind */
    const cells = (kind) => pieces.filter((piece) => piece.kind === kind).map(({ cell }) => cell);
    return {
      walls: Array.from({ length: height }, (_, row) => [
        ...walls.subarray(row * width, (row + 1) * width),
      ]),
      runners: cells("runner"),
      exit: cells("exit")[0] ?? null,
      ...options,
    };
  },

  caption(output) {
    const [total, row, column] = output.trim().split(/\s+/).map(Number);
    return t(
      "{total} {total:step|steps} in all. The exit ends at row {row}, column {column}, counting from 1.",
      { total, row, column },
    );
  },

  paint: paintGame,
  load: (drawing, facts) => new GameRun(drawing, facts),
};
