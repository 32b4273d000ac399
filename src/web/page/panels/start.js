// The first screen: a photo first, and the other ways in beneath it.

import { h, svg } from "../core/dom.js";
import { CELLS, fromSheet, isEmpty } from "../core/game.js";
import { state, update } from "../core/state.js";
import { t } from "../core/words.js";
import { digits, lines } from "../draw/board.js";
import { paint } from "../draw/scene.js";
import { button } from "./controls.js";
import { designAnew } from "./design.js";
import { gameList } from "./games.js";
import { offerKinds } from "./kinds.js";
import { askForText, chooseFile, newPuzzle, takePhoto, trySample } from "./opening.js";

/** A puzzle being solved from the top down. */
const ILLUSTRATION = {
  givens: "020059070000603500000004908500000043000000000790000002305900000001502000070480090",
  entries: "403800106819070024657210030062198700134720000000000000000000000000000000000000000",
};

function illustration() {
  const scene = [...lines(), ...digits({ ...fromSheet(ILLUSTRATION), deduced: CELLS })];
  /** @type {import("../draw/geometry.js").Projection} */
  const curled = (x, y) => [x + 0.012 * (y - 4.5) * (x - 4.5), y + 0.007 * (x - 4.5) ** 2];
  const picture = svg("svg", { viewBox: "-0.8 -0.7 10.6 10.6" }, ...paint(scene, curled));
  return h(
    "div",
    { class: "viewfinder", "aria-hidden": true },
    h("div", { class: "paper" }, picture),
  );
}

export function startScreen() {
  const resume = () => update({ home: false });
  const levels = state.setup.difficulties.map(({ id, name }) =>
    button(name, () => newPuzzle(id), { kind: "raised" }),
  );
  const canResume = !isEmpty(state.game) || state.view === "design";
  return [
    illustration(),
    h(
      "section",
      { class: "stack pitch" },
      h("h2", { tabindex: -1 }, t("start-title")),
      h("p", {}, t("start-text")),
      canResume && button(t("start-resume"), resume, { kind: "raised large", icon: "forward" }),
      button(t("take-photo"), takePhoto, { kind: "primary large camera", icon: "camera" }),
      h(
        "div",
        { class: "tiles" },
        button(t("start-choose"), chooseFile, { kind: "raised choose", icon: "image" }),
        button(t("start-sample"), trySample, { kind: "raised", icon: "grid" }),
      ),
      h(
        "p",
        { class: "quiet" },
        h("span", { class: "desk" }, t("start-drop"), " "),
        t("start-privacy"),
      ),
    ),
    h(
      "section",
      { class: "stack others" },
      h("h3", {}, t("start-new")),
      h("div", { class: "row fill" }, ...levels),
      h(
        "div",
        { class: "row" },
        button(t("kinds"), () => offerKinds(), { kind: "plain", icon: "grid" }),
        button(t("type"), () => askForText(), { kind: "plain", icon: "keys" }),
        button(t("design"), designAnew, { kind: "plain", icon: "pencil" }),
      ),
    ),
    gameList(),
  ];
}
