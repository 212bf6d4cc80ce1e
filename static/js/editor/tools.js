/** The tool column: brushes, size, seconds, clear, undo and redo. */

import { edit, redo, undo, updateDesk } from "../app/documents.js";
import { all, byId, make, onChoice, onClick, press } from "../app/dom.js";
import { toast } from "../app/notices.js";
import { desk, doc, origin, savedDrawing, state, update, view, watch } from "../app/state.js";
import { t } from "../app/words.js";
import { cleared, resized, withOptions } from "./drawing.js";

/** @import { Drawing } from "../types.js" */

const rows = byId("rows", HTMLInputElement);
const columns = byId("columns", HTMLInputElement);
const side = byId("side", HTMLInputElement);
const seconds = byId("seconds", HTMLInputElement);

export function startTools() {
  onChoice("tool", (tool) => update({ tool }));
  onChoice("durability", (value) => update({ tool: "wall", durability: Number(value) }));
  onChoice("origin", (value) => {
    update({ origins: { ...state.origins, [state.puzzle]: Number(value) } });
  });
  onClick("undo", undo);
  onClick("redo", redo);
  onClick("clear", () => edit(cleared(savedDrawing())));
  onNumber(side, (value, base) => resized(base, value, value));
  onNumber(rows, (value, base) => resized(base, value, base.width));
  onNumber(columns, (value, base) => resized(base, base.height, value));
  onNumber(seconds, (value, base) => withOptions(base, { seconds: value }));

  watch(() => [view()], showPieceTools);
  watch(() => [view(), state.tool, state.durability, origin()], showChoices);
  watch(() => [desk()], showDocument);
}

/**
 * While a field keeps the focus, each value applies to the drawing that it started from.
 * So stepping a size down and up again crops nothing, and undoes as one change.
 * @param {HTMLInputElement} field
 * @param {(value: number, base: Drawing) => Drawing} change
 */
function onNumber(field, change) {
  let base = savedDrawing();
  field.addEventListener("input", () => {
    if (desk().gesture !== field.id) base = savedDrawing();
    if (field.validity.valid) edit(change(field.valueAsNumber, base), field.id);
  });
  field.addEventListener("change", () => {
    const lost = base.pieces.length - savedDrawing().pieces.length;
    if (field.validity.valid) {
      if (lost > 0)
        toast(
          t("{count} {count:piece|pieces} fell off the board. Undo brings {count:it|them} back.", {
            count: lost,
          }),
        );
      return;
    }
    // On the way to 300, a 30 was typed and applied.
    if (desk().gesture === field.id) undo();
    const [least, most] = [Number(field.min), Number(field.max)];
    toast(t("Enter a whole number from {least} to {most}.", { least, most }));
  });
  field.addEventListener("blur", () => updateDesk({ gesture: undefined }));
}

function showPieceTools() {
  const buttons = view().kinds.map(({ kind, label, key }) => {
    const token = make("span", { className: `token ${kind}`, ariaHidden: "true" });
    const hint = make("kbd", { ariaHidden: "true" }, key);
    const name = make("span", { className: "name" }, label);
    const button = make("button", { type: "button", className: "tool" }, token, name, hint);
    button.dataset.tool = kind;
    return button;
  });
  byId("piece-tools").replaceChildren(...buttons);
  for (const element of all("[data-feature]")) {
    element.hidden = !view().features.includes(element.dataset.feature ?? "");
  }
  for (const field of [rows, columns, side]) [field.min, field.max] = view().sides.map(String);
}

function showChoices() {
  press("tool", state.tool);
  press("durability", state.durability);
  press("origin", origin());
  byId("board").dataset.tool = state.tool;
}

function showDocument() {
  const { height, width, options } = savedDrawing();
  // The text of several `reach` cases has room only for square ones.
  const framed = doc().cases.length > 1 && ["numbered", "sized"].includes(options.framing);
  const square = framed || view().features.includes("square");
  byId("square-size").hidden = !square;
  byId("free-size").hidden = square;

  const values = new Map([
    [side, height],
    [rows, height],
    [columns, width],
    [seconds, options.seconds ?? 1],
  ]);
  for (const [field, value] of values) {
    if (field !== document.activeElement) field.value = String(value);
  }
  // Not `disabled`, which would take the keyboard's focus away with the last undo.
  byId("undo").ariaDisabled = String(desk().past.length === 0);
  byId("redo").ariaDisabled = String(desk().future.length === 0);
}
