// Bringing a puzzle in: a photo, a file, pasted text, a link, a sample or a new one.

import { asSheet } from "../core/analysis.js";
import { byId, h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { CELLS, cellName, digitAt, doubtful, fromSheet, isEmpty } from "../core/game.js";
import { decodeHere, pictureOf } from "../core/picture.js";
import { begin, state, update } from "../core/state.js";
import { attempt, complain, tell } from "../core/tasks.js";
import { t } from "../core/words.js";
import { flat } from "../draw/geometry.js";
import { button, closing, dialog, showDialog } from "./controls.js";
import { selection } from "./editing.js";

/** @import { Picture } from "../core/picture.js" */
/** @import { Source } from "../core/state.js" */

export const takePhoto = () => byId("camera").click();
export const chooseFile = () => byId("chooser").click();

/**
 * @param {Blob} file
 * @returns {Source} with grid 0, which stands for the main one
 */
const whole = (file) => ({ file, grid: 0, grids: 1, page: 1, pages: 1 });

/** @param {Blob | string} input */
const open = (input) => read(whole(typeof input === "string" ? new Blob([input]) : input));

/**
 * @param {Source} source
 * @param {{corners?: string, picture?: Picture}} known
 */
export function read(source, known = {}) {
  return attempt(t("busy-reading"), (signal) => load(source, known, signal));
}

export function trySample() {
  return attempt(t("busy-reading"), async (signal) =>
    load(whole(await engine.sample(signal)), {}, signal),
  );
}

/**
 * @param {Source} source
 * @param {{corners?: string, picture?: Picture}} known
 * @param {AbortSignal} signal
 */
async function load(source, { corners, picture }, signal) {
  const { file, page } = source;
  // The browser decodes while the engine reads.
  const local = picture ? Promise.resolve(picture) : decodeHere(file);
  const options = { page, corners, grid: corners ? "" : source.grid || "", ...earlierReading() };
  let report;
  try {
    report = await engine.report("read", file, options, signal);
  } catch (error) {
    if (!(error instanceof engine.EngineError) || error.code !== "no-grid" || corners) throw error;
    const point = () =>
      attempt(t("busy-reading"), async (signal) =>
        frameAnew(await pictureOf(await local, source, signal), source),
      );
    error.more.push(t("review-no-grid"));
    return complain(error, { label: t("corners-offer"), run: point });
  }
  const { reading } = report.display;
  const size = reading.photo?.size;
  const shown = size && (await pictureOf(await local, { file, page, size }, signal));
  signal.throwIfAborted();
  start(report.display, { ...source, ...reading }, shown, corners);
}

/**
 * Lets the user point out a grid that was not found, starting from a square in the middle.
 * @param {Picture} picture
 * @param {Source} source
 */
function frameAnew(picture, source) {
  const reach = 0.35 * Math.min(picture.width, picture.height);
  const [left, right] = [picture.width / 2 - reach, picture.width / 2 + reach];
  const [top, bottom] = [picture.height / 2 - reach, picture.height / 2 + reach];
  const corners = [flat(left, top), flat(right, top), flat(right, bottom), flat(left, bottom)];
  update({ framing: { picture, source, corners }, home: false, notice: null });
}

/** What a new photo of the same puzzle need not ask again. */
function earlierReading() {
  const { game } = state;
  if (!game.doubts) return {};
  const known = { givens: game.givens, entries: "0".repeat(81), notes: {}, doubts: game.doubts };
  return { known: JSON.stringify(known), confirmed: game.confirmed.map(cellName).join(",") };
}

/**
 * @param {engine.Display} display
 * @param {Source} source
 * @param {Picture | undefined} picture
 * @param {string} [corners]
 */
function start({ reading, text }, { file, grid, grids, page, pages }, picture, corners) {
  const confirmed = reading.same_puzzle ? state.game.confirmed : [];
  const { sheet } = reading;
  const kept = confirmed.filter((cell) => state.game.givens[cell] !== "0");
  // Notes that may be misread would mislead on the board, so they stay on the paper.
  const legible = Object.entries(sheet.notes).filter(
    ([cell]) => !sheet.doubts?.notes.includes(cell),
  );
  const doubts = sheet.doubts ? { ...sheet.doubts, notes: [] } : null;
  const game = {
    ...fromSheet({ ...sheet, notes: Object.fromEntries(legible) }),
    doubts,
    confirmed: kept,
  };
  const digits = CELLS.map((cell) => digitAt(game, cell)).join("");
  const photo = picture && reading.photo && { ...reading.photo, picture, digits, corners, text };
  begin(game, {
    past: reading.history.map(fromSheet),
    source: { file, grid, grids, page, pages },
    photo: photo ?? null,
    view: photo ? "photo" : "board",
    role: /[1-9]/.test(game.entries) ? "entry" : "given",
    ...selection(game, doubtful(game)[0] ?? null),
  });
  if (reading.same_puzzle && kept.length > 0) tell(t("same-puzzle"));
}

/** @param {string} difficulty */
export function newPuzzle(difficulty) {
  return attempt(t("busy-making"), async (signal) =>
    begin(fromSheet(await engine.generate(difficulty, signal))),
  );
}

export function askForText() {
  const attributes = { rows: 6, spellcheck: "false", autocapitalize: "off", id: "typed" };
  const field = h("textarea", attributes);
  showDialog(
    t("type"),
    h("label", { for: "typed", class: "quiet" }, t("type-help")),
    field,
    button(
      t("open"),
      closing(() => open(field.value)),
      { kind: "primary" },
    ),
  );
  field.focus();
}

/** A shared link ends in `#GIVENS` or `#GIVENS+ENTRIES`. */
export function openLink() {
  const [, givens, entries] = /^#(\d{81})(?:\+(\d{81}))?$/.exec(location.hash) ?? [];
  if (!givens) return;
  history.replaceState(null, "", location.pathname + location.search);
  const isPlaying = !isEmpty(state.game) && givens === state.game.givens && !entries;
  if (!isPlaying) void open(JSON.stringify(asSheet(fromSheet({ givens, entries }))));
}

/**
 * @param {DataTransfer | null} data something pasted or dropped
 * @param {Event} event
 */
function receive(data, event) {
  const input = data?.files[0] ?? data?.getData("text/plain").trim();
  const inField = event.target instanceof Element && event.target.matches("textarea, input");
  if (!input || (inField && typeof input === "string")) return;
  event.preventDefault();
  dialog.close();
  void open(input);
}

export function listenForFiles() {
  for (const input of /** @type {HTMLInputElement[]} */ ([byId("camera"), byId("chooser")])) {
    input.onchange = () => {
      const file = input.files?.[0];
      if (file) void open(file);
      // Or choosing the same file again would not count as a change.
      input.value = "";
    };
  }
  addEventListener("hashchange", openLink);
  addEventListener("paste", (event) => receive(event.clipboardData, event));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    receive(event.dataTransfer, event);
  });
}
