/** A search as steps: the start, then for each leg its wave, ring by ring, and its outcome. */

import { t } from "../../app/words.js";
import { ease, split } from "../../player/easing.js";
import { distancesText, explainOutcome, explainStart, explainWave, waveTable } from "./explain.js";
import { Leg } from "./leg.js";
import { paintMaze } from "./paint.js";

/** @import { Cell, Drawing, Json, Marker, PieceKind, Position, Run, Surface } from "../../types.js" */

const RING_MS = 170;
const LONGEST_WAVE_MS = 9000;
const PATH_MS = 1300;

/** @implements {Run} */
export class SearchRun {
  inPlace = true;
  notice = "";

  /**
   * @param {Drawing} drawing
   * @param {PieceKind[]} stops
   * @param {Json} facts
   * @param {ArrayBuffer} bytes
   */
  constructor(drawing, stops, facts, bytes) {
    const cells = drawing.walls.length;
    this.drawing = drawing;
    this.stops = stops;
    /** @type {Leg[]} Every search that was made, also those that are only there to compare. */
    this.searches = facts.searches.map((/** @type {Json} */ each, /** @type {number} */ index) => {
      return new Leg(each, new Int32Array(bytes, 4 * cells * index, cells), drawing.width);
    });
    /** @type {Leg[]} */
    this.legs = facts.legs.map((/** @type {number} */ index) => this.searches[index]);
    let steps = 0;
    /** The step that ends each leg. */
    this.ends = this.legs.map(({ depth }) => {
      steps += depth + 1;
      return steps;
    });
    this.length = steps;
    /** @type {Marker[]} */
    this.markers = this.ends.map((step) => ({ step, kind: "leg", label: this.label(step) }));
  }

  /**
   * Which leg a step is in, how far its wave has come, and whether its outcome is in.
   * @param {number} step
   */
  locate(step) {
    const index = this.ends.findIndex((end) => step <= end);
    const leg = this.legs[index];
    const ring = step - (this.ends[index - 1] ?? 0);
    return { index, leg, distance: Math.min(ring, leg.depth), done: ring > leg.depth };
  }

  /** @param {number} index */
  legName(index) {
    return `${this.stops[index].label} → ${this.stops[index + 1].label}`;
  }

  /**
   * @param {number} step
   * @returns {Position}
   */
  position(step) {
    if (step === 0) return [0, "start"];
    const { index, done } = this.locate(step);
    return done ? [step - index - 1, "path"] : [step - index, "wave"];
  }

  /** @param {Position} position */
  stepAt([second, phase]) {
    const index = this.ends.findIndex((end, each) => second < end - each);
    return index < 0 ? this.length : second + index + (phase === "path" ? 1 : 0);
  }

  /**
   * @param {number} step
   * @param {number} direction
   */
  leap(step, direction) {
    if (direction > 0) return this.ends.find((end) => end > step) ?? this.length;
    return this.ends.findLast((end) => end < step) ?? 0;
  }

  /** @param {number} step */
  duration(step) {
    const { leg, done } = this.locate(step);
    return done ? PATH_MS : Math.min(RING_MS, LONGEST_WAVE_MS / leg.depth);
  }

  snapshot() {
    return this.drawing;
  }

  /** @param {number} step */
  label(step) {
    if (step === 0) return t("Before the search");
    const { index, leg, distance, done } = this.locate(step);
    const name = this.legName(index);
    if (!done && leg.origin === "goal") return t("Distance {distance} from the goal", { distance });
    if (!done && leg.origin === "both")
      return t("Distance {distance} from both ends", { distance });
    if (!done) return t("{leg}: distance {distance}", { leg: name, distance });
    return leg.path ? t("{leg}: the path", { leg: name }) : t("{leg}: cut off", { leg: name });
  }

  /** @param {number} step */
  explain(step) {
    if (step === 0) return explainStart(this);
    return this.locate(step).done ? explainOutcome(this, step) : explainWave(this, step);
  }

  /**
   * @param {number} step
   * @param {Cell} cell
   */
  distanceAt(step, [row, column]) {
    const { leg, distance } = this.locate(step);
    const mark = leg.marks[row * leg.width + column];
    return step > 0 && mark >= 0 && mark >> 1 <= distance ? mark >> 1 : null;
  }

  /** @param {number} step */
  text(step) {
    return `${this.label(step)}\n${distancesText(this, step)}`;
  }

  table() {
    return waveTable(this);
  }

  /**
   * @param {Surface} surface
   * @param {number} time
   * @param {Drawing} drawing
   */
  paint(surface, time, drawing) {
    const { step, progress } = split(time, this.length);
    if (step === 0) {
      const paths = this.legs.map((leg) => ({ leg, share: 1, faint: true }));
      return paintMaze(surface, drawing, { paths });
    }
    const { index, leg, distance, done } = this.locate(step);
    const paths = this.legs.slice(0, index).map((each) => ({ leg: each, share: 1, faint: !done }));
    if (done) paths.push({ leg, share: ease(progress), faint: false });
    paintMaze(surface, drawing, { wave: { leg, distance, done, second: index > 0 }, paths });
  }
}
