// Drawing cages and regions: cells are picked by a tap, a stroke or the space bar.

import { byId, h } from "../core/dom.js";
import { CELLS, cellIndex, redrawn } from "../core/game.js";
import * as rules from "../core/rules.js";
import { commit, state, undo, update } from "../core/state.js";
import { t } from "../core/words.js";
import { button, card, row } from "./controls.js";

/** @param {"cages" | "regions" | null} tool */
export function takeTool(tool) {
  const view = state.view === "photo" ? "board" : state.view;
  update({ tool, view, picked: [], teaching: null, selected: null, spotlight: 0 });
}

/** @param {number} cell */
export const isPicked = (cell) =>
  ((state.tool === "cages" ? state.picked : state.tool && state.game.outline) || []).includes(cell);

/**
 * Picks a cell, or lets it go.
 * @param {number} cell
 */
export function pick(cell, wanted = !isPicked(cell)) {
  const { game, tool, picked } = state;
  const size = rules.sizeOf(game);
  if (wanted === isPicked(cell)) return;
  if (tool === "cages") {
    // A cage is taken up whole, to be given another sum or taken away.
    const whole = picked.length === 0 && rules.cageAt(game, cell)?.cells.map(cellIndex);
    const next = wanted ? whole || [...picked, cell] : picked.filter((other) => other !== cell);
    if (next.length <= size) update({ picked: next });
    return;
  }
  const outline = game.outline ?? [];
  // The regions that are complete stay as they are.
  if (!wanted && outline.indexOf(cell) < outline.length - (outline.length % size)) return;
  const cells = wanted ? [...outline, cell] : outline.filter((other) => other !== cell);
  const next = rules.withOutline(game, cells);
  commit(next.outline ? next : redrawn(next, CELLS), { tool: next.outline ? tool : null });
}

/** @param {PointerEvent} event */
function cellUnder({ clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  const cell = element instanceof HTMLElement ? element.dataset.cell : undefined;
  return cell === undefined ? null : Number(cell);
}

export function listenForStrokes() {
  const cells = byId("cells");
  /** @type {boolean | null} whether the stroke in hand picks cells or lets them go */
  let picks = null;
  cells.addEventListener("pointerdown", (event) => {
    const cell = state.tool && event.button === 0 ? cellUnder(event) : null;
    picks = cell === null ? null : !isPicked(cell);
    if (cell !== null) pick(cell);
  });
  cells.addEventListener("pointermove", (event) => {
    const cell = state.tool && event.buttons === 1 ? cellUnder(event) : null;
    if (cell !== null && picks !== null) pick(cell, picks);
  });
  // A stroke is no choice of a cell, even if it has just put the tool away.
  const isStroke = (/** @type {Event} */ event) => picks !== null && event.stopPropagation();
  cells.addEventListener("click", isStroke, { capture: true });
}

const undoButton = () =>
  button(t("undo"), undo, { icon: "undo", repeats: true, disabled: state.past.length === 0 });
const doneButton = () => button(t("rules-done"), () => takeTool(null), { kind: "primary" });

function cagesCard() {
  const { game, picked } = state;
  const make = (/** @type {number | undefined} */ sum) =>
    commit(redrawn(rules.withCage(game, picked, sum), picked), { picked: [] });
  const sums = (picked.length > 0 ? rules.sumsOf(game, picked.length) : []).map((sum) =>
    button(String(sum), () => make(sum), { kind: "raised" }),
  );
  const touchesCage = picked.some((cell) => rules.cageAt(game, cell));
  return card(
    { title: t("rules-cages") },
    sums.length === 0
      ? h("p", {}, t("rules-cages-help"))
      : h("div", { class: "sums", role: "group", "aria-label": t("rules-sum") }, ...sums),
    row(
      undoButton(),
      touchesCage && button(t("rules-no-cage"), () => make(undefined)),
      doneButton(),
    ),
  );
}

function regionsCard() {
  const { game } = state;
  const [size, drawn] = [rules.sizeOf(game), game.outline?.length ?? 0];
  const progress = { number: Math.floor(drawn / size) + 1, count: size - (drawn % size) };
  const boxed = rules.withRules({ ...game, outline: undefined }, { regions: "" });
  const mayBox = game.rules?.regions && rules.hasBoxes(size);
  return card(
    { title: t("rules-regions") },
    h("p", { role: "status" }, t("rules-regions-help", progress)),
    row(
      undoButton(),
      mayBox && button(t("rules-boxes"), () => commit(redrawn(boxed, CELLS), { tool: null })),
      doneButton(),
    ),
  );
}

export const toolCard = () => (state.tool === "cages" ? cagesCard() : regionsCard());
