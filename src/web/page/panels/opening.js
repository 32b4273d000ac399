// Bringing a puzzle in: a photo, a file, pasted text, a link, a sample or a new one.

import { openCamera } from "../camera/panel.js";
import { asSheet } from "../core/analysis.js";
import { byId, h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { cellName, cleared, fromSheet } from "../core/game.js";
import { sheetIn } from "../core/link.js";
import { decodeHere, pictureOf } from "../core/picture.js";
import { begin, state, update } from "../core/state.js";
import { attempt, complain, tell } from "../core/tasks.js";
import { t } from "../core/words.js";
import { isBackup } from "../library/backup.js";
import { adopt, resumeIfKnown, resumeIfPointedOut } from "./adopting.js";
import { button, closing, dialog, paragraphs, showDialog } from "./controls.js";
import { frameAnew } from "./corners.js";
import { bringBack } from "./games.js";

/** @import { Picture } from "../core/picture.js" */
/** @import { Notice, Source } from "../core/state.js" */

/**
 * @typedef {object} Known what is known of a file before it is read
 * @property {string} [corners] where the user says that the grid is
 * @property {Picture} [picture]
 * @property {string} [seen] what the frames of the live camera voted for
 * @property {"forward" | "back"} [leafing] the way that the user is going through its puzzles
 */

export const chooseFile = () => byId("chooser").click();
export const takePhoto = () =>
  openCamera({
    read: ({ file, grid, seen }) => read({ ...whole(file), grid }, { seen }),
    choose: chooseFile,
    fallBack: () => byId("camera").click(),
  });

/**
 * @param {Blob} file
 * @returns {Source} with grid 0, which stands for the main one
 */
const whole = (file) => ({ file, grid: 0, grids: 1, page: 1, pages: 1 });

/** @param {Blob | string} input */
export function open(input) {
  if (typeof input === "string") return read(whole(new Blob([sheetIn(input) ?? input])));
  return attempt(t("busy-reading"), async (signal) => {
    if (input.size === 0) throw engine.EngineError.own("empty-file");
    /** @returns {never} */
    const fail = () => {
      throw engine.EngineError.own("unreadable-file");
    };
    if (await isBackup(input).catch(fail)) return bringBack(input, signal);
    engine.allowSize(input);
    // A chosen file is only a reference to the disk, from where it may be moved or deleted.
    const copy = new Blob([await input.arrayBuffer().catch(fail)], { type: input.type });
    return load(whole(copy), {}, signal);
  });
}

/**
 * @param {Source} source
 * @param {Known} known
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
 * @param {Source} asked
 * @param {Known} known
 * @param {AbortSignal} signal
 * @returns {Promise<unknown>}
 */
async function load(asked, known, signal) {
  const [{ file }, { corners, picture, leafing, seen }, { id }] = [asked, known, state];
  // The browser decodes while the engine reads.
  const local = picture ? Promise.resolve(picture) : decodeHere(file);
  const where = corners ? { corners } : { grid: asked.grid, seek: leafing ?? "forward" };
  const earlier = earlierReading();
  const options = { page: asked.page, seen, ...where, ...(leafing ? {} : earlier) };
  let display;
  try {
    ({ display } = await engine.report("read", file, options, signal));
  } catch (error) {
    if (!(error instanceof engine.EngineError) || corners || signal.aborted) throw error;
    const hasNoGrid = ["no-grid", "not-classic"].includes(error.code);
    if (hasNoGrid && leafing) return tell(t(`pick-none-${leafing}`));
    if (error.code !== "no-grid") throw error;
    return (await resumeIfPointedOut(file, signal)) || offerCorners(error, asked, local);
  }
  // The user may have corrected a given meanwhile.
  if (earlierReading().known !== earlier.known) return load(asked, known, signal);
  const { reading } = display;
  // From corners, the engine sees one grid. The page still has those that it had.
  const { grid, grids } = corners && asked.grid ? asked : reading;
  const source = { file, grid, grids, page: reading.page, pages: reading.pages };
  const isResumed = !corners && (await resumeIfKnown(reading, source, signal));
  if (isResumed && (state.photo || !reading.photo)) {
    return !leafing && state.past.length > 0 && reading.photo && tell(t("same-puzzle"));
  }
  const [size, restores] = [reading.photo?.size, isResumed ? state.id : null];
  const shown = size && (await pictureOf(await local, { ...source, size }, signal));
  signal.throwIfAborted();
  const retakes = reading.same_puzzle ? id : null;
  return adopt(display, { source, picture: shown, corners, retakes, restores }, signal);
}

/**
 * @param {engine.EngineError} error
 * @param {Source} source
 * @param {Promise<Picture | null>} local
 */
function offerCorners(error, source, local) {
  const point = () =>
    attempt(t("busy-reading"), async (signal) =>
      frameAnew(await pictureOf(await local, source, signal), source),
    );
  if (!error.help) error.more.push(t("review-no-grid"));
  complain(error, { label: t("corners-offer"), run: point });
}

/** What a new photo of the same puzzle need not ask again. */
function earlierReading() {
  const { game } = state;
  if (!game.doubts) return {};
  const known = JSON.stringify(asSheet(cleared(game)));
  return { known, confirmed: game.confirmed.map(cellName).join(",") };
}

/** @param {string} difficulty */
export function newPuzzle(difficulty) {
  return attempt(t("busy-making"), async (signal) =>
    begin(fromSheet(await engine.generate(difficulty, signal))),
  );
}

/** What was typed stays until it has been opened, through an error or a closed dialog. */
let typed = "";

/** @param {Notice} [fault] what was wrong with it */
export function askForText(fault) {
  const attributes = { rows: 6, spellcheck: "false", autocapitalize: "off", id: "typed" };
  const field = h("textarea", attributes, typed);
  field.oninput = () => (typed = field.value);
  const submit = async () => {
    if (await open(typed)) typed = "";
    else if (state.notice) {
      askForText(state.notice);
      update({ notice: null });
    }
  };
  const lines = fault ? paragraphs([fault.message, ...(fault.more ?? [])]) : [];
  showDialog(
    t("type"),
    h("label", { for: "typed", class: "quiet" }, t("type-help")),
    field,
    fault && h("div", { class: "fault", id: "fault" }, ...lines),
    button(t("open"), closing(submit), { kind: "primary" }),
  );
  if (fault) field.setAttribute("aria-describedby", "fault");
  field.focus();
}

export function openLink() {
  const [link, sheet] = [location.href, sheetIn(location.href)];
  if (!sheet) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  // The bare puzzle's link leads back to the game of it that is in hand.
  const isPlaying =
    state.view !== "design" && !state.game.rules && link.endsWith(`#${state.game.givens}`);
  if (isPlaying) update({ home: false });
  else void open(link);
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
