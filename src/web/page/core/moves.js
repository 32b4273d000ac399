// What a game's history says, once corrections of the reading are told from moves.

import { CELLS, author, correct, digitAt } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Timeline } from "./state.js" */

/**
 * Whether the step between two positions changed what the paper is taken to show in a cell.
 * @param {Game} earlier
 * @param {Game} later
 * @param {number} cell
 */
function corrects(earlier, later, cell) {
  const isNews = !earlier.confirmed.includes(cell) || earlier.entries[cell] !== later.entries[cell];
  return earlier.givens[cell] !== later.givens[cell] || (later.confirmed.includes(cell) && isNews);
}

/** @param {Game} game */
const marksOf = (game) => JSON.stringify({ ...game, doubts: null, confirmed: [], told: undefined });

/**
 * The positions up to the present one, as they really stood: a digit that was misread and
 * corrected later was on the paper all along.
 * @param {Timeline} timeline
 */
export function positionsOf({ game, past }) {
  const positions = [game];
  /** @type {Map<number, Game>} for each corrected cell, a position that has it right */
  const corrections = new Map();
  let later = game;
  for (const earlier of past.toReversed()) {
    for (const cell of CELLS) {
      if (!corrections.has(cell) && corrects(earlier, later, cell)) corrections.set(cell, later);
    }
    const doubts = game.doubts && { ...game.doubts, entries: earlier.doubts?.entries ?? [] };
    // So were the rules.
    /** @type {Game} */
    let real = { ...earlier, doubts, rules: game.rules, told: game.told };
    for (const [cell, right] of corrections) {
      const role = author(right, cell) === "given" ? "given" : "entry";
      real = correct(real, cell, digitAt(right, cell), role);
    }
    if (marksOf(real) !== marksOf(positions[0])) positions.unshift(real);
    later = earlier;
  }
  return positions;
}

/**
 * For each cell, the move that wrote its entry, as the option `turns` takes them.
 * @param {Timeline} timeline
 */
export function turnsOf(timeline) {
  const [positions, { entries }] = [positionsOf(timeline), timeline.game];
  /** @type {(digit: string, cell: number) => number} */
  const turn = (digit, cell) => positions.findLastIndex((then) => then.entries[cell] !== digit) + 1;
  return [...entries].map(turn).join(",");
}
