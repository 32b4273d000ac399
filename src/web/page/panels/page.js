// Puts the state on the screen, and tells a screen reader what changed.

import { byId, h, patch } from "../core/dom.js";
import { NO_DIGITS, countDigits } from "../core/game.js";
import { sizeOf } from "../core/rules.js";
import { currentFrame, shownNow } from "../core/shown.js";
import { state, update } from "../core/state.js";
import { speak } from "../core/tasks.js";
import { t } from "../core/words.js";
import { button, card, paragraphs, row } from "./controls.js";
import { drawFraming, framingCard } from "./corners.js";
import { designCard, designChoices, solutionsCard } from "./design.js";
import { keypad } from "./keypad.js";
import { kindNotes } from "./kinds.js";
import { bar, goHome } from "./menu.js";
import { toolCard } from "./outlining.js";
import { rulesQuery } from "./querying.js";
import { pickers, reviewCard } from "./review.js";
import { solve, solveCard } from "./solving.js";
import { describe, drawStage } from "./stage.js";
import { startScreen } from "./start.js";
import { hint, hintCard } from "./hinting.js";
import { check, checkCard, confirmButton, spokenText } from "./teacher.js";

/** @import { State } from "../core/state.js" */

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function currentCard() {
  const { framing, teaching, view, photo } = state;
  if (framing) return framingCard(framing);
  if (state.tool) return toolCard();
  if (teaching?.kind === "check") return checkCard(teaching);
  if (teaching?.kind === "hint") return hintCard(teaching);
  if (teaching?.kind === "solve") return solveCard(teaching);
  if (teaching?.kind === "solutions") return solutionsCard(teaching);
  if (view === "design") return designCard();
  return view === "photo" && photo ? reviewCard(photo) : boardCard();
}

/** Quiet while all is well: a line on how far the game is. */
function boardCard() {
  const { game, analysis, selected, photo } = state;
  if (analysis?.solved) {
    const again = button(t("new"), goHome, { kind: "primary" });
    return card({ title: t("play-solved"), tone: "good" }, row(again));
  }
  const left = t("play-left", {
    count: sizeOf(game) ** 2 - countDigits(game.givens + game.entries),
  });
  const untouched = selected === null && game.entries === NO_DIGITS;
  const clashes = (analysis?.clashes.length ?? 0) > 0;
  const line = clashes ? t("play-clash") : untouched ? t("play-help") : left;
  return h(
    "div",
    { class: "stack status" },
    h("p", { class: clashes ? "clash" : "quiet" }, line),
    confirmButton(),
    ...(photo ? [] : pickers()),
    legend(),
  );
}

function legend() {
  const kinds = ["given", "entry", "deduced", "guess"].map((kind) =>
    h("li", {}, h("b", { class: `key-${kind}`, "aria-hidden": true }, "5"), t(`legend-${kind}`)),
  );
  return h("ul", { class: `legend paper ${document.documentElement.dataset.theme}` }, ...kinds);
}

function choices() {
  const { framing, view, teaching } = state;
  if (framing || state.tool) return [];
  if (view === "design") return designChoices();
  /** @type {(kind: "check" | "hint" | "solve", icon: "check" | "hint" | "grid", act: () => unknown) => Node} */
  const one = (kind, icon, act) =>
    button(t(kind), act, { kind: teaching?.kind === kind ? "current" : "primary", icon });
  return [
    one("check", "check", () => check()),
    one("hint", "hint", hint),
    one("solve", "grid", () => solve()),
  ];
}

function notice() {
  if (!state.notice) return null;
  const { message, more = [], action, good } = state.notice;
  if (good) return h("p", { class: "toast" }, message);
  return card(
    { title: message, tone: "bad", close: () => update({ notice: null }) },
    ...paragraphs(more),
    action && button(action.label, action.run, { kind: "primary" }),
  );
}

function busy() {
  if (!state.busy) return null;
  const cancel = button(t("cancel"), state.busy.cancel, { kind: "plain" });
  return h("div", { class: "waiting-for" }, state.busy.label, cancel);
}

export function render() {
  const dark = state.theme === "auto" ? prefersDark.matches : state.theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  const colour = getComputedStyle(document.documentElement).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);

  patch(byId("bar"), ...bar());
  const home = state.home && !state.framing;
  // A notice takes room of its own, so it covers nothing.
  const above = home ? byId("start") : byId("card");
  if (byId("notice").nextElementSibling !== above) above.before(byId("notice"));
  patch(byId("notice"), notice());
  patch(byId("busy"), busy());
  byId("start").hidden = !home;
  byId("game").hidden = home;
  if (home) return patch(byId("start"), ...startScreen());
  byId("cells").hidden = state.framing !== null;
  byId("handles").hidden = state.framing === null;
  if (state.framing) drawFraming(state.framing);
  else drawStage();
  const { teaching, view, framing, selected } = state;
  const cards = [currentCard(), rulesQuery()];
  // All else rests on the rules, so a question about them comes first when nothing is in hand.
  if (!teaching && selected === null) cards.reverse();
  patch(byId("card"), ...cards, ...kindNotes());
  byId("game").classList.toggle("stepping", teaching?.kind === "solve" && teaching.step !== null);
  byId("game").classList.toggle("teaching", teaching !== null);
  byId("game").classList.toggle(
    "designing",
    (view === "design" || state.tool !== null) && !framing,
  );
  byId("game").classList.toggle("writing", state.selected !== null);
  patch(byId("keypad"), ...keypad());
  patch(byId("choices"), ...choices());
}

/** @param {State} before */
export function refresh(before) {
  const hadFocus = document.activeElement;
  render();
  if (before.home !== state.home || before.id !== state.id) scrollTo(0, 0);
  if (state.notice && state.notice !== before.notice) {
    byId("notice").scrollIntoView({ block: "nearest" });
  }
  // What had the focus may be gone, and a keyboard would have to start again from the top.
  if (
    hadFocus instanceof HTMLElement &&
    hadFocus !== document.body &&
    !hadFocus.offsetParent &&
    !hadFocus.closest("dialog[open]")
  ) {
    const next = state.home ? byId("start").querySelector("h2") : byId("card");
    next?.focus({ preventScroll: true });
  }
  announce(before);
  if (before.candidates !== state.candidates && currentFrame()) void askAgain();
}

/** A step's candidates are part of its scene. */
function askAgain() {
  return state.teaching?.kind === "solve" ? solve(state.teaching.step) : hint();
}

/** @param {State} before */
function announce(before) {
  const { teaching, game, selected, analysis, design, photo } = state;
  const cardText = () => byId("card").querySelector("h2, p")?.textContent ?? "";
  const worse = (analysis?.clashes.length ?? 0) > (before.analysis?.clashes.length ?? 0);
  if (teaching && teaching !== before.teaching) speak(...spokenText(teaching));
  else if (design !== before.design || photo !== before.photo || worse) speak(cardText());
  else if (analysis?.solved && !before.analysis?.solved) speak(cardText());
  else if (game !== before.game && selected !== null) speak(describe(shownNow(), selected));
}
