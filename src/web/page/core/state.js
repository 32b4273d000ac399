// All that the page shows, in one place. Whatever changes it goes through `update`.

import { EMPTY } from "./game.js";

/** @import { Game, Role } from "./game.js" */
/** @import { Analysis, Report, Setup, Reveal } from "./engine.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Mesh, Point } from "../draw/geometry.js" */

/**
 * @typedef {object} Photo the photo that the game was read from
 * @property {Picture} picture
 * @property {Mesh} mesh
 * @property {string} digits the large digits on the paper, as first read
 * @property {boolean} dark whether the grid is light on dark
 * @property {string[]} text what the engine remarked on it
 * @property {string} [corners] where the user said the grid is
 */

/**
 * @typedef {object} Source a file that may hold more puzzles than the one shown
 * @property {Blob} file
 * @property {number} grid which of a page's grids, or of a file's puzzles, from 1
 * @property {number} grids
 * @property {number} page
 * @property {number} pages
 */

/**
 * @typedef {{kind: "check", report: Report, reveal: Reveal, why: boolean}
 *   | {kind: "hint", report: Report, level: number, step: number}
 *   | {kind: "solve", report: Report, step: number | null}
 *   | {kind: "solutions", grids: string[], first: number, index: number, more: boolean}} Teaching
 */

/** @typedef {{game: Game, past: Game[], future: Game[]}} Timeline */
/** @typedef {{label: string, run: () => unknown}} Action */
/** @typedef {{message: string, more?: string[], action?: Action, good?: boolean}} Notice */

/** Enough to undo a whole game, notes and all. */
const HISTORY_LIMIT = 500;

export const state = {
  setup: /** @type {Setup} */ ({}),
  theme: /** @type {"auto" | "light" | "dark"} */ ("auto"),
  /** The language that the user chose, if not the browser's. */
  lang: /** @type {string | null} */ (null),

  game: EMPTY,
  past: /** @type {Game[]} */ ([]),
  future: /** @type {Game[]} */ ([]),
  /** The game that a new one displaced. */
  shelved: /** @type {Timeline | null} */ (null),
  photo: /** @type {Photo | null} */ (null),
  source: /** @type {Source | null} */ (null),
  /** What the engine says of `game`. It follows an edit by a moment. */
  analysis: /** @type {Analysis | null} */ (null),
  /** The advice on a draft. It may lag behind, so it says which draft. */
  design: /** @type {{of: Game, report: Report} | null} */ (null),

  home: true,
  /** On the photo the keypad corrects the reading, on the board it plays, in design it sets. */
  view: /** @type {"photo" | "board" | "design"} */ ("board"),
  /** A photo whose grid the user is pointing out. */
  framing: /** @type {{picture: Picture, source: Source, corners: Point[]} | null} */ (null),
  teaching: /** @type {Teaching | null} */ (null),
  selected: /** @type {number | null} */ (null),
  /** The digit that is highlighted everywhere, or 0. */
  spotlight: 0,
  /** Whose the next digit written in an empty cell of the photo is. */
  role: /** @type {Role} */ ("given"),
  noting: false,
  candidates: false,

  notice: /** @type {Notice | null} */ (null),
  busy: /** @type {{label: string, cancel: () => void} | null} */ (null),
};

/** @typedef {typeof state} State */

/** @type {((before: State) => void)[]} */
const listeners = [];

/** @param {(before: State) => void} listener called after each change */
export function subscribe(listener) {
  listeners.push(listener);
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const before = { ...state };
  Object.assign(state, changes);
  listeners.forEach((listener) => listener(before));
}

/**
 * Makes a move that can be undone. What the teacher said no longer holds.
 * @param {Game} game
 * @param {Partial<State>} changes
 */
export function commit(game, changes = {}) {
  if (JSON.stringify(game) === JSON.stringify(state.game)) return update(changes);
  const past = [...state.past, state.game].slice(-HISTORY_LIMIT);
  update({ game, past, future: [], teaching: null, ...changes });
}

export function undo() {
  const { game, past, future } = state;
  const last = past.at(-1);
  if (last)
    update({ game: last, past: past.slice(0, -1), future: [game, ...future], teaching: null });
}

export function redo() {
  const [next, ...future] = state.future;
  if (next) update({ game: next, past: [...state.past, state.game], future, teaching: null });
}

/**
 * Starts another game. One that had been worked on is shelved, not lost.
 * @param {Game} game
 * @param {Partial<State>} changes
 */
export function begin(game, changes = {}) {
  const { past, future } = state;
  update({
    shelved: past.length + future.length > 0 ? { game: state.game, past, future } : state.shelved,
    game,
    past: [],
    future: [],
    photo: null,
    source: null,
    analysis: null,
    design: null,
    home: false,
    view: "board",
    framing: null,
    teaching: null,
    selected: null,
    spotlight: 0,
    noting: false,
    // They give singles away.
    candidates: false,
    notice: null,
    ...changes,
  });
}

/**
 * The small digits that a cell shows: the player's notes, or its candidates.
 * @param {number} cell
 */
export function marksAt(cell) {
  const { game, analysis, candidates } = state;
  if (!candidates) return game.notes[cell];
  const open = [...(analysis?.candidates[cell] ?? "")];
  return open.filter((digit) => !game.struck[cell].includes(digit)).join("");
}
