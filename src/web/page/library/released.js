// Carries over what the first release kept: one game with its photo, and the game before it.
// What it stored is left in place, so that release can still be run.

import { isEmpty } from "../core/game.js";
import { NAME, answerTo, slot } from "./database.js";
import { isStored, isTimeline, pack } from "./entry.js";
import { fingerprint } from "./files.js";
import { keep, keepFiles, settled, summaryOf } from "./shelves.js";
import { makeThumbnail } from "./thumbnail.js";

/** @import { Timeline } from "../core/state.js" */
/** @import { Entry } from "./entry.js" */

const KEY = "gridlens.v1";
const carried = slot("localStorage", `${NAME}.carried`);

/** Its game and its settings, if there are any. */
export const released = () => slot("localStorage", KEY).read();

/** @returns {Promise<Pick<Entry, "photo" | "source"> | null>} */
async function releasedPhoto() {
  const opening = indexedDB.open(KEY);
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const database = await answerTo(opening);
  const kept = await answerTo(database.transaction("kept").objectStore("kept").get("photo"));
  database.close();
  // The two were written apart, so a photo counts only if the game names it.
  if (!kept?.photo || kept.id !== localStorage.getItem(`${KEY}.photo`)) return null;
  const { photo, source } = kept;
  await keepFiles([photo.picture.image, source.file]);
  return { photo: { ...photo, thumbnail: await makeThumbnail(photo) }, source };
}

/**
 * @param {Timeline} timeline
 * @param {number} changed
 * @returns {Entry} with an id that is the same in every tab, so that none makes a second copy
 */
function entryOf({ game, past, future }, changed) {
  const id = fingerprint(new TextEncoder().encode(JSON.stringify([game, past, future])));
  const looks = /** @type {const} */ ({ view: "board", candidates: false });
  return { id, changed, game, past, future, photo: null, source: null, ...looks };
}

/** @param {any} saved */
const isWorthKeeping = (saved) =>
  isTimeline(saved) && (!isEmpty(saved.game) || saved.past.length + saved.future.length > 0);

/** @returns {Promise<string | null>} the id of its game, if that was carried over just now */
export async function carryOverReleased() {
  const saved = released();
  const done = carried.read() ?? [];
  const isNew = (/** @type {Entry} */ { id }) => !done.includes(id) && !summaryOf(id);
  const [current, shelved] = [saved, saved?.shelved].map((timeline, age) => {
    const entry = isWorthKeeping(timeline) && entryOf(timeline, Date.now() - age);
    return entry && isNew(entry) ? entry : null;
  });
  if (!current && !shelved) return null;
  if (shelved) keep(pack(shelved));
  if (current) {
    const looks = { view: saved.view, candidates: Boolean(saved.candidates) };
    const whole = pack({ ...current, ...looks, ...(await releasedPhoto().catch(() => null)) });
    keep(isStored(whole) ? whole : pack(current));
  }
  const ids = [current, shelved].flatMap((entry) => entry?.id ?? []);
  if (await settled()) carried.write([...done, ...ids]);
  return current?.id ?? null;
}
