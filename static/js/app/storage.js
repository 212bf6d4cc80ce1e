/** Drawings and settings, kept in the browser. docs/playground.md gives the format. */

import { VIEWS } from "../puzzles/views.js";
import { toast } from "./notices.js";
import { setup } from "./setup.js";
import { state, update, watch } from "./state.js";
import { t } from "./words.js";

/** @import { Json } from "../types.js" */
/** @import { Desk } from "./state.js" */

const VERSION = 1;
let warned = false;

export function restore() {
  const desks = Object.fromEntries(Object.keys(VIEWS).map((name) => [name, restoreDesk(name)]));
  const settings = read("settings", (saved) => ({
    puzzle: saved.puzzle in VIEWS ? saved.puzzle : state.puzzle,
    origins: { ...saved.origins },
    speed: Number(saved.speed) || 1,
  }));
  update({ desks, ...settings });
}

export function startSaving() {
  for (const name of Object.keys(VIEWS)) {
    watch(
      () => [state.desks[name].doc, state.desks[name].address],
      () => saveDesk(name),
    );
  }
  watch(
    () => [state.puzzle, state.origins, state.speed],
    () => write("settings", { puzzle: state.puzzle, origins: state.origins, speed: state.speed }),
  );
}

/**
 * @param {string} name
 * @returns {Desk}
 */
function restoreDesk(name) {
  /** @param {Json} saved */
  const toDesk = ({ cases, index = 0, title, text, address }) => {
    if (!cases[index]) throw new RangeError("no such case");
    const doc = { cases: cases.map(VIEWS[name].fromBody), index, title, text };
    return { doc, past: [], future: [], address };
  };
  const sample = setup.puzzles[name].examples[0].case;
  return read(`drawing.${name}`, toDesk) ?? toDesk({ cases: [sample] });
}

/** @param {string} name */
function saveDesk(name) {
  const { doc, address, borrowed } = state.desks[name];
  if (borrowed) return;
  const { cases, index, title, text } = doc;
  write(`drawing.${name}`, { cases: cases.map(VIEWS[name].toBody), index, title, text, address });
}

/**
 * @template T
 * @param {string} key
 * @param {(saved: Json) => T} convert
 * @returns {T | null}
 */
function read(key, convert) {
  let stored = null;
  try {
    stored = localStorage.getItem(`mazescope.${key}`);
    if (stored === null) return null;
    const saved = JSON.parse(stored);
    if (saved.version === VERSION) return convert(saved);
  } catch {
    // Storage is off, or the entry is damaged.
  }
  if (stored !== null) {
    write(`unreadable.${key}`, { stored });
    toast(t("Something saved in this browser could not be opened. It has been set aside."));
  }
  return null;
}

/**
 * @param {string} key
 * @param {Json} value
 */
function write(key, value) {
  try {
    localStorage.setItem(`mazescope.${key}`, JSON.stringify({ version: VERSION, ...value }));
  } catch {
    if (!warned) toast(t("This browser would not save the drawing. Keep its link, or export it."));
    warned = true;
  }
}
