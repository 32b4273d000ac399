// The live camera, with a video of a sample in its place.

import { rmSync } from "node:fs";

import { VIDEO, WITH_CAMERA, film, openSolving } from "./film.js";
import { expect, sample, test } from "./fixtures.js";

/** @import { App } from "./fixtures.js" */

const NEWSPAPER = sample("newspaper.jpg");

test.use({ permissions: ["camera"], launchOptions: WITH_CAMERA });
test.afterAll(() => rmSync(VIDEO, { force: true }));

/**
 * Points the camera at a sample. Every stream that the page is then given is kept in `streams`.
 * @param {App} app
 * @param {string} name
 */
async function pointAt({ page }, name) {
  await film(page, sample(name).path);
  await page.evaluate(() => {
    const { mediaDevices } = navigator;
    const [ask, streams] = [mediaDevices.getUserMedia.bind(mediaDevices), (window.streams = [])];
    mediaDevices.getUserMedia = async (wishes) => {
      streams.push(await ask(wishes));
      return streams.at(-1);
    };
  });
}

/** @param {App} app whether each stream so far is "live" or "ended" */
const streams = ({ page }) =>
  page.evaluate(() => window.streams.map((stream) => stream.getTracks()[0].readyState));

/** @param {App} app */
const advice = ({ page }) => page.locator("#live").getByRole("status");

/**
 * Notes every digit that is drawn on the video, and gives a way to ask how many were since last.
 * @param {App} app
 */
async function countDigits({ page }) {
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    window.drawn = [];
    prototype.fillText = function (text, ...place) {
      window.drawn.push(text);
      fillText.call(this, text, ...place);
    };
  });
  return () => page.evaluate(() => window.drawn.splice(0).join(""));
}

test("it reads a page with no shutter, shows no solution, and gives the camera back @phone", async ({
  app,
}) => {
  await pointAt(app, "newspaper.jpg");
  const drawn = await countDigits(app);
  await app.press("Take a photo");
  await app.expectDigits("given", NEWSPAPER.givens);
  await expect(app.page.locator("#live")).toHaveCount(0);
  await expect(app.page.locator("#backdrop image")).toHaveCount(1);
  expect([await drawn(), await streams(app)]).toEqual(["", ["ended"]]);
});

test("one buffer serves every frame @phone", async ({ app }) => {
  await pointAt(app, "newspaper.jpg");
  await app.page.evaluate(() => {
    const { copyTo } = VideoFrame.prototype;
    window.wereUsed = [];
    VideoFrame.prototype.copyTo = function (pixels, options) {
      window.wereUsed.push(pixels[3] === 255);
      return copyTo.call(this, pixels, options);
    };
  });
  await openSolving(app.page);
  await expect(advice(app)).toHaveText("Here is the solution.");
  expect(await app.page.evaluate(() => window.wereUsed.slice(-2))).toEqual([true, true]);
});

test("a browser with no VideoFrame reads the page too @phone", async ({ app }) => {
  await pointAt(app, "newspaper.jpg");
  await app.page.evaluate(() => delete window.VideoFrame);
  await app.press("Take a photo");
  await app.expectDigits("given", NEWSPAPER.givens);
});

test("with Solve chosen, the digits are drawn on the moving page @phone", async ({ app }) => {
  await pointAt(app, "newspaper.jpg");
  const drawn = await countDigits(app);
  await openSolving(app.page);
  await expect(advice(app)).toHaveText("Here is the solution.");
  await app.inspect("camera-solved");

  const empty = [...NEWSPAPER.givens].filter((digit) => digit === "0").length;
  const missing = [...(await drawn()).slice(0, empty)];
  const grid = [...NEWSPAPER.givens].map((digit) => (digit === "0" ? missing.shift() : digit));
  const columns = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => grid.filter((_, cell) => cell % 9 === n));
  expect(columns.map((column) => column.sort().join(""))).toEqual(Array(9).fill("123456789"));

  await app.press("Use this picture");
  await app.expectDigits("given", NEWSPAPER.givens);
  await app.expectDigits("deduced", "0".repeat(81));
});

test("a crossword is not read, and a hidden page holds no camera @phone", async ({ app }) => {
  await pointAt(app, "crossword.jpg");
  await app.press("Take a photo");
  await expect(advice(app)).toContainText("Point at a sudoku");
  await app.inspect("camera-aim");

  /** @param {boolean} value */
  const hide = (value) =>
    app.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  expect(await streams(app)).toEqual(["ended"]);
  await hide(false);
  await expect.poll(() => streams(app)).toEqual(["ended", "live"]);
  await app.page.keyboard.press("Escape");
  await expect.poll(() => streams(app)).toEqual(["ended", "ended"]);
  await expect(app.page.locator("#start")).toBeVisible();
});

for (const isSlow of [false, true]) {
  const when = isSlow ? "after a long thought" : "at once";
  test(`a camera that is refused ${when} gives way to the picker @phone`, async ({ app }) => {
    await app.page.evaluate((isSlow) => {
      const refusal = new DOMException("", "NotAllowedError");
      navigator.mediaDevices.getUserMedia = () => Promise.reject(refusal);
      Object.defineProperty(navigator, "userActivation", { value: { isActive: !isSlow } });
    }, isSlow);
    const picker = app.page.waitForEvent("filechooser");
    await app.press("Take a photo");
    if (isSlow) {
      await expect(advice(app)).toContainText("The camera is not available");
      await app.inspect("camera-refused");
      await app.press("Choose a photo");
    }
    await (await picker).setFiles(NEWSPAPER.path);
    await app.expectDigits("given", NEWSPAPER.givens);
  });
}
