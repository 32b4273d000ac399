// What becomes of a reading: a game that the library has already, the game in hand with a new
// photo, or a new game.

import { cellIndex, doubtful, fromSheet } from "../core/game.js";
import { supersedes, withWorkOf } from "../core/reread.js";
import { afresh, begin, commit, state, update } from "../core/state.js";
import { tell } from "../core/tasks.js";
import { t } from "../core/words.js";
import { identify, idOf } from "../library/files.js";
import * as shelves from "../library/shelves.js";
import { resume, warn } from "../library/storage.js";
import { makeThumbnail } from "../library/thumbnail.js";
import { selection } from "./editing.js";

/** @import { Display, Reading, Sheet } from "../core/engine.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Picture } from "../core/picture.js" */
/** @import { Photo, Source } from "../core/state.js" */
/** @import { Summary } from "../library/entry.js" */

/**
 * Notes that may be misread would mislead on the board, so they stay on the paper.
 * @param {Sheet} sheet
 * @returns {Game}
 */
function gameOf(sheet) {
  const legible = Object.entries(sheet.notes).filter(
    ([cell]) => !sheet.doubts?.notes.includes(cell),
  );
  const doubts = sheet.doubts ? { ...sheet.doubts, notes: [] } : null;
  return { ...fromSheet({ ...sheet, notes: Object.fromEntries(legible) }), doubts };
}

/**
 * A file is worth keeping if it has a photo, or other puzzles to leaf through.
 * @param {Reading} reading
 */
const needsFile = ({ photo, grids }) => Boolean(photo) || grids > 1;

/**
 * Goes back to the latest game that `matches`.
 * @param {(summary: Summary) => unknown} matches
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether there is one
 */
async function resumeLatest(matches, signal) {
  const known = shelves.list().find(matches);
  if (!known || !(await resume(known.id, {}, signal))) return false;
  if (state.photo) update({ view: "photo" });
  // There may have been no room for the file last time.
  if (state.source && !(await shelves.keepFiles([state.source.file]))) warn("photo-not-kept");
  return true;
}

/**
 * Goes back to the game that came from this very grid of this very file, or that stands just so.
 * @param {Reading} reading
 * @param {Source} source
 * @param {AbortSignal} signal
 */
export async function resumeIfKnown(reading, { file, page, grid }, signal) {
  const id = needsFile(reading) && (await identify(file));
  const position = JSON.stringify(gameOf(reading.sheet));
  return resumeLatest(({ source, game, draft }) => {
    if (id) return source?.file === id && source.page === page && source.grid === grid;
    const isBare = !source && !draft && reading.history.length === 0;
    return isBare && JSON.stringify(game) === position;
  }, signal);
}

/**
 * For a file in which no grid is found: goes back to the game whose grid the user pointed out in it.
 * @param {Blob} file
 * @param {AbortSignal} signal
 */
export async function resumeIfPointedOut(file, signal) {
  const id = await identify(file);
  return resumeLatest(({ source }) => source?.file === id, signal);
}

/**
 * @typedef {object} Found
 * @property {Source} source
 * @property {Picture} [picture]
 * @property {string} [corners]
 * @property {string | null} [retakes] the id of the game that this is a new reading of
 * @property {string | null} [restores] the id of the game whose lost photo this is
 */

/**
 * @param {Display} display
 * @param {Found} found
 * @param {AbortSignal} signal
 */
export async function adopt({ reading, text }, found, signal) {
  const { source, picture, corners, retakes, restores } = found;
  const game = gameOf(reading.sheet);
  if (!needsFile(reading)) {
    return begin(game, { past: reading.history.map(gameOf) });
  }
  const seen = picture && reading.photo && { ...reading.photo, picture };
  const files = seen ? [source.file, seen.picture.image] : [source.file];
  // The files come first, so that no game is ever stored without its photo.
  const [isKept, thumbnail] = await Promise.all([
    shelves.keepFiles(files),
    seen && makeThumbnail(seen),
  ]);
  if (signal.aborted) return shelves.dropFiles(files.map(idOf));

  const remarks = { text, lang: state.setup.lang };
  const paper = { inked: seen?.inked.map(cellIndex), notes: game.notes };
  const photo = seen ? { ...seen, ...remarks, ...paper, corners, thumbnail } : null;
  if (!photo) begin(game, { source, past: reading.history.map(gameOf) });
  else if (restores && restores === state.id) update({ photo, source, view: "photo" });
  else if (retakes && retakes === state.id) retake(game, photo, source);
  else begin(game, review(game, photo, source));
  if (!isKept) warn("photo-not-kept");
}

/**
 * The doubtful cells come up at once, unless there is something to say of the whole photo first.
 * @param {Game} game
 * @param {Photo} photo
 * @param {Source} source
 * @returns {Partial<import("../core/state.js").State>}
 */
function review(game, photo, source) {
  const isPlain = photo.text.length === 0 && source.grids * source.pages === 1;
  return {
    photo,
    source,
    view: "photo",
    role: /[1-9]/.test(game.entries) ? "entry" : "given",
    ...selection(game, isPlain ? (doubtful(game)[0] ?? null) : null),
  };
}

/**
 * A new photo takes the old one's place only if nothing is lost by that.
 * @param {Game} reading
 * @param {Photo} photo
 * @param {Source} source
 */
function retake(reading, photo, source) {
  const { game: earlier, past, candidates } = state;
  const isSamePhoto = state.source !== null && idOf(state.source.file) === idOf(source.file);
  const game = withWorkOf(earlier, state.photo, reading, isSamePhoto);
  const changes = { ...review(game, photo, source), candidates };
  if (isSamePhoto || supersedes(game, earlier)) {
    commit(game, { ...afresh, ...changes });
    if (past.length > 0) tell(t("same-puzzle"));
  } else {
    begin(game, { ...changes, past: [...past, earlier] });
    tell(t("same-puzzle-changed"));
  }
}
