// Keeps the engine's view of the game, candidates and clashes, in step with the game.

import * as engine from "./engine.js";
import { CELLS, cellName, digitAt } from "./game.js";
import { marksAt, state, subscribe, update } from "./state.js";
import { complain } from "./tasks.js";

/** @import { Game } from "./game.js" */

/** Advice on a draft takes real work, so it waits this many milliseconds for the next key. */
const TYPING_PAUSE = 120;

let controller = new AbortController();
let pending = Promise.resolve();
let failing = false;

/**
 * @param {Game} game
 * @param {(cell: number) => string} marks
 * @returns {engine.Sheet}
 */
export function asSheet(game, marks = (cell) => game.notes[cell]) {
  /** @param {(cell: number) => string} at */
  const byName = (at) => {
    const marked = CELLS.filter((cell) => !digitAt(game, cell) && at(cell));
    return Object.fromEntries(marked.map((cell) => [cellName(cell), at(cell)]));
  };
  const { rules, givens, entries, doubts } = game;
  const struck = byName((cell) => game.struck[cell]);
  const corner_marks = byName((cell) => game.cornerMarks?.[cell] ?? "");
  return {
    rules,
    givens,
    entries,
    notes: byName(marks),
    corner_marks,
    struck,
    doubts: doubts ?? undefined,
  };
}

/** The game with the small digits that the player sees. */
export async function shownSheet() {
  await pending;
  // Candidates say something only where the player has struck one out.
  return asSheet(state.game, (cell) =>
    state.candidates && !state.game.struck[cell] ? "" : marksAt(cell),
  );
}

/** Where a hint starts from: the notes that are on show, and what has been struck out. */
export async function reasonedSheet() {
  await pending;
  const { game, candidates } = state;
  return asSheet(game, (cell) => (candidates ? "" : game.notes[cell]));
}

function refresh() {
  controller.abort();
  const { signal } = (controller = new AbortController());
  const sheet = asSheet(state.game);
  pending = engine.analyse(sheet, signal).then(
    (analysis) => {
      failing = false;
      update({ analysis });
    },
    (error) => {
      if (signal.aborted) return;
      // Play goes on without the engine, and is not interrupted by the same news at each move.
      update({
        analysis: { candidates: [], clashes: [], solved: false, layout: state.analysis?.layout },
      });
      if (!failing) complain(error);
      failing = true;
    },
  );
  if (state.view === "design" && !state.tool)
    setTimeout(() => advise(state.game, signal), TYPING_PAUSE);
}

/**
 * @param {Game} draft
 * @param {AbortSignal} signal
 */
function advise(draft, signal) {
  engine
    .report("design", asSheet(draft), {}, signal)
    .then((report) => update({ design: { of: draft, report } }), complain);
}

export function keepAnalysed() {
  subscribe((before) => {
    const designs =
      state.view === "design" && (before.view !== "design" || before.tool !== state.tool);
    const lacks = before.analysis && !state.analysis;
    if (before.game !== state.game || before.setup !== state.setup || designs || lacks) refresh();
  });
  refresh();
}
