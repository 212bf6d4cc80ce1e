/** A Maze Runner game as steps: the start, then move, square and rotate for each second. */

import { t } from "../../app/words.js";
import { split } from "../../player/easing.js";
import { paintMove, paintSquare, paintTurn } from "./animate.js";
import {
  exitName,
  explainEnd,
  explainMove,
  explainSquare,
  explainStart,
  explainTurn,
} from "./explain.js";
import { Frames } from "./frames.js";
import { paintGame } from "./paint.js";
import { boardText, historyTable, markersOf } from "./summary.js";

/** @import { Drawing, Json, Position, Run, Surface } from "../../types.js" */
/** @import { Second } from "./frames.js" */

const PHASES = ["move", "square", "rotate"];

/** @implements {Run} */
export class GameRun {
  inPlace = false;

  /**
   * @param {Drawing} drawing
   * @param {Json} facts
   */
  constructor(drawing, { seconds, ending }) {
    this.drawing = drawing;
    /** @type {Second[]} */
    this.seconds = seconds;
    /** @type {"played" | "cut" | "crash"} */
    this.ending = ending;
    this.frames = new Frames(drawing, seconds);
    const last = this.seconds.at(-1);
    this.length = last ? 3 * seconds.length - (last.turned ? 0 : 2) : 0;
    this.markers = markersOf(this.seconds);
    const cut = t(
      "This game is too large to play back whole. The first {count} seconds are shown; the answer covers all of it.",
      { count: seconds.length },
    );
    this.notice = ending === "cut" ? cut : "";
  }

  /**
   * @param {number} step
   * @returns {Position}
   */
  position(step) {
    return step === 0 ? [0, "start"] : [Math.ceil(step / 3), PHASES[(step - 1) % 3]];
  }

  /** @param {Position} position */
  stepAt([second, phase]) {
    return Math.max(0, 3 * second - 2 + PHASES.indexOf(phase));
  }

  /**
   * @param {number} step
   * @param {number} direction
   */
  leap(step, direction) {
    return 3 * (direction > 0 ? Math.floor(step / 3) + 1 : Math.ceil(step / 3) - 1);
  }

  /** @param {number} step */
  duration(step) {
    const [second, phase] = this.position(step);
    const side = this.seconds[second - 1]?.square?.side ?? 2;
    // A larger square sweeps farther, so it is given longer.
    return phase === "rotate" ? Math.min(1700, 750 + 160 * Math.sqrt(side)) : 550;
  }

  /** @param {number} step */
  snapshot(step) {
    const [second, phase] = this.position(Math.min(step, this.length));
    const midway = phase === "move" || phase === "square";
    return midway ? this.frames.moved(second) : this.frames.after(second);
  }

  /** @param {number} step */
  label(step) {
    const [second, phase] = this.position(step);
    if (phase === "move") return t("Second {second}: move", { second });
    if (phase === "square") return t("Second {second}: choose the square", { second });
    if (phase === "rotate") return t("Second {second}: rotate and wear", { second });
    return t("Before the first second");
  }

  /**
   * @param {number} step
   * @param {number} origin
   */
  explain(step, origin) {
    if (step > this.length) return [t("The right run is already over.")];
    const [number, phase] = this.position(step);
    if (phase === "start") return explainStart(this.drawing, origin);
    const explainPhase = { move: explainMove, square: explainSquare }[phase] ?? explainTurn;
    const lines = explainPhase(this.seconds[number - 1], origin);
    const over = step === this.length && this.ending === "played";
    return over ? [...lines, explainEnd(this.seconds)] : lines;
  }

  /**
   * @param {number} step
   * @param {number} origin
   */
  text(step, origin) {
    return `${this.label(step)}\n${boardText(this.snapshot(step), this.totalAt(step), origin)}`;
  }

  /** @param {number} step */
  totalAt(step) {
    const [second] = this.position(Math.min(step, this.length));
    return this.seconds[second - 1]?.total ?? 0;
  }

  /**
   * Where a mistaken run stands.
   * @param {number} step
   * @param {number} origin
   */
  tally(step, origin) {
    if (this.ending === "crash" && step > this.length)
      return t("With the mistake, the program has crashed.");
    const params = { total: this.totalAt(step), exit: exitName(this.snapshot(step), origin) };
    return t("With the mistake, the total is now {total} and the exit is at {exit}.", params);
  }

  /**
   * The first step at which another run of this game does something else, if it ever does.
   * @param {GameRun} other
   */
  partsFrom(other) {
    /** @type {(run: GameRun, step: number) => string} */
    const doings = ({ seconds, length }, step) => {
      if (step > length) return "";
      const { moves, escaped, lost, total, square, turned } = seconds[Math.ceil(step / 3) - 1];
      return JSON.stringify([[moves, escaped, lost, total], square, turned][(step - 1) % 3]);
    };
    for (let step = 1; step <= Math.max(this.length, other.length); step++) {
      if (doings(this, step) !== doings(other, step)) return step;
    }
    return null;
  }

  /** @param {number} origin */
  table(origin) {
    return historyTable(this.seconds, origin);
  }

  /**
   * @param {Surface} surface
   * @param {number} time
   */
  paint(surface, time) {
    const { step, progress } = split(time, this.length);
    if (step === 0) return paintGame(surface, this.drawing);
    const [number, phase] = this.position(step);
    const paintPhase = { move: paintMove, square: paintSquare }[phase] ?? paintTurn;
    const change = { before: this.snapshot(step - 1), after: this.snapshot(step), progress };
    paintPhase(surface, this.seconds[number - 1], change);
  }
}
