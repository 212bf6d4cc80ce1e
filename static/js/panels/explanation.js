/** Why the step on the board went as it did. */

import { byId, make, onClick } from "../app/dom.js";
import { copy } from "../app/notices.js";
import { doc, origin, run, state, watch } from "../app/state.js";
import { t } from "../app/words.js";
import { currentStep } from "../player/player.js";
import { GameRun } from "../puzzles/runner/run.js";

export function startExplanation() {
  onClick("copy-board", () => copy(run()?.text(currentStep(), origin()) ?? ""));
  watch(() => [run(), state.twin, currentStep(), origin(), doc().note, doc().challenge], show);
  // Steps of a playing search come too fast to be read out.
  watch(
    () => [state.playing && run()?.inPlace],
    () =>
      byId("explanation").setAttribute(
        "aria-live",
        state.playing && run()?.inPlace ? "off" : "polite",
      ),
  );
}

function show() {
  const shown = run();
  const step = currentStep();
  const waiting = doc().challenge
    ? t("The steps stay hidden until you guess the answer or give up.")
    : t("Each step is explained here once the puzzle is complete.");
  const lines = shown?.explain(step, origin()) ?? [waiting];
  const mistaken = state.twin?.run;
  if (mistaken instanceof GameRun && step > 0) lines.unshift(mistaken.tally(step, origin()));
  const { note } = doc();
  if (note && step === 0) lines.unshift(note);
  byId("explanation").replaceChildren(
    make("h2", {}, shown?.label(step) ?? t("Explanation")),
    ...lines.map((line) => make("p", {}, line)),
  );
  byId("copy-board").hidden = !shown;
}
