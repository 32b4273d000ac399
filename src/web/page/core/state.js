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
 * @property {number[]} [inked] the cells that may hold ink of any kind
 * @property {string[]} [notes] the pencil marks on the paper, by cell
 * @property {string[]} text what the engine remarked on it
 * @property {string} [lang] the language of those remarks
 * @property {string} [thumbnail]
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
 *   | {kind: "hint", report: Report, level: number, step: number, done: number, asked: Asked}
 *   | {kind: "solve", report: Report, step: number | null}
 *   | {kind: "solutions", grids: string[], first: number, index: number, more: boolean}} Teaching
 */

/**
 * @typedef {object} Framing a photo whose grid the user is pointing out
 * @property {Picture} picture
 * @property {Source} source
 * @property {Point[]} corners
 * @property {Point[] | null} around what the view has closed in on; with none, the whole photo
 */

/** @typedef {{cell?: string, way: number, offered?: string}} Asked which hint; and the cell that could be asked about */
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
  /** The techniques that the player knows, beside singles, if they have said. */
  knows: /** @type {string[]} */ ([]),

  /** Which game of the library this is. With none, it is not kept. */
  id: /** @type {string | null} */ (null),
  game: EMPTY,
  past: /** @type {Game[]} */ ([]),
  future: /** @type {Game[]} */ ([]),
  photo: /** @type {Photo | null} */ (null),
  source: /** @type {Source | null} */ (null),
  /** What the engine says of `game`. It follows an edit by a moment. */
  analysis: /** @type {Analysis | null} */ (null),
  /** The advice on a draft. It may lag behind, so it says which draft. */
  design: /** @type {{of: Game, report: Report} | null} */ (null),

  home: true,
  /** On the photo the keypad corrects the reading, on the board it plays, in design it sets. */
  view: /** @type {"photo" | "board" | "design"} */ ("board"),
  framing: /** @type {Framing | null} */ (null),
  teaching: /** @type {Teaching | null} */ (null),
  selected: /** @type {number | null} */ (null),
  /** The digit that is highlighted everywhere, or 0. */
  spotlight: 0,
  /** Whose the next digit written in an empty cell of the photo is. */
  role: /** @type {Role} */ ("given"),
  noting: false,
  /** Whether a note is made as a corner mark. */
  cornering: false,
  candidates: false,
  /** What is being drawn on the grid, and the cells that have been picked for a cage. */
  tool: /** @type {"cages" | "regions" | null} */ (null),
  picked: /** @type {number[]} */ ([]),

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

/** `crypto.randomUUID` is not offered over plain HTTP. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The screen of a game that has just come up. */
export const afresh = {
  home: false,
  framing: null,
  teaching: null,
  selected: null,
  spotlight: 0,
  noting: false,
  tool: null,
  cornering: false,
  notice: null,
};

/**
 * Starts another game. The library has the one before it.
 * @param {Game} game
 * @param {Partial<State>} changes
 */
export function begin(game, changes = {}) {
  update({
    ...afresh,
    id: newId(),
    game,
    past: [],
    future: [],
    photo: null,
    source: null,
    analysis: null,
    design: null,
    view: "board",
    // They give singles away.
    candidates: false,
    ...changes,
  });
}

/**
 * The small digits that a cell shows: the player's notes, or its candidates.
 * @param {number} cell
 */
export const marksAt = (cell) => (state.candidates ? openAt(cell) : state.game.notes[cell]);

/**
 * The candidates that a cell has left.
 * @param {number} cell
 */
export function openAt(cell) {
  const allowed = [...(state.analysis?.candidates[cell] ?? "")];
  return allowed.filter((digit) => !state.game.struck[cell].includes(digit)).join("");
}
