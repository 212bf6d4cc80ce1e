/** Language and theme. Both are cookies, so that the server's first paint is already right. */

import { onClick } from "./dom.js";

const root = document.documentElement;
const YEAR = 365 * 24 * 60 * 60;

export function startPreferences() {
  onClick("language", () => {
    remember("language", root.lang === "ko" ? "en" : "ko");
    location.reload();
  });
  onClick("theme", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    remember("theme", root.dataset.theme);
  });
}

/**
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
}
