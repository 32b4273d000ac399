import { expect, test } from "./fixtures.js";
import { EASY, solves } from "./puzzles.js";

test("a new puzzle is made on request, and the old game is not lost @desktop", async ({ app }) => {
  await app.play(EASY);
  await app.write("r1c1", 4);
  await app.press("Menu", "New puzzle", /^medium$/i);
  await expect.poll(() => app.digits("given")).not.toBe(EASY);
  const givens = await app.digits("given");
  await app.press("Solve");
  await expect.poll(async () => solves(await app.digits("given|deduced"), givens)).toBe(true);

  await app.openGame(1);
  await app.expectDigits("given", EASY);
  await app.expectCell("r1c1", "your 4");
});

test("a puzzle is designed from an empty grid", async ({ app }) => {
  const verdict = app.card.getByRole("heading");
  await app.press("Design a puzzle");
  await expect(verdict).toContainText(/solutions/);
  await app.inspect("design-empty");
  await app.write("r1c1", 5);
  await app.write("r1c9", 5);
  await expect(verdict).toContainText(/no solution/i);
  await app.inspect("design-none");
  await app.press(/^Remove 5 at r1c9/);
  await expect(verdict).toContainText(/solutions/);

  await app.press("Solutions");
  await expect(app.card).toContainText("Solution 1");
  const first = await app.digits("given|deduced");
  await app.press("Next");
  await expect(app.card).toContainText("Solution 2");
  const second = await app.digits("given|deduced");
  expect(second).not.toBe(first);
  expect([first, second].every((grid) => solves(grid, "5"))).toBe(true);
  await app.inspect("solutions");

  await app.press("Close");
  await app.inspect("design-several");
  await app.press(/^Add \d+ clues/);
  await expect(verdict).toContainText(/one solution/i);
  await app.inspect("design-one");
  await app.press("Play it");
  await expect(app.button("Hint")).toBeVisible();
});
