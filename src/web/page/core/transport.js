// Carries a request to the server's routes (docs/web.md). The static site has its own file in
// this one's place, which carries it to a worker.

import { EngineError } from "./errors.js";
import { hasWords } from "./words.js";

/** @import { Carry } from "./engine.js" */

/** How often a busy server is asked again before the user is told. */
const RETRIES = 3;

/** @type {Carry} */
export async function carry(route, query, body, signal) {
  const request = { method: body === null ? "GET" : "POST", body, signal };
  for (let round = 0; ; round++) {
    const response = await fetch(`api/${route}?${query}`, request).catch(lost);
    const answer = await response.blob().catch(lost);
    const photoSize = response.headers.get("photo-size")?.split("x").map(Number);
    if (response.ok) return { answer, photoSize };
    if (response.status !== 503 || round === RETRIES) throw await EngineError.told(answer);
    const seconds = Number(response.headers.get("retry-after")) + Math.random();
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
}

/**
 * A browser does not say why a request broke, so this asks whether the server is still there.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function lost(error) {
  if (!(error instanceof TypeError) || !hasWords()) throw error;
  const [{ lang }, signal] = [document.documentElement, AbortSignal.timeout(5000)];
  const probe = await fetch(`api/setup?lang=${lang}`, { signal }).catch(() => null);
  if (probe && !probe.ok) throw await EngineError.told(await probe.blob());
  throw EngineError.own(probe ? "cut-off" : "offline");
}
