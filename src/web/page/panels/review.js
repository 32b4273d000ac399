// The card beside a photo: what was read, and the cells to confirm, enlarged.

import { h, svg } from "../core/dom.js";
import { countDigits, digitAt, doubtful, place } from "../core/game.js";
import { commit, state, undo } from "../core/state.js";
import { t } from "../core/words.js";
import { between, centre, nearby, throughMesh } from "../draw/geometry.js";
import { image } from "../draw/surface.js";
import { button, card, choice, paragraphs, row, stepper } from "./controls.js";
import { frameAgain } from "./corners.js";
import { roleAt, select, setRole, settle, showView } from "./editing.js";
import { read } from "./opening.js";

/** @import { Photo } from "../core/state.js" */

/** Beyond this many, the rest wait their turn unseen: each costs a redraw of the photo. */
const MOST_WAITING = 5;

/** @param {Photo} photo */
export function reviewCard(photo) {
  const { game, selected } = state;
  if (selected !== null) return cellCard(photo, selected);
  const doubts = doubtful(game);
  const open = game.doubts;
  const rolesKnown = () => commit({ ...game, doubts: open && { ...open, roles_unknown: false } });
  const [givens, entries] = [countDigits(game.givens), countDigits(game.entries)];
  const title = doubts.length > 0 ? t("review-doubts", { count: doubts.length }) : t("review-read");
  return card(
    { title, tone: doubts.length > 0 ? "warn" : "" },
    h("p", {}, entries > 0 ? t("review-used", { givens, entries }) : t("review-fresh", { givens })),
    ...paragraphs(photo.lang === state.setup.lang || !photo.lang ? photo.text : []),
    open?.roles_unknown && h("p", {}, t("review-one-hand")),
    open?.roles_unknown && button(t("review-roles-done"), rolesKnown, { kind: "warn" }),
    ...pickers(),
    row(
      doubts.length > 0 &&
        button(t("review-confirm"), () => select(doubts[0]), { kind: "primary" }),
      doubts.length === 0 && button(t("review-play"), () => showView("board")),
      button(t("corners"), frameAgain, { icon: "corners" }),
      state.past.length > 0 && undoButton(),
    ),
  );
}

const undoButton = () =>
  button(t("undo"), undo, { kind: "bare", icon: "undo", repeats: true, disabled: !state.past[0] });

/**
 * One cell, or the side between two, upright and with a little of what is around.
 * @param {Photo} photo
 * @param {number[]} cells
 */
export function enlarged({ mesh, picture }, ...cells) {
  const middle = between(centre(cells[0]), centre(cells[cells.length - 1]), 0.5);
  const toCell = nearby(throughMesh(mesh), middle, 0.5).inverse();
  const frame = { class: "zoom", viewBox: "-0.6 -0.6 1.2 1.2", "aria-hidden": true };
  return svg("svg", frame, image(picture, toCell));
}

/**
 * @param {Photo} photo
 * @param {number} cell
 */
function cellCard(photo, cell) {
  const doubts = doubtful(state.game);
  const inDoubt = doubts.includes(cell);
  const digit = digitAt(state.game, cell);
  const tense = inDoubt ? "is" : Number(photo.digits[cell]) === digit ? "was" : "now";
  const question = t(`review-${tense}-${digit ? "digit" : "empty"}`, { digit });
  const where = t("cell", place(cell));
  /** @type {["given" | "entry", string][]} */
  const roles = [
    ["given", t("role-given")],
    ["entry", t("role-entry")],
  ];
  const waiting = doubts.filter((other) => other !== cell).slice(0, MOST_WAITING);
  return h(
    "section",
    { class: `card cell ${inDoubt ? "warn" : ""}` },
    enlarged(photo, cell),
    h(
      "div",
      { class: "head" },
      h(
        "div",
        {},
        h("h2", {}, question),
        h("p", { class: "quiet" }, inDoubt ? t("review-doubts", { count: doubts.length }) : where),
      ),
      button(t("close"), () => select(null), { kind: "bare", icon: "close" }),
    ),
    row(
      inDoubt && button(t("yes"), () => settle(cell, digit), { kind: "primary" }),
      choice(t("role"), roles, roleAt(cell), setRole),
      undoButton(),
    ),
    inDoubt &&
      waiting.length > 0 &&
      h("div", { class: "waiting" }, ...waiting.map((other) => thumbnail(photo, other))),
  );
}

/**
 * @param {Photo} photo
 * @param {number} cell
 */
function thumbnail(photo, cell) {
  const attributes = { "aria-label": t("cell", place(cell)), onclick: () => select(cell) };
  return h("button", attributes, enlarged(photo, cell));
}

/** For a page with several grids, a file with several puzzles, and a PDF with several pages. */
export function pickers() {
  const { source, photo } = state;
  if (!source) return [];
  const { grid, grids, page, pages } = source;
  /** @type {(key: string, number: number, total: number, go: (to: number, leafing: "forward" | "back") => unknown) => Node | false} */
  const picker = (key, number, total, go) =>
    total > 1 &&
    stepper(
      h("span", {}, t(key, { number, total })),
      number > 1 && (() => go(number - 1, "back")),
      number < total && (() => go(number + 1, "forward")),
    );
  return [
    picker(photo ? "pick-grid" : "pick-puzzle", grid, grids, (to, leafing) =>
      read({ ...source, grid: to }, { picture: photo?.picture, leafing }),
    ),
    picker("pick-page", page, pages, (to, leafing) =>
      read({ ...source, page: to, grid: 0 }, { leafing }),
    ),
  ];
}
