// Puzzles of the library on a sheet of paper, as `gridlens print` sets them.

import { asSheet } from "../core/analysis.js";
import { h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { cleared } from "../core/game.js";
import { attempt } from "../core/tasks.js";
import { t } from "../core/words.js";
import { icon } from "../draw/icons.js";
import { list } from "../library/shelves.js";
import { button, choice, closing, showDialog } from "./controls.js";
import { described } from "./games.js";
import { download } from "./download.js";
import { paper } from "./exporting.js";

/** @import { Summary } from "../library/entry.js" */

/** @typedef {{chosen: Summary[], perPage: number, answers: string}} Order */

const PER_PAGE = [1, 2, 4, 6];

/** @param {Order} order */
function print({ chosen, perPage, answers }) {
  return attempt(t("busy-writing"), async (signal) => {
    const puzzles = chosen.map(({ game }) => asSheet(cleared(game)));
    const options = { "per-page": perPage, answers, paper };
    download(await engine.print(puzzles, options, signal), "pdf");
  });
}

/**
 * @param {Summary[]} games
 * @param {Order} order
 */
function show(games, order) {
  const { chosen, perPage, answers } = order;
  /** @param {Partial<Order>} changes */
  const change = (changes) => show(games, { ...order, ...changes });
  /** @param {Summary} game */
  const toggle = (game) => {
    const isChosen = chosen.includes(game);
    const others = chosen.filter((other) => other !== game);
    const onclick = () => change({ chosen: isChosen ? others : [...chosen, game] });
    const attributes = { type: "button", class: "game", "aria-pressed": isChosen, onclick };
    return h("button", attributes, ...described(game), isChosen && icon("check"));
  };
  /** @type {[number, string][]} */
  const counts = PER_PAGE.map((count) => [count, String(count)]);
  /** @type {[string, string][]} */
  const places = ["back", "none"].map((place) => [place, t(`print-answers-${place}`)]);
  showDialog(
    t("library-print"),
    h("p", { class: "quiet" }, t("print-help")),
    h("div", { class: "picks" }, ...games.map(toggle)),
    h("h3", {}, t("print-per-page")),
    choice(t("print-per-page"), counts, perPage, (count) => change({ perPage: count })),
    choice(t("print-answers"), places, answers, (place) => change({ answers: place })),
    button(
      t("print-make", { count: chosen.length }),
      closing(() => print(order)),
      { kind: "primary", icon: "download", disabled: chosen.length === 0 },
    ),
  );
}

export function offerPrinting() {
  const games = list();
  show(games, { chosen: games.slice(0, 1), perPage: 2, answers: "back" });
}
