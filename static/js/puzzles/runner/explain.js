/** The solver's reasons, in words. */

import { coordinates, listed, t } from "../../app/words.js";
import { rivalName } from "./animate.js";

/** @import { Drawing } from "../../types.js" */
/** @import { Reason, Rival, Second, Square } from "./frames.js" */

/** @type {Record<string, string>} */
const DIRECTIONS = { U: t("up"), D: t("down"), L: t("left"), R: t("right") };

/** @param {number[]} runners */
export function runnerNames(runners) {
  const numbers = listed(runners.map((runner) => runner + 1));
  return t("{count:Runner|Runners} {numbers}", { count: runners.length, numbers });
}

/**
 * @param {Square} square
 * @param {number} origin
 */
export function squareName({ top, left, side }, origin) {
  return t("{side}×{side} at {corner}", { side, corner: coordinates([top, left], origin) });
}

/**
 * @param {Drawing} drawing
 * @param {number} origin
 */
export function exitName({ pieces }, origin) {
  return coordinates(pieces.find(({ kind }) => kind === "exit")?.cell ?? [0, 0], origin);
}

/**
 * @param {Drawing} drawing
 * @param {number} origin
 */
export function explainStart(drawing, origin) {
  const { pieces, options } = drawing;
  const params = {
    count: pieces.length - 1,
    exit: exitName(drawing, origin),
    seconds: options.seconds,
  };
  return [
    t(
      "{count} {count:runner has|runners have} {seconds} {seconds:second|seconds} to reach the exit at {exit}.",
      params,
    ),
    t("Each second they step, then a square of the maze turns. Press play, or draw on the board."),
  ];
}

/**
 * Runners that act alike, for the same reason, share a line.
 * @param {Second} second
 */
export function explainMove({ reasons, moves, escaped, total }) {
  /** @type {Map<string, {reason: Reason, runners: number[]}>} */
  const groups = new Map();
  for (const reason of reasons) {
    const [runner, ...why] = reason;
    const key = JSON.stringify(why);
    const group = groups.get(key) ?? { reason, runners: [] };
    groups.set(key, group);
    group.runners.push(runner);
  }
  const lines = [...groups.values()].map(({ reason, runners }) => explainStep(reason, runners));
  if (escaped.length > 0) {
    const params = { who: runnerNames(escaped), count: escaped.length };
    lines.push(t("{who} {count:reaches|reach} the exit and {count:escapes|escape}.", params));
  }
  return [...lines, t("The total grows by {count} to {total}.", { count: moves.length, total })];
}

/**
 * @param {Reason} reason
 * @param {number[]} runners
 */
function explainStep([, options, went], runners) {
  const [[first, wall], [second, secondWall] = ["", 0]] = options;
  const params = {
    who: runnerNames(runners),
    count: runners.length,
    first: DIRECTIONS[first],
    second: DIRECTIONS[second],
    wall,
    secondWall,
  };
  if (!went && second) {
    return t(
      "{who} {count:stays|stay}: {first} is a wall ({wall}), and so is {second} ({secondWall}).",
      params,
    );
  }
  if (!went) {
    return t(
      "{who} {count:stays|stay}: {first} is a wall ({wall}), and no other step is nearer the exit.",
      params,
    );
  }
  if (went === second) {
    return t(
      "{who} {count:steps|step} {second}: {first} would come first, but is a wall ({wall}).",
      params,
    );
  }
  if (second && !secondWall) {
    return t(
      "{who} {count:steps|step} {first}: {second} is also nearer the exit, but a vertical step comes first.",
      params,
    );
  }
  return t("{who} {count:steps|step} {first}, the only open step that is nearer the exit.", params);
}

/**
 * @param {Second} second
 * @param {number} origin
 */
export function explainSquare({ rivals: [winner, ...losers] }, origin) {
  const params = { square: squareName(winner, origin), who: runnerNames(winner.runners) };
  return [
    t("{square} is chosen: the least square that holds the exit and a runner ({who}).", params),
    ...losers.map((loser, index) =>
      t("Dashed square {letter}, {loss}", {
        letter: rivalName(index + 1),
        loss: explainLoss(loser, origin),
      }),
    ),
  ];
}

/**
 * @param {Rival} rival
 * @param {number} origin
 */
function explainLoss(rival, origin) {
  const params = { square: squareName(rival, origin), who: runnerNames(rival.runners) };
  if (rival.loses_on === "side") return t("{square} ({who}) loses: it is larger.", params);
  if (rival.loses_on === "top") {
    return t("{square} ({who}) has the same side, but the smaller top row wins.", params);
  }
  return t(
    "{square} ({who}) has the same side and top row, but the smaller left column wins.",
    params,
  );
}

/**
 * @param {Second} second
 * @param {number} origin
 */
export function explainTurn({ square, turned }, origin) {
  if (!square || !turned) return [];
  const exit = coordinates(turned.exit, origin);
  const riders = turned.runners.map(
    ({ runner, to }) => `${runner + 1} → ${coordinates(to, origin)}`,
  );
  const wear = t(
    "Every wall in it loses 1. {count} {count:wall reaches|walls reach} 0 and {count:breaks|break}.",
    {
      count: turned.broken,
    },
  );
  return [
    t("{square} turns 90° clockwise. The exit is now at {exit}.", {
      square: squareName(square, origin),
      exit,
    }),
    ...(riders.length > 0 ? [t("Runners carried: {riders}.", { riders: listed(riders) })] : []),
    turned.broken ? wear : t("Any wall in it loses 1. None breaks."),
  ];
}

/** @param {Second[]} seconds */
export function explainEnd(seconds) {
  if (!seconds.at(-1)?.square) return t("Nobody is left, so the game ends now, with no rotation.");
  return t("That was second {count}, the last. The game is over.", { count: seconds.length });
}
