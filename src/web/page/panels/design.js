// Setting a puzzle: how many solutions it has, which clues to add or drop, and the solutions.

import { h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { EMPTY, cellIndex, cleared, isEmpty, write } from "../core/game.js";
import { begin, commit, state, update } from "../core/state.js";
import { tell } from "../core/tasks.js";
import { t } from "../core/words.js";
import { askFirst, button, card, paragraphs, row, stepper } from "./controls.js";
import { offerRules } from "./kinds.js";
import { consult, dismiss } from "./teacher.js";

export const designAnew = () => begin(EMPTY, { view: "design", selected: 0 });
export const designFromThis = () =>
  begin({ ...cleared(state.game), doubts: null, confirmed: [] }, { view: "design" });

/** @param {engine.Offer} offer */
function accept({ add, remove }) {
  const changes = [...add, ...remove.map((cell) => ({ cell, digit: 0 }))];
  let { game } = state;
  for (const { cell, digit } of changes) game = write(game, cellIndex(cell), digit, "given");
  commit(game, { selected: null, spotlight: 0 });
}

export function designCard() {
  const { design, game } = state;
  if (!design) return card({ title: t("design") }, h("p", {}, t("design-help")));
  const { display, status = "none" } = design.report;
  const [title, ...text] = display.text;
  const stale = design.of !== game;
  const tone = stale ? "stale" : { unique: "good", multiple: "", none: "bad" }[status];
  if (isEmpty(design.of)) return card({ title, tone }, h("p", {}, t("design-help")));
  const offers = display.offers.map((offer) =>
    button(offer.label, () => accept(offer), { disabled: stale }),
  );
  return card({ title, tone }, ...paragraphs(text), row(...offers));
}

/** The draft stays in the library, beside the game that is made of it. */
function play() {
  const start = () => begin(state.game);
  return consult(
    (sheet, signal) => engine.solutions(sheet, 0, signal),
    ({ solutions }) => {
      if (solutions.length === 1) return start();
      const flaw = solutions.length === 0 ? "none" : "several";
      askFirst(t(`design-${flaw}`), t(`design-${flaw}-help`), t("design-play-anyway"), start);
    },
  );
}

export function designChoices() {
  const status = state.design?.report.status;
  return [
    button(t("rules"), offerRules, { kind: "raised" }),
    button(t("design-browse"), () => browse(0), {
      kind: "raised",
      icon: "grid",
      disabled: status === "none",
    }),
    button(t("design-play"), play, {
      kind: "primary",
      icon: "pencil",
      disabled: isEmpty(state.game),
    }),
  ];
}

/** @param {number} index which solution, from 0; they are fetched a batch at a time */
export function browse(index) {
  const { teaching } = state;
  const held = teaching?.kind === "solutions" ? teaching : null;
  if (index < 0) return;
  if (held?.grids[index - held.first]) return update({ teaching: { ...held, index } });
  return consult(
    (sheet, signal) => engine.solutions(sheet, index, signal),
    ({ solutions: grids, more }) => {
      if (grids.length === 0) return tell(t("design-no-more"));
      update({ teaching: { kind: "solutions", grids, first: index, index, more } });
    },
  );
}

/** @param {Extract<import("../core/state.js").Teaching, {kind: "solutions"}>} teaching */
export function solutionsCard({ grids, first, index, more }) {
  const total = first + grids.length;
  const where = more
    ? t("design-solution", { number: index + 1 })
    : t("design-solution-of", { number: index + 1, total });
  return card(
    { title: t("design-browse"), close: dismiss },
    stepper(
      h("span", { "aria-live": "polite" }, where),
      index > 0 && (() => browse(index - 1)),
      (more || index + 1 < total) && (() => browse(index + 1)),
    ),
  );
}
