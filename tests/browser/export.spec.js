// The HTML export, opened from a file as its recipient would open it.

import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { test as base } from "@playwright/test";
import axe from "axe-core";

import { BINARY, expect, sample } from "./fixtures.js";

const NAME = "<img src=x onerror=alert(1)> & co.jpg";

/** @typedef {{url: string, steps: {text: string}[]}} Walkthrough */

/** @type {import("@playwright/test").Fixtures<{walkthrough: Walkthrough}, {}, {page: import("@playwright/test").Page}>} */
const fixtures = {
  walkthrough: async ({ page }, use, info) => {
    const [photo, file] = [NAME, "steps.html"].map((name) => info.outputPath(name));
    copyFileSync(sample("newspaper.jpg").path, photo);
    const call = ["solve", photo, "--steps", "--json", "--lang", "en", "-o", file];
    const { steps } = JSON.parse(execFileSync(BINARY, call, { encoding: "utf8" }));
    const url = pathToFileURL(file).href;

    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => {
      if (request.url() !== url && !request.url().startsWith("data:")) faults.push(request.url());
    });
    await page.goto(url);
    await use({ url, steps });
    expect(faults).toEqual([]);
  },
};
const test = base.extend(fixtures);

test("keys, buttons and the picture step through the solve", async ({ page, walkthrough }) => {
  const { steps } = walkthrough;
  const caption = page.locator("section:visible");
  const digits = page.locator("#marks text");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Sudoku: ${NAME}`);
  await expect(caption).toContainText("The puzzle");
  await expect(digits).toHaveCount(0);

  await page.keyboard.press("ArrowRight");
  await expect(caption).toContainText(steps[0].text);
  await page.getByRole("button", { name: "Next" }).click();
  await expect(caption).toContainText(steps[1].text);
  const board = page.locator("#board");
  await (test.info().project.use.hasTouch ? board.tap() : board.click());
  await expect(caption).toContainText(steps[2].text);

  await board.dispatchEvent("pointerdown", { clientX: 200 });
  await board.dispatchEvent("pointerup", { clientX: 300 });
  await expect(caption).toContainText(steps[1].text);

  await page.evaluate(axe.source);
  const found = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run({preload: false})"));
  expect(found.violations.map(({ id }) => id)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);
  if (process.env.SCREENSHOTS) {
    await page.screenshot({
      path: `${process.env.SCREENSHOTS}/${test.info().project.name}-export.png`,
    });
  }

  await page.keyboard.press("End");
  await expect(caption).toContainText("The solution");
  await expect(digits).toHaveCount(sample("newspaper.jpg").givens.split("0").length - 1);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without scripts it is the solution and every caption @phone", async ({
    page,
    walkthrough,
  }) => {
    await expect(page.locator("section:visible")).toHaveCount(walkthrough.steps.length + 2);
    await expect(page.locator("#marks text").first()).toBeVisible();
  });
});
