/** The run as a table. A click on a row goes to its step. */

import { all, byId, make, onClick } from "../app/dom.js";
import { origin, run, state, watch } from "../app/state.js";
import { t } from "../app/words.js";
import { currentStep, jumpTo } from "../player/player.js";

/** @import { Table } from "../types.js" */

/** A long run is shown a page at a time: the page that holds the current step. */
const PAGE_ROWS = 100;

const table = () => (state.tab === "history" ? run()?.table(origin()) : undefined);
const currentRow = () => table()?.rowOf(currentStep()) ?? -1;
const firstRow = () => PAGE_ROWS * Math.floor(Math.max(0, currentRow()) / PAGE_ROWS);

export function startHistory() {
  onClick("earlier-rows", () => goToRow(firstRow() - 1));
  onClick("later-rows", () => goToRow(firstRow() + PAGE_ROWS));
  watch(() => [run(), origin(), state.tab, firstRow()], showPage);
  watch(() => [run(), origin(), state.tab, currentRow()], showCurrentRow);
}

/** @param {number} row */
function goToRow(row) {
  jumpTo(table()?.row(row).step ?? 0);
}

function showPage() {
  const shown = table();
  const [first, count] = [firstRow(), shown?.count ?? 0];
  const headings = (shown?.columns ?? []).map((name) => make("th", { scope: "col" }, name));
  byId("history-head").replaceChildren(...headings);
  const length = Math.max(0, Math.min(PAGE_ROWS, count - first));
  const rows = shown ? Array.from({ length }, (_, i) => rowElement(shown, first + i)) : [];
  byId("history-rows").replaceChildren(...rows);
  byId("earlier-rows").hidden = first === 0;
  byId("later-rows").hidden = first + PAGE_ROWS >= count;
}

/**
 * @param {Table} shown
 * @param {number} index
 */
function rowElement(shown, index) {
  const [name, ...rest] = shown.row(index).cells;
  const button = make("button", { type: "button", title: t("Go to this step") }, name);
  const row = make("tr", {}, ...[button, ...rest].map((content) => make("td", {}, content)));
  row.addEventListener("click", () => goToRow(index));
  return row;
}

function showCurrentRow() {
  for (const row of all("#history-rows [aria-current]")) row.ariaCurrent = null;
  const row = byId("history-rows").children[currentRow() - firstRow()];
  if (!(row instanceof HTMLElement)) return;
  row.ariaCurrent = "step";
  // Scroll the table alone: on a phone, scrollIntoView would drag the page off the board.
  const scroller = byId("history-tab");
  const top = row.offsetTop - scroller.scrollTop;
  const inView = top > row.offsetHeight && top < scroller.clientHeight - 2 * row.offsetHeight;
  if (!inView) scroller.scrollTop = row.offsetTop - scroller.clientHeight / 2;
}
