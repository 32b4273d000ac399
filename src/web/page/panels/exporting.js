// Taking a puzzle out: as a file, a link, a picture or a document.

import { asSheet, reasonedSheet, shownSheet } from "../core/analysis.js";
import { h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { countDigits } from "../core/game.js";
import { linkTo } from "../core/link.js";
import { positionsOf, turnsOf } from "../core/moves.js";
import { formats } from "../core/rules.js";
import { state } from "../core/state.js";
import { attempt } from "../core/tasks.js";
import { t } from "../core/words.js";
import { button, choice, closing, showDialog } from "./controls.js";
import { download } from "./download.js";
import { hintOptions } from "./hinting.js";

/** The countries of `LETTER_COUNTRIES` in `src/cli/locale.rs`. */
const USES_LETTER = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/;
export const paper = USES_LETTER.test(navigator.language) ? "letter" : "a4";
const PICTURES = ["png", "jpg", "webp", "svg", "pdf", "gif", "html"];
/** These hold no grid, so a bare puzzle would leave them empty. */
const WORDS = ["md", "txt"];

const positions = () => positionsOf(state).map((position) => asSheet(position));

/**
 * Sorts formats under headings, so that nobody loses their work to one that cannot hold it.
 * @template T
 * @param {[engine.Setup["formats"][number], T][]} offers
 * @returns {[string, T[]][]}
 */
function byWhatTheyKeep(offers) {
  const { entries, notes, cornerMarks = [] } = state.game;
  /** @param {boolean} keeps */
  const those = (keeps) => offers.filter(([format]) => format.keeps_progress === keeps);
  /** @type {Record<string, typeof offers>} */
  const groups =
    countDigits(entries) > 0 || [...notes, ...cornerMarks].some(Boolean)
      ? { "save-with-work": those(true), "save-without-work": those(false) }
      : { "save-others": offers };
  const filled = Object.entries(groups).filter(([, group]) => group.length > 0);
  return filled.map(([key, group]) => [t(key), group.map(([, offer]) => offer)]);
}

export function offerFormats() {
  const files = formats().filter(({ extension }) => extension);
  const [own] = files.filter(({ id }) => id === "json");
  const others = files.filter((format) => format !== own);
  const { cornerMarks = [], struck } = state.game;
  /** @param {engine.Setup["formats"][number]} format */
  const save = ({ id, extension = "txt" }) =>
    closing(() =>
      attempt(t("busy-writing"), async (signal) =>
        download(await engine.convert(positions(), id, signal), extension),
      ),
    );
  showDialog(
    t("save"),
    h("p", { class: "quiet" }, t("save-help")),
    button(own.name, save(own), { kind: "primary", icon: "download" }),
    [...cornerMarks, ...struck].some(Boolean) && h("p", { class: "quiet" }, t("save-marks")),
    ...byWhatTheyKeep(others.map((format) => [format, button(format.name, save(format))])).flatMap(
      ([heading, buttons]) => [h("h3", {}, heading), h("div", { class: "tiles" }, ...buttons)],
    ),
  );
}

/** @param {HTMLInputElement} field */
function copy(field) {
  field.select();
  // Over plain HTTP, as on the home network, browsers offer only the older way.
  if (navigator.clipboard)
    return navigator.clipboard.writeText(field.value).then(
      () => true,
      () => false,
    );
  return Promise.resolve(document.execCommand("copy"));
}

/**
 * @param {string} name
 * @param {string} link
 */
function linkRow(name, link) {
  const field = h("input", { type: "text", readonly: true, value: link, "aria-label": name });
  const copier = button(
    t("copy"),
    async () => (await copy(field)) && copier.replaceChildren(t("copied")),
  );
  copier.setAttribute("aria-live", "polite");
  return h("div", { class: "link" }, h("span", {}, name), field, copier);
}

export function offerLinks() {
  return attempt(t("busy-writing"), async (signal) => {
    const sites = formats().filter(({ extension }) => !extension);
    const sheet = asSheet(state.game);
    const links = await Promise.all(
      sites.map(async ({ id }) => (await engine.convert([sheet], id, signal)).text()),
    );
    const groups = byWhatTheyKeep(
      sites.map((site, index) => [site, linkRow(site.name, links[index].trim())]),
    );
    showDialog(
      t("share"),
      h("p", { class: "quiet" }, t("share-help")),
      linkRow(t("share-here"), linkTo(sheet)),
      ...groups.flatMap(([heading, rows]) => [h("h3", {}, heading), ...rows]),
    );
  });
}

/** @typedef {{command: string, options: engine.Options}} Subject */

/**
 * What can be exported now. First comes what is on the screen.
 * @returns {[Subject, string][]}
 */
function subjects() {
  const { teaching } = state;
  /** @type {(command: string, options: engine.Options, key: string) => [Subject, string]} */
  const subject = (command, options, key) => [{ command, options }, t(key)];
  const [solution, steps] = [
    subject("solve", {}, "solution"),
    subject("solve", { steps: true }, "steps"),
  ];
  if (teaching?.kind === "check") {
    return [
      subject(
        "check",
        { reveal: teaching.reveal, why: teaching.why, turns: turnsOf(state) },
        "export-check",
      ),
      solution,
      steps,
    ];
  }
  if (teaching?.kind === "hint")
    return [subject("hint", hintOptions(teaching.level, teaching.asked), "hint"), solution, steps];
  if (teaching?.kind !== "solve") return [subject("read", {}, "export-puzzle"), solution, steps];
  if (teaching.step === null) return [solution, steps];
  return [subject("solve", { step: teaching.step + 1 }, "export-step"), solution, steps];
}

/**
 * @param {Subject} subject
 * @param {string} view
 * @param {string} format
 */
function exportAs({ command, options }, view, format) {
  return attempt(t("busy-writing"), async (signal) => {
    const { photo, source, candidates } = state;
    const sheet = await (command === "hint" ? reasonedSheet() : shownSheet());
    const wanted = { ...options, export: format, view, candidates, paper };
    const where = photo?.corners ? { corners: photo.corners } : { grid: source?.grid };
    const onPhoto = { ...wanted, ...where, page: source?.page, sheet: JSON.stringify(sheet) };
    const file =
      photo && source && view !== "clean"
        ? await engine.exported(command, source.file, onPhoto, signal)
        : await engine.exported(command, sheet, wanted, signal);
    download(file, format);
  });
}

export function offerExports() {
  const choices = subjects();
  const views = state.photo ? ["photo", "crop", "flat", "clean"] : [];
  /** @type {(subject: Subject, view: string) => void} */
  const show = (subject, view) => {
    const named = views.map((id) => /** @type {[string, string]} */ ([id, t(`export-view-${id}`)]));
    const endings = (subject.command === "read" ? PICTURES : [...PICTURES, ...WORDS]).map(
      (format) =>
        button(
          t(`export-${format}`),
          closing(() => exportAs(subject, view, format)),
        ),
    );
    showDialog(
      t("download"),
      choice(t("export-what"), choices, subject, (chosen) => show(chosen, view)),
      views.length > 0 && choice(t("export-view"), named, view, (chosen) => show(subject, chosen)),
      h("h3", {}, t("export-format")),
      h("div", { class: "tiles" }, ...endings),
    );
  };
  show(choices[0][0], state.view === "photo" ? "photo" : "clean");
}
