// What a tap on a cell, or a digit from the keypad or the keyboard, does in each view.

import { author, correct, digitAt, doubtful, mark, play, withMarks, write } from "../core/game.js";
import { peers, sizeOf } from "../core/rules.js";
import { commit, marksAt, state, update } from "../core/state.js";
import { speak } from "../core/tasks.js";
import { t } from "../core/words.js";

/** @import { Game, Role } from "../core/game.js" */

/** A walk through a solve shows other digits than the game's, so the keys rest meanwhile. */
export const isWatching = () => ["solve", "solutions"].includes(state.teaching?.kind ?? "");

/**
 * @param {Game} game
 * @param {number | null} cell
 */
export const selection = (game, cell) => ({
  selected: cell,
  spotlight: cell === null ? 0 : digitAt(game, cell),
});

/** @param {number | null} cell */
export const select = (cell) => update(selection(state.game, cell));

/**
 * Whose digit the selected cell of a photo holds, or would hold.
 * @param {number} cell
 * @returns {Role}
 */
export function roleAt(cell) {
  const writer = author(state.game, cell);
  return writer ? (writer === "given" ? "given" : "entry") : state.role;
}

/**
 * Settles what a cell of the photo shows. If it was in doubt, the next such cell follows.
 * @param {number} cell
 * @param {number} digit
 */
export function settle(cell, digit) {
  const wasDoubtful = doubtful(state.game).includes(cell);
  const game = correct(state.game, cell, digit, roleAt(cell));
  commit(game, selection(game, wasDoubtful ? (doubtful(game)[0] ?? null) : cell));
}

/** @param {Role} role */
export function setRole(role) {
  const { game, selected } = state;
  if (selected === null || !digitAt(game, selected)) return update({ role });
  const changed = correct(game, selected, digitAt(game, selected), role);
  // The digit itself may still be misread, so a doubt about it stands.
  commit({ ...changed, doubts: game.doubts }, { role });
}

/**
 * A digit was pressed, or 0 to erase.
 * @param {number} digit
 * @param {boolean} asNote
 */
export function press(digit, asNote = state.noting) {
  const { game, selected: cell, view, spotlight } = state;
  if (isWatching() || state.tool || digit > sizeOf(game)) return;
  if (cell === null || (view === "board" && author(game, cell) === "given")) {
    if (cell !== null) speak(t("fixed"));
    update({ selected: null, spotlight: digit === spotlight ? 0 : digit });
  } else if (view === "photo") {
    settle(cell, digit);
  } else if (view === "board" && asNote && digit) {
    (state.cornering ? toggleCornerMark : toggleMark)(cell, digit);
  } else {
    put(cell, digit === digitAt(game, cell) ? 0 : digit);
  }
}

/**
 * @param {number} cell
 * @param {number} digit
 */
export function put(cell, digit) {
  const { game, view, candidates } = state;
  let next = play(game, cell, digit, peers()[cell]);
  if (view === "design") next = write(game, cell, digit, "given");
  else if (!digit && !digitAt(game, cell)) {
    next = withMarks(next, candidates ? "struck" : "notes", cell, "");
    next = withMarks(next, "cornerMarks", cell, "");
  }
  commit(next, selection(next, cell));
}

/**
 * Writes or rubs out a note; or, among candidates, strikes one out or brings it back.
 * @param {number} cell
 * @param {number} digit
 */
export function toggleMark(cell, digit) {
  const { game, candidates } = state;
  if (digitAt(game, cell)) return;
  const shown = marksAt(cell).includes(String(digit));
  const next = candidates
    ? mark(game, "struck", cell, digit, shown)
    : mark(game, "notes", cell, digit, !shown);
  commit(next, { selected: cell });
}

/**
 * @param {number} cell
 * @param {number} digit
 */
function toggleCornerMark(cell, digit) {
  const { game } = state;
  const has = game.cornerMarks?.[cell].includes(String(digit));
  if (!digitAt(game, cell)) commit(mark(game, "cornerMarks", cell, digit, !has));
}

export const toggleNoting = () =>
  update({ noting: !state.noting || state.cornering, cornering: false });
export const toggleCornering = () =>
  update({ noting: !state.cornering, cornering: !state.cornering });
export const toggleCandidates = () => update({ candidates: !state.candidates });

/** @param {"photo" | "board"} view */
export function showView(view) {
  const doubt = view === "photo" ? doubtful(state.game)[0] : undefined;
  update({ view, ...selection(state.game, doubt ?? null) });
}
