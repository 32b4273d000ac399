// The page's only way to the engine. It speaks to the server's routes (docs/web.md); a
// WebAssembly build would replace this file and no other.

import { t } from "./words.js";

/** @import { Candidate, Doubts } from "./game.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Words } from "./words.js" */
/** @import { Mesh } from "../draw/geometry.js" */
/** @import { Scene } from "../draw/scene.js" */

/**
 * @typedef {{id: string, name: string}} Named
 * @typedef {"count" | "region" | "cells" | "digits"} Reveal
 * @typedef {Record<string, string | number | boolean | undefined>} Options
 * @typedef {{technique: string, placements?: Candidate[], eliminations?: Candidate[]}} Step
 * @typedef {{label: string, add: Candidate[], remove: string[]}} Offer givens to change
 * @typedef {{candidates: string[], clashes: string[], solved: boolean}} Analysis
 */

/**
 * @typedef {object} Setup
 * @property {string} lang
 * @property {Words} words
 * @property {number} upload_limit in bytes
 * @property {number[][]} peers the cells that each cell sees
 * @property {Named[]} difficulties
 * @property {(Named & {extension?: string})[]} formats those without an extension are links
 */

/**
 * @typedef {object} Sheet a game as the engine reads it
 * @property {string} givens
 * @property {string} entries
 * @property {Record<string, string>} notes
 * @property {Doubts} [doubts]
 */

/**
 * @typedef {object} Frame one step, and the position before it
 * @property {Named} technique
 * @property {string} text
 * @property {string[]} links a chain, a link to a line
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
 * @property {number} pages
 * @property {boolean} same_puzzle whether it is the puzzle that was given as known
 * @property {{mesh: Mesh, size: [number, number], dark: boolean}} [photo]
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
 * @property {Offer[]} offers
 * @property {Reading} reading
 */

/**
 * @typedef {object} Report the part of docs/json.md that the page looks at
 * @property {Display} display
 * @property {"unique" | "none" | "multiple"} [status]
 * @property {"right" | "mistakes" | "unsure"} [verdict]
 * @property {string} [solution]
 * @property {Step[]} [steps]
 * @property {number} [count]
 * @property {boolean} [complete]
 */

export class EngineError extends Error {
  /** @param {{code: string, message: string, detail?: string, help?: string}} error */
  constructor({ code, message, detail, help }) {
    super(message);
    this.code = code;
    this.more = [detail, help].flatMap((line) => line ?? []);
  }

  /**
   * One that the page found out for itself.
   * @param {string} code
   * @param {string} [detail]
   */
  static own(code, detail) {
    const [message, help] = [t(`error-${code}`), t(`error-${code}-help`)];
    return new EngineError({ code, message, detail, help });
  }

  /** Whether the same request may well succeed later. */
  isPassing() {
    return ["offline", "cut-off", "busy"].includes(this.code);
  }
}

/** How often a busy server is asked again before the user is told. */
const RETRIES = 3;

let lang = "";
let uploadLimit = Infinity;

/**
 * @param {string} route
 * @param {Blob | object | null} input a file, or something to send as JSON; with none it is a GET
 * @param {Options} options
 * @param {AbortSignal} [signal]
 */
async function send(route, input, options, signal) {
  const isFile = input instanceof Blob;
  if (isFile && input.size > uploadLimit) {
    throw EngineError.own(
      "too-large",
      t("error-too-large-detail", { limit: uploadLimit / 2 ** 20 }),
    );
  }
  const set = Object.entries({ lang, display: true, ...options }).filter(([, value]) => value);
  const url = `api/${route}?${new URLSearchParams(set.map(([name, value]) => [name, `${value}`]))}`;
  const body = isFile ? input : input && JSON.stringify(input);
  for (let round = 0; ; round++) {
    const response = await fetch(url, { method: body ? "POST" : "GET", body, signal }).catch(lost);
    const answer = await response.blob().catch(lost);
    if (response.ok) return { answer, headers: response.headers };
    if (response.status !== 503 || round === RETRIES) throw await refusal(answer);
    const seconds = Number(response.headers.get("retry-after")) + Math.random();
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
}

/**
 * A browser does not say why a request broke, so this asks whether the server is still there.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function lost(error) {
  if (!(error instanceof TypeError) || !lang) throw error;
  const signal = AbortSignal.timeout(5000);
  const probe = await fetch(`api/setup?lang=${lang}`, { signal }).catch(() => null);
  if (probe && !probe.ok) throw await refusal(await probe.blob());
  throw EngineError.own(probe ? "cut-off" : "offline");
}

/** @param {Blob} answer */
async function refusal(answer) {
  try {
    return new EngineError(JSON.parse(await answer.text()).error);
  } catch {
    return EngineError.own("internal");
  }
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

/** @type {(signal: AbortSignal) => Promise<{name: string, techniques: Named[]}[]>} */
export const lessons = (signal) => ask("lessons", null, {}, signal);

/** @type {(id: string, signal: AbortSignal) => Promise<{name: string, text: string[], example: Frame}>} */
export const lesson = (id, signal) => ask(`lessons/${id}`, null, {}, signal);

/** @type {(signal: AbortSignal) => Promise<Blob>} */
export const sample = async (signal) => (await send("sample", null, {}, signal)).answer;

/**
 * A game in one of the formats that other programs read.
 * @type {(positions: Sheet[], format: string, signal: AbortSignal) => Promise<Blob>}
 */
export const convert = async (positions, format, signal) =>
  (await send("convert", positions, { format }, signal)).answer;

/**
 * A picture or document, as `-o` writes it.
 * @type {(command: string, input: Blob | Sheet, options: Options, signal: AbortSignal) => Promise<Blob>}
 */
export const exported = async (command, input, options, signal) =>
  (await send(command, input, options, signal)).answer;

/** @type {(file: Blob, page: number, signal: AbortSignal) => Promise<Picture>} */
export async function preview(file, page, signal) {
  const { answer, headers } = await send("preview", file, { page }, signal);
  const [width, height] = (headers.get("photo-size") ?? "").split("x").map(Number);
  return { image: answer, width, height };
}
