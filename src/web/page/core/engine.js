// The page's only way to the engine. Its operations are those of docs/web.md, and
// `transport.js` knows where they run.

import { EngineError } from "./errors.js";
import { carry } from "./transport.js";
import { t } from "./words.js";

export { EngineError };

/** @import { Candidate, Doubts } from "./game.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Words } from "./words.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Keypad, Mesh } from "../draw/geometry.js" */
/** @import { Scene } from "../draw/scene.js" */

/**
 * @typedef {{id: string, name: string}} Named
 * @typedef {"count" | "region" | "cells" | "digits"} Reveal
 * @typedef {Record<string, string | number | boolean | undefined>} Options
 * @typedef {{technique: string, placements?: Candidate[], eliminations?: Candidate[]}} Step
 * @typedef {{label: string, add: Candidate[], remove: string[]}} Offer givens to change
 * @typedef {{cells: string[], sum: number, open: string[], closed: string[]}} CageSets
 * @typedef {{candidates: string[], clashes: string[], solved: boolean, layout?: Layout | null, cages?: CageSets[]}} Analysis
 */

/**
 * @typedef {object} Layout what follows from any rules but the classic ones
 * @property {string} name
 * @property {Scene} scene the empty grid
 * @property {Keypad} keypad
 * @property {number[][]} peers
 * @property {string[]} places each cell's region, window, diagonals and cage, in words
 * @property {string[]} formats those that can hold the rules
 */

/**
 * @typedef {object} Setup
 * @property {string} lang
 * @property {Words} words
 * @property {number} upload_limit in bytes
 * @property {number[][]} peers the cells that each cell sees
 * @property {Named[]} difficulties
 * @property {(Named & {extension?: string, keeps_progress: boolean})[]} formats those without an extension are links
 */

/**
 * @typedef {object} Sheet a game as the engine reads it
 * @property {Rules} [rules]
 * @property {string} givens
 * @property {string} entries
 * @property {Record<string, string>} notes
 * @property {Record<string, string>} [corner_marks]
 * @property {Record<string, string>} [struck]
 * @property {Doubts} [doubts]
 */

/**
 * @typedef {object} Frame one step, and the position before it
 * @property {Named} technique
 * @property {string} text
 * @property {string[]} links a chain, a link to a line
 * @property {string | null} rests_on that it rests on the player's notes, if it does
 * @property {Scene} scene
 * @property {string} givens
 * @property {string} digits
 * @property {string[]} guessed
 * @property {string[]} candidates
 * @property {boolean} key whether it is one of the few steps that the solve turns on
 */

/**
 * @typedef {object} Reading
 * @property {Sheet} sheet
 * @property {Sheet[]} history the earlier positions of a saved game
 * @property {number} grid
 * @property {number} grids
 * @property {number} page
 * @property {number} pages
 * @property {boolean} same_puzzle whether it is the puzzle that was given as known
 * @property {{mesh: Mesh, size: [number, number], dark: boolean, digits: string, inked: string[]}} [photo]
 */

/**
 * @typedef {object} Display what the page needs beyond the command line's report
 * @property {string[]} text the verdict first
 * @property {Scene} scene
 * @property {Frame[]} frames
 * @property {string[]} guessed
 * @property {Named} [technique]
 * @property {boolean} leads_on whether a hint has a step to tell of
 * @property {boolean} mistaken whether a mistake stands in the way of a hint
 * @property {number} gives_away for how many other cells a check's reasoning names a digit
 * @property {boolean} has_long_reasons whether a check left some out for their length
 * @property {number} hardest_frame that of a hint's hardest step
 * @property {string[]} remarks what is said beside a hint's frames
 * @property {string[]} what_if
 * @property {Offer[]} offers
 * @property {{text: string, rules: Rules} | null} likelier rules that would leave one solution
 * @property {Reading} reading
 */

/**
 * @typedef {object} Report the part of docs/json.md that the page looks at
 * @property {Display} display
 * @property {"unique" | "none" | "multiple"} [status]
 * @property {"right" | "mistakes" | "unsure"} [verdict]
 * @property {object[]} [lost_notes]
 * @property {object[]} [wrong_corner_marks]
 * @property {string} [solution]
 * @property {Step[]} [steps]
 * @property {number} [count]
 * @property {boolean} [complete]
 */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * @callback Carry what `transport.js` offers. It throws an EngineError for a refusal.
 * @param {string} route
 * @param {URLSearchParams} query
 * @param {Blob | Bytes | string | null} body bytes may be taken, and come back as `spare`
 * @param {AbortSignal} [signal]
 * @returns {Promise<{answer: Blob, photoSize?: number[], spare?: Bytes}>}
 */

let lang = "";
let uploadLimit = Infinity;

/** @param {Blob} file fails if the engine would not take it */
export function allowSize(file) {
  if (file.size <= uploadLimit) return;
  throw EngineError.own("too-large", t("error-too-large-detail", { limit: uploadLimit / 2 ** 20 }));
}

/**
 * @param {string} route
 * @param {Blob | object | null} input a file, bytes, or something to send as JSON; none for a lookup
 * @param {Options} options
 * @param {AbortSignal} [signal]
 */
async function send(route, input, options, signal) {
  const isFile = input instanceof Blob;
  if (isFile) allowSize(input);
  const set = Object.entries({ lang, display: true, ...options }).filter(([, value]) => value);
  const query = new URLSearchParams(set.map(([name, value]) => [name, `${value}`]));
  const isRaw = isFile || input instanceof Uint8Array;
  const body = isRaw ? /** @type {Blob | Bytes} */ (input) : input && JSON.stringify(input);
  return carry(route, query, body, signal);
}

/** @type {(...request: Parameters<typeof send>) => Promise<any>} */
async function ask(route, input, options, signal) {
  const { answer } = await send(route, input, options, signal);
  const value = JSON.parse(await answer.text());
  signal?.throwIfAborted();
  return value;
}

/**
 * The words and tables of one language, which later answers are then given in.
 * @param {string | null} wanted by default the browser's
 * @returns {Promise<Setup>}
 */
export async function setup(wanted) {
  const loaded = await ask("setup", null, { lang: wanted ?? "" });
  ({ lang, upload_limit: uploadLimit } = loaded);
  return loaded;
}

/**
 * What the command of that name answers, with the scenes and sentences to show it.
 * @param {"read" | "check" | "hint" | "solve" | "design"} command
 * @param {Blob | Sheet} input
 * @param {Options} options
 * @param {AbortSignal} signal
 * @returns {Promise<Report>}
 */
export const report = (command, input, options, signal) => ask(command, input, options, signal);

/**
 * One frame of the live camera. Of `pixels`, only what comes back as `spare` may be used again.
 * @param {Bytes} pixels
 * @param {object} frame
 */
export async function live(pixels, frame) {
  const { answer, spare = pixels } = await send("live", pixels, { live: JSON.stringify(frame) });
  return { sight: JSON.parse(await answer.text()), spare };
}

/** @type {(sheet: Sheet, signal: AbortSignal) => Promise<Analysis>} */
export const analyse = (sheet, signal) => ask("board", sheet, {}, signal);

/** @type {(sheet: Sheet, signal: AbortSignal) => Promise<{placements: Candidate[]}>} */
export const singles = (sheet, signal) => ask("singles", sheet, {}, signal);

/**
 * The last of `positions` that holds no mistake, and the mistakes of the very last.
 * @type {(positions: Sheet[], signal: AbortSignal) => Promise<{right: number | null, mistakes: string[]}>}
 */
export const rewind = (positions, signal) => ask("rewind", positions, {}, signal);

/** @type {(sheet: Sheet, skip: number, signal: AbortSignal) => Promise<{solutions: string[], more: boolean}>} */
export const solutions = (sheet, skip, signal) => ask("solutions", sheet, { skip }, signal);

/** @type {(difficulty: string, signal: AbortSignal) => Promise<{givens: string}>} */
export const generate = (difficulty, signal) =>
  // Newspapers' puzzles have this symmetry.
  ask("generate", {}, { difficulty, symmetry: "half-turn" }, signal);

/** @type {(wishes: Options, signal: AbortSignal) => Promise<{givens: string, rules?: Rules}>} */
export const generateKind = (wishes, signal) => ask("generate", {}, wishes, signal);

/** @type {(signal: AbortSignal) => Promise<{name: string, techniques: Named[]}[]>} */
export const lessons = (signal) => ask("lessons", null, {}, signal);

/** @type {(id: string, signal: AbortSignal) => Promise<{name: string, text: string[], example: Frame, has_practice: boolean, size: number, layout: Layout | null}>} */
export const lesson = (id, signal) => ask(`lessons/${id}`, null, {}, signal);

/** @type {(id: string, number: number, signal: AbortSignal) => Promise<{question: string, display: {before: Scene, answer: Frame}}>} */
export const exercise = (id, number, signal) => ask(`practice/${id}`, null, { number }, signal);

/** @type {(signal: AbortSignal) => Promise<Blob>} */
export const sample = async (signal) => (await send("sample", null, {}, signal)).answer;

/**
 * A game in one of the formats that other programs read.
 * @type {(positions: Sheet[], format: string, signal: AbortSignal) => Promise<Blob>}
 */
export const convert = async (positions, format, signal) =>
  (await send("convert", positions, { format }, signal)).answer;

/**
 * Puzzles on a sheet, as a PDF.
 * @type {(puzzles: Sheet[], options: Options, signal: AbortSignal) => Promise<Blob>}
 */
export const print = async (puzzles, options, signal) =>
  (await send("print", puzzles, options, signal)).answer;

/**
 * A picture or document, as `-o` writes it.
 * @type {(command: string, input: Blob | Sheet, options: Options, signal: AbortSignal) => Promise<Blob>}
 */
export const exported = async (command, input, options, signal) =>
  (await send(command, input, options, signal)).answer;

/** @type {(file: Blob, page: number, signal: AbortSignal) => Promise<Picture>} */
export async function preview(file, page, signal) {
  const { answer, photoSize = [] } = await send("preview", file, { page }, signal);
  const [width, height] = photoSize;
  return { image: answer, width, height };
}
