/** A challenge link hides the answer until the visitor guesses it or gives up. */

import { updateDesk } from "../app/documents.js";
import { byId, onClick, onSubmit } from "../app/dom.js";
import { toast } from "../app/notices.js";
import { desk, doc, state, watch } from "../app/state.js";
import { sameAnswer, t } from "../app/words.js";

const guess = byId("guess", HTMLInputElement);

export function startChallenge() {
  onSubmit("challenge", judge);
  onClick("give-up", () => updateDesk({ challenge: false }));
  watch(
    () => [desk().challenge, state.puzzle],
    () => {
      byId("challenge").hidden = !desk().challenge;
      guess.value = byId("guess-verdict").textContent = "";
    },
  );
}

function judge() {
  const output = state.outputs?.[doc().index];
  if (!output) return;
  if (sameAnswer(guess.value, output)) {
    updateDesk({ challenge: false });
    toast(t("That is right. Press play to watch it happen."));
  } else {
    byId("guess-verdict").textContent = t("It is not {guess}. Try again.", { guess: guess.value });
  }
}
