// Ties the state to the library: every change is kept, and what another tab changes is shown.

import { EMPTY, isEmpty } from "../core/game.js";
import { begin, state, subscribe, update } from "../core/state.js";
import { t } from "../core/words.js";
import { NAME, slot } from "./database.js";
import { pack, unpack } from "./entry.js";
import { carryOverReleased, released } from "./released.js";
import * as shelves from "./shelves.js";

/** @import { State } from "../core/state.js" */
/** @import { Entry } from "./entry.js" */

/** Kept with each game, and the same in every tab that shows it. */
const WORK = /** @type {const} */ (["game", "past", "future", "photo", "source"]);
/** Kept with each game, but each tab has its own. */
const LOOKS = /** @type {const} */ (["view", "candidates"]);
/** Kept for the browser. */
const SETTINGS = /** @type {const} */ (["theme", "lang", "knows"]);

const settings = slot("localStorage", `${NAME}.settings`);
const tab = slot("sessionStorage", `${NAME}.tab`);

/** @type {Entry | null} the game on show, as it was last loaded or kept */
let held = null;
let hasAskedToPersist = false;
/** @type {string | null} the game whose loss the user has been warned of */
let warnedOf = "";

/**
 * @template T
 * @template {keyof T} K
 * @param {T} from
 * @param {readonly K[]} keys
 */
function pick(from, keys) {
  const present = keys.filter((key) => from[key] !== undefined);
  return /** @type {Pick<T, K>} */ (Object.fromEntries(present.map((key) => [key, from[key]])));
}

/**
 * Shows a game of the library.
 * @param {string} id
 * @param {Partial<State>} changes
 * @param {AbortSignal} [signal]
 * @returns {Promise<boolean>} whether it could be opened
 */
export async function resume(id, changes = {}, signal = undefined) {
  const stored = await shelves.load(id);
  const entry = stored && (await unpack(stored));
  signal?.throwIfAborted();
  if (!entry) return false;
  held = entry;
  begin(entry.game, { ...pick(entry, ["id", ...WORK, ...LOOKS]), ...changes });
  return true;
}

/** After a reload, a tab is where it was. A new one has the start screen, and the latest game. */
export async function restore() {
  update(pick(settings.read() ?? released() ?? {}, SETTINGS));
  await shelves.openShelves();
  const carried = await carryOverReleased();
  const { id, home } = carried ? { id: carried, home: false } : (tab.read() ?? {});
  if (id && (await resume(id, { home }))) return;
  const [latest] = shelves.list();
  if (latest) await resume(latest.id, { home: true });
}

function save() {
  const { id, game } = state;
  const old = held?.id === id ? held : null;
  if (id === null || (!old && isEmpty(game))) return;
  const isKept = (/** @type {keyof Entry & keyof State} */ key) => old?.[key] === state[key];
  if ([...WORK, ...LOOKS].every(isKept)) return;
  const changed =
    old && WORK.every(isKept) ? old.changed : Math.max(Date.now(), (old?.changed ?? 0) + 1);
  held = { ...old, ...pick(state, [...WORK, ...LOOKS]), id, changed };
  shelves.keep(pack(held), old?.changed);
  // Firefox asks the user, so this waits until there is work to lose.
  if (old && changed !== old.changed && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** Shows what another tab has done to the list, and to this game. */
async function follow() {
  const mine = held;
  const theirs = mine && shelves.summaryOf(mine.id);
  if (state.home) update({});
  if (!mine || mine.id !== state.id || theirs?.changed === mine.changed) return;
  if (!theirs) return begin(EMPTY, { id: null, home: true });
  const stored = await shelves.load(mine.id);
  const entry = stored && (await unpack(stored));
  if (!entry || held?.changed !== mine.changed || state.id !== mine.id) return;
  held = { ...entry, ...pick(state, LOOKS) };
  update({ ...pick(entry, WORK), teaching: null });
}

/** @param {"not-kept" | "photo-not-kept" | "forked"} what */
export function warn(what) {
  update({ notice: { message: t(`library-${what}`), more: [t(`library-${what}-help`)] } });
}

export function keepSaved() {
  subscribe((before) => {
    save();
    if (before.id !== state.id || before.home !== state.home) {
      tab.write(pick(state, ["id", "home"]));
    }
    if (SETTINGS.some((key) => before[key] !== state[key])) {
      settings.write({ ...settings.read(), ...pick(state, SETTINGS) });
    }
  });
  tab.write(pick(state, ["id", "home"]));
}

/** Needs the page's words. */
export function followLibrary() {
  shelves.listen((news) => {
    if (news === "changed") return follow();
    if (news === "forked") return warn("forked");
    // Once for each game, and not at each of its moves.
    if (warnedOf !== state.id) warn("not-kept");
    return (warnedOf = state.id);
  });
}
