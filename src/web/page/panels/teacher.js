// Check and Hint: each tells a little, and more only when asked.

import { asSheet, reasonedSheet, shownSheet } from "../core/analysis.js";
import * as engine from "../core/engine.js";
import { applyStep, cellIndex, doubtful, write } from "../core/game.js";
import { positionsOf, turnsOf } from "../core/moves.js";
import { currentFrame } from "../core/shown.js";
import { peers } from "../core/rules.js";
import { commit, state, update } from "../core/state.js";
import { attempt, tell } from "../core/tasks.js";
import { t } from "../core/words.js";
import { askFirst, button, card, paragraphs, row } from "./controls.js";
import { showView } from "./editing.js";
import { lessonButton, reasoning } from "./lessons.js";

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
 */
export function check(reveal = "count", why = false) {
  return consult(
    (sheet, signal) =>
      engine.report("check", sheet, { reveal, why, turns: turnsOf(state) }, signal),
    (report) => {
      const { game, teaching } = state;
      const show = () =>
        game === state.game &&
        update({ teaching: { kind: "check", report, reveal, why }, selected: null, spotlight: 0 });
      const count = report.display.gives_away;
      if (count === 0 || (teaching?.kind === "check" && teaching.why)) show();
      else askFirst(t("check-spoils"), t("check-spoils-help", { count }), t("check-show"), show);
    },
  );
}

/** Each call tells one level more. */
export function hint() {
  const level = state.teaching?.kind === "hint" ? Math.min(state.teaching.level + 1, 3) : 1;
  return consult(
    (sheet, signal) =>
      engine.report("hint", sheet, { level, candidates: state.candidates }, signal),
    (report) =>
      update({ teaching: { kind: "hint", report, level, step: 0 }, selected: null, spotlight: 0 }),
    reasonedSheet,
  );
}

function applySingles() {
  /** @param {{placements: import("../core/game.js").Candidate[]}} step */
  const fill = (step) => {
    commit(applyStep(state.game, step, peers()));
    const count = step.placements.length;
    tell(count > 0 ? t("singles-done", { count }) : t("singles-none"));
  };
  return consult(engine.singles, fill, reasonedSheet);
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

/** @param {Extract<Teaching, {kind: "check"}>} teaching */
export function checkCard({ report, reveal, why }) {
  const [title, ...text] = report.display.text;
  const tone = { right: "good", mistakes: "bad", unsure: "warn" }[report.verdict ?? "unsure"];
  const vague = reveal === "count" || reveal === "region";
  const further = report.verdict === "mistakes" && [
    reveal === "count" && button(t("check-region"), () => check("region")),
    vague && button(t("check-cells"), () => check("cells"), { kind: "primary" }),
    !vague && !why && button(t("check-why"), () => check(reveal, true)),
    reveal === "cells" && button(t("check-digits"), () => check("digits", why)),
    !state.game.doubts?.roles_unknown &&
      button(t("rewind"), rewind, { kind: "plain", icon: "undo" }),
  ];
  return card(
    { title, tone, close: dismiss },
    ...paragraphs(text),
    row(confirmButton(), ...(further || [])),
  );
}

/** @param {Extract<Teaching, {kind: "hint"}>} teaching */
export function hintCard(teaching) {
  const { report, level } = teaching;
  const { display } = report;
  const frame = currentFrame();
  const technique = frame?.technique ?? display.technique;
  const title = frame ? frame.technique.name : t("hint-title", { level });
  const more = level < 3 && display.leads_on;
  return card(
    { title, tone: display.mistaken ? "bad" : "", close: dismiss },
    ...(frame ? reasoning(frame) : paragraphs(display.text)),
    row(
      more && button(t(level === 1 ? "hint-more" : "hint-step"), hint, { kind: "primary" }),
      frame && button(t("hint-apply"), () => apply(teaching), { kind: "primary" }),
      display.mistaken && button(t("check"), () => check(), { kind: "primary" }),
      display.leads_on && button(t("singles"), applySingles),
      confirmButton(),
      technique && lessonButton(technique),
    ),
  );
}

/**
 * Applies the step that is shown. A hint goes on until it has given a digit.
 * @param {Extract<Teaching, {kind: "hint"}>} teaching
 */
function apply(teaching) {
  const steps = teaching.report.steps ?? [];
  const next = { ...teaching, step: teaching.step + 1 };
  update({ teaching: next.step < steps.length ? next : null });
  commit(applyStep(state.game, steps[teaching.step], peers()), {
    teaching: state.teaching,
  });
}

/** @param {Teaching} teaching */
export function spokenText(teaching) {
  const frame = currentFrame();
  if (frame) return [`${frame.technique.name}.`, frame.text];
  return "report" in teaching ? teaching.report.display.text : [];
}
