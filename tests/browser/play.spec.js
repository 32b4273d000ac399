import { expect, test } from "./fixtures.js";
import { EASY, EASY_SOLVED, HARDER, solves } from "./puzzles.js";

test("a game is played, undone, and still there after a reload", async ({ app, page }) => {
  await app.play(EASY);
  await app.inspect("board");
  await app.press("Notes");
  await app.write("r1c3", 3);
  await app.write("r1c3", 4);
  await app.expectCell("r1c3", "empty, notes 3 4");
  await app.press("Notes");
  await app.write("r1c1", 4);
  await app.expectCell("r1c3", "empty, notes 3");
  await app.write("r1c4", 2);
  await app.expectCell("r1c4", "your 2, clashes");
  await app.expectCell("r1c2", "given 2, clashes");
  await app.inspect("clash");

  await app.press("Undo");
  await app.expectCell("r1c2", "given 2");
  await page.reload();
  await app.expectCell("r1c1", "your 4");
  await app.press("Redo");
  await app.expectCell("r1c4", "your 2, clashes");
  await app.press("Undo", "Undo");
  await app.expectCell("r1c3", "empty, notes 3 4");
});

test("candidates are off until asked for, and can be struck out @phone", async ({ app }) => {
  await app.play(EASY);
  await app.expectCell("r1c1", "empty");
  await app.press("Candidates");
  await app.expectCell("r1c1", "empty, candidates 1 4 6 8");
  await app.press("Strike out");
  await app.write("r1c1", 6);
  await app.expectCell("r1c1", "empty, candidates 1 4 8");
  await app.press("Strike out");
  await app.write("r1c4", 8);
  await app.expectCell("r1c1", "empty, candidates 1 4");
  await app.inspect("candidates");
});

test("a click on a candidate places it, and a right click strikes it @desktop", async ({ app }) => {
  await app.play(EASY);
  await app.press("Candidates");
  await app.expectCell("r1c3", "empty, candidates 3 4 6 8");
  const side = (await app.cell("r1c1").boundingBox())?.width ?? 0;
  await app.cell("r1c1").click({ position: { x: 0.2 * side, y: 0.5 * side } });
  await app.expectCell("r1c1", "your 4");
  await app.cell("r1c3").click({ position: { x: 0.5 * side, y: 0.8 * side }, button: "right" });
  await app.expectCell("r1c3", "empty, candidates 3 6");
});

test("the keyboard alone plays the game @desktop", async ({ app, page }) => {
  /** @param {string[]} keys */
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.play(EASY);
  await type("Tab", "Tab", "Tab", "Tab");
  await expect(app.cell("r1c1")).toBeFocused();
  await type("4", "ArrowRight", "9", "ArrowRight", "Shift+Digit3", "n", "8", "n");
  await app.expectCell("r1c1", "your 4");
  await app.expectCell("r1c2", "given 2");
  await expect(page.locator("#spoken")).toHaveText("Row 1, column 3, empty, notes 3 8");
  await type("Control+z");
  await app.expectCell("r1c3", "empty, notes 3");
  await type("Home", "Delete", "h");
  await app.expectCell("r1c1", "empty");
  await expect(app.card).toContainText("Hint 1 of 3");
  await type("Escape", "?");
  await expect(page.getByRole("dialog")).toContainText("Keyboard");
  await app.inspect("keys");
});

test("a hint tells more at each level, and its step can be applied", async ({ app }) => {
  await app.play(EASY);
  await app.press("Hint");
  await expect(app.card).toContainText("Hint 1 of 3");
  await expect(app.card).not.toContainText(/r\dc\d|hidden|naked/i);
  await app.inspect("hint-1");
  await app.press("Tell me more");
  await expect(app.card).toContainText("Hint 2 of 3");
  await expect(app.card).not.toContainText(/r\dc\d/);
  await app.inspect("hint-2");
  await app.press("Show the step");
  await expect(app.card).toContainText(/r\dc\d/);
  await app.expectDigits("deduced", "0".repeat(81));
  await app.inspect("hint-3");

  await app.press(/^Lesson/);
  await expect(app.page.getByRole("img", { name: "An example" })).toBeVisible();
  await app.inspect("lesson");
  await app.press("All techniques");
  await expect(app.button("X-wing")).toBeVisible();
  await app.inspect("lessons");
  await app.press("Close", "Apply it");
  const written = await app.digits("deduced");
  expect(written.replaceAll("0", "")).toHaveLength(1);
  expect(solves(EASY_SOLVED, written)).toBe(true);

  await app.press("Hint", "Fill in all singles");
  await app.expectDigits("given|deduced", EASY_SOLVED);
  await expect(app.card).toContainText("Well done");
  await app.inspect("solved");
});

test("the way back leads to the last position with no mistake @phone", async ({ app }) => {
  await app.play(EASY);
  await app.write("r1c1", 4);
  await app.write("r1c3", 6);
  await app.write("r1c4", 8);
  await app.press("Check", "Back to my last right position");
  await app.expectDigits("your", "4".padEnd(81, "0"));
  await app.press("Undo");
  await app.expectDigits("your", "4068".padEnd(81, "0"));
});

test("a solve is walked through, and leaves the game alone", async ({ app }) => {
  await app.play(HARDER);
  await app.press("Solve", "Show me how", "Next key step");
  await expect(app.page.locator("#marks .ink-effect").first()).toBeVisible();
  await app.press("Candidates");
  await app.inspect("key-step");
  const reached = await app.digits("deduced");
  await app.press("Close");
  await app.expectDigits("deduced", "0".repeat(81));

  await app.press("Solve", "Show me how", "Next key step", "Play from here");
  await expect(app.button("Undo")).toBeEnabled();
  await app.expectDigits("deduced", reached);
});

test("playing on from a step asks before it replaces the player's work @desktop", async ({
  app,
}) => {
  await app.play(EASY);
  await app.write("r1c1", 4);
  await app.press("Solve", "Show me how", "Play from here", "Cancel", "Close");
  await app.expectCell("r1c1", "your 4");
  await app.press("Solve", "Show me how", "Play from here", "Replace them");
  await app.expectCell("r1c1", "empty");
});

test("it speaks Italian, and remembers to @desktop", async ({ app, page }) => {
  await app.press("Menu", "Italiano");
  await expect(app.button("Prova un esempio")).toBeVisible();
  await app.inspect("italian-start");
  await page.reload();
  await app.press("Prova un esempio", "Griglia", "Controlla");
  await expect(app.card).toContainText(/sbagliat|conferma/);
  await expect(page.locator("html")).toHaveAttribute("lang", "it");
  await app.inspect("italian-check");
  await app.press("Menu");
  await app.inspect("italian-menu");
});
