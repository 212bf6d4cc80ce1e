/** `reach`: the cells visited from the start, from the goal and from both, side by side. */

import { edit, updateDesk } from "../app/documents.js";
import { byId, onChoice, press } from "../app/dom.js";
import { doc, run, savedDrawing, state, view, watch } from "../app/state.js";
import { t } from "../app/words.js";
import { onThemeChange } from "../board/palette.js";
import { paintThumbnail } from "../board/thumbnail.js";
import { withOptions } from "../editor/drawing.js";
import { colourCells } from "../puzzles/search/paint.js";
import { SearchRun } from "../puzzles/search/run.js";

const SIDE = 64;

export function startOrigins() {
  onChoice("from", choose);
  onThemeChange(show);
  watch(() => [run(), state.puzzle], show);
  watch(
    () => [savedDrawing()],
    () => press("from", savedDrawing().options.search_from),
  );
}

/** @param {string} origin */
function choose(origin) {
  // The text does not say where the search starts, so it can stay as the user wrote it.
  const { text, reading, note } = doc();
  edit(withOptions(savedDrawing(), { search_from: origin }));
  updateDesk({ doc: { ...doc(), text, reading, note } });
}

function show() {
  const shown = run();
  const offered = shown instanceof SearchRun && view().features.includes("origins");
  byId("origins").hidden = !offered;
  if (!offered) return;
  for (const leg of shown.searches) {
    const wave = { leg, distance: leg.depth, done: true, second: false };
    const canvas = byId(`from-${leg.origin}`, HTMLCanvasElement);
    paintThumbnail(canvas, shown.drawing, SIDE, (surface) => {
      surface.bitmap.fill(shown.drawing, [leg], (pixels) => {
        colourCells(pixels, shown.drawing, surface, wave);
      });
      surface.bitmap.draw(surface);
    });
    byId(`visited-${leg.origin}`).textContent = t("{count} {count:cell|cells}", {
      count: leg.visited,
    });
  }
}
