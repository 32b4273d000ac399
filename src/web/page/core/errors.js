// What the engine, or the way to it, says when it has no answer.

import { t } from "./words.js";

export class EngineError extends Error {
  /** @param {{code: string, message: string, detail?: string, help?: string}} error */
  constructor({ code, message, detail, help }) {
    super(message);
    this.code = code;
    this.help = help;
    /** Whether the engine said so, and not the way to it. */
    this.isAnswer = true;
    this.more = [detail, help].flatMap((line) => line ?? []);
  }

  /**
   * One that the page found out for itself.
   * @param {string} code
   * @param {string} [detail]
   */
  static own(code, detail) {
    const [message, help] = [t(`error-${code}`), t(`error-${code}-help`)];
    return Object.assign(new EngineError({ code, message, detail, help }), { isAnswer: false });
  }

  /** @param {Blob} answer the JSON of a refusal */
  static async told(answer) {
    try {
      return new EngineError(JSON.parse(await answer.text()).error);
    } catch {
      return EngineError.own("internal");
    }
  }

  /** Whether the same request may well succeed later. */
  isPassing() {
    // The engine's own "cut-off" is about the file, which will be as short next time.
    return (
      ["offline", "busy", "not-fetched", "crashed"].includes(this.code) ||
      (this.code === "cut-off" && !this.isAnswer)
    );
  }
}
