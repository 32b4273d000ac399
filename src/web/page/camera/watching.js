// Shows the engine one frame after another, and keeps the one that it calls the best.

import { h } from "../core/dom.js";
import * as engine from "../core/engine.js";
import { grab, nextFrame, sized } from "./lens.js";
import { pixelsOf } from "./pixels.js";

/** @import { Mesh } from "../draw/geometry.js" */

/**
 * @typedef {object} Sight what the engine says of a frame; docs/camera.md describes it
 * @property {string} advice
 * @property {string} [refusal]
 * @property {Mesh} [mesh]
 * @property {{grid?: number}} [best]
 * @property {engine.Sheet} [sheet]
 * @property {boolean} is_read
 * @property {string} [solution]
 * @property {object} session
 */

/**
 * @typedef {object} Shot a frame to go on with
 * @property {Blob} file
 * @property {number} grid which of its grids, from 1; 0 stands for the main one
 * @property {string} [seen] what the frames voted for
 */

/** Faint pencil survives it. */
const QUALITY = 0.95;

export class Watch {
  /** The frame that the engine is looking at, or has just looked at. */
  frame = h("canvas");
  #best = h("canvas");
  #grid = 0;
  /** @type {Sight | undefined} */
  #sight;
  /** @type {engine.Bytes | undefined} The last frame's pixels, which the next one's replace. */
  #spare;
  #started = performance.now();
  #video;

  /** @param {HTMLVideoElement} video */
  constructor(video) {
    this.#video = video;
  }

  /**
   * Waits for a frame, and for the engine's word on it. Frames that come meanwhile are dropped,
   * so a slow phone sees fewer, and never falls behind.
   * @param {() => boolean} isSolving whether the user is asking for the solution
   */
  async next(isSolving) {
    do await nextFrame(this.#video);
    while (!grab(this.#video, this.frame));
    const pixels = await pixelsOf(this.frame, this.#spare);
    const { width, height } = this.frame;
    const time = Math.round(performance.now() - this.#started);
    const about = { width, height, time, solve: isSolving(), session: this.#sight?.session };
    /** @type {{sight: Sight, spare: engine.Bytes}} */
    const { sight, spare } = await engine.live(pixels, about);
    [this.#sight, this.#spare] = [sight, spare];
    if (sight.best) {
      sized(this.#best, this.frame).drawImage(this.frame, 0, 0);
      this.#grid = sight.best.grid ?? 0;
    }
    return sight;
  }

  /**
   * The best frame of the puzzle in view, with the vote on it; or else the present frame.
   * @returns {Promise<Shot | null>} nothing if the camera has shown no picture yet
   */
  async shot() {
    const sheet = this.#sight?.sheet;
    const [canvas, grid] = sheet ? [this.#best, this.#grid] : [h("canvas"), 0];
    if (!sheet && !grab(this.#video, canvas)) return null;
    const file = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
    return file && { file, grid, seen: sheet && JSON.stringify(sheet) };
  }
}
