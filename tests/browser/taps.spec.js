// A tap does one thing, and tells no more than was asked.

import { doubt, expect, test } from "./fixtures.js";
import { EASY, HARDER } from "./puzzles.js";

test("a double tap does one thing @phone", async ({ app, page }) => {
  await doubt(page, { givens: [], entries: ["r1c3", "r2c6", "r3c2"] });
  await app.press("Try a sample");
  await app.doubleTap("Yes");
  await expect(app.card).toContainText("2 cells to confirm");
  await app.doubleTap("6");
  await expect(app.card).toContainText("1 cell to confirm");
  await app.press("Yes", "Check");
  await app.doubleTap("Which boxes?");
  await expect(app.card).toContainText("Look in");
  await expect(app.card).not.toContainText(/r\dc\d/);

  await app.play(EASY);
  await app.doubleTap("Hint");
  await expect(app.card).toContainText("Hint 1 of 3");
  await app.doubleTap("Tell me more");
  await expect(app.card).toContainText("Hint 2 of 3");
  await app.write("r1c1", 4);
  await app.write("r1c3", 3);
  await app.doubleTap("Undo");
  await app.expectDigits("your", "0".repeat(81));
});

test("the card for doubtful cells hides nothing @phone", async ({ app, page }) => {
  const text = ["The photo is blurred."];
  await doubt(page, { givens: [], entries: ["r1c3", "r2c6"] }, { text });
  await app.press("Try a sample");
  await expect(app.card).toContainText(text[0]);
  await app.press("Confirm them");
  await expect(app.card).toContainText("Is this 5?");
  await app.press("Close");
  await expect(app.button("Corners")).toBeVisible();
  await app.expectCell("r1c3", "your 5, to confirm");
});

test("a check knows which mistake came first, and warns before it spoils @desktop", async ({
  app,
  page,
}) => {
  await app.play(EASY);
  await app.write("r9c9", 6);
  await app.write("r1c1", 6);
  await app.press("Check", "Which cells?");
  await expect(app.card).toContainText("you made the one in r9c9 first");
  await app.press("Why?");
  await expect(page.getByRole("dialog")).toContainText(/names digits for \d+ cells/);
  await app.press("Cancel");
  await expect(app.card).not.toContainText("cannot be");
  await app.press("Why?", "Show it");
  await expect(app.card).toContainText("cannot be 6");
});

test("an applied elimination is remembered with the candidates off @desktop", async ({ app }) => {
  await app.play(HARDER);
  await app.press("Hint", "Fill in all singles");
  await expect(app.notice).toContainText("filled in");
  const step = async () => {
    await app.press("Hint", "Tell me more", "Show the step");
    await expect(app.button("Apply it")).toBeVisible();
    return app.card.locator("p").first().textContent();
  };
  const [digits, first] = [await app.digits("deduced"), await step()];
  await app.press("Apply it", "Close");
  expect(await app.digits("deduced"), "the step only ruled candidates out").toBe(digits);
  expect(await step()).not.toBe(first);
});

test("a solve keeps the focus, and Ctrl+Z leaves the game alone @desktop", async ({
  app,
  page,
}) => {
  await app.play(HARDER);
  await app.write("r1c2", 2);
  await app.press("Solve", "Show me how");
  const next = app.button("Next key step");
  while (await next.isEnabled()) {
    await next.press("Enter");
    await expect(next).toBeFocused();
  }
  await page.keyboard.press("Control+z");
  await app.press("Close");
  await app.expectCell("r1c2", "your 2");
});

test("Back closes a dialog, and then the game @phone", async ({ app, page }) => {
  await app.play(EASY);
  await app.press("Menu");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator("#game")).toBeVisible();
  await page.goBack();
  await expect(app.games).toHaveCount(1);
  await page.evaluate(() => void setTimeout(() => history.back(), 100));
  await page.waitForURL("about:blank");
});

test("a draft with no solution is not played unawares @desktop", async ({ app, page }) => {
  await app.press("Design a puzzle");
  await app.write("r1c1", 5);
  await app.write("r1c9", 5);
  await app.press("Play it");
  await expect(page.getByRole("dialog")).toContainText("This draft has no solution");
  await app.press("Play it anyway");
  await expect(app.button("Hint")).toBeVisible();
});
