/**
 * The page's vocabulary. Data flows one way: Doc → Drawing → Run → pixels.
 *
 * @typedef {[number, number]} Cell Row and column, from 0.
 * @typedef {[number, string]} Position Second and phase, as the solver names them.
 * @typedef {Record<string, any>} Json
 *
 * @typedef {object} Piece
 * @property {string} kind
 * @property {number} id Tells pieces of one kind apart; a runner's number from 0.
 * @property {Cell} cell
 *
 * @typedef {object} Drawing One case, perhaps half drawn. Never changed in place.
 * @property {number} height
 * @property {number} width
 * @property {Uint8Array} walls Row by row; 0 is empty.
 * @property {Piece[]} pieces
 * @property {Json} options The rest of the solve route's body.
 *
 * @typedef {object} Doc What one puzzle has on the page: the unit of undo.
 * @property {Drawing[]} cases
 * @property {number} index The case on the board.
 * @property {string} [title]
 * @property {boolean} [challenge] The answer is hidden until it is guessed.
 * @property {boolean} [borrowed] Opened from a link and not yet edited, so not saved.
 * @property {string} [note] Where the cases came from, such as an example's lesson.
 * @property {string} [text] The user's own text, kept until the board is edited.
 * @property {Reading} [reading] How `text` was read. Absent until it has been.
 *
 * @typedef {object} Reading
 * @property {{message: string, line?: number}} [error]
 * @property {string[]} [warnings]
 * @property {number[]} [ignored]
 * @property {(string | null)[]} [expected]
 *
 * @typedef {object} PieceKind
 * @property {string} kind
 * @property {string} label
 * @property {string} hint What to say while the drawing has none.
 * @property {string} key
 * @property {boolean} [many]
 *
 * @typedef {object} View All that the page knows of one puzzle.
 * @property {number} origin The number that its judge gives the first row.
 * @property {[number, number]} sides The least and the greatest side.
 * @property {PieceKind[]} kinds
 * @property {string[]} features The optional controls it uses: `data-feature` in the templates.
 * @property {(body: Json) => Drawing} fromBody
 * @property {(drawing: Drawing) => Json} toBody
 * @property {(output: string) => string} caption An output, in words.
 * @property {(surface: Surface, drawing: Drawing) => void} paint
 * @property {(drawing: Drawing, facts: Json, bytes: ArrayBuffer) => Run} load
 *
 * @typedef {object} Run A solved drawing, as steps 0 to `length`.
 * @property {Drawing} drawing
 * @property {number} length
 * @property {boolean} inPlace Whether walls and pieces stay put, so that edits show at any step.
 * @property {string} notice What the playback leaves out, if anything.
 * @property {Marker[]} markers
 * @property {(step: number) => number} duration Milliseconds to reach this step from the last.
 * @property {(step: number) => Position} position
 * @property {(position: Position) => number} stepAt
 * @property {(step: number, direction: number) => number} leap The next second or leg that way.
 * @property {(step: number) => Drawing} snapshot
 * @property {(step: number) => string} label
 * @property {(step: number, origin: number) => string[]} explain
 * @property {(step: number, origin: number) => string} text
 * @property {(origin: number) => Table} table
 * @property {(surface: Surface, time: number, drawing: Drawing) => void} paint
 * @property {(step: number, cell: Cell) => number | null} [distanceAt]
 *
 * @typedef {{step: number, kind: "escape" | "break" | "leg" | "part", label: string}} Marker
 *
 * @typedef {object} Table
 * @property {string[]} columns
 * @property {number} count
 * @property {(row: number) => {step: number, cells: string[]}} row
 * @property {(step: number) => number} rowOf
 *
 * @typedef {object} Surface A canvas whose (0, 0) is the board's top left corner.
 * @property {CanvasRenderingContext2D} context
 * @property {number} size A cell's side in CSS pixels.
 * @property {Area} visible
 * @property {import("./board/palette.js").Palette} palette
 * @property {import("./board/bitmap.js").Bitmap} bitmap
 *
 * @typedef {{top: number, left: number, bottom: number, right: number}} Area Ends excluded.
 *
 * @typedef {object} Twin A second board, shown beside the right one.
 * @property {string} caption
 * @property {Run} [run] A mistaken run, on the same timeline.
 * @property {Marker} [parting]
 * @property {{step: number, drawing: Drawing, right: Drawing, cells: Cell[]}} [print]
 */

export {};
