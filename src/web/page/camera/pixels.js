// Reads a canvas's pixels, thirty times a second.
//
// `getImageData` makes new megabytes each time, and browsers let hundreds of them gather before
// they collect any. A `VideoFrame` can write over the same bytes again.

import { h } from "../core/dom.js";
import { FRAME_SETTINGS, sized } from "./lens.js";

/** @import { Bytes } from "../core/engine.js" */

/** @type {Promise<boolean> | undefined} */
let canOverwrite;

/**
 * The pixels as RGBA, written over `spare` where that can be done.
 * @param {HTMLCanvasElement} canvas
 * @param {Bytes} [spare]
 */
export async function pixelsOf(canvas, spare) {
  if (await (canOverwrite ??= keepsColours())) return overwrite(canvas, spare);
  const { data } = sized(canvas, canvas).getImageData(0, 0, canvas.width, canvas.height);
  return new Uint8Array(data.buffer);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Bytes} [spare]
 */
async function overwrite(canvas, spare) {
  const length = 4 * canvas.width * canvas.height;
  const pixels = spare?.length === length ? spare : new Uint8Array(length);
  const frame = new VideoFrame(canvas, { timestamp: 0 });
  await frame.copyTo(pixels, { format: "RGBA" }).finally(() => frame.close());
  return pixels;
}

/** Older browsers have no `VideoFrame`, or ignore the format that is asked of it. */
async function keepsColours() {
  const context = sized(h("canvas"), { width: 2, height: 2 }, FRAME_SETTINGS);
  context.fillStyle = "rgb(200 100 50)";
  context.fillRect(0, 0, 2, 2);
  const pixels = await overwrite(context.canvas).catch(() => []);
  return pixels.slice(0, 3).join() === "200,100,50";
}
