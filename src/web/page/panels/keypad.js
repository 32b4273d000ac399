// The nine digits, and the tools beneath them.

import { h } from "../core/dom.js";
import { countDigits, digitAt } from "../core/game.js";
import { digitsOf, sizeOf } from "../core/rules.js";
import { marksAt, redo, state, undo } from "../core/state.js";
import { t } from "../core/words.js";
import { button } from "./controls.js";
import { isWatching, press, toggleCandidates, toggleCornering, toggleNoting } from "./editing.js";

export function keypad() {
  const onPhoto = state.view === "photo";
  if (state.framing || state.tool || isWatching() || (onPhoto && state.selected === null))
    return [];
  const small = state.noting && state.view === "board";
  const group = { class: small ? "digits small" : "digits", role: "group" };
  return [
    h(
      "div",
      { ...group, "aria-label": t(small ? "notes" : "digits") },
      ...digitsOf(state.game).map(key),
      onPhoto && eraser(),
    ),
    !onPhoto && h("div", { class: "tools" }, ...tools()),
  ];
}

/** @param {number} digit */
function key(digit) {
  const { game, selected, spotlight, noting, view } = state;
  const placed = (game.givens + game.entries).replace(new RegExp(`[^${digit}]`, "g"), "");
  const isOpen = selected !== null && !digitAt(game, selected);
  const marks = isOpen && (state.cornering ? game.cornerMarks?.[selected] : marksAt(selected));
  const noted = noting && view === "board" && Boolean(marks && marks.includes(String(digit)));
  return button(String(digit), () => press(digit), {
    kind: view === "board" && countDigits(placed) >= sizeOf(game) ? "raised spent" : "raised",
    pressed: noted || digit === spotlight,
  });
}

/** On a photo, "empty" is an answer like any digit. */
const eraser = () => button(t("erase"), () => press(0), { kind: "bare", icon: "erase" });

function tools() {
  const { view, past, future, selected, noting, cornering, candidates } = state;
  const playing = view === "board";
  return [
    button(t("undo"), undo, { icon: "undo", repeats: true, disabled: past.length === 0 }),
    button(t("redo"), redo, { icon: "redo", repeats: true, disabled: future.length === 0 }),
    button(t("erase"), () => press(0), { icon: "erase", disabled: selected === null }),
    playing &&
      button(t(candidates ? "strike" : "notes"), toggleNoting, {
        icon: "pencil",
        pressed: noting && !cornering,
      }),
    playing &&
      button(t("corner-marks"), toggleCornering, { icon: "cornerMark", pressed: cornering }),
    playing &&
      button(t("candidates"), toggleCandidates, { icon: "candidates", pressed: candidates }),
  ];
}
