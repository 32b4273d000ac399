import { truncateSync, writeFileSync } from "node:fs";

import { expect, sample, startServer, test } from "./fixtures.js";
import { EASY } from "./puzzles.js";

test.beforeEach(({ app }) => {
  app.expectsFailedRequests = true;
});

test("each bad upload is explained, and the game is still there", async ({ app, page }, info) => {
  await app.play(EASY);
  await app.write("r1c1", 4);

  const huge = info.outputPath("huge.jpg");
  writeFileSync(huge, "");
  truncateSync(huge, 81 * 2 ** 20);
  await app.choose(huge);
  await expect(app.notice).toContainText("the limit is 80 MB");

  await app.choose({
    name: "a.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.from([7, 0, 200, 1, 0]),
  });
  await expect(app.notice).toContainText("neither a picture nor a puzzle");
  await app.inspect("no-image");

  await page.route(/api\/read/, (route) => route.abort("connectionreset"), { times: 1 });
  await app.choose(sample("no-grid.jpg").path);
  await expect(app.notice).toContainText("the upload was cut off");
  await app.press("Try again");
  await expect(app.notice).toContainText(/no sudoku/i);
  await expect(app.notice).not.toContainText("--corners");
  await app.inspect("no-grid");
  await app.press("Point out the grid");
  await expect(app.button(/^Corner 4/)).toBeVisible();
  await app.press("Cancel");

  await app.expectCell("r1c1", "your 4");
  await expect(app.cell("r1c1")).toBeVisible();
});

test("a busy server is asked again", async ({ app, page }) => {
  const busy = { status: 503, headers: { "retry-after": "0" } };
  await page.route(/api\/read/, (route) => route.fulfill(busy), { times: 2 });
  await app.play(EASY);
  await expect(app.notice).toBeEmpty();
});

test("the link of --lan works; when its server stops, the game goes on", async ({ app, page }) => {
  const server = await startServer("--lan");
  try {
    await page.goto(server.url);
    await expect(page.locator("#start")).toBeVisible();
    await app.play(EASY);
    await app.press("Menu", "Share a link");
    await expect(page.getByLabel("This page")).not.toHaveValue(/token/);
    await app.press("Close");
  } finally {
    await server.stop();
  }
  await app.write("r1c1", 4);
  await expect(app.notice).toContainText("the server is not answering");
  await app.expectCell("r1c1", "your 4");
  await app.inspect("offline");
});

test("pasted markup and a file's name stay text", async ({ app, page }) => {
  const markup = '<img src=x onerror="document.title=1">';
  const buffer = Buffer.from(JSON.stringify({ givens: EASY, notes: { [markup]: "1" } }));
  await app.choose({ name: `${markup}.json`, mimeType: "text/html", buffer });
  await expect(app.notice).toContainText("<img src=x");

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, `${EASY} ${markup}`);
  await app.expectDigits("given", EASY);
  await expect(page.locator("main img")).toHaveCount(0);
  await expect(page).toHaveTitle("gridlens");
});

test("a game stored by the first release opens, and a damaged one is passed over", async ({
  app,
  page,
}) => {
  const marks = Array(81).fill("");
  const lists = { deduced: [], guessed: [], confirmed: [] };
  const game = {
    givens: EASY,
    entries: "4".padEnd(81, "0"),
    notes: marks,
    struck: marks,
    doubts: null,
    ...lists,
  };
  /** @param {object} saved */
  const reloadWith = async (saved) => {
    await page.evaluate((text) => localStorage.setItem("gridlens.v1", text), JSON.stringify(saved));
    await page.reload();
  };
  await reloadWith({ game, past: [], future: [], view: "board" });
  await app.expectCell("r1c1", "your 4");
  await reloadWith({ game: { ...game, notes: 7 }, past: [], future: [] });
  await expect(page.locator("#start")).toBeVisible();
});
