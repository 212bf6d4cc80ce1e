/** Keeps the answer, the run, the judge text and the address in step with the document. */

import { showAddress } from "./address.js";
import { readText } from "./reading.js";
import { pause, post, postPacked, problemOf, ticketBooth, Unreachable } from "./server.js";
import { desk, doc, drawing, lack, state, update, view, watch } from "./state.js";

/** @import { Drawing, Json } from "../types.js" */

/** Up to this much work, in cells, a board is solved during a stroke; past it, once edits settle. */
const QUICK_CELLS = 20_000;
const CELLS_PER_MOVE = 10;
const BATCH_CELLS = 100_000;
const SETTLE_MS = 120;
const RETRY_MS = 2000;

/** @type {WeakMap<Drawing, {output: string, warnings?: string[]}>} */
const answers = new WeakMap();
/** @type {Map<Drawing, Promise<Json>>} */
const underWay = new Map();
const takeTicket = ticketBooth();

export function startSolving() {
  watch(
    () => [doc(), state.stroke, state.claim],
    () => {
      if (!state.stroke || (isQuick() && !state.solving)) refresh();
    },
  );
}

function isQuick() {
  const { walls, pieces, options } = drawing();
  return walls.length + CELLS_PER_MOVE * pieces.length * (options.seconds ?? 0) <= QUICK_CELLS;
}

const isUnread = () => doc().text !== undefined && !doc().reading;

async function refresh() {
  const isNewest = takeTicket();
  const stroke = state.stroke;
  update({ solving: true });
  try {
    await catchUp(isNewest);
    if (isNewest()) update({ solving: false, offline: false, refusal: "" });
    if (isNewest() && state.stroke && state.stroke !== stroke && isQuick()) refresh();
  } catch (error) {
    const problem = problemOf(error);
    if (!isNewest()) return;
    const offline = error instanceof Unreachable;
    update({ solving: false, offline, refusal: offline ? "" : problem });
    if (state.run?.drawing !== drawing() || isUnread()) update({ run: null, outputs: null });
    // Better no link in the address bar than one to another puzzle.
    if (state.written.doc !== doc()) showAddress("/");
    if (offline) setTimeout(() => isNewest() && refresh(), RETRY_MS);
  }
}

/** @param {() => boolean} isNewest */
async function catchUp(isNewest) {
  const unread = !state.stroke && isUnread();
  if (!isQuick() || (unread && desk().gesture)) await pause(SETTLE_MS);
  if (!isNewest()) return;
  if (unread) return readText(isNewest);

  // One at a time, so that nothing holds up the answer, and other people keep their server slots.
  for (const step of [answer, describe, replay]) if (isNewest()) await step(isNewest);
}

/** @param {() => boolean} isNewest */
async function answer(isNewest) {
  const { puzzle } = state;
  const shown = drawing();
  const cases = doc().cases.with(doc().index, shown);
  for (const each of cases.filter(lack)) answers.set(each, { output: "", warnings: [] });

  if (!answers.get(shown)?.warnings) {
    const { output, warnings } = await solve(puzzle, shown);
    answers.set(shown, { output, warnings });
  }
  await answerOthers(puzzle, cases, isNewest);
  const outputs = cases.map((each) => answers.get(each)?.output ?? "");
  if (isNewest()) update({ outputs, warnings: answers.get(shown)?.warnings });
}

/**
 * A click asks when it is pressed and again when it is released. One request serves both.
 * @param {string} puzzle
 * @param {Drawing} shown
 */
function solve(puzzle, shown) {
  const request =
    underWay.get(shown) ??
    post(`/api/v1/solve/${puzzle}`, view().toBody(shown)).finally(() => underWay.delete(shown));
  underWay.set(shown, request);
  return request;
}

/**
 * The cases that are not on the board, in batches. The server may answer only a batch's first few.
 * @param {string} puzzle
 * @param {Drawing[]} cases
 * @param {() => boolean} isNewest
 */
async function answerOthers(puzzle, cases, isNewest) {
  let waiting = cases.filter((each) => !answers.has(each));
  while (waiting.length > 0 && isNewest()) {
    const largest = Math.max(...waiting.map(({ walls }) => walls.length));
    const batch = waiting.slice(0, Math.ceil(BATCH_CELLS / largest)).map(view().toBody);
    const { outputs } = await post("/page/answers", { puzzle, cases: batch });
    for (const [index, output] of outputs.entries()) answers.set(waiting[index], { output });
    waiting = waiting.slice(outputs.length);
  }
}

/** @param {() => boolean} isNewest */
async function replay(isNewest) {
  const shown = drawing();
  if (lack(shown)) return update({ run: null, playing: false });
  if (state.run?.drawing === shown) return;
  const request = { puzzle: state.puzzle, case: view().toBody(shown) };
  const packed = await postPacked("/page/replay", request);
  if (isNewest()) update({ run: view().load(shown, ...packed) });
}

/** @param {() => boolean} isNewest */
async function describe(isNewest) {
  if (state.stroke) return;
  const { cases, index, title = "", text: ownText } = doc();
  const link = { title, challenge: Boolean(doc().challenge), ...state.claim };
  // While the user's own text is on show, only the link is needed.
  const wanted = ownText === undefined ? { cases, index } : { cases: [cases[index]], index: 0 };
  const request = { puzzle: state.puzzle, ...wanted, cases: wanted.cases.map(view().toBody), link };
  const { text, path } = await post("/page/describe", request);
  if (!isNewest()) return;
  update({ written: { text: ownText ?? text, doc: doc() } });
  showAddress(path);
}
