// The workers of one module. A busy worker hears no message, so to cancel is to end it.

import { EngineError } from "../core/errors.js";
import { scriptUrl } from "./trust.js";

/** @import { Answer, Request } from "./module.js" */

/** One for what the user is waiting for, and one for what the page asks meanwhile. */
const MOST_WORKERS = 2;

export class Pool {
  #module;
  /** @type {Worker[]} The last to work comes last, and has the networks loaded. */
  #idle = [];
  #busy = 0;
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    this.#idle.push(this.#start());
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Answer | null>} nothing if it takes a larger module
   */
  async answer(request, signal) {
    while (this.#busy === MOST_WORKERS) {
      await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
    }
    signal?.throwIfAborted();
    const worker = this.#idle.pop() ?? this.#start();
    this.#busy += 1;
    try {
      const answer = await ask(worker, request, signal);
      this.#idle.push(worker);
      return answer;
    } catch (error) {
      worker.terminate();
      throw error;
    } finally {
      this.#busy -= 1;
      for (const wake of this.#waiting.splice(0)) wake();
    }
  }

  #start() {
    const worker = new Worker(scriptUrl(new URL("worker.js", import.meta.url)), { type: "module" });
    // One that fails while idle would never answer.
    worker.addEventListener("error", () => (this.#idle = this.#idle.filter((w) => w !== worker)));
    worker.postMessage(this.#module);
    return worker;
  }
}

/**
 * @param {Worker} worker
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer | null>}
 */
function ask(worker, request, signal) {
  let abort = () => {};
  return new Promise((resolve, reject) => {
    abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    worker.onerror = () => reject(EngineError.own("crashed"));
    worker.onmessage = ({ data }) =>
      data.fault ? reject(EngineError.own(data.fault)) : resolve(data.answer);
    const { input } = request;
    worker.postMessage(request, input instanceof Uint8Array ? [input.buffer] : []);
  }).finally(() => signal?.removeEventListener("abort", abort));
}
