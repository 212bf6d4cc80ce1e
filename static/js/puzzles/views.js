/** The page's table of puzzles. */

import { lever } from "./lever.js";
import { reach } from "./reach.js";
import { runner } from "./runner/view.js";

/** @type {Record<string, import("../types.js").View>} */
export const VIEWS = { runner, reach, lever };
