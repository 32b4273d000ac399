// Nothing is lost: not to another game, another tab, a reload or a new release.

import { readFileSync } from "node:fs";

import { asFile, pdfOf } from "./files.js";
import { expect, inRepository, sample, test } from "./fixtures.js";
import { EASY, HARDER } from "./puzzles.js";

const HALF_DONE = sample("half-done.jpg");

/** @import { App } from "./fixtures.js" */

/** @param {App} app */
async function expectPhoto({ page }) {
  const width = await page.locator("#backdrop image").evaluate(async (element) => {
    const image = Object.assign(new Image(), { src: element.getAttribute("href") });
    await image.decode();
    return image.naturalWidth;
  });
  expect(width).toBeGreaterThan(500);
}

/** @param {App} app */
function storedFiles({ page }) {
  return page.evaluate(async () => {
    const { answerTo, inDatabase } = await import("./library/database.js");
    await (await import("./library/shelves.js")).settled();
    const all = await inDatabase("readonly", ({ files }) => answerTo(files.getAll()));
    return all.map(({ bytes }) => bytes.constructor.name);
  });
}

test("every game is kept, played or not, until it is deleted", async ({ app }) => {
  await app.choose(HALF_DONE.path);
  await app.write("r1c4", 3);
  await app.play(EASY);
  await app.press("Menu", "Edit this puzzle");
  await app.write("r1c1", 4);
  await app.press("Play it");
  await expect(app.button("Hint")).toBeVisible();
  await app.play(HARDER);
  await app.home();
  await app.reload();
  const fresh = /Not started/;
  await expect(app.games).toHaveText([fresh, fresh, /Draft, 27/, fresh, /18 of 45/]);
  await expect(app.games.last().locator("img")).toHaveJSProperty("naturalWidth", 144);
  await app.inspect("library");

  await app.openGame(2);
  await expect(app.button("Play it")).toBeVisible();
  await app.press("Undo");
  await app.expectDigits("given", EASY);
  await app.openGame(4);
  await app.expectCell("r1c4", "your 3");
  await expectPhoto(app);
  expect(await storedFiles(app), "bytes, and no Blob").toEqual(["ArrayBuffer"]);

  await app.home();
  await app.tap(app.games.last().getByRole("button", { name: "Delete" }));
  await app.inspect("delete");
  await app.press("Delete");
  expect(await storedFiles(app)).toEqual([]);
  await app.reload();
  await expect(app.games).toHaveCount(4);
});

test("each tab has its own game, and two on one game stay in step @desktop", async ({ app }) => {
  await app.choose(HALF_DONE.path);
  await app.expectDigits("given", HALF_DONE.givens);
  const other = await app.newTab();
  await other.play(EASY);
  await other.write("r1c1", 4);
  await app.write("r1c4", 3);
  await Promise.all([app.reload(), other.reload()]);
  await app.expectCell("r1c4", "your 3");
  await expectPhoto(app);
  await other.expectCell("r1c1", "your 4");
  await expect(other.page.locator("#backdrop image")).toHaveCount(0);

  await app.openGame(1);
  await app.write("r1c3", 3);
  await other.expectCell("r1c3", "your 3");
  await other.press("Undo", "Undo");
  await app.expectCell("r1c1", "empty");
});

test("a tab that missed the news overwrites nothing @desktop", async ({ app }) => {
  await app.play(EASY);
  const other = await app.newTab();
  await other.openGame(0);
  await app.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await app.write("r1c1", 4);
  await storedFiles(app);
  await other.write("r1c3", 3);
  await expect(other.notice).toContainText("Both versions");
  await other.openGame(1);
  await other.expectDigits("your", "4".padEnd(81, "0"));
  await other.openGame(0);
  await other.expectDigits("your", "003".padEnd(81, "0"));
});

test("a full disk is told of, and the game outlives it @desktop", async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.choose(HALF_DONE.path);
  await expect(app.notice).toContainText("could not store");
  await app.write("r1c4", 3);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await app.reload();
  await app.expectCell("r1c4", "your 3");
});

test("a photo that found no room comes back to its game when it is chosen again @desktop", async ({
  app,
  page,
}) => {
  const pdf = pdfOf([HALF_DONE.path]);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === "files") throw new DOMException("", "QuotaExceededError");
      return put.apply(this, values);
    };
  });
  await app.choose(pdf);
  await expect(app.notice).toContainText("could not store");
  await app.reload();
  await app.write("r1c1", 8);
  await app.choose(pdf);
  await expect(app.button("Corners")).toBeVisible();
  await app.expectCell("r1c1", "your 8");
  await app.home();
  await expect(app.games).toHaveCount(1);
});

test("the library goes into one file, and comes back whole @desktop", async ({ app, page }) => {
  await app.choose(HALF_DONE.path);
  await app.write("r1c4", 3);
  await app.play(EASY);
  await app.home();
  const backup = await app.download("Save all to a file");
  await app.choose(backup);
  await expect(app.notice).toContainText("No game was added");
  for (const left of [1, 0]) {
    await app.press("Delete", "Delete");
    await expect(app.games).toHaveCount(left);
  }
  await storedFiles(app);
  await app.reload();

  await app.choose(asFile(backup.buffer.subarray(0, 20_000)));
  await expect(app.notice).toContainText(/cut off.*1 game was added/);
  // As a later release might write it.
  const text = backup.buffer.toString().replaceAll('"past":', '"colour":"red","past":');
  await app.choose(asFile(Buffer.from(text)));
  await expect(app.notice).toHaveText("1 game was added.");
  await app.reload();
  await app.openGame(1);
  await expectPhoto(app);
  await app.press("Undo");
  await app.expectCell("r1c4", "your 9");
  await app.home();
  expect((await app.download("Save all to a file")).buffer.includes('"colour":"red"')).toBe(true);
  await expect(page.locator(".library img")).toHaveCount(1);
});

test("chosen puzzles are printed on one sheet @phone", async ({ app, page }) => {
  await app.play(EASY);
  await app.write("r1c1", 4);
  await app.play(HARDER);
  await app.home();
  await app.press("Print puzzles", /^1 of 55/, "1", "No solutions");
  await app.inspect("print");
  const sent = page.waitForRequest(/api\/print/);
  const pdf = (await app.download("PDF of 2 puzzles")).buffer.toString("latin1");
  expect(pdf).toMatch(/^%PDF[^]*\/Count 2\b/);
  expect((await sent).postDataJSON().map(({ givens }) => givens)).toEqual([HARDER, EASY]);
});

test("what the first release stored is carried over whole, and once @desktop", async ({
  app,
  page,
}) => {
  const saved = JSON.parse(readFileSync(inRepository("tests/fixtures/browser-v1.json"), "utf8"));
  await page.evaluate(
    async ([{ localStorage: items, photo: kept }, base64]) => {
      const file = new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]);
      kept.photo.picture.image = kept.source.file = file;
      Object.assign(localStorage, items);
      const opening = indexedDB.open("gridlens.v1");
      opening.onupgradeneeded = () => opening.result.createObjectStore("kept").put(kept, "photo");
      await new Promise((resolve) => (opening.onsuccess = resolve));
    },
    [saved, readFileSync(HALF_DONE.path, "base64")],
  );
  await app.reload();
  await expectPhoto(app);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.expectCell("r1c4", "your 3");
  await app.expectCell("r1c1", "empty");
  await app.expectCell("r1c9", "empty, candidates 4");
  await app.press("Board", "Redo");
  await app.expectCell("r1c9", "your 4");
  await app.press("Undo", "Undo", "Undo", "Candidates");
  await app.expectCell("r1c4", "your 9, clashes");
  await app.expectCell("r1c1", "empty, notes 3 8");
  await app.openGame(1);
  await app.expectCell("r1c2", "your 2");

  await app.home();
  await app.press("Delete", "Delete");
  await storedFiles(app);
  await app.reload();
  await expect(app.games).toHaveCount(1);
  await page.evaluate(() => localStorage.setItem("gridlens.v1", '{"game":7,"past":[]}'));
  await app.reload();
  await expect(app.games).toHaveCount(1);
});

test("the list of 200 photographed games reads none of their photos @desktop", async ({
  app,
  page,
}) => {
  await app.choose(HALF_DONE.path);
  await app.expectDigits("given", HALF_DONE.givens);
  await app.home();
  await page.addInitScript(() => {
    const get = IDBObjectStore.prototype.get;
    window.reads = 0;
    IDBObjectStore.prototype.get = function (key) {
      window.reads += 1;
      return get.call(this, key);
    };
  });
  /** The page's own work to start, in ms of processor time, as a median. Only ever printed. */
  const cost = async () => {
    const [session, times] = [await page.context().newCDPSession(page), []];
    for (let round = 0; round < Number(process.env.ROUNDS ?? 0); round++) {
      await session.send("Performance.enable", { timeDomain: "threadTicks" });
      await app.reload();
      const { metrics } = await session.send("Performance.getMetrics");
      times.push(Math.round(1000 * metrics.find(({ name }) => name === "TaskDuration").value));
      await session.send("Performance.disable");
    }
    return times.sort((a, b) => a - b)[times.length >> 1];
  };
  const withOne = await cost();
  await page.evaluate(async () => {
    const [shelves, { idOf, loadFile }] = await Promise.all(
      ["shelves", "files"].map((name) => import(`./library/${name}.js`)),
    );
    const first = await shelves.load(shelves.list()[0].id);
    const original = await loadFile(first.source.file);
    for (let number = 1; number < 200; number++) {
      const file = new Blob([original, `${number}`]);
      await shelves.keepFiles([file]);
      const picture = { ...first.photo.picture, image: idOf(file) };
      const thumbnail = btoa(atob(first.photo.thumbnail) + number);
      const photo = { ...first.photo, picture, thumbnail };
      shelves.keep({
        ...first,
        id: `${number}`,
        photo,
        source: { ...first.source, file: idOf(file) },
      });
    }
    await shelves.settled();
  });
  if (withOne) console.log(`To start: ${withOne} ms with 1 game, ${await cost()} ms with 200`);
  await app.reload();
  await expect(page.locator(".library h3")).toHaveText("Your 200 games");
  expect(await page.evaluate(() => window.reads), "the game in hand, and its photo").toBe(2);
  await app.press("Show more", "Show more");
  await app.openGame(199);
  await expectPhoto(app);
});
