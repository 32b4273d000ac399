// The rules of a photo that may be misread: each doubtful sum, wall or diagonal is one question.

import { h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { cellIndex, cellsInDoubt, place } from "../core/game.js";
import { cageAt, sumsOf, withCage, withRules } from "../core/rules.js";
import { commit, state, update } from "../core/state.js";
import { attempt, complain } from "../core/tasks.js";
import { t } from "../core/words.js";
import { button, card, closing, paragraphs, row, showDialog } from "./controls.js";
import { offerRules } from "./kinds.js";
import { takeTool } from "./outlining.js";
import { enlarged } from "./review.js";

/** @import { Game, RuleDoubt } from "../core/game.js" */

/** @param {Game} game */
const doubtsOf = (game) => game.doubts?.rules ?? [];

/** @type {(game: Game, rules: RuleDoubt[]) => Game} */
const doubting = (game, rules) => ({ ...game, doubts: game.doubts && { ...game.doubts, rules } });

/**
 * The game with its first doubt about the rules at an end.
 * @param {Game} game
 * @param {string[]} fixes the answer, as the option `set` takes it
 * @returns {Game}
 */
function answered(game, ...fixes) {
  const told = game.told === null ? null : [...(game.told ?? []), ...fixes];
  return { ...doubting(game, doubtsOf(game).slice(1)), told };
}

/**
 * @param {string} title
 * @param {() => unknown} yes
 * @param {() => unknown} no
 */
function question(title, yes, no) {
  const { game, photo } = state;
  const doubts = doubtsOf(game);
  const cells = cellsInDoubt(doubts[0]);
  const words = [
    h("h2", {}, title),
    h("p", { class: "quiet" }, t("query-left", { count: doubts.length })),
  ];
  const answers = row(button(t("yes"), yes, { kind: "primary" }), button(t("query-no"), no));
  return photo && cells.length > 0
    ? h(
        "section",
        { class: "card cell warn" },
        enlarged(photo, ...cells),
        h("div", {}, ...words),
        answers,
      )
    : h("section", { class: "card stack warn" }, ...words, answers);
}

/** @param {string} name the cage's first cell */
function sumQuestion(name) {
  const cage = cageAt(state.game, cellIndex(name));
  if (!cage) return null;
  const cells = cage.cells.map(cellIndex);
  const settle = (/** @type {number} */ sum) =>
    commit(answered(withCage(state.game, cells, sum), `${name}=sum:${sum}`));
  const offer = () => {
    const sums = sumsOf(state.game, cells.length).map((sum) =>
      button(
        String(sum),
        closing(() => settle(sum)),
        { kind: "raised" },
      ),
    );
    showDialog(t("rules-sum"), h("div", { class: "sums" }, ...sums), redrawButton());
  };
  const title = t("query-sum", { sum: cage.sum, ...place(cellIndex(name)) });
  return question(title, () => settle(cage.sum), offer);
}

const redraw = () => takeTool(state.game.rules?.cages ? "cages" : "regions");
const redrawButton = () => button(t("rules-cages"), closing(redraw), { icon: "pencil" });

/** @param {RuleDoubt} doubt */
function wallQuestion({ cells = [], wall: wasWall }) {
  /** @param {boolean} isWall */
  const settle = (isWall) => {
    const next = answered(state.game, `${cells.join("-")}=${isWall ? "wall" : "open"}`);
    return isWall === wasWall ? commit(next) : readAgain(next);
  };
  const [one, other] = cells;
  const title = t(state.game.rules?.cages ? "query-cage" : "query-region", { one, other });
  return question(
    title,
    () => settle(false),
    () => settle(true),
  );
}

/**
 * Moving one wall makes other cages or regions, and only the photo shows which. Without it, or
 * where reading it again would undo what the user has drawn, the user draws those too.
 * @param {Game} next
 */
function readAgain(next) {
  const { game, photo, source } = state;
  const { told } = next;
  if (!photo || !source || !told) return redraw();
  const where = photo.corners ? { corners: photo.corners } : { grid: source.grid };
  const options = { ...where, page: source.page, set: told.join(",") };
  return attempt(t("busy-reading"), async (signal) => {
    try {
      const { sheet } = (await engine.report("read", source.file, options, signal)).display.reading;
      const { cages = [], regions = "" } = sheet.rules ?? {};
      const isOpen = (/** @type {RuleDoubt} */ { about }) =>
        !["diagonals", "windows"].includes(about) || doubtsOf(next).some((d) => d.about === about);
      const doubts = (sheet.doubts?.rules ?? []).filter(isOpen);
      if (game === state.game) commit(doubting(withRules(next, { cages, regions }), doubts));
    } catch (error) {
      if (!(error instanceof engine.EngineError) || error.code !== "bad-fix") throw error;
      complain(error, { label: t("rules-change"), run: redraw });
    }
  });
}

/** @param {"diagonals" | "windows"} rule */
function extraQuestion(rule) {
  const settle = (/** @type {boolean} */ holds) =>
    commit(answered(withRules(state.game, { [rule]: holds })));
  return question(
    t(`query-${rule}`),
    () => settle(true),
    () => settle(false),
  );
}

/** For a doubt that has no one place. */
function generalQuestion() {
  const { game, photo } = state;
  return card(
    { title: t("rules-doubt"), tone: "warn" },
    ...paragraphs(photo?.lang === state.setup.lang && state.view !== "photo" ? photo.text : []),
    row(
      button(t("rules-right"), () => commit(answered(game)), { kind: "primary" }),
      button(t("rules-change"), offerRules),
    ),
  );
}

/** The first question about the rules; or, while something else is in hand, the way back to it. */
export function rulesQuery() {
  const { game, teaching, selected, tool, framing } = state;
  const doubts = doubtsOf(game);
  if (doubts.length === 0 || tool || framing) return null;
  if (teaching || selected !== null) {
    const back = () => update({ teaching: null, selected: null, spotlight: 0 });
    return row(button(t("query-left", { count: doubts.length }), back, { kind: "warn" }));
  }
  const [doubt] = doubts;
  if (doubt.about === "wall") return wallQuestion(doubt);
  if (doubt.about === "diagonals" || doubt.about === "windows") return extraQuestion(doubt.about);
  return (doubt.cell && sumQuestion(doubt.cell)) || generalQuestion();
}
