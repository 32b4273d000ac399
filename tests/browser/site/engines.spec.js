// The main flows in Firefox, and in WebKit, which stands in for the iPhone.

import { execFileSync } from "node:child_process";

import { test } from "@playwright/test";

import { BINARY, expect, sample } from "../fixtures.js";
import { EASY, EASY_SOLVED } from "../puzzles.js";
import { startHost } from "./host.js";
import { BROWSERS, withBrowser } from "./webdriver.js";

const HALF_DONE = sample("half-done.jpg");

/** Notes the first bytes of the next download, in place of saving it. */
function catchDownload() {
  const { createObjectURL } = URL;
  HTMLAnchorElement.prototype.click = () => {};
  URL.createObjectURL = (file) => {
    const start = /** @type {Blob} */ (file).slice(0, 4).text();
    void start.then((text) => (document.body.dataset.saved = text));
    return createObjectURL(file);
  };
}

const isPhotoShown = async () => {
  const src = document.querySelector("#backdrop image")?.getAttribute("href") ?? "";
  const image = Object.assign(new Image(), { src });
  return image.decode().then(
    () => image.naturalWidth > 500,
    () => false,
  );
};

for (const name of Object.keys(BROWSERS)) {
  test(`${name} reads, checks, solves and exports, also in flight mode`, async () => {
    test.slow();
    const pdf = test.info().outputPath("puzzle.pdf");
    execFileSync(BINARY, ["read", EASY, "-o", pdf], { stdio: "ignore" });
    const host = await startHost();
    await withBrowser(name, async (browser) => {
      await browser.open(host.url);
      await browser.textOf("#start").toContain("Try a sample");
      await browser.choose(pdf);
      await browser.digits("given").toBe(EASY);
      await browser.press("Solve");
      await browser.digits("given|deduced").toBe(EASY_SOLVED);
      await browser.press("Show me how");
      await browser.textOf("#card").toContain("Step 1 of");

      await browser.choose(HALF_DONE.path);
      await browser.digits("given").toBe(HALF_DONE.givens);
      await browser.soon(() => !!navigator.serviceWorker.controller).toBe(true);
      host.stop();
      // The driver's own refresh would go past the service worker.
      await browser.open(host.url);
      await browser.digits("given").toBe(HALF_DONE.givens);
      await browser.soon(isPhotoShown).toBe(true);
      await browser.press("Check", "Which cells?");
      await browser.textOf("#card").toContain("r2c7");

      // This reads the kept photo once more, to draw on it.
      await browser.run(catchDownload);
      await browser.press("Solve", "Download", "PDF booklet");
      await browser.soon(() => document.body.dataset.saved).toBe("%PDF");

      await browser.press("Menu", "Italiano", "Aiuto");
      await browser.textOf("#card").toContain("sono sbagliate");
    }).finally(host.stop);
    expect(host.asked.filter((line) => !line.startsWith("GET "))).toEqual([]);
  });
}
