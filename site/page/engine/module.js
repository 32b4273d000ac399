// Runs a WebAssembly module of the engine on the calling thread: in a page, a worker or Node.js.
// The other side of the border is site/modules/host.rs.

/**
 * @typedef {object} Request what would be sent to the server
 * @property {string} route
 * @property {string} query
 * @property {string} [languages] as Accept-Language lists them
 * @property {Blob | Uint8Array | string | null} input
 */

/**
 * @typedef {object} Answer
 * @property {boolean} failed if so, the bytes are the error's JSON
 * @property {string} mediaType
 * @property {number[]} [photoSize]
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {Uint8Array<ArrayBuffer>} [spare] bytes that a worker took as input, and gives back
 */

/** An instance's memory never shrinks, so one that has grown past this is let go. */
const MOST_KEPT_BYTES = 192 * 2 ** 20;

class Instance {
  /** @type {{memory: WebAssembly.Memory, call: (head: number, input: number) => void}} */
  #exports = /** @type {any} */ (null);
  /** @type {Uint8Array[]} */
  #request = [];
  /** @type {Answer | null} */
  #answer = null;
  hasCrashed = false;

  /** @param {WebAssembly.Module} module */
  static async of(module) {
    const made = new Instance();
    const host = { write_request: made.#write.bind(made), read_answer: made.#read.bind(made) };
    made.#exports = /** @type {any} */ ((await WebAssembly.instantiate(module, { host })).exports);
    return made;
  }

  get isSpent() {
    return this.hasCrashed || this.#exports.memory.buffer.byteLength > MOST_KEPT_BYTES;
  }

  /**
   * @param {object} head
   * @param {Uint8Array} input
   */
  call(head, input) {
    const seed = Math.floor(Math.random() * 2 ** 53);
    this.#request = [new TextEncoder().encode(JSON.stringify({ ...head, seed })), input];
    try {
      this.#exports.call(this.#request[0].length, input.length);
    } catch {
      // A panic, or no more memory or stack. It may have answered first, to blame the file.
      this.hasCrashed = true;
    }
    const answer = this.#answer;
    [this.#request, this.#answer] = [[], null];
    return answer;
  }

  /** @type {(start: number, length: number) => Uint8Array} */
  #view = (start, length) => new Uint8Array(this.#exports.memory.buffer, start >>> 0, length);

  /** @param {number[]} starts */
  #write(...starts) {
    this.#request.forEach((part, index) => this.#view(starts[index], part.length).set(part));
  }

  /** @param {number[]} places */
  #read(...[head, headLength, body, bodyLength]) {
    const said = JSON.parse(new TextDecoder().decode(this.#view(head, headLength)));
    this.#answer = { ...said, bytes: this.#view(body, bodyLength).slice() };
  }
}

/** A module that is always ready for the next request, whatever became of the last. */
export class Engine {
  #module;
  /** @type {Instance | null} */
  #instance = null;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Answer | null>} nothing if it takes a larger module
   */
  answer({ input, ...head }) {
    const answered = this.#last.then(async () => this.#call(head, await bytesOf(input)));
    this.#last = answered.then(ignore, ignore);
    return answered;
  }

  /**
   * @param {object} head
   * @param {Uint8Array} input
   * @returns {Promise<Answer | null>}
   */
  async #call(head, input) {
    const instance = (this.#instance ??= await Instance.of(this.#module));
    const answer = instance.call(head, input);
    if (instance.isSpent) this.#instance = null;
    if (answer || !instance.hasCrashed) return answer;
    if ("crashed" in head) throw new Error("the engine of gridlens cannot run");
    return this.#call({ ...head, crashed: true }, new Uint8Array());
  }
}

function ignore() {}

/** @param {Request["input"]} input */
async function bytesOf(input) {
  if (input instanceof Blob) return new Uint8Array(await input.arrayBuffer());
  return typeof input === "string" ? new TextEncoder().encode(input) : (input ?? new Uint8Array());
}
