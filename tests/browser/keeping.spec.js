import { expect, sample, test } from "./fixtures.js";
import { EASY, HARDER } from "./puzzles.js";

test("a saved game opens with its digits, notes, struck candidates and moves @phone", async ({
  app,
  page,
}) => {
  await app.play(EASY);
  await app.write("r1c1", 4);
  await app.press("Notes");
  await app.write("r1c3", 3);
  await app.press("Candidates");
  await app.write("r1c4", 1);
  await app.press("Menu");
  await app.inspect("menu");
  await app.press("Save as a file");
  await app.inspect("save");
  const game = await app.download("Save the game");
  await app.press("Menu", "Save as a file");
  const lossy = page.locator("h3:has-text('are left out') + .tiles");
  await expect(lossy).toContainText("Simple Sudoku");
  await expect(lossy).not.toContainText("SadMan");
  const other = await app.download("Simple Sudoku");
  expect(other.name).toMatch(/\.ss$/);

  await app.play(HARDER);
  await app.choose(game);
  await app.expectCell("r1c3", "empty, notes 3");
  await app.press("Candidates");
  await app.expectCell("r1c4", "empty, candidates 8");
  await app.press("Undo");
  await app.expectCell("r1c4", "empty, candidates 1 8");
  await app.press("Candidates", "Undo");
  await app.expectCell("r1c3", "empty");
  await app.expectCell("r1c1", "your 4");

  await app.choose(other);
  await app.expectCell("r1c1", "empty");
  await app.expectDigits("given", EASY);
});

test("a shared link holds the game, and a collection can be leafed through", async ({
  app,
  page,
}) => {
  await app.play(EASY);
  await app.write("r1c1", 4);
  await app.press("Notes");
  await app.write("r1c3", 3);
  await app.press("Menu", "Share a link");
  const link = await page.getByLabel("This page").inputValue();
  await expect(page.getByLabel("Sudoku Exchange")).toHaveValue(new RegExp(EASY));
  await app.inspect("share");

  await app.press("Close", "Menu", "New puzzle", "Type or paste");
  await page.getByRole("textbox").fill(`${EASY}\n${HARDER}\n`);
  await app.inspect("type");
  await app.press("Open", "Next");
  await app.expectDigits("given", HARDER);

  await page.goto(link);
  await app.expectDigits("given", EASY);
  await app.expectCell("r1c1", "your 4");
  await app.expectCell("r1c3", "empty, notes 3");

  await app.play(HARDER);
  await app.press("Menu", "New puzzle", "Type or paste");
  await page.getByRole("textbox").fill(link);
  await app.press("Open");
  await app.expectCell("r1c3", "empty, notes 3");
});

test("the solution is exported on the photo, and as a booklet @phone", async ({ app }) => {
  await app.choose(sample("newspaper.jpg").path);
  await app.press("Solve", "Download");
  await app.inspect("export");
  const { buffer } = await app.download("PNG picture");
  expect(buffer.subarray(1, 4).toString()).toBe("PNG");
  expect(buffer.readUInt32BE(16), "the photo's own width").toBeGreaterThanOrEqual(1100);

  await app.press("Download", "Steps", "Clean");
  expect((await app.download("PDF booklet")).buffer.subarray(0, 4).toString()).toBe("%PDF");
});

test("a print has the grid alone, in dark ink @desktop", async ({ app, page }) => {
  await app.play(EASY);
  await app.press("Candidates", "4");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator("#side")).toBeHidden();
  await expect(page.locator("#marks text").first()).toHaveCSS("fill", "rgb(22, 24, 29)");
  await expect(page.locator("#marks .ink-lit").first()).toHaveCSS("fill", "rgb(89, 96, 112)");

  await page.emulateMedia({ media: "screen" });
  await app.press("Menu", "Edit this puzzle");
  await app.write("r1c1", 4);
  await expect(app.button(/^Remove/)).toBeEnabled();
  const inksOf = (marks) => {
    const shown = marks.filter((mark) => getComputedStyle(mark).display !== "none");
    return [...new Set(shown.map((mark) => mark.getAttribute("color")))];
  };
  const inks = () => page.locator("#marks > *").evaluateAll(inksOf);
  expect((await inks()).length).toBeGreaterThan(5);
  await page.emulateMedia({ media: "print" });
  expect((await inks()).sort()).toEqual(["var(--given)", "var(--rule)", "var(--shade)"]);
});

test("a phone can send an export to another app @phone", async ({ app, page }) => {
  await app.play(EASY);
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => (document.title = `${file.name} ${file.type}`);
  });
  await app.press("Solve", "Download", "PNG picture");
  await expect(app.button("Send to an app")).toBeVisible();
  await app.inspect("send");
  await app.press("Send to an app");
  await expect(page).toHaveTitle(/^sudoku-[\d-]+\.png image\/png$/);
});
