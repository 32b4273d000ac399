// The whole library as one file. Each line is JSON, so that neither side holds all the photos at
// once: a heading, and then each game after its files.

import { isStored, summarise } from "./entry.js";
import { fromBase64, keepFile, loadFile, toBase64 } from "./files.js";
import { keep, list, load, settled, summaryOf } from "./shelves.js";

/** @import { Stored } from "./entry.js" */

const FORMAT = "gridlens-library";
const VERSION = 1;

/** @param {object} value */
const line = (value) => new Blob([JSON.stringify(value), "\n"]);

/** @param {AbortSignal} signal */
export async function writeBackup(signal) {
  const [lines, written] = [/** @type {Blob[]} */ ([]), new Set()];
  let games = 0;
  for (const { id } of list()) {
    const game = await load(id);
    if (!game) continue;
    for (const name of summarise(game).files) {
      const file = !written.has(name) && (await loadFile(name));
      if (file) lines.push(line({ type: file.type, file: await toBase64(file) }));
      written.add(name);
    }
    lines.push(line({ game }));
    games += 1;
    signal.throwIfAborted();
  }
  return new Blob([line({ format: FORMAT, version: VERSION, games }), ...lines]);
}

/** @param {Blob} file */
export const isBackup = async (file) => (await file.slice(0, 64).text()).includes(`"${FORMAT}"`);

/**
 * @param {Blob} file
 * @returns {AsyncGenerator<any>} the value of each line, or null for a damaged one
 */
async function* valuesIn(file) {
  /** @param {string} text */
  const parse = (text) => {
    try {
      return JSON.parse(text);
    } catch {
      return null;
    }
  };
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [end, ...starts] = chunk.value.split("\n");
    unfinished += end;
    for (const start of starts) {
      yield parse(unfinished);
      unfinished = start;
    }
  }
  yield parse(unfinished);
}

/**
 * Adds a game, and never replaces one. If it has been played on since, there is nothing to add.
 * @param {Stored} game
 * @returns {Promise<boolean>} whether it was new
 */
async function add(game) {
  const here = await load(game.id);
  const position = JSON.stringify(game.game);
  const positions = here ? [...here.past, here.game] : [];
  if (positions.some((known) => JSON.stringify(known) === position)) return false;
  const id = here ? `${game.id}-${game.changed}` : game.id;
  if (here && summaryOf(id)) return false;
  keep({ ...game, id });
  return true;
}

/**
 * @param {Blob} backup
 * @param {AbortSignal} signal
 * @returns {Promise<{added: number, whole: boolean, stored: boolean} | null>} nothing for a
 * later version
 */
export async function readBackup(backup, signal) {
  const values = valuesIn(backup);
  const heading = (await values.next()).value;
  if (heading?.version > VERSION) return null;
  let [found, added, sound, stored] = [0, 0, true, true];
  for await (const value of values) {
    signal.throwIfAborted();
    if (isStored(value?.game)) {
      found += 1;
      if (await add(value.game)) added += 1;
    } else if (value) {
      try {
        stored = (await keepFile(fromBase64(value.file, value.type))) && stored;
      } catch {
        sound = false;
      }
    }
  }
  return { added, whole: sound && found === heading?.games, stored: (await settled()) && stored };
}
