// A file in the camera's place. Chromium plays JPEGs, one after another, as a video.

import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import config from "./playwright.config.js";

// For the benchmark, which cannot find the packages of this folder.
export { chromium } from "@playwright/test";

export const VIDEO = path.join(tmpdir(), `gridlens-camera-${process.pid}.mjpeg`);

export const WITH_CAMERA = {
  ...config.use?.launchOptions,
  args: [
    ...(config.use?.launchOptions?.args ?? []),
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${VIDEO}`,
  ],
};

/**
 * Films a picture with a swaying hand, at 1280 × 720, for the camera to show from now on.
 * @param {import("@playwright/test").Page} page any: it only lends its canvas
 * @param {string} picture its path
 */
export async function film(page, picture) {
  const frames = await page.evaluate(async (file) => {
    const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
    const photo = await createImageBitmap(new Blob([bytes]));
    const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const scale = 560 / photo.width;
    return Array.from({ length: 20 }, (_, frame) => {
      const turn = (2 * Math.PI * frame) / 20;
      context.setTransform(scale, 0, 0, scale, 640 + 6 * Math.sin(turn), 360 + 4 * Math.cos(turn));
      context.fillStyle = "#776";
      context.fillRect(-9999, -9999, 19999, 19999);
      context.drawImage(photo, -photo.width / 2, -photo.height / 2);
      return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
    });
  }, readFileSync(picture).toString("base64"));
  writeFileSync(VIDEO, Buffer.concat(frames.map((frame) => Buffer.from(frame, "base64"))));
}

/**
 * Opens the camera and chooses Solve in one go, before the first frame can be read.
 * @param {import("@playwright/test").Page} page
 */
export function openSolving(page) {
  return page.getByRole("button", { name: "Take a photo" }).evaluate((button) => {
    button.dispatchEvent(new Event("click"));
    document.querySelector("#live [aria-pressed=false]")?.dispatchEvent(new Event("click"));
  });
}
