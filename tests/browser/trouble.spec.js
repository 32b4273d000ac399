import { readFileSync, truncateSync, writeFileSync } from "node:fs";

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
  await app.press("Close");

  await app.expectCell("r1c1", "your 4");
  await expect(app.cell("r1c1")).toBeVisible();
});

test("a busy server is asked again @desktop", async ({ app, page }) => {
  const busy = { status: 503, headers: { "retry-after": "0" } };
  await page.route(/api\/read/, (route) => route.fulfill(busy), { times: 2 });
  await app.play(EASY);
  await expect(app.notice).toBeEmpty();
});

test("the link of --lan works; when its server stops, the game goes on @phone", async ({
  app,
  page,
}) => {
  const server = await startServer("--lan");
  try {
    await page.goto(server.url);
    await expect(page.locator("#start")).toBeVisible();
    await app.play(EASY);
    await app.press("Menu", "Share a link");
    await expect(page.getByLabel("This page")).not.toHaveValue(/token/);
    await app.press("Close", "Candidates");
    await app.expectCell("r1c3", "empty, candidates 3 4 6 8");
  } finally {
    await server.stop();
  }
  await app.write("r1c1", 4);
  await expect(app.notice).toContainText("the server is not answering");
  await app.expectCell("r1c1", "your 4");
  await app.expectCell("r1c3", "empty");
  await app.inspect("offline");
});

test("pasted markup and a file's name stay text @desktop", async ({ app, page }) => {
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

test("the advice fits the fault @desktop", async ({ app, page }) => {
  const jpeg = { name: "a.jpg", mimeType: "image/jpeg" };
  await app.choose({ ...jpeg, buffer: Buffer.alloc(0) });
  await expect(app.notice).toContainText("the file is empty");
  await expect(app.notice).not.toContainText("81");

  const { path } = sample("newspaper.jpg");
  await app.choose({ ...jpeg, buffer: readFileSync(path).subarray(0, 20_000) });
  await expect(app.notice).toContainText("ends before its picture does");
  await expect(app.button("Try again")).toBeHidden();

  await app.choose(sample("crossword.jpg").path);
  await expect(app.notice).toContainText("crossword");
  await expect(app.notice).not.toContainText(/retake/i);

  await app.choose(path);
  await app.press("Corners");
  await app.button(/^Corner 1/).dragTo(page.locator("#stage"), {
    targetPosition: { x: 680, y: 400 },
  });
  await app.press("Read this grid");
  await expect(app.notice).toContainText("put one circle on each outer corner");
  await expect(app.notice).not.toContainText("pixels");
});

test("what was typed outlives an error @phone", async ({ app, page }) => {
  await app.press("Type or paste");
  await page.getByRole("textbox").fill(EASY.slice(1));
  await app.press("Open");
  await expect(page.getByRole("dialog")).toContainText("found 80");
  await expect(page.getByRole("textbox")).toHaveValue(EASY.slice(1));
  await app.inspect("typing-error");
  await page.getByRole("textbox").fill(EASY);
  await app.press("Open");
  await app.expectDigits("given", EASY);
});

test("a failed start says so, and can be tried again @desktop", async ({ app, page }) => {
  await page.route(/api\/setup/, (route) => route.abort(), { times: 1 });
  await page.reload();
  await expect(page.locator("#starting.failed")).toBeVisible();
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(page.locator("#start")).toBeVisible();
  expect(app.faults.splice(0), "the cause is logged").toHaveLength(1);
});

test("a photo in which no grid is found leads back to its game @desktop", async ({ app, page }) => {
  app.expectsFailedRequests = true;
  const { path, givens } = sample("newspaper.jpg");
  await app.choose(path);
  await app.expectDigits("given", givens);
  await app.play(EASY);
  // As if its grid had been pointed out by hand.
  const json = { error: { code: "no-grid", message: "no grid" } };
  await page.route(/api\/read/, (route) => route.fulfill({ status: 422, json }));
  await app.choose(path);
  await app.expectDigits("given", givens);
});
