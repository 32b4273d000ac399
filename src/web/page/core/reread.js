// A second reading of a puzzle, from new corners or a new photo. The engine has settled the
// givens; this carries over what the player has done.

import { CELLS, correct, digitAt, doubtful, write } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Photo } from "./state.js" */

/**
 * @param {Game} game as it stands
 * @param {Photo | null} photo what it was read from
 * @param {Game} reading the new one
 * @param {boolean} isSamePhoto whether nothing can have been written on the paper since
 * @returns {Game}
 */
export function withWorkOf(game, photo, reading, isSamePhoto) {
  const { givens, entries } = reading;
  // Rules that were beyond doubt stand. Any others give way to the new reading, doubts and all.
  const areSettled = !game.doubts?.rules?.length;
  const { rules, told } = areSettled ? game : reading;
  const doubts =
    areSettled && reading.doubts?.rules ? { ...reading.doubts, rules: [] } : reading.doubts;
  const notes = game.notes.map((mine, cell) =>
    mine === (photo?.notes?.[cell] ?? "") ? reading.notes[cell] : mine,
  );
  const confirmed = game.confirmed.filter((cell) => game.givens[cell] !== "0");
  /** @type {Game} */
  let next = { ...game, rules, told, givens, entries, doubts, notes, confirmed };
  for (const cell of CELLS.filter((cell) => game.givens[cell] === "0" && givens[cell] === "0")) {
    const [before, mine] = [Number(photo?.digits[cell] ?? 0), digitAt(game, cell)];
    const now = digitAt(reading, cell);
    const isConfirmed = game.confirmed.includes(cell);
    const hasChanged = now !== before && now !== mine && !doubtful(reading).includes(cell);
    // A move on the board gives way only to a digit; a correction, to rubbing out as well.
    const isOverwritten = !isSamePhoto && hasChanged && (now > 0 || isConfirmed);
    if ((isConfirmed || mine !== before) && !isOverwritten) {
      next = (isConfirmed ? correct : write)(next, cell, mine, "entry");
    }
  }
  const stands = (/** @type {number} */ cell) => next.entries[cell] === game.entries[cell];
  return { ...next, deduced: game.deduced.filter(stands), guessed: game.guessed.filter(stands) };
}

/**
 * Whether `later` has every entry of `earlier`, and all that the user confirmed there.
 * @param {Game} later
 * @param {Game} earlier
 */
export function supersedes(later, earlier) {
  const matters = (/** @type {number} */ cell) =>
    earlier.entries[cell] !== "0" || earlier.confirmed.includes(cell);
  return CELLS.filter(matters).every((cell) => digitAt(later, cell) === digitAt(earlier, cell));
}
