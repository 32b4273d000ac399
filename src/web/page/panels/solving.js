// Solve: the answer, and a walk through every step to it. The game is left as it was.

import { h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { CELLS } from "../core/game.js";
import { cellsOf, digitsOf } from "../core/rules.js";
import { taught } from "../core/shown.js";
import { commit, state, update } from "../core/state.js";
import { t } from "../core/words.js";
import { askFirst, button, card, paragraphs, row, stepper } from "./controls.js";
import { browse } from "./design.js";
import { toggleCandidates } from "./editing.js";
import { offerExports } from "./exporting.js";
import { lessonButton, reasoning } from "./lessons.js";
import { confirmButton, consult, dismiss } from "./teacher.js";

/** @typedef {Extract<import("../core/state.js").Teaching, {kind: "solve"}>} Solving */

/** @param {number | null} from the step to show; with none, the solution alone is asked for */
export function solve(from = null) {
  const options = { steps: from !== null, candidates: state.candidates };
  return consult(
    (sheet, signal) => engine.report("solve", sheet, options, signal),
    (report) => {
      const step = report.display.frames.length > 0 ? from : null;
      update({ teaching: { kind: "solve", report, step }, selected: null });
    },
  );
}

/** @param {number} to a step, counted from 0; past the last comes the solution */
export function goToStep(to) {
  const { teaching } = state;
  if (teaching?.kind !== "solve") return;
  const { length } = teaching.report.display.frames;
  if (length > 0) update({ teaching: { ...teaching, step: to < length ? Math.max(to, 0) : null } });
}

/** @param {number} by */
export function turnStep(by) {
  const { teaching } = state;
  if (teaching?.kind === "solve")
    goToStep((teaching.step ?? teaching.report.display.frames.length) + by);
}

/**
 * Makes a moment of the solve the game, with its eliminations made.
 * @param {engine.Frame} frame
 */
function playFrom({ digits, guessed, candidates }) {
  const [used, all] = [cellsOf(state.game), digitsOf(state.game)];
  const struck = CELLS.map((cell) =>
    digits[cell] === "0" && used.includes(cell)
      ? all.filter((d) => !candidates[cell].includes(`${d}`)).join("")
      : "",
  );
  const next = { ...taught(digits, guessed), struck };
  const play = () => commit(next, { view: "board", teaching: null });
  const { entries, notes, cornerMarks = [] } = state.game;
  const isLost = (/** @type {number} */ cell) =>
    entries[cell] === "0"
      ? next.entries[cell] === "0" && Boolean(notes[cell] || cornerMarks[cell])
      : next.entries[cell] !== entries[cell];
  if (CELLS.some(isLost))
    askFirst(t("solve-play"), t("solve-play-help"), t("solve-play-anyway"), play);
  else play();
}

/** @param {Solving} teaching */
function slider({ report, step }) {
  const { length } = report.display.frames;
  const at = step ?? length;
  const input = h("input", {
    type: "range",
    min: 0,
    max: length,
    value: at,
    "aria-label": t("steps"),
    "aria-valuetext": step === null ? t("solution") : t("step", { number: at + 1, total: length }),
    oninput: (event) => goToStep(Number(event.target.value)),
  });
  return stepper(input, at > 0 && (() => turnStep(-1)), at < length && (() => turnStep(1)));
}

/** @param {Solving} teaching */
export function solveCard(teaching) {
  const { report, step } = teaching;
  const { frames, text } = report.display;
  if (step !== null) return stepCard(teaching, step);
  const [title, ...rest] = text;
  const tone = { unique: "good", multiple: "warn", none: "bad" }[report.status ?? "none"];
  return card(
    { title, tone: state.game.doubts?.givens.length ? "warn" : tone, close: dismiss },
    frames.length > 0 && slider(teaching),
    ...paragraphs(rest),
    row(
      confirmButton(),
      report.solution &&
        frames.length === 0 &&
        button(t("solve-how"), () => solve(0), { kind: "primary" }),
      report.status === "multiple" && button(t("design-browse"), () => browse(0)),
      report.solution && button(t("download"), offerExports, { icon: "download" }),
    ),
  );
}

/**
 * @param {Solving} teaching
 * @param {number} step
 */
function stepCard(teaching, step) {
  const { frames } = teaching.report.display;
  const frame = frames[step];
  const nextKey = frames.findIndex((later, index) => index > step && later.key);
  const where = t("step", { number: step + 1, total: frames.length });
  return card(
    { title: `${where} · ${frame.technique.name}`, close: dismiss },
    slider(teaching),
    // In one element, so that the buttons after it keep their places, and the focus.
    h("div", { class: "stack" }, ...reasoning(frame)),
    row(
      frames.some(({ key }) => key) &&
        button(t("solve-key"), () => goToStep(nextKey), { disabled: nextKey < 0 }),
      button(t("solve-play"), () => playFrom(frame)),
      button(t("candidates"), toggleCandidates, {
        kind: "bare",
        icon: "candidates",
        pressed: state.candidates,
      }),
      lessonButton(frame.technique),
    ),
  );
}
