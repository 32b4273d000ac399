// Waiting for the engine: one thing at a time, with a way out, and a plain word if it fails.

import { byId } from "./dom.js";
import { EngineError } from "./engine.js";
import { state, update } from "./state.js";
import { t } from "./words.js";

/** @import { Action } from "./state.js" */

/** @type {AbortController | null} */
let current = null;

/**
 * Runs `work` in place of whatever was running, whose work the server then stops.
 * @param {string} label what to show meanwhile
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 * @returns {Promise<boolean>} whether it was done
 */
export async function attempt(label, work) {
  cancel();
  const controller = (current = new AbortController());
  update({ busy: { label, cancel }, notice: null });
  try {
    await work(controller.signal);
    return !controller.signal.aborted;
  } catch (error) {
    const again = { label: t("retry"), run: () => attempt(label, work) };
    const mayPass = error instanceof EngineError && error.isPassing();
    if (!controller.signal.aborted) complain(error, mayPass ? again : undefined);
    return false;
  } finally {
    if (current === controller) cancel();
  }
}

export function cancel() {
  current?.abort();
  current = null;
  if (state.busy) update({ busy: null });
}

/**
 * Shows what went wrong. Anything but the engine's own errors is a bug, and is thrown on.
 * @param {unknown} error
 * @param {Action} [action]
 */
export function complain(error, action) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof EngineError)) throw error;
  update({ notice: { message: error.message, more: error.more, action } });
}

/** @param {string} message good news, shown for a moment */
export function tell(message) {
  const notice = { message, good: true };
  update({ notice });
  setTimeout(() => state.notice === notice && update({ notice: null }), 5000);
}

/** @param {(string | false | undefined)[]} sentences for screen readers alone */
export function speak(...sentences) {
  byId("spoken").replaceChildren(sentences.filter(Boolean).join(" "));
}
