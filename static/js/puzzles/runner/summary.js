/** A game as a table, as timeline markers and as text. */

import { coordinates, listed, t } from "../../app/words.js";
import { runnerNames, squareName } from "./explain.js";

/** @import { Drawing, Marker, Table } from "../../types.js" */
/** @import { Second } from "./frames.js" */

/** @type {Record<string, string>} */
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

/**
 * @param {Second[]} seconds
 * @param {number} origin
 * @returns {Table}
 */
export function historyTable(seconds, origin) {
  return {
    columns: [t("Second"), t("Moves"), t("Square"), t("Total")],
    count: seconds.length,
    rowOf: (step) => Math.ceil(step / 3) - 1,
    row(index) {
      const { reasons, escaped, square, total } = seconds[index];
      const moves = reasons.flatMap(([runner, , went]) =>
        went ? `${runner + 1}${ARROWS[went]}${escaped.includes(runner) ? "⚑" : ""}` : [],
      );
      const turned = square ? squareName(square, origin) : "–";
      const cells = [String(index + 1), listed(moves, 10) || "–", turned, String(total)];
      return { step: 3 * index + 3, cells };
    },
  };
}

/**
 * @param {Second[]} seconds
 * @returns {Marker[]}
 */
export function markersOf(seconds) {
  /** @type {Marker[]} */
  const markers = [];
  for (const [index, { escaped, turned }] of seconds.entries()) {
    const second = index + 1;
    if (escaped.length > 0) {
      const label = t("Second {second}: {who} escaped", { second, who: runnerNames(escaped) });
      markers.push({ step: 3 * index + 1, kind: "escape", label });
    }
    if (turned?.broken) {
      const params = { second, count: turned.broken };
      const label = t("Second {second}: {count} {count:wall|walls} broke", params);
      markers.push({ step: 3 * index + 3, kind: "break", label });
    }
  }
  return markers;
}

/**
 * @param {Drawing} drawing
 * @param {number} total
 * @param {number} origin
 */
export function boardText({ height, width, walls, pieces }, total, origin) {
  const rows = Array.from({ length: height }, (_, row) =>
    walls.subarray(row * width, (row + 1) * width).join(" "),
  );
  const places = pieces.map(({ kind, id, cell }) => {
    return `${kind === "exit" ? t("Exit") : runnerNames([id])}: ${coordinates(cell, origin)}`;
  });
  return [...rows, ...places, `${t("Total")}: ${total}`, ""].join("\n");
}
