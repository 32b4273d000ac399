// Corner marks, hints that start from what the player knows, and practice.

import { expect, test } from "./fixtures.js";

/** Nothing short of a W-wing gives a digit. */
const STUCK = "072380061563719824081060300237008416600031008108670035706803102810027643320106080";

test("corner marks are kept, and a hint says when it rests on them @phone", async ({ app }) => {
  await app.play(STUCK);
  await app.press("Corner");
  await app.write("r9c7", 9);
  await app.write("r9c9", 9);
  await app.press("Notes", "7");
  await app.inspect("corner-marks");
  await app.reload();
  await app.expectCell("r9c9", "empty, notes 7, corner marks 9");
  await app.press("Check", "Check my notes");
  await expect(app.card).toContainText("None of your notes");
  await app.press("Hint", "Tell me more", "Show the step");
  await expect(app.card).toContainText("rests on your notes in r9c7 and r9c9");
});

test("a hint starts from what is known, about a cell, or another way @phone", async ({ app }) => {
  await app.play(STUCK);
  await app.press("Menu", "What I know", "Pointing", "Claiming");
  await app.inspect("knows");
  await app.reload();
  await app.tap(app.cell("r1c1"));
  await app.press("Hint");
  await expect(app.card).toContainText("The way is hard");
  await app.press("About r1c1");
  await expect(app.card).toContainText("The digit of r1c1");
  await app.press("Close", "Hint", "Tell me more", "Show the step");
  await expect(app.card).toContainText("A short what-if");
  await app.inspect("hint-obstacle");
  const first = await app.card.innerText();
  await app.press("Another way");
  await expect(app.card).not.toHaveText(first, { useInnerText: true });
  await app.press("Apply it", "Apply it");
  expect((await app.digits("deduced")).replaceAll("0", "")).toHaveLength(1);
});

test("a lesson leads to exercises, whose answers take another tap", async ({ app }) => {
  await app.press("Menu", "All techniques", "X-wing", "Practise it");
  const dialog = app.page.getByRole("dialog");
  await expect(dialog).toContainText("X-wing: exercise 1");
  await expect(dialog).not.toContainText("So remove");
  await app.inspect("exercise");
  await app.press("Show the answer");
  await expect(dialog).toContainText("So remove");
  await app.inspect("exercise-answer");
  await app.press("Another exercise");
  await expect(dialog).toContainText("exercise 2");
});
