/** The samples, and small examples that each teach one rule. */

import { load } from "../app/documents.js";
import { byId, make, onClick } from "../app/dom.js";
import { setup } from "../app/setup.js";
import { state, view } from "../app/state.js";
import { paintThumbnail } from "../board/thumbnail.js";

/** @import { Json } from "../types.js" */

const SIDE = 104;
const dialog = byId("gallery", HTMLDialogElement);

export function startGallery() {
  onClick("open-gallery", () => {
    byId("examples").replaceChildren(...setup.puzzles[state.puzzle].examples.map(card));
    dialog.showModal();
  });
}

/** @param {Json} example */
function card({ title, lesson, case: body }) {
  const drawing = view().fromBody(body);
  const canvas = make("canvas", { ariaHidden: "true" });
  paintThumbnail(canvas, drawing, SIDE, (surface) => view().paint(surface, drawing));
  const words = make("span", {}, make("strong", {}, title), make("span", {}, lesson));
  const button = make("button", { type: "button", className: "example" }, canvas, words);
  button.addEventListener("click", () => {
    load([body], { note: lesson });
    dialog.close();
  });
  return button;
}
