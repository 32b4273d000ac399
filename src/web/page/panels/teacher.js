// Check: it tells a little, and more only when asked.

import { asSheet, shownSheet } from "../core/analysis.js";
import * as engine from "../core/engine.js";
import { cellIndex, digitAt, doubtful, write } from "../core/game.js";
import { positionsOf, turnsOf } from "../core/moves.js";
import { currentFrame } from "../core/shown.js";
import { commit, state, update } from "../core/state.js";
import { attempt, tell } from "../core/tasks.js";
import { t } from "../core/words.js";
import { askFirst, button, card, paragraphs, row } from "./controls.js";
import { showView } from "./editing.js";

/** @import { Teaching } from "../core/state.js" */

export const dismiss = () => update({ teaching: null });

/**
 * Asks about the game as it stands. An answer about a game that has since changed is dropped.
 * @template T
 * @param {(sheet: engine.Sheet, signal: AbortSignal) => Promise<T>} question
 * @param {(answer: T) => void} use
 * @param {() => Promise<engine.Sheet>} sheet
 */
export function consult(question, use, sheet = shownSheet) {
  return attempt(t("busy-thinking"), async (signal) => {
    const { game } = state;
    const answer = await question(await sheet(), signal);
    if (game === state.game) use(answer);
  });
}

/**
 * @param {engine.Reveal} reveal
 * @param {boolean} why
 * @param {boolean} unfold whether long reasons are wanted too
 */
export function check(reveal = "count", why = false, unfold = false) {
  return consult(
    (sheet, signal) =>
      engine.report("check", sheet, { reveal, why, unfold, turns: turnsOf(state) }, signal),
    (report) => {
      const { game, teaching } = state;
      const show = () =>
        game === state.game &&
        update({ teaching: { kind: "check", report, reveal, why }, selected: null, spotlight: 0 });
      const count = report.display.gives_away;
      if (count === 0 || (teaching?.kind === "check" && teaching.why && !unfold)) show();
      else askFirst(t("check-spoils"), t("check-spoils-help", { count }), t("check-show"), show);
    },
  );
}

/** Goes back to the last position with no mistake; or, with none in the history, rubs them out. */
function rewind() {
  const { game } = state;
  const positions = positionsOf(state);
  const sheets = positions.map((position) => asSheet(position, () => ""));
  return consult(
    (_, signal) => engine.rewind(sheets, signal),
    ({ right, mistakes }) => {
      const rubbed = mistakes.reduce(
        (next, cell) => write(next, cellIndex(cell), 0, "entry"),
        game,
      );
      commit(right === null ? rubbed : positions[right], { view: "board" });
      tell(right === null ? t("rewind-rubbed", { count: mistakes.length }) : t("rewind-done"));
    },
  );
}

/** Leads to the cells that an answer has to leave open. */
export function confirmButton() {
  const { game, photo } = state;
  const count = doubtful(game).length;
  if (count === 0) return null;
  // A saved game keeps its doubts, but not the photo to settle them by.
  if (!photo)
    return button(t("review-accept"), () => commit({ ...game, doubts: null }), { kind: "warn" });
  const go = () => {
    dismiss();
    showView("photo");
  };
  return button(t("review-doubts", { count }), go, { kind: "warn" });
}

/** @param {engine.Report} report */
const hasWrongNotes = ({ lost_notes = [], wrong_corner_marks = [] }) =>
  lost_notes.length + wrong_corner_marks.length > 0;

/** @param {Extract<Teaching, {kind: "check"}>} teaching */
export function checkCard({ report, reveal, why }) {
  const [title, ...text] = report.display.text;
  const tone = { right: "good", mistakes: "bad", unsure: "warn" }[report.verdict ?? "unsure"];
  const vague = reveal === "count" || reveal === "region";
  const further = report.verdict === "mistakes" && [
    reveal === "count" && button(t("check-region"), () => check("region")),
    vague && button(t("check-cells"), () => check("cells"), { kind: "primary" }),
    !vague && !why && button(t("check-why"), () => check(reveal, true)),
    report.display.has_long_reasons && button(t("check-unfold"), () => check(reveal, true, true)),
    reveal === "cells" && button(t("check-digits"), () => check("digits", why)),
    !state.game.doubts?.roles_unknown &&
      button(t("rewind"), rewind, { kind: "plain", icon: "undo" }),
  ];
  const { notes, struck, cornerMarks = [] } = state.game;
  // Candidates hide the notes, which are then not checked.
  const isNoted = [state.candidates ? [] : notes, struck, cornerMarks].some((marks) =>
    marks.some((digits, cell) => digits && !digitAt(state.game, cell)),
  );
  const notesButton =
    !further && !why && isNoted && button(t("check-notes"), () => check("cells", true));
  if (!further && why && report.verdict === "right" && !hasWrongNotes(report))
    text.push(t("check-notes-fine"));
  return card(
    { title, tone, close: dismiss },
    ...paragraphs(text),
    row(confirmButton(), ...(further || []), notesButton),
  );
}

/** @param {Teaching} teaching */
export function spokenText(teaching) {
  const frame = currentFrame();
  if (frame) return [`${frame.technique.name}.`, frame.text];
  return "report" in teaching ? teaching.report.display.text : [];
}
