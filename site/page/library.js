// The engine for other people's programs. site/root/gridlens.d.ts describes it.

import { compiled } from "./engine/download.js";
import { Engine } from "./engine/module.js";

/** @import { Input, Options } from "../root/gridlens.js" */

/** @type {Map<string, Engine>} */
const engines = new Map();

/**
 * @param {string} operation
 * @param {Input} input
 * @param {Options} options
 */
export async function call(operation, input = null, options = {}) {
  const given = Object.entries(options).filter(([, value]) => asText(value ?? "") !== "");
  const query = `${new URLSearchParams(given.map(([name, value]) => [name, asText(value)]))}`;
  const request = { route: operation, query, input: asBody(input) };
  for (const name of /** @type {const} */ (["standard", "full"])) {
    const module = await compiled(name);
    const engine = engines.get(name) ?? new Engine(module);
    engines.set(name, engine);
    const answer = await engine.answer(request);
    if (!answer) continue;
    const isJson = answer.mediaType === "application/json";
    return isJson ? JSON.parse(new TextDecoder().decode(answer.bytes)) : answer.bytes;
  }
}

/** @param {Options[string]} value */
function asText(value) {
  return typeof value !== "object" || Array.isArray(value) ? `${value}` : JSON.stringify(value);
}

/** @param {Input} input */
function asBody(input) {
  if (input === null || typeof input === "string" || input instanceof Blob) return input;
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (!ArrayBuffer.isView(input)) return JSON.stringify(input);
  return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
}
