/** A search in words, as a table and as text. */

import { t } from "../../app/words.js";

/** @import { Table } from "../../types.js" */
/** @import { SearchRun } from "./run.js" */

/** @param {SearchRun} run */
export function explainStart({ stops, legs }) {
  const plans = {
    start: t("The search spreads from the start, one step at a time, until it meets its target."),
    goal: t("The search spreads from the goal, one step at a time, until it meets the start."),
    both: t("Two searches spread, from the start and from the goal, until they meet."),
  };
  const twoLegs = t("It takes two searches: to the lever, then afresh from the lever to the exit.");
  return [
    plans[legs[0].origin],
    ...(stops.length > 2 ? [twoLegs] : []),
    t("Press play, or draw on the board."),
  ];
}

/**
 * @param {SearchRun} run
 * @param {number} step
 */
export function explainWave(run, step) {
  const { index, leg, distance } = run.locate(step);
  const params = { distance, count: leg.frontierAt(distance), total: leg.reachedBy(distance) };
  const lines = [
    t("The frontier: {count} new {count:cell|cells} at distance {distance}.", params),
    t("{total} {total:cell has|cells have} been put in the queue.", params),
  ];
  if (index > 0 && distance === 1) {
    lines.unshift(t("The lever is pulled. The marks are wiped, so any cell may be walked again."));
  }
  if (distance === leg.depth) {
    const met = leg.origin === "both" ? t("The two waves meet.") : t("The wave meets its target.");
    lines.push(leg.path ? met : t("The wave has nowhere left to go."));
  }
  return lines;
}

/**
 * @param {SearchRun} run
 * @param {number} step
 */
export function explainOutcome(run, step) {
  const { index, leg } = run.locate(step);
  const name = run.legName(index);
  if (leg.trapped) {
    const params = { end: run.stops[index + leg.trapped.side].label, count: leg.trapped.cells };
    return [
      t("{leg} is cut off: no path joins them.", { leg: name }),
      t("{end} is shut in the marked region of {count} {count:cell|cells}.", params),
    ];
  }
  const lengths = run.legs.map(({ path }) => path?.length ?? 0);
  const params = { leg: name, count: lengths[index], visited: leg.visited };
  const sum = {
    sum: lengths.map((length) => length.toLocaleString("en")).join(" + "),
    total: lengths.reduce((a, b) => a + b),
  };
  return [
    t(
      "{leg}: the shortest path takes {count} {count:step|steps}. The search visited {visited} cells.",
      params,
    ),
    ...(index > 0 ? [t("The solid leg and the dashed leg together: {sum} = {total}.", sum)] : []),
  ];
}

/**
 * @param {SearchRun} run
 * @returns {Table}
 */
export function waveTable(run) {
  return {
    columns: [t("Distance"), t("Leg"), t("Frontier"), t("Visited")],
    count: run.length,
    rowOf: (step) => step - 1,
    row(row) {
      const { index, leg, distance, done } = run.locate(row + 1);
      const earlier = run.legs.slice(0, index).reduce((sum, { visited }) => sum + visited, 0);
      const first = done ? (leg.path ? t("Path") : t("Cut off")) : distance;
      const frontier = done ? "–" : leg.frontierAt(distance);
      const cells = [first, run.legName(index), frontier, earlier + leg.reachedBy(distance)];
      return { step: row + 1, cells: cells.map(String) };
    },
  };
}

/**
 * Distances as a grid: # is a wall, and . a cell that the wave has not reached.
 * @param {SearchRun} run
 * @param {number} step
 */
export function distancesText(run, step) {
  const { height, width, walls, pieces } = run.drawing;
  const digits = String(run.locate(step).distance).length;
  const initials = new Map(pieces.map(({ kind, cell }) => [String(cell), kind[0].toUpperCase()]));
  /** @type {(row: number, column: number) => string} */
  const show = (row, column) => {
    if (walls[row * width + column]) return "#";
    return String(run.distanceAt(step, [row, column]) ?? initials.get(`${row},${column}`) ?? ".");
  };
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => show(row, column).padStart(digits)).join(" "),
  );
  return `${rows.join("\n")}\n`;
}
