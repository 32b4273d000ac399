// Photos and puzzle files. Each is stored once, however many games come from it.

import { answerTo, inDatabase } from "./database.js";

/** @type {WeakMap<Blob, string>} */
const ids = new WeakMap();
/** @type {Map<string, WeakRef<Blob>>} */
const inUse = new Map();
/** @type {Map<string, Blob>} those that the browser had no room for */
const refused = new Map();

/**
 * The length and two hashes. `crypto.subtle` is not offered over plain HTTP.
 * @param {Uint8Array} bytes
 */
export function fingerprint(bytes) {
  let [first, second] = [0x811c9dc5, 0];
  for (let at = 0; at < bytes.length; at++) {
    first = Math.imul(first ^ bytes[at], 0x01000193);
    second = Math.imul(second + bytes[at], 0x5bd1e995) ^ (second >>> 15);
  }
  return [bytes.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join("-");
}

/**
 * @param {string} id
 * @param {Blob} file
 */
function remember(id, file) {
  ids.set(file, id);
  inUse.set(id, new WeakRef(file));
  return id;
}

/** @param {Blob} file */
export async function identify(file) {
  return ids.get(file) ?? remember(fingerprint(new Uint8Array(await file.arrayBuffer())), file);
}

/** @param {Blob} file one that has been identified, kept or loaded */
export const idOf = (file) => ids.get(file) ?? "";

/**
 * Stores bytes, and never a Blob: Firefox loses a stored one, and WebKit may refuse it.
 * @param {Blob} file
 * @returns {Promise<boolean>} whether it is stored
 */
export async function keepFile(file) {
  const id = await identify(file);
  try {
    const stored = { type: file.type, bytes: await file.arrayBuffer() };
    await inDatabase("readwrite", async ({ files }) => {
      if (!(await answerTo(files.getKey(id)))) files.put(stored, id);
    });
    refused.delete(id);
  } catch {
    refused.set(id, file);
  }
  return !refused.has(id);
}

/** For when there may be room again. */
export const keepRefusedFiles = () => Promise.all([...refused.values()].map(keepFile));

/**
 * @param {string} id
 * @returns {Promise<Blob | null>}
 */
export async function loadFile(id) {
  const held = inUse.get(id)?.deref();
  if (held) return held;
  const stored = await inDatabase("readonly", ({ files }) => answerTo(files.get(id))).catch(
    () => null,
  );
  if (!stored) return null;
  const file = new Blob([stored.bytes], { type: stored.type });
  remember(id, file);
  return file;
}

/**
 * Deletes those of `candidates` that no game needs.
 * @param {import("./database.js").Stores} stores
 * @param {string[]} candidates
 */
export async function dropUnused({ summaries, files }, candidates) {
  if (candidates.length === 0) return;
  const used = (await answerTo(summaries.getAll())).flatMap((summary) => summary.files);
  for (const id of candidates.filter((id) => !used.includes(id))) {
    files.delete(id);
    refused.delete(id);
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function toBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} text
 * @param {string} type
 */
export function fromBase64(text, type) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return new Blob([bytes], { type });
}
