// The games that this browser keeps, shared by all its tabs.
//
// A game waits in memory until the database has it. If the page closes first, what waits is
// put in localStorage, which is written at once, and the next page takes it from there.

import { newId } from "../core/state.js";
import { NAME, answerTo, inDatabase, slot } from "./database.js";
import { isStored, summarise } from "./entry.js";
import { dropUnused, keepFile, keepRefusedFiles } from "./files.js";

/** @import { Stores } from "./database.js" */
/** @import { Stored, Summary } from "./entry.js" */

/**
 * @typedef {{stored: Stored, base?: number}} Change `base` is the version that it was made from
 * @typedef {"changed" | "forked" | "refused"} News
 */

const WRITER = newId();
const RESCUED = `${NAME}.waiting.`;

/** @type {Map<string, Summary>} */
const known = new Map();
/** @type {Map<string, Change>} */
const waiting = new Map();
const tabs = new BroadcastChannel(NAME);
let queue = Promise.resolve();

/** @type {News[]} */
const untold = [];
/** @type {(news: News) => unknown} */
let report = (news) => untold.push(news);

/** @param {(news: News) => unknown} listener also hears what happened while the page started */
export function listen(listener) {
  report = listener;
  untold.splice(0).forEach(listener);
}

/** Every game, the latest first. */
export const list = () => [...known.values()].sort((a, b) => b.changed - a.changed);

/** @param {string} id */
export const summaryOf = (id) => known.get(id);

/**
 * Runs `work` once all that was asked before it is done.
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.then(
    () => {},
    () => {},
  );
  return result;
}

/**
 * @param {Stores} stores
 * @param {Stored} stored
 */
function put({ games, summaries }, stored) {
  games.put(stored, stored.id);
  summaries.put(summarise(stored), stored.id);
}

/**
 * @param {Stores} stores
 * @param {Change} change
 * @returns {Promise<boolean>} whether another tab had changed the game too, so both are kept
 */
async function write(stores, { stored, base }) {
  const old = await answerTo(stores.games.get(stored.id));
  const isSound = isStored(old);
  if (isSound && stored.changed === base) {
    put(stores, { ...old, view: stored.view, candidates: stored.candidates });
    return false;
  }
  if (isSound && old.writer === stored.writer && old.changed > stored.changed) return false;
  const forked = isSound && old.changed !== base && old.writer !== stored.writer;
  if (forked) put(stores, { ...old, id: newId() });
  put(stores, stored);
  const { files } = summarise(stored);
  const replaced = isSound ? summarise(old).files.filter((id) => !files.includes(id)) : [];
  await dropUnused(stores, replaced);
  return forked;
}

async function writeAllThatWaits() {
  for (const [id, change] of [...waiting]) {
    try {
      const forked = await inDatabase("readwrite", (stores) => write(stores, change));
      const latest = waiting.get(id);
      if (latest === change) waiting.delete(id);
      else if (latest) latest.base = change.stored.changed;
      if (!waiting.has(id)) slot("localStorage", RESCUED + id).write(null);
      tabs.postMessage(forked ? null : id);
      if (forked) await catchUp(null).then(() => report("forked"));
    } catch {
      report("refused");
    }
  }
}

/**
 * @param {Stored} stored
 * @param {number} [base] the version that it was made from, unless it is new
 */
export function keep(stored, base) {
  const earlier = waiting.get(stored.id);
  const change = { stored: { ...stored, writer: WRITER }, base: earlier ? earlier.base : base };
  waiting.set(stored.id, change);
  known.set(stored.id, summarise(stored));
  void inTurn(writeAllThatWaits);
}

/** @param {Blob[]} files those of a game that is about to be kept */
export async function keepFiles(files) {
  const kept = await Promise.all([...new Set(files)].map(keepFile));
  return kept.every(Boolean);
}

/** @param {string[]} files those of a game that will not be kept after all */
export const dropFiles = (files) =>
  inDatabase("readwrite", (stores) => dropUnused(stores, files)).catch(() => {});

/** Resolves once the database has been offered every change, to whether it took them. */
export const settled = () => inTurn(async () => waiting.size === 0);

/**
 * @param {string} id
 * @returns {Promise<Stored | null>} nothing if it is gone, or damaged
 */
export async function load(id) {
  const read = () => inDatabase("readonly", ({ games }) => answerTo(games.get(id)));
  const stored = waiting.get(id)?.stored ?? (await read().catch(() => null));
  return isStored(stored) ? stored : null;
}

/** @param {string} id */
export function remove(id) {
  const files = known.get(id)?.files ?? [];
  known.delete(id);
  waiting.delete(id);
  slot("localStorage", RESCUED + id).write(null);
  report("changed");
  return inTurn(async () => {
    await inDatabase("readwrite", async (stores) => {
      stores.games.delete(id);
      stores.summaries.delete(id);
      await dropUnused(stores, files);
    }).catch(() => report("refused"));
    tabs.postMessage(id);
    await keepRefusedFiles();
    await writeAllThatWaits();
    await catchUp(id);
  });
}

/** @param {string | null} id the game that another tab has changed, or null for any of them */
async function catchUp(id) {
  const read = (/** @type {Stores} */ { summaries }) => answerTo(summaries.getAll(id));
  const found = await inDatabase("readonly", read).catch(() => null);
  if (!found) return;
  if (id === null) known.clear();
  else known.delete(id);
  const unwritten = [...waiting.values()].map(({ stored }) => summarise(stored));
  for (const summary of [...found, ...unwritten]) known.set(summary.id, summary);
  report("changed");
}

function rescueAllThatWaits() {
  waiting.forEach((change, id) => slot("localStorage", RESCUED + id).write(change));
}

/** @returns {Change[]} */
function rescued() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(RESCUED));
    const changes = keys.map((key) => slot("localStorage", key).read());
    return changes.filter((change) => isStored(change?.stored));
  } catch {
    return [];
  }
}

export async function openShelves() {
  for (const change of rescued()) {
    waiting.set(change.stored.id, change);
    known.set(change.stored.id, summarise(change.stored));
  }
  tabs.onmessage = ({ data }) => inTurn(() => catchUp(data));
  addEventListener("pagehide", rescueAllThatWaits);
  // A tab in the background may be closed without a word, or frozen and so miss the news.
  document.addEventListener("visibilitychange", () =>
    document.hidden ? rescueAllThatWaits() : inTurn(() => catchUp(null)),
  );
  await inTurn(writeAllThatWaits);
  await inTurn(() => catchUp(null));
}
