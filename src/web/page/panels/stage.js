// The grid: what is drawn on the board or the photo, and the 81 cells that lie over it.

import { byId, h, patch } from "../core/dom.js";
import { CELLS, DIGITS, author, cellIndex, digitAt, doubtful, place } from "../core/game.js";
import { cellsOf, digitsOf, layout, sizeOf } from "../core/rules.js";
import { shownNow } from "../core/shown.js";
import { marksAt, state } from "../core/state.js";
import { t } from "../core/words.js";
import * as board from "../draw/board.js";
import * as geometry from "../draw/geometry.js";
import * as kinds from "../draw/kinds.js";
import { paint, unprinted } from "../draw/scene.js";
import { image, onStage, putAt, share } from "../draw/surface.js";
import { isWatching, put, select, toggleMark } from "./editing.js";
import { isPicked, listenForStrokes } from "./outlining.js";

/** @import { Shown } from "../core/shown.js" */
/** @import { Photo } from "../core/state.js" */
/** @import { Projection } from "../draw/geometry.js" */
/** @import { Scene } from "../draw/scene.js" */

/** How near a mouse must click to a candidate, in cells. Further off, it selects the cell. */
const CANDIDATE_REACH = 0.14;

const cells = CELLS.map((cell) => h("div", { role: "gridcell", "data-cell": cell }));
/** The cell that Tab comes back to. */
let resting = 0;

const namesCells = () => state.teaching !== null || state.view === "design";
const boardProjection = () =>
  geometry.filling(namesCells() ? geometry.numbered : geometry.flat, sizeOf(state.game));

/** The photo tells nothing until it is asked; the board shows a clash at once. */
const clashing = () =>
  isWatching() || state.view === "photo" ? [] : (state.analysis?.clashes ?? []).map(cellIndex);

export function buildStage() {
  const rows = DIGITS.map((row) => h("div", { role: "row" }, ...cells.slice(row * 9 - 9, row * 9)));
  byId("cells").append(...rows);
  cells.forEach((element, cell) => listen(element, cell));
  listenForStrokes();
}

/** @param {number} cell */
export const focusCell = (cell) => cells[cell].focus({ preventScroll: true });

/**
 * @param {HTMLElement} element
 * @param {number} cell
 */
function listen(element, cell) {
  let byMouse = false;
  element.onpointerdown = (event) => (byMouse = event.pointerType === "mouse");
  element.onfocus = () => {
    if (element.matches(":focus-visible") && state.selected !== cell && !isWatching()) select(cell);
  };
  element.onclick = (event) => {
    const digit = byMouse && candidateUnder(event, cell);
    if (isWatching()) return;
    if (!digit) select(state.selected === cell && !byMouse ? null : cell);
    else if (state.noting || event.shiftKey) toggleMark(cell, digit);
    else if (marksAt(cell).includes(String(digit))) put(cell, digit);
    else select(cell);
  };
  element.oncontextmenu = (event) => {
    const digit = byMouse && !isWatching() && candidateUnder(event, cell);
    if (!digit) return;
    event.preventDefault();
    toggleMark(cell, digit);
  };
}

/**
 * @param {MouseEvent} event
 * @param {number} cell
 */
function candidateUnder(event, cell) {
  if (state.view !== "board" || !state.candidates || digitAt(state.game, cell)) return undefined;
  const [x, y] = onStage(event);
  return digitsOf(state.game).find((digit) => {
    const at = boardProjection()(...geometry.noteCentre(cell, digit, layout()?.keypad));
    return Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) < CANDIDATE_REACH;
  });
}

export function drawStage() {
  const photo = state.view === "photo" ? state.photo : null;
  const dark = photo ? photo.dark : document.documentElement.dataset.theme === "dark";
  byId("stage").className = `paper ${dark ? "dark" : ""} ${photo ? "photo" : ""}`;

  const shown = shownNow();
  let project = boardProjection();
  if (photo) {
    const [matrix, toPhoto] = [geometry.closeUp(photo.mesh), geometry.throughMesh(photo.mesh)];
    project = (x, y) => geometry.moved(matrix, toPhoto(x, y));
    patch(byId("backdrop"), image(photo.picture, matrix));
  } else {
    patch(byId("backdrop"));
  }
  const numbers = namesCells() ? advice(board.numbering(sizeOf(state.game))) : [];
  const scene = photo ? overPhoto(photo, shown) : onBoard(shown);
  byId("marks").replaceChildren(...paint([...scene, ...numbers], project));
  drawCells(shown, project);
}

/**
 * A design is printed for others to solve, without the marks that were for its setter.
 * @param {Scene} scene
 */
const advice = (scene) => (state.view === "design" ? unprinted(scene) : scene);

/**
 * Tints go under the digits and all else over them.
 * @param {Scene} scene
 */
function layers(scene) {
  const isTint = (/** @type {Scene[number]} */ item) =>
    item.paint === "wash" && item.ink !== "paper";
  return { under: scene.filter(isTint), over: scene.filter((item) => !isTint(item)) };
}

/** @param {Shown} shown */
function onBoard({ game, marks, corners, scene }) {
  const playing = !isWatching();
  const { under, over } = layers(advice(scene));
  return [
    ...board.shading(game.givens),
    ...(playing && scene.length === 0 ? board.attention(clashing()) : []),
    ...(playing && scene.length === 0 ? kinds.chosenCage() : []),
    ...under,
    ...advice(board.clashes(clashing())),
    ...kinds.ruling(),
    ...kinds.sketch(),
    ...(playing ? board.doubts() : []),
    ...board.digits(game),
    ...board.smallDigits(game, marks, corners),
    ...over,
    ...board.cursor(playing ? state.selected : null),
  ];
}

/**
 * What the paper shows is not drawn again. Any other digit is written over it: a correction too,
 * since it may really be a move. Only while the two are being compared does a correction stand
 * beside the paper's digit, like the rest of the reading.
 * @param {Photo} photo
 * @param {Shown} shown
 */
function overPhoto(photo, { game, scene }) {
  const playing = !isWatching();
  const comparing = playing && scene.length === 0;
  /** @param {number} cell */
  const isRead = (cell) => author(game, cell) === "given" || state.game.confirmed.includes(cell);
  // A solve must be right to look at, whatever a doubtful entry really is.
  const unclear = playing ? [] : doubtful(state.game).filter((cell) => !isRead(cell));
  /** @param {number} cell */
  const differs = (cell) => Number(photo.digits[cell]) !== digitAt(game, cell);
  const changed = CELLS.filter(
    (cell) => (differs(cell) && !(comparing && isRead(cell))) || unclear.includes(cell),
  );
  const kept = CELLS.filter((cell) => !changed.includes(cell));
  /** @param {number} cell */
  const isInked = (cell) => photo.inked?.includes(cell) ?? photo.digits[cell] !== "0";
  return [
    ...board.veils(changed.filter((cell) => isInked(cell) || isRead(cell))),
    ...(playing ? board.doubts() : []),
    ...board.digits(game, changed),
    ...(comparing ? board.badges(kept) : []),
    ...scene,
    ...board.cursor(playing ? state.selected : null),
  ];
}

/**
 * @param {Shown} shown
 * @param {Projection} project
 */
function drawCells(shown, project) {
  const used = cellsOf(state.game);
  resting = state.selected ?? (used.includes(resting) ? resting : 0);
  byId("cells").classList.toggle("drawing", state.tool !== null);
  byId("cells").setAttribute("aria-label", t("grid"));
  cells.forEach((element, cell) => {
    element.hidden = !used.includes(cell);
    if (cell % 9 === 0) /** @type {HTMLElement} */ (element.parentElement).hidden = element.hidden;
    const local = geometry.nearby(project, geometry.centre(cell));
    putAt(element, [local.e, local.f]);
    element.style.width = share(Math.abs(local.a));
    element.style.height = share(Math.abs(local.d));
    element.tabIndex = cell === resting ? 0 : -1;
    element.setAttribute("aria-selected", String(cell === state.selected));
    element.setAttribute("aria-label", describe(shown, cell));
  });
}

/**
 * A cell in words.
 * @param {Shown} shown
 * @param {number} cell
 */
export function describe({ game, marks, corners }, cell) {
  const writer = author(game, cell);
  const small = writer ? "" : [...marks(cell)].join(" ");
  const playing = !isWatching();
  const parts = [
    t("cell", place(cell)),
    layout()?.places[cell],
    isPicked(cell) && t("cell-picked"),
    writer ? t(`cell-${writer}`, { digit: digitAt(game, cell) }) : t("cell-empty"),
    small && t(state.candidates ? "cell-candidates" : "cell-notes", { digits: small }),
    !writer && corners?.[cell] && t("cell-corner-marks", { digits: [...corners[cell]].join(" ") }),
    clashing().includes(cell) && t("cell-clash"),
    playing && doubtful(game).includes(cell) && t("cell-doubt"),
  ];
  return parts.filter(Boolean).join(", ");
}
