// A game of the library: as the page holds it, as it is stored, and as it is listed.
// Fields that this version does not know are carried along.

import { isGame } from "../core/game.js";
import { idOf, loadFile } from "./files.js";

/** @import { Photo, Source, State, Timeline } from "../core/state.js" */

/**
 * @typedef {Timeline & Pick<State, "photo" | "source" | "view" | "candidates">
 *   & {id: string, changed: number, unloaded?: Partial<Files>}} Entry
 * `changed` is the time of the last move, and so tells its versions apart. `unloaded` names the files
 * that could not be had when it was opened, and may turn up again.
 */

/**
 * @typedef {object} Files a game's photo and source, with an id in place of each file
 * @property {(Omit<Photo, "picture"> & {picture: {image: string, width: number, height: number}}) | null} photo
 * @property {(Omit<Source, "file"> & {file: string}) | null} source
 */

/**
 * @typedef {Omit<Entry, "photo" | "source" | "unloaded"> & Files & {writer?: string}} Stored
 * Plain JSON. `writer` is the tab that stored it.
 */

/**
 * @typedef {Pick<Stored, "id" | "changed" | "game" | "source">
 *   & {draft: boolean, thumbnail?: string, files: string[]}} Summary
 */

/**
 * @param {any} saved
 * @returns {saved is Timeline}
 */
export const isTimeline = (saved) =>
  Array.isArray(saved?.past) &&
  Array.isArray(saved.future) &&
  [saved.game, ...saved.past, ...saved.future].every(isGame);

/** @param {any} photo */
function isPhoto({ picture, mesh, digits, text, thumbnail = "" }) {
  /** @param {any} line */
  const isLine = (line) =>
    Array.isArray(line) &&
    line.length === mesh.length &&
    line.every((point) => [point?.[0], point?.[1]].every(Number.isFinite));
  return (
    [picture?.image, digits, thumbnail].every((value) => typeof value === "string") &&
    [mesh, text].every(Array.isArray) &&
    mesh.length > 1 &&
    mesh.every(isLine)
  );
}

/**
 * Whether something from storage or from a file can be opened.
 * @param {any} saved
 * @returns {saved is Stored}
 */
export const isStored = (saved) =>
  typeof saved?.id === "string" &&
  Number.isFinite(new Date(saved.changed).getTime()) &&
  (!saved.photo || isPhoto(saved.photo)) &&
  (!saved.source || typeof saved.source.file === "string") &&
  isTimeline(saved);

/**
 * @param {Entry} entry whose files have been kept
 * @returns {Stored}
 */
export function pack({ photo, source, unloaded, ...rest }) {
  return {
    ...rest,
    photo: photo
      ? { ...photo, picture: { ...photo.picture, image: idOf(photo.picture.image) } }
      : (unloaded?.photo ?? null),
    source: source ? { ...source, file: idOf(source.file) } : (unloaded?.source ?? null),
  };
}

/**
 * A game whose photo could not be stored opens without it.
 * @param {Stored} stored
 * @returns {Promise<Entry>}
 */
export async function unpack(stored) {
  const file = stored.source && (await loadFile(stored.source.file));
  const image = file && stored.photo && (await loadFile(stored.photo.picture.image));
  const source = stored.source && file ? { ...stored.source, file } : null;
  const photo =
    stored.photo && image ? { ...stored.photo, picture: { ...stored.photo.picture, image } } : null;
  const isShown = stored.view === "design" || (stored.view === "photo" && photo);
  const unloaded = { photo: photo ? null : stored.photo, source: source ? null : stored.source };
  return { ...stored, photo, source, unloaded, view: isShown ? stored.view : "board" };
}

/**
 * @param {Stored} stored
 * @returns {Summary}
 */
export function summarise({ id, changed, game, view, photo, source }) {
  const files = [...new Set([source?.file, photo?.picture.image].flatMap((file) => file ?? []))];
  return {
    id,
    changed,
    game,
    source,
    files,
    draft: view === "design",
    thumbnail: photo?.thumbnail,
  };
}
