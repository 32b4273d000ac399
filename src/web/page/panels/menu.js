// The bar at the top, and the menu that it opens.

import { h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { isEmpty } from "../core/game.js";
import { state, update } from "../core/state.js";
import { attempt } from "../core/tasks.js";
import { t, useWords } from "../core/words.js";
import { list } from "../library/shelves.js";
import { button, choice, closing, dialog, showDialog } from "./controls.js";
import { designFromThis } from "./design.js";
import { showView } from "./editing.js";
import { offerExports, offerFormats, offerLinks } from "./exporting.js";
import { showKeys } from "./keyboard.js";
import { offerRules } from "./kinds.js";
import { askWhatIsKnown } from "./knowing.js";
import { listLessons } from "./lessons.js";
import { chooseFile, takePhoto } from "./opening.js";

/** @type {[string, string][]} Each in its own language, for those who cannot read the other. */
const LANGUAGES = [
  ["en", "English"],
  ["it", "Italiano"],
];

export const goHome = () => update({ home: true, framing: null });

export function bar() {
  const { home, photo, view, framing } = state;
  const logo = h("img", { src: "icon.svg", alt: "", width: 30, height: 30 });
  const brand = h(
    "button",
    { onclick: goHome, "aria-label": t("home") },
    logo,
    h("span", {}, "gridlens"),
  );
  /** @type {["photo" | "board", string][]} */
  const views = [
    ["photo", t("view-photo")],
    ["board", t("view-board")],
  ];
  return [
    h("h1", {}, brand),
    !home && photo && !framing && view !== "design" && choice(t("view"), views, view, showView),
    !home && button(t("take-photo"), takePhoto, { kind: "bare", icon: "camera" }),
    button(t("menu"), showMenu, { kind: "bare", icon: "menu" }),
  ];
}

/** @param {string} lang */
function switchLanguage(lang) {
  dialog.close();
  return attempt(t("busy-thinking"), async () => {
    const setup = await engine.setup(lang);
    useWords(setup.lang, setup.words);
    // What the engine has said so far is in the old language.
    update({ setup, lang, teaching: null });
  });
}

function showLibrary() {
  goHome();
  document.getElementById("library")?.scrollIntoView();
}

function showMenu() {
  const has = !isEmpty(state.game);
  /** @type {(key: string, icon: import("../draw/icons.js").Icon, act: () => unknown) => Node} */
  const item = (key, icon, act) => button(t(key), closing(act), { icon });
  /** @type {[typeof state.theme, string][]} */
  const themes = [
    ["auto", t("theme-auto")],
    ["light", t("theme-light")],
    ["dark", t("theme-dark")],
  ];
  const items = [
    item("new", "plus", goHome),
    list().length > 0 && item("library-open", "list", showLibrary),
    item("open-file", "open", chooseFile),
    has && item("save", "download", offerFormats),
    has && item("download", "image", offerExports),
    has && item("share", "link", offerLinks),
    has && !state.home && item("print", "print", () => print()),
    has && state.view !== "design" && item("design-this", "pencil", designFromThis),
    !state.home && item("rules", "grid", offerRules),
    item("lessons", "book", listLessons),
    item("knows", "hint", askWhatIsKnown),
    item("keys", "keys", showKeys),
  ];
  showDialog(
    t("menu"),
    h("div", { class: "tiles menu" }, ...items),
    choice(t("language"), LANGUAGES, state.setup.lang, switchLanguage),
    choice(t("theme"), themes, state.theme, (theme) => {
      update({ theme });
      showMenu();
    }),
  );
}
