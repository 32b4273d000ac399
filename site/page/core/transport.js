// Takes the place of the server's transport: the engine runs here, and nothing leaves the device.

import { Gone, compiled } from "../engine/download.js";
import { Engine } from "../engine/module.js";
import { Pool } from "../engine/pool.js";
import { EngineError } from "./errors.js";

/** @import { Carry } from "./engine.js" */
/** @import { Request } from "../engine/module.js" */

/** What each key press needs runs on the page's own thread, so it never waits behind a photo. */
const quick = compiled("quick").then((module) => new Engine(module));

/** @type {Map<string, Pool>} */
const pools = new Map();

/** @param {"standard" | "full"} name */
export async function poolOf(name) {
  const module = await compiled(name).catch((error) => {
    throw EngineError.own(error instanceof Gone ? "outdated" : "not-fetched");
  });
  const pool = pools.get(name) ?? new Pool(module);
  pools.set(name, pool);
  return pool;
}

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
async function fromSmallestModule(request, signal) {
  const isFile = request.input !== null && typeof request.input !== "string";
  let answer = isFile ? null : await (await quick).answer(request);
  answer ??= await (await poolOf("standard")).answer(request, signal);
  answer ??= await (await poolOf("full")).answer(request, signal);
  return answer;
}

/** @type {Carry} */
export async function carry(route, query, input, signal) {
  const request = { route, query: `${query}`, languages: navigator.languages.join(), input };
  const given = await fromSmallestModule(request, signal).finally(() => signal?.throwIfAborted());
  if (!given) throw EngineError.own("internal");
  const answer = new Blob([given.bytes], { type: given.mediaType });
  if (given.failed) throw await EngineError.told(answer);
  return { answer, photoSize: given.photoSize, spare: given.spare };
}
