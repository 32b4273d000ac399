// The whole game from the keyboard.

import { byId, h } from "../core/dom.js";
import { digitAt, doubtful } from "../core/game.js";
import { within } from "../core/rules.js";
import { redo, state, undo, update } from "../core/state.js";
import { cancel } from "../core/tasks.js";
import { t } from "../core/words.js";
import { dialog, showDialog } from "./controls.js";
import { browse } from "./design.js";
import * as editing from "./editing.js";
import { pick, takeTool } from "./outlining.js";
import { solve, turnStep } from "./solving.js";
import { focusCell } from "./stage.js";
import { hint } from "./hinting.js";
import { check } from "./teacher.js";

/** Each line of the help: the keys, and the message that says what they do. */
const HELP = [
  ["← ↑ → ↓", "keys-move"],
  ["1 – 9", "keys-digit"],
  ["⇧ 1 – 9", "keys-note"],
  ["⌫ 0", "erase"],
  ["↵", "keys-confirm"],
  ["G", "keys-role"],
  ["N", "notes"],
  ["M", "keys-corner-marks"],
  ["C", "candidates"],
  ["P", "keys-view"],
  ["K", "check"],
  ["H", "hint"],
  ["⇧ S", "solve"],
  ["Ctrl Z", "undo"],
  ["Ctrl Y", "redo"],
  ["Esc", "close"],
];

export function showKeys() {
  const lines = HELP.flatMap(([keys, key]) => [
    h("dt", {}, h("kbd", {}, keys)),
    h("dd", {}, t(key)),
  ]);
  showDialog(t("keys"), h("dl", { class: "keys" }, ...lines));
}

/** @type {Record<string, ((cell: number) => number) | undefined>} */
const MOVES = {
  ArrowLeft: (cell) => (cell % 9 > 0 ? cell - 1 : cell),
  ArrowRight: (cell) => (cell % 9 < 8 ? cell + 1 : cell),
  ArrowUp: (cell) => (cell > 8 ? cell - 9 : cell),
  ArrowDown: (cell) => (cell < 72 ? cell + 9 : cell),
  Home: (cell) => cell - (cell % 9),
  End: (cell) => cell - (cell % 9) + 8,
  PageUp: (cell) => cell % 9,
  PageDown: (cell) => 72 + (cell % 9),
};

/**
 * The cell that has the focus, if one has.
 * @param {KeyboardEvent} event
 */
function focused({ target }) {
  const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
  return cell === undefined ? null : Number(cell);
}

/**
 * While a solve is shown, left and right turn its pages, unless the focus is reading the grid.
 * @param {KeyboardEvent} event
 * @param {(cell: number) => number} to
 */
function move(event, to) {
  const { teaching } = state;
  const from = focused(event) ?? state.selected;
  if (editing.isWatching() && focused(event) === null) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return undefined;
    return () => (teaching?.kind === "solutions" ? browse(teaching.index + by) : turnStep(by));
  }
  const cell = from === null ? 0 : within(state.game, to(from));
  return () => {
    if (!editing.isWatching()) editing.select(cell);
    focusCell(cell);
  };
}

function escape() {
  if (state.busy) cancel();
  else if (state.notice) update({ notice: null });
  else if (state.tool) takeTool(null);
  else if (state.teaching) update({ teaching: null });
  else editing.select(null);
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | false | undefined}
 */
function actionFor(event) {
  const { game, view, selected, photo } = state;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    // While a solve is shown the game is not, so a change to it would go unseen.
    return !editing.isWatching() && { z: event.shiftKey ? redo : undo, y: redo }[key];
  }
  const to = MOVES[event.key];
  if (to) return move(event, to);
  // Any other key does its work once, however long it is held.
  if (event.repeat) return undefined;
  // Where digits themselves need Shift, as in France, it cannot also mean a note.
  if (/^\d$/.test(key)) return () => editing.press(Number(key));
  const shifted = event.shiftKey && /^Digit([1-9])$/.exec(event.code);
  if (shifted) return () => editing.press(Number(shifted[1]), true);

  const reviewing = view === "photo" && selected !== null && !editing.isWatching();
  const confirms = reviewing && focused(event) !== null && doubtful(game).includes(selected);
  const teaches = view !== "design" && !state.tool;
  const cell = focused(event);
  return {
    " ": state.tool !== null && cell !== null && (() => pick(cell)),
    backspace: () => editing.press(0),
    delete: () => editing.press(0),
    enter: confirms && (() => editing.settle(selected, digitAt(game, selected))),
    g:
      reviewing &&
      (() => editing.setRole(editing.roleAt(selected) === "given" ? "entry" : "given")),
    n: editing.toggleNoting,
    m: editing.toggleCornering,
    c: editing.toggleCandidates,
    p: photo !== null && (() => editing.showView(view === "photo" ? "board" : "photo")),
    k: teaches && (() => check()),
    h: teaches && (() => hint()),
    // With Shift, so that no slip of a finger gives the puzzle away.
    s: teaches && event.shiftKey && (() => solve()),
    "?": showKeys,
    escape,
  }[key];
}

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const inField = event.target instanceof HTMLInputElement && event.key in MOVES;
    if (byId("game").hidden || state.framing || dialog.open || event.altKey || inField) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    const wasInGrid = focused(event) !== null;
    action();
    if (wasInGrid && state.selected !== null) focusCell(state.selected);
  });
}
