// The library, on the start screen: every game with its picture, its date and how far it is.

import { h, svg } from "../core/dom.js";
import { countDigits, doubtful, place } from "../core/game.js";
import { cageAt, cellsOf, sizeOf } from "../core/rules.js";
import { state, update } from "../core/state.js";
import { attempt, tell } from "../core/tasks.js";
import { t } from "../core/words.js";
import { readBackup, writeBackup } from "../library/backup.js";
import * as shelves from "../library/shelves.js";
import { resume, warn } from "../library/storage.js";
import { thumbnailUrl } from "../library/thumbnail.js";
import { button, closing, dialog, row, showDialog } from "./controls.js";
import { download } from "./download.js";
import { chooseFile } from "./opening.js";
import { offerPrinting } from "./printing.js";

/** @import { Summary } from "../library/entry.js" */

/** How many games are listed at first, and how many more on request. */
const BATCH = 24;

let listed = BATCH;
/** @type {Intl.DateTimeFormat[]} for this year and for others; making one takes a while */
let dateFormats = [];

/** @param {number} time */
function dateOf(time) {
  const { lang } = state.setup;
  if (!dateFormats[0]?.resolvedOptions().locale.startsWith(lang)) {
    const locale = navigator.language.startsWith(lang) ? navigator.language : lang;
    dateFormats = [
      new Intl.DateTimeFormat(locale, {
        day: "numeric",
        month: "short",
        hour: "numeric",
        minute: "2-digit",
      }),
      new Intl.DateTimeFormat(locale, { dateStyle: "medium" }),
    ];
  }
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return dateFormats[isThisYear ? 0 : 1].format(time);
}

/** @param {Summary} summary */
function progressOf({ game, draft }) {
  const [givens, filled] = [countDigits(game.givens), countDigits(game.entries)];
  if (draft) return t("library-draft", { count: givens });
  if (doubtful(game).length > 0) return t("review-doubts", { count: doubtful(game).length });
  if (filled === 0) return t("library-fresh");
  return t("library-progress", { filled, total: sizeOf(game) ** 2 - givens });
}

/**
 * The walls of a killer's cages or a jigsaw's regions, as a path. A killer may have nothing else to
 * be known by.
 * @param {Summary["game"]} game
 */
function wallsOf(game) {
  const cells = cellsOf(game);
  /** @param {number} cell */
  const part = (cell) =>
    game.rules?.cages ? cageAt(game, cell) : game.rules?.regions?.[cells.indexOf(cell)];
  /** @type {(cell: number, next: number) => boolean} */
  const areApart = (cell, next) => cells.includes(next) && part(cell) !== part(next);
  const walls = cells.map((cell) => {
    const { row, column } = place(cell);
    const right = column < 9 && areApart(cell, cell + 1) ? `M${column} ${row}v-1` : "";
    return right + (areApart(cell, cell + 9) ? `M${column} ${row}h-1` : "");
  });
  return walls.join("");
}

/**
 * The photo; or else the pattern of the digits, since they would be too small to read.
 * @param {Summary} summary
 */
function pictureOf({ game, thumbnail }) {
  const src = thumbnail && thumbnailUrl(thumbnail);
  if (src) return h("img", { class: "thumbnail", src, alt: "" });
  const side = sizeOf(game);
  /** @type {(grid: string, kind: string) => Node} */
  const squares = (grid, kind) => {
    /** @type {(digit: string, cell: number) => string} */
    const square = (digit, cell) =>
      digit === "0" ? "" : `M${cell % 9}.1 ${Math.floor(cell / 9)}.1h.8v.8h-.8z`;
    return svg("path", { class: kind, d: [...grid].map(square).join("") });
  };
  const frame = { class: "thumbnail", viewBox: `-0.5 -0.5 ${side + 1} ${side + 1}` };
  return svg(
    "svg",
    { ...frame, "aria-hidden": true },
    game.rules && svg("path", { class: "walls", d: wallsOf(game) }),
    squares(game.givens, "givens"),
    squares(game.entries, "entries"),
  );
}

/** @param {Summary} summary */
export function described(summary) {
  const words = [h("b", {}, progressOf(summary)), " ", h("small", {}, dateOf(summary.changed))];
  return [pictureOf(summary), h("span", {}, ...words)];
}

/** @param {string} id */
function openGame(id) {
  return attempt(t("busy-reading"), async (signal) => {
    if (!(await resume(id, {}, signal))) update({ notice: { message: t("library-damaged") } });
  });
}

/** @param {Summary} summary */
function askToDelete(summary) {
  showDialog(
    t("library-delete-title"),
    h("div", { class: "game" }, ...described(summary)),
    h("p", {}, t("library-delete-help")),
    row(
      button(t("cancel"), () => dialog.close()),
      button(
        t("library-delete"),
        closing(() => shelves.remove(summary.id)),
        { kind: "warn", icon: "bin" },
      ),
    ),
  );
}

/** @param {Summary} summary */
function item(summary) {
  const opener = { type: "button", class: "game", onclick: () => openGame(summary.id) };
  return h(
    "li",
    { "data-game": summary.id },
    h("button", opener, ...described(summary)),
    button(t("library-delete"), () => askToDelete(summary), { kind: "bare", icon: "bin" }),
  );
}

function saveAll() {
  return attempt(t("busy-writing"), async (signal) =>
    download(await writeBackup(signal), "gridlens"),
  );
}

/**
 * Adds the games of a file that `saveAll` wrote.
 * @param {Blob} file
 * @param {AbortSignal} signal
 */
export async function bringBack(file, signal) {
  const outcome = await readBackup(file, signal);
  if (!outcome) return update({ notice: { message: t("library-newer") } });
  const { added, whole, stored } = outcome;
  const news = added > 0 ? t("library-added", { count: added }) : t("library-none-added");
  update({ home: true, framing: null });
  if (!stored) warn("not-kept");
  else if (whole) tell(news);
  else update({ notice: { message: t("library-cut-off"), more: [news] } });
}

export function gameList() {
  const games = shelves.list();
  if (games.length === 0) return null;
  const showMore = () => {
    listed += 4 * BATCH;
    update({});
  };
  return h(
    "section",
    { class: "stack library", id: "library" },
    h("h3", {}, t("library", { count: games.length })),
    h("ul", {}, ...games.slice(0, listed).map(item)),
    games.length > listed && button(t("library-more"), showMore),
    h("p", { class: "quiet" }, t("library-where")),
    h(
      "div",
      { class: "row" },
      button(t("library-print"), offerPrinting, { kind: "plain", icon: "print" }),
      button(t("library-save"), saveAll, { kind: "plain", icon: "download" }),
      button(t("library-restore"), chooseFile, { kind: "plain", icon: "open" }),
    ),
  );
}
