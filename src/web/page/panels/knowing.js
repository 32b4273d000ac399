// The setting of which techniques the player knows, from which hints start.

import { h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { state, update } from "../core/state.js";
import { attempt } from "../core/tasks.js";
import { t } from "../core/words.js";
import { button, showDialog } from "./controls.js";

/** Everyone knows the singles, and can guess. */
const UNASKED = ["hidden-single", "guess"];

export function askWhatIsKnown() {
  return attempt(t("busy-thinking"), async (signal) => {
    const families = await engine.lessons(signal);
    show(families.filter(({ techniques }) => !techniques.some(({ id }) => UNASKED.includes(id))));
  });
}

/** @param {{name: string, techniques: engine.Named[]}[]} families */
function show(families) {
  /** @param {engine.Named} technique */
  const toggle = ({ id, name }) => {
    const pressed = state.knows.includes(id);
    const knows = pressed ? state.knows.filter((other) => other !== id) : [...state.knows, id];
    const choose = () => {
      // A hint that is on show started from other knowledge.
      update({ knows, teaching: state.teaching?.kind === "hint" ? null : state.teaching });
      show(families);
    };
    return button(name, choose, { pressed, repeats: true, icon: pressed ? "check" : undefined });
  };
  showDialog(
    t("knows"),
    h("p", {}, t("knows-help")),
    ...families.flatMap(({ name, techniques }) => [
      h("h3", {}, name),
      h("div", { class: "row" }, ...techniques.map(toggle)),
    ]),
  );
}
