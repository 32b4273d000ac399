// Fetches and compiles the modules, each once. src/worker.rs says what is in them.

import sizes from "./sizes.js";

/** @typedef {"quick" | "standard" | "full"} Name */

/** @type {Map<Name, Promise<WebAssembly.Module>>} */
const modules = new Map();

/** @type {Map<Name, number>} How much has come, from 0 to 1, of those that are on their way. */
export const progress = new Map();

/** Gets a `change` event whenever `progress` has one. */
export const downloads = new EventTarget();

/** The host has moved on to another version. */
export class Gone extends Error {}

/** @param {Name} name */
export function compiled(name) {
  const module = modules.get(name) ?? compile(name);
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  return module;
}

/** @param {Name} name */
async function compile(name) {
  const url = new URL(`${name}.wasm`, import.meta.url);
  if (url.protocol === "file:") {
    // Named so that a bundler for the browser does not look for it.
    const files = await import(["node:fs", "promises"].join("/"));
    return WebAssembly.compile(await files.readFile(url));
  }
  /** @param {number} [share] */
  const report = (share) => {
    if (share === undefined) progress.delete(name);
    else progress.set(name, share);
    downloads.dispatchEvent(new Event("change"));
  };
  try {
    report(0);
    // A host may compress the file, and then its headers do not give the length.
    return await WebAssembly.compile(await download(url, sizes[`${name}.wasm`], report));
  } finally {
    report();
  }
}

/**
 * @param {URL} url
 * @param {number} length
 * @param {(share: number) => void} report
 */
async function download(url, length, report) {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new (status === 404 ? Gone : Error)(`${url} gave ${status}`);
  const [reader, bytes] = [body.getReader(), new Uint8Array(length)];
  for (let filled = 0; ; report(filled / length)) {
    const { done, value } = await reader.read();
    if (done) return bytes.subarray(0, filled);
    bytes.set(value, filled);
    filled += value.length;
  }
}
