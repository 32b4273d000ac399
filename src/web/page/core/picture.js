// A photo as the page shows it: reduced, and in a format that every browser draws.

import * as engine from "./engine.js";

/**
 * @typedef {object} Picture
 * @property {Blob} image
 * @property {number} width of the photo itself, in whose pixels meshes and corners are given
 * @property {number} height
 */

/** Sharp when one cell is enlarged, and light enough for an old phone to redraw. */
const LONGEST_SIDE = 2400;
/** Decoding a larger JPEG can cost a phone its tab. */
const HEAVY_BYTES = 20e6;

/** @type {WeakMap<Blob, string>} */
const urls = new WeakMap();

/** @param {Picture} picture */
export function urlOf({ image }) {
  const url = urls.get(image) ?? URL.createObjectURL(image);
  urls.set(image, url);
  return url;
}

/** @param {Picture} picture one that will not be shown again */
export function release({ image }) {
  URL.revokeObjectURL(urls.get(image) ?? "");
  urls.delete(image);
}

/**
 * Browsers and the engine agree on how a JPEG looks, so that is decoded here.
 * @param {Blob} file
 * @returns {Promise<Picture | null>} nothing for any other file
 */
export async function decodeHere(file) {
  try {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    if (first !== 0xff || second !== 0xd8 || file.size > HEAVY_BYTES) return null;
    const bitmap = await createImageBitmap(file);
    const { width, height } = bitmap;
    const scale = LONGEST_SIDE / Math.max(width, height);
    const image = scale < 1 ? await reduce(bitmap, scale) : file;
    bitmap.close();
    return image && { image, width, height };
  } catch {
    return null;
  }
}

/**
 * @param {ImageBitmap} bitmap
 * @param {number} scale
 * @returns {Promise<Blob | null>}
 */
function reduce(bitmap, scale) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext("2d");
  if (!context) return Promise.resolve(null);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
}

/**
 * The browser's own decoding if it has the engine's size, or else the engine's: HEIC, PDF, TIFF.
 * @param {Picture | null} local
 * @param {{file: Blob, page: number, size?: [number, number]}} wanted
 * @param {AbortSignal} signal
 */
export async function pictureOf(local, { file, page, size }, signal) {
  const agrees = local && (!size || (size[0] === local.width && size[1] === local.height));
  return agrees ? local : engine.preview(file, page, signal);
}
