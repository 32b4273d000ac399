// A second reading of a puzzle, from new corners or a new photo. The engine has settled the
// givens; this carries over what the player has done.

import { CELLS, cellIndex, correct, digitAt, doubtful, write } from "./game.js";
import { cageAt, withRules } from "./rules.js";

/** @import { Game } from "./game.js" */
/** @import { Photo } from "./state.js" */

/**
 * The new reading's rules, unless they would undo the user's word; and the doubts that are left.
 * @param {Game} game
 * @param {Game} reading
 */
function rulesAfter(game, reading) {
  const named =
    game.told
      ?.join()
      .match(/r\dc\d/g)
      ?.map(cellIndex) ?? [];
  const around = (/** @type {Game} */ it) =>
    JSON.stringify(named.map((cell) => cageAt(it, cell) ?? it.rules?.regions));
  const wouldAskAgain = named.length > 0 && Boolean(reading.doubts?.rules?.length);
  const wouldUndo = game.told === null || around(game) !== around(reading);
  const kept = wouldUndo || wouldAskAgain ? game : reading;
  // A photo may miss these, but shows them only where the puzzle agrees.
  const extras = /** @type {const} */ (["diagonals", "windows"]).filter(
    (rule) => game.rules?.[rule] && !game.doubts?.rules?.some(({ about }) => about === rule),
  );
  const { rules } = withRules(kept, Object.fromEntries(extras.map((rule) => [rule, true])));
  const open = kept.doubts?.rules?.filter(({ about }) => !extras.some((rule) => rule === about));
  return { rules, told: game.told, open };
}

/**
 * @param {Game} game as it stands
 * @param {Photo | null} photo what it was read from
 * @param {Game} reading the new one
 * @param {boolean} isSamePhoto whether nothing can have been written on the paper since
 * @returns {Game}
 */
export function withWorkOf(game, photo, reading, isSamePhoto) {
  const { givens, entries } = reading;
  const { rules, told, open } = rulesAfter(game, reading);
  const doubts = reading.doubts && { ...reading.doubts, rules: open };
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
