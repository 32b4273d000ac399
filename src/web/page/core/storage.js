// What survives a reload, kept in this browser: the game, and its photo.

import { isEmpty, isGame } from "./game.js";
import { state, subscribe } from "./state.js";

/** @import { State, Timeline } from "./state.js" */

/** A later shape takes a new key and reads this one, so no version spoils another's game. */
const KEY = "gridlens.v1";
const KEPT = /** @type {const} */ ([
  "game",
  "past",
  "future",
  "shelved",
  "view",
  "candidates",
  "theme",
  "lang",
]);

/**
 * @param {any} saved
 * @returns {saved is Timeline}
 */
const isTimeline = (saved) =>
  Array.isArray(saved?.past) &&
  Array.isArray(saved.future) &&
  [saved.game, ...saved.past, ...saved.future].every(isGame);

/** @returns {Partial<State>} the game of last time, or nothing if there is none to be had */
function restoreGame() {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? "null");
    if (!isTimeline(saved)) return {};
    const kept = Object.fromEntries(
      Object.entries(saved).filter(([key]) => KEPT.some((k) => k === key)),
    );
    return {
      ...kept,
      shelved: isTimeline(kept.shelved) ? kept.shelved : null,
      home: isEmpty(saved.game),
    };
  } catch {
    return {};
  }
}

/**
 * Photos are too large for localStorage.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>} the answer, or nothing where the browser keeps no databases
 */
function inDatabase(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(KEY);
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("kept", mode);
      const request = ask(transaction.objectStore("kept"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}

/** @returns {Promise<Partial<State>>} */
export async function restore() {
  const saved = restoreGame();
  const kept = await inDatabase("readonly", (store) => store.get("photo"));
  // The two are written apart, so a photo counts only if the game names it.
  const fits = saved.game && kept?.photo && kept.id === localStorage.getItem(`${KEY}.photo`);
  if (fits) return { ...saved, photo: kept.photo, source: kept.source };
  return { ...saved, view: saved.view === "design" ? "design" : "board" };
}

function saveGame() {
  const kept = Object.fromEntries(KEPT.map((key) => [key, state[key]]));
  localStorage.setItem(KEY, JSON.stringify(kept));
}

function savePhoto() {
  const { photo, source } = state;
  const id = String(Date.now());
  localStorage.setItem(`${KEY}.photo`, id);
  void inDatabase("readwrite", (store) => store.put(photo && { id, photo, source }, "photo"));
}

/** @param {() => void} onFailure called once, if the browser refuses to keep the game */
export function keepSaved(onFailure) {
  let failed = false;
  subscribe((before) => {
    try {
      if (KEPT.some((key) => before[key] !== state[key])) saveGame();
      if (before.photo !== state.photo) savePhoto();
    } catch {
      if (!failed) queueMicrotask(onFailure);
      failed = true;
    }
  });
}
