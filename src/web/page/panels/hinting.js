// Hint: how hard the way is and where to look, then the technique, then the steps.

import { reasonedSheet } from "../core/analysis.js";
import { h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { applyStep, cellName, digitAt } from "../core/game.js";
import { peers } from "../core/rules.js";
import { currentFrame } from "../core/shown.js";
import { commit, state, update } from "../core/state.js";
import { tell } from "../core/tasks.js";
import { t } from "../core/words.js";
import { button, card, paragraphs, row, stepper } from "./controls.js";
import { askWhatIsKnown } from "./knowing.js";
import { lessonButton, reasoning } from "./lessons.js";
import { check, confirmButton, consult, dismiss } from "./teacher.js";

/** @import { Asked, Teaching } from "../core/state.js" */
/** @typedef {Extract<Teaching, {kind: "hint"}>} Hinting */

const LAST_LEVEL = 3;

/** Each call tells one level more. */
export function hint() {
  const { teaching } = state;
  return teaching?.kind === "hint"
    ? ask(Math.min(teaching.level + 1, LAST_LEVEL), teaching.asked)
    : ask(1, { way: 1, offered: selectedEmptyCell() });
}

/**
 * @param {number} level
 * @param {Asked} asked
 */
export function hintOptions(level, { cell, way }) {
  return { level, candidates: state.candidates, knows: state.knows.join(","), cell, way };
}

/**
 * @param {number} level
 * @param {Asked} asked
 */
function ask(level, asked) {
  const options = hintOptions(level, asked);
  return consult(
    (sheet, signal) => engine.report("hint", sheet, options, signal),
    (report) => {
      const step = report.display.hardest_frame;
      /** @type {Hinting} */
      const teaching = { kind: "hint", report, level, step, done: 0, asked };
      update({ teaching, selected: null, spotlight: 0 });
    },
    reasonedSheet,
  );
}

function selectedEmptyCell() {
  const { game, selected } = state;
  return selected === null || digitAt(game, selected) ? undefined : cellName(selected);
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

/** @param {Hinting} teaching */
export function hintCard(teaching) {
  const { report, level, asked } = teaching;
  const { display } = report;
  const frame = currentFrame();
  const technique = frame?.technique ?? display.technique;
  const title = frame ? frame.technique.name : t("hint-title", { level });
  const more = level < LAST_LEVEL && display.leads_on;
  const cell = selectedEmptyCell() ?? asked.offered;
  const plain = { kind: "plain" };
  return card(
    { title, tone: display.mistaken ? "bad" : "", close: dismiss },
    ...(frame ? stepShown(teaching, frame) : paragraphs(display.text)),
    row(
      more && button(t(level === 1 ? "hint-more" : "hint-step"), hint, { kind: "primary" }),
      frame && button(t("hint-apply"), () => apply(teaching), { kind: "primary" }),
      display.mistaken && button(t("check"), () => check(), { kind: "primary" }),
      display.leads_on && button(t("singles"), applySingles),
      confirmButton(),
      technique && lessonButton(technique),
    ),
    display.leads_on &&
      row(
        button(t("hint-another"), () => ask(level, { ...asked, way: asked.way + 1 }), plain),
        cell !== undefined &&
          cell !== asked.cell &&
          button(t("hint-cell", { cell }), () => ask(1, { way: 1, cell }), plain),
        button(t("knows"), askWhatIsKnown, plain),
      ),
  );
}

/**
 * One step of the way, which starts at the hardest; and what there is to say beside it.
 * @param {Hinting} teaching
 * @param {engine.Frame} frame
 */
function stepShown(teaching, frame) {
  const { step, done, report } = teaching;
  const { frames, remarks, what_if } = report.display;
  const [opening, ...lines] = what_if;
  /** @param {number} to */
  const turn = (to) =>
    to >= done && to < frames.length && (() => update({ teaching: { ...teaching, step: to } }));
  const place = h("p", {}, t("hint-place", { number: step + 1, total: frames.length }));
  return [
    frames.length > 1 && stepper(place, turn(step - 1), turn(step + 1)),
    ...reasoning(frame),
    ...paragraphs([...(frame.rests_on ? [frame.rests_on] : []), ...remarks]),
    done === 0 &&
      lines.length > 0 &&
      h("details", {}, h("summary", {}, opening), ...paragraphs(lines)),
  ];
}

/**
 * Applies the step that is shown, and those that it comes after. A hint goes on to its digit.
 * @param {Hinting} teaching
 */
function apply(teaching) {
  const steps = teaching.report.steps ?? [];
  const done = teaching.step + 1;
  const game = steps
    .slice(teaching.done, done)
    .reduce((next, step) => applyStep(next, step, peers()), state.game);
  commit(game, { teaching: done < steps.length ? { ...teaching, step: done, done } : null });
}
