/** What the server tells the page once: its catalogue, and each puzzle's examples and formats. */

/** @import { Json } from "../types.js" */

/** @type {{catalogue: Record<string, string>, publicUrl: string | null, puzzles: Json}} */
export const setup = await (await fetch("/page/setup")).json();
