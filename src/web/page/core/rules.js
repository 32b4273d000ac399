// The rules of a game as data, and the edits that change them. What they mean is the engine's
// to say: it sends a layout. At every size a grid has 81 places, of which the top left are used.

import { CELLS, DIGITS, EMPTY, cellIndex, cellName, place } from "./game.js";
import { state } from "./state.js";

/** @import { Game } from "./game.js" */

/**
 * @typedef {{sum: number, cells: string[]}} Cage
 * @typedef {{size?: number, regions?: string, diagonals?: boolean, windows?: boolean, cages?: Cage[]}} Rules
 */

const LETTERS = "abcdefghi";

/** @param {Game} game */
export const sizeOf = (game) => game.rules?.size ?? 9;
/** @param {Game} game */
export const digitsOf = (game) => DIGITS.slice(0, sizeOf(game));
/** @param {Game} game */
export const cellsOf = (game) =>
  CELLS.filter((cell) => Math.max(place(cell).row, place(cell).column) <= sizeOf(game));

/** The engine's account of the game's rules, unless they are the classic ones. */
export const layout = () => (state.game.rules && state.analysis?.layout) || null;
/** The cells that each cell sees. */
export const peers = () => layout()?.peers ?? state.setup.peers;
/** The formats that can hold the game's rules. */
export const formats = () =>
  state.setup.formats.filter(({ id }) => layout()?.formats.includes(id) ?? true);

/**
 * The cell, or the nearest one that the game uses.
 * @param {Game} game
 * @param {number} cell
 */
export function within(game, cell) {
  const [row, column] = Object.values(place(cell)).map((at) => Math.min(at, sizeOf(game)) - 1);
  return 9 * row + column;
}

/**
 * @param {Game} game
 * @param {Rules} changes
 * @returns {Game}
 */
export function withRules(game, changes) {
  const said = Object.entries({ ...game.rules, ...changes });
  const kept = said.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return { ...game, rules: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

/** @param {number} size */
export const hasBoxes = (size) => size !== 5 && size !== 7;

/**
 * An empty grid. One that has no boxes starts with its rows for regions.
 * @param {number} size
 */
export function emptyOfSize(size) {
  const rows = [...LETTERS.slice(0, size)].map((letter) => letter.repeat(size)).join("");
  return withRules(EMPTY, { size: size === 9 ? 0 : size, regions: hasBoxes(size) ? "" : rows });
}

/**
 * @param {Game} game
 * @param {number} cell
 */
export const cageAt = (game, cell) =>
  game.rules?.cages?.find(({ cells }) => cells.includes(cellName(cell)));

/**
 * Takes away the cages that touch `cells`, and makes a new one of those if there is a `sum`.
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} [sum]
 */
export function withCage(game, cells, sum) {
  const isApart = (/** @type {Cage} */ cage) =>
    !cage.cells.some((c) => cells.includes(cellIndex(c)));
  const added = sum ? [{ sum, cells: cells.toSorted((a, b) => a - b).map(cellName) }] : [];
  return withRules(game, { cages: [...(game.rules?.cages ?? []).filter(isApart), ...added] });
}

/**
 * What so many different digits can add up to.
 * @param {Game} game
 * @param {number} count
 */
export function sumsOf(game, count) {
  const least = (count * (count + 1)) / 2;
  return Array.from({ length: count * (sizeOf(game) - count) + 1 }, (_, more) => least + more);
}

/**
 * Regions are drawn one after another, so each run of `cells` is one. The last needs no drawing.
 * @param {Game} game
 * @param {number[]} cells
 * @returns {Game}
 */
export function withOutline(game, cells) {
  const size = sizeOf(game);
  if (cells.length < size * (size - 1)) return { ...game, outline: cells };
  const region = (/** @type {number} */ cell) =>
    cells.includes(cell) ? Math.floor(cells.indexOf(cell) / size) : size - 1;
  const regions = cellsOf(game).map((cell) => LETTERS[region(cell)]);
  return withRules({ ...game, outline: undefined }, { regions: regions.join("") });
}
