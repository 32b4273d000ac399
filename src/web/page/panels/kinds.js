// Other kinds of sudoku: asking for one, changing a game's rules, and a cage's sets of digits.

import { h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { cellName, fromSheet } from "../core/game.js";
import { emptyOfSize, hasBoxes, layout, sizeOf, withRules } from "../core/rules.js";
import { begin, commit, state } from "../core/state.js";
import { attempt } from "../core/tasks.js";
import { t } from "../core/words.js";
import { button, card, choice, closing, row, showDialog } from "./controls.js";
import { takeTool } from "./outlining.js";

/** @import { Game } from "../core/game.js" */

/** How many characters of a cage's sets the narrowest phone has room for. */
const MOST_IN_TWO_LINES = 40;
const KINDS = ["classic", "killer", "jigsaw", "diagonal", "windoku"];
/** @type {[number, string][]} */
const SIZES = [4, 5, 6, 7, 8, 9].map((size) => [size, `${size}×${size}`]);

/** @type {(sizes: typeof SIZES, chosen: number, choose: (size: number) => unknown) => Node} */
const sizeChoice = (sizes, chosen, choose) =>
  h("div", { class: "sizes" }, choice(t("rules-size"), sizes, chosen, choose));

/**
 * @param {string} rules
 * @param {number} size
 * @param {string} difficulty
 */
function make(rules, size, difficulty) {
  return attempt(t("busy-making"), async (signal) =>
    begin(fromSheet(await engine.generateKind({ rules, size, difficulty }, signal))),
  );
}

export function offerKinds(rules = "killer", size = 9) {
  const kinds = KINDS.map((kind) =>
    button(t(`kind-${kind}`), () => offerKinds(kind, kind === "windoku" ? 9 : size), {
      kind: kind === rules ? "primary" : undefined,
      pressed: kind === rules,
    }),
  );
  const sizes = SIZES.filter(([other]) => rules === "jigsaw" || hasBoxes(other));
  const fitting = sizes.some(([other]) => other === size) ? size : 9;
  // Small grids are next to never hard.
  const levels = state.setup.difficulties.slice(0, { 4: 1, 5: 2, 6: 3 }[fitting]);
  const go = (/** @type {string} */ id) => closing(() => make(rules, fitting, id));
  showDialog(
    t("kinds"),
    row(...kinds),
    h("p", { class: "quiet" }, t(`kind-${rules}-help`)),
    rules !== "windoku" && sizeChoice(sizes, fitting, (to) => offerKinds(rules, to)),
    row(...levels.map(({ id, name }) => button(name, go(id), { kind: "raised" }))),
  );
}

/** @param {Game} game */
function change(game) {
  commit(game, { selected: null, spotlight: 0 });
  offerRules();
}

export function offerRules() {
  const { game, view } = state;
  const size = sizeOf(game);
  /** @param {"diagonals" | "windows"} rule */
  const toggle = (rule) => {
    const pressed = Boolean(game.rules?.[rule]);
    const flip = () => change(withRules(game, { [rule]: !pressed }));
    return button(t(`rules-${rule}`), flip, { pressed, kind: pressed ? "primary" : undefined });
  };
  const resize = (/** @type {number} */ to) => to !== size && change(emptyOfSize(to));
  /** @param {"cages" | "regions"} tool */
  const drawing = (tool) =>
    button(
      t(`rules-${tool}`),
      closing(() => takeTool(tool)),
      { icon: "pencil" },
    );
  showDialog(
    t("rules"),
    view === "design" && h("p", { class: "quiet" }, t("rules-size-help")),
    view === "design" && sizeChoice(SIZES, size, resize),
    row(toggle("diagonals"), size === 9 && toggle("windows")),
    row(drawing("cages"), drawing("regions")),
  );
}

/** What stands below the card, where the rules have something to say. */
export function kindNotes() {
  const { game, teaching, design, view, tool, framing } = state;
  if (tool || framing) return [];
  const advice = view === "design" && design?.of === game ? design.report : undefined;
  const likelier = (teaching && "report" in teaching ? teaching.report : advice)?.display.likelier;
  if (likelier) {
    const accept = () => commit(withRules(game, likelier.rules));
    return [
      card({ title: likelier.text }, button(t("rules-likelier"), accept, { kind: "primary" })),
    ];
  }
  if (teaching) return [];
  return [view === "board" && game.rules?.cages && cageSets()];
}

/**
 * A short set would pass for a number. Long ones have no room for the signs.
 * @param {string} set
 */
const spelt = (set) => [...set].join(set.length <= 3 ? "+" : "");

/** The sets of digits that add up to the chosen cage's sum. Those that no longer fit are struck. */
function cageSets() {
  const { selected, analysis } = state;
  const cage = analysis?.cages?.find(({ cells }) => cells.includes(cellName(selected ?? -1)));
  const isLong =
    cage && [...cage.open, ...cage.closed].map(spelt).join(" ").length > MOST_IN_TWO_LINES;
  const attributes = { class: isLong ? "sets many" : "sets", role: "status" };
  if (!cage)
    return h("p", attributes, h("span", { class: "quiet" }, layout()?.name, " ", t("sets-help")));
  const open = cage.open.flatMap((set) => [" ", h("b", {}, spelt(set))]);
  const closed = cage.closed.flatMap((set) => [" ", h("s", { "aria-hidden": true }, spelt(set))]);
  return h("p", attributes, t("sets", { sum: cage.sum }), ...open, ...closed);
}
