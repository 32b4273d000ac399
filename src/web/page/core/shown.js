// What stands on the grid now: the game, or a moment of a solve that leaves the game alone.

import { CELLS, cellIndex, cleared, digitAt, padded } from "./game.js";
import { marksAt, state } from "./state.js";

/** @import { Game } from "./game.js" */
/** @import { Scene } from "../draw/scene.js" */

/**
 * @typedef {object} Shown
 * @property {Game} game
 * @property {(cell: number) => string} marks
 * @property {string[]} [corners] the player's corner marks, where those are on show
 * @property {Scene} scene the teacher's
 */

/**
 * The puzzle with the teacher's digits in it.
 * @param {string} grid givens among them
 * @param {string[]} guessed
 * @returns {Game}
 */
export function taught(grid, guessed) {
  const [{ givens }, digits] = [state.game, padded(grid)];
  const written = CELLS.filter((cell) => givens[cell] === "0" && digits[cell] !== "0");
  const entries = CELLS.map((cell) => (written.includes(cell) ? digits[cell] : "0")).join("");
  return { ...cleared(state.game), entries, deduced: written, guessed: guessed.map(cellIndex) };
}

/**
 * The game with the digits that a hint's earlier steps give.
 * @param {string} digits
 */
function ahead(digits) {
  const { game } = state;
  const more = CELLS.filter((cell) => digits[cell] !== "0" && !digitAt(game, cell));
  const entries = [...game.entries].map((own, cell) => (more.includes(cell) ? digits[cell] : own));
  return { ...game, entries: entries.join(""), deduced: [...game.deduced, ...more] };
}

/** The step that the teacher is showing, if any. */
export function currentFrame() {
  const { teaching } = state;
  const stepping = teaching && "step" in teaching && teaching.step !== null;
  return stepping ? teaching.report.display.frames.at(teaching.step ?? 0) : undefined;
}

/** @returns {Shown} */
export function shownNow() {
  const { game, teaching, design, view } = state;
  const frame = currentFrame();
  // A step's scene brings its own candidates, and a solution has none.
  const marks = () => "";
  if (teaching?.kind === "solutions") {
    return { game: taught(teaching.grids[teaching.index - teaching.first], []), marks, scene: [] };
  }
  if (teaching?.kind === "solve") {
    const { display, solution = game.givens } = teaching.report;
    const { guessed, scene } = frame ?? display;
    return { game: taught(frame?.digits ?? solution, guessed), marks, scene };
  }
  if (frame) return { game: ahead(padded(frame.digits)), marks, scene: frame.scene };
  if (view === "design")
    return { game, marks, scene: design?.of === game ? design.report.display.scene : [] };
  return {
    game,
    marks: marksAt,
    corners: game.cornerMarks,
    scene: teaching?.report.display.scene ?? [],
  };
}
