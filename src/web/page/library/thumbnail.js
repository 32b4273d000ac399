// A small picture of a photographed grid, for the list of games.

import { closeUp } from "../draw/geometry.js";
import { STAGE_SIDE } from "../draw/surface.js";
import { fromBase64 } from "./files.js";

/** @import { Photo } from "../core/state.js" */

/** In pixels: sharp in the list on a phone, and about 5 KB. */
const SIDE = 144;

/** @type {Map<string, string>} */
const urls = new Map();

/**
 * @param {Pick<Photo, "picture" | "mesh">} photo
 * @returns {Promise<string | undefined>} a JPEG in base 64
 */
export async function makeThumbnail({ picture, mesh }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const bitmap = await createImageBitmap(picture.image).catch(() => null);
  const context = canvas.getContext("2d");
  if (!bitmap || !context) return undefined;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = "high";
  context.setTransform(new DOMMatrix().scale(SIDE / STAGE_SIDE).multiply(closeUp(mesh)));
  context.drawImage(bitmap, 0, 0, picture.width, picture.height);
  bitmap.close();
  return canvas.toDataURL("image/jpeg", 0.7).split(",")[1];
}

/** @param {string} thumbnail */
export function thumbnailUrl(thumbnail) {
  try {
    const url = urls.get(thumbnail) ?? URL.createObjectURL(fromBase64(thumbnail, "image/jpeg"));
    urls.set(thumbnail, url);
    return url;
  } catch {
    return undefined;
  }
}
