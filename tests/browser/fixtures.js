// What every spec starts from: a server of its own on loopback, and a page that fails its test
// if it logs an error or asks anything of another origin.
//
// SCREENSHOTS=DIR saves every inspected state, light and dark. PAGE_FROM_DISK=1 takes the page's
// files from src/web/page, so that they can be changed without a rebuild.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";

import { layoutFaults, paceTaps } from "./in-page.js";

import { startHost } from "./site/host.js";

export { expect };

/** @import { Page, TestInfo } from "@playwright/test" */

/** @param {string} name */
export const inRepository = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const BINARY = process.env.GRIDLENS ?? inRepository("target/release/gridlens");

/** @param {string} name a file of samples/ */
export function sample(name) {
  const rows = readFileSync(inRepository("samples/truth.tsv"), "utf8").split("\n");
  const [, givens, entries, , corners] =
    rows.find((row) => row.startsWith(name))?.split("\t") ?? [];
  return { path: inRepository(`samples/${name}`), givens, entries, corners };
}

/**
 * Makes the next reading doubt these cells and no others, however good the model is.
 * @param {Page} page
 * @param {{givens: string[], entries: string[]}} cells
 * @param {{text?: string[], misread?: number}} more remarks, and a cell whose entry is read as 1
 */
export function doubt(page, cells, more = {}) {
  return page.evaluate(
    ([doubts, { text = [], misread }]) => {
      const parse = JSON.parse;
      JSON.parse = (json) => {
        const value = parse(json);
        if (!value?.display?.reading) return value;
        const { sheet, photo } = value.display.reading;
        const spoil = (grid) => (misread ? [...grid].with(misread, "1").join("") : grid);
        Object.assign(sheet.doubts, doubts, { corrections: [] });
        [sheet.entries, photo.digits] = [sheet.entries, photo.digits].map(spoil);
        value.display.text = text;
        JSON.parse = parse;
        return value;
      };
    },
    [cells, more],
  );
}

/** @param {string[]} options */
export async function startServer(...options) {
  const config = mkdtempSync(path.join(tmpdir(), "gridlens-"));
  const call = ["serve", "--json", "--port", "0", "--address", "127.0.0.1", ...options];
  const env = { ...process.env, GRIDLENS_CONFIG_DIR: config };
  const child = spawn(BINARY, call, { env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const [line] = await once(createInterface(child.stdout), "line");
  const stop = async () => {
    child.kill();
    await ended;
    rmSync(config, { recursive: true, force: true });
  };
  return { url: /** @type {string} */ (JSON.parse(line).url), stop };
}

/** The page, as a user handles it. */
export class App {
  /**
   * @param {Page} page
   * @param {TestInfo} info
   */
  constructor(page, info) {
    this.page = page;
    this.info = info;
    this.card = page.locator("#card");
    this.notice = page.getByRole("alert");
    /** How many taps or clicks the test has taken. */
    this.taps = 0;
    /** Browsers log each refused or broken request, even one that the page then explains. */
    this.expectsFailedRequests = false;
    /** @type {string[]} */
    this.faults = [];
    this.games = page.locator(".library li");
  }

  /** @param {string} url */
  async start(url) {
    const { page, faults } = this;
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      const excused = this.expectsFailedRequests && message.text().startsWith("Failed to load");
      if (message.type() === "error" && !excused) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
    });
    await page.goto(url);
    await expect(page.locator("#start")).toBeVisible();
  }

  /** Another tab of the same browser, on the start screen. */
  async newTab() {
    const other = new App(await this.page.context().newPage(), this.info);
    other.faults = this.faults;
    await other.start(this.page.url());
    return other;
  }

  async reload() {
    await this.page.reload();
    await expect(this.page.locator("#starting")).toHaveCount(0);
  }

  /** Resolves once the page has finished what it was asked to do. */
  idle() {
    return expect(this.page.locator("#busy")).toBeEmpty();
  }

  home() {
    return this.tap(this.page.locator("#bar h1 button"));
  }

  /** @param {number} place in the list of games, where the latest is 0 */
  async openGame(place) {
    await this.home();
    await this.tap(this.games.nth(place).locator(".game"));
    await expect(this.page.locator("#game")).toBeVisible();
  }

  /**
   * Two taps on one spot, 150 ms apart by the page's clock, with time between for it to answer.
   * @param {string} name
   */
  async doubleTap(name) {
    await this.button(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await this.button(name).boundingBox()) ?? {};
    for (const gap of [150, 1000]) {
      await this.page.touchscreen.tap(x + width / 2, y + height / 2);
      await this.idle();
      await this.page.evaluate((gap) => (window.tapGap = gap), gap);
    }
  }

  /** @param {import("@playwright/test").Locator} target */
  async tap(target) {
    this.taps += 1;
    await (this.info.project.use.hasTouch ? target.tap() : target.click());
  }

  /** @param {string | RegExp} name */
  button(name) {
    const anywhere = this.page.getByRole("button", { name, exact: true });
    return this.page.locator("dialog[open], body:not(:has(dialog[open]))").locator(anywhere).last();
  }

  /** @param {(string | RegExp)[]} names buttons, in turn */
  async press(...names) {
    for (const name of names) await this.tap(this.button(name));
  }

  /** @param {string} name such as "r3c4" */
  cell(name) {
    return this.page.locator(`[data-cell="${(Number(name[1]) - 1) * 9 + Number(name[3]) - 1}"]`);
  }

  /**
   * @param {string} name
   * @param {number} digit
   */
  async write(name, digit) {
    if ((await this.cell(name).getAttribute("aria-selected")) !== "true")
      await this.tap(this.cell(name));
    await this.press(String(digit));
  }

  /**
   * What a screen reader is told of a cell, after its place.
   * @param {string} name
   * @param {string} words
   */
  expectCell(name, words) {
    return expect(this.cell(name)).toHaveAccessibleName(
      `Row ${name[1]}, column ${name[3]}, ${words}`,
    );
  }

  /** @param {string} kinds such as "given" or "your|deduced" */
  async digits(kinds) {
    const cells = this.page.locator("[role=gridcell]");
    const labels = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel ?? ""));
    return labels.map((label) => new RegExp(`(?:${kinds}) (\\d)`).exec(label)?.[1] ?? "0").join("");
  }

  /**
   * @param {string} kinds
   * @param {string} grid
   */
  expectDigits(kinds, grid) {
    return expect.poll(() => this.digits(kinds)).toBe(grid);
  }

  /** @param {string | {name: string, mimeType: string, buffer: Buffer}} file */
  choose(file) {
    return this.page.locator("#chooser").setInputFiles(file);
  }

  /** @param {string} givens */
  async play(givens) {
    await this.page.evaluate((hash) => (location.hash = hash), givens);
    await this.expectDigits("given", givens.slice(0, 81));
  }

  /**
   * @param {string} name the button that starts it
   * @returns {Promise<{name: string, buffer: Buffer, mimeType: string}>}
   */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    const buffer = readFileSync(await file.path());
    return { name: file.suggestedFilename(), buffer, mimeType: "application/octet-stream" };
  }

  /**
   * Holds what is on the screen to axe-core's rules in both themes, and to the screen's size.
   * @param {string} name
   */
  async inspect(name) {
    const { page, info } = this;
    await expect(page.locator("#busy")).toBeEmpty();
    if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
    for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      if (process.env.SCREENSHOTS) {
        const file = `${process.env.SCREENSHOTS}/${info.project.name}-${colorScheme}-${name}.png`;
        await page.screenshot({ path: file, caret: "initial", animations: "allow" });
      }
      // Only colours differ between the themes.
      const rules = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
      const options = JSON.stringify({ ...rules, preload: false, resultTypes: ["violations"] });
      const found = /** @type {axe.AxeResults} */ (await page.evaluate(`axe.run(${options})`));
      const faults = found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      expect.soft(faults, `${name}, ${colorScheme}`).toEqual([]);
    }
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `${name} scrolls sideways`).toBe(page.viewportSize()?.width);
    expect.soft(await page.evaluate(layoutFaults), name).toEqual([]);
  }
}

/** @param {import("@playwright/test").BrowserContext} context */
function serveFromDisk(context) {
  return context.route(/(\.js|\.css|\/)$/, async (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    // The page itself keeps the server's headers, and so its policy.
    const response = name ? undefined : await route.fetch();
    await route.fulfill({ response, path: inRepository(`src/web/page/${name || "index.html"}`) });
  });
}

/** @type {import("@playwright/test").Fixtures<{app: App}, {server: string}, {page: Page}>} */
const fixtures = {
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, use, { project }) => {
      const server = await (project.name === "site-page" ? startHost() : startServer());
      await use(server.url);
      await server.stop();
    },
    { scope: "worker" },
  ],
  app: async ({ page, server }, use, info) => {
    const app = new App(page, info);
    await page.context().addInitScript(paceTaps);
    if (process.env.PAGE_FROM_DISK) await serveFromDisk(page.context());
    await app.start(server);
    await use(app);
    expect(app.faults).toEqual([]);
  },
};

export const test = base.extend(fixtures);
