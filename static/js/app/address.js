/** The address bar holds the current puzzle, and opens the one that it was given. */

import { applyLinkOptions, loadLink, switchTo, updateDesk } from "./documents.js";
import { byId } from "./dom.js";
import { post, problemOf } from "./server.js";
import { desk, state } from "./state.js";

/** Browsers refuse a flood of history changes. */
const GAP_MS = 350;
let resting = false;

const currentPath = () => location.pathname + location.hash;

/** @param {string} path */
export function showAddress(path) {
  updateDesk({ address: path });
  writeAddress();
}

function writeAddress() {
  const { address } = desk();
  if (resting || !address || address === currentPath()) return;
  history.replaceState(null, "", address);
  resting = true;
  setTimeout(() => {
    resting = false;
    writeAddress();
  }, GAP_MS);
}

/** Resolves once the first link is open, or its fault has been acknowledged. */
export function followAddress() {
  addEventListener("hashchange", () => openAddress(false));
  const [arrival] = performance.getEntriesByType("navigation");
  return openAddress(arrival instanceof PerformanceNavigationTiming && arrival.type !== "navigate");
}

/** @param {boolean} reloaded */
async function openAddress(reloaded) {
  const code = location.hash.slice(1) || location.pathname.match(/^\/p\/(.*)/)?.[1];
  if (!code) return;
  try {
    const opened = await post("/page/open", { code });
    // After a reload the saved document is the same puzzle with more: its other cases, its text.
    const isSaved = reloaded && state.desks[opened.puzzle].address === currentPath();
    if (!isSaved) return loadLink(opened);
    switchTo(opened.puzzle);
    applyLinkOptions(opened.link);
  } catch (error) {
    await showFault(problemOf(error));
  }
}

/** @param {string} message */
function showFault(message) {
  const dialog = byId("bad-link", HTMLDialogElement);
  byId("bad-link-message").textContent = message;
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}
