// A digit in the game is not always a digit on the paper.

import { copyFileSync, readFileSync, rmSync } from "node:fs";

import { asFile, pdfOf, readBack, retakeOf } from "./files.js";
import { doubt, expect, sample, test } from "./fixtures.js";
import { solves } from "./puzzles.js";

const [NEWSPAPER, HALF_DONE] = [sample("newspaper.jpg"), sample("half-done.jpg")];

/**
 * The large digit that is drawn over a cell of the photo, if any.
 * @param {import("./fixtures.js").App} app
 * @param {string} name
 */
function drawnIn(app, name) {
  return app.cell(name).evaluate((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const isHere = (text) => {
      const box = text.getBoundingClientRect();
      const [dx, dy] = [box.x + (box.width - width) / 2 - x, box.y + (box.height - height) / 2 - y];
      return Math.hypot(dx, dy) < width / 4;
    };
    return [...document.querySelectorAll("#marks text")].find(isHere)?.textContent ?? "";
  });
}

test("digits that were played on the board are in the export @desktop", async ({ app }) => {
  await app.choose(NEWSPAPER.path);
  await app.press("Play on", "Hint", "Fill in all singles");
  await expect(app.notice).toContainText("filled in");
  await app.press("Photo", "Solve", "Download");
  const { digits } = readBack((await app.download("PNG picture")).buffer);
  expect(solves(digits, NEWSPAPER.givens)).toBe(true);
});

test("a solution has the true digit in a cell that was typed in @desktop", async ({ app }) => {
  await app.choose(HALF_DONE.path);
  await app.write("r1c4", 3);
  await app.write("r1c1", 8);
  await app.press("Solve");
  await expect(app.card).toContainText("only solution");
  const solution = await app.digits("given|deduced");
  expect([await drawnIn(app, "r1c1"), await drawnIn(app, "r1c4")]).toEqual(["8", "3"]);
  expect(await drawnIn(app, "r1c3"), "the paper has this one").toBe("");
  await app.press("Download");
  expect(readBack((await app.download("PNG picture")).buffer).digits).toBe(solution);
});

test("an export is upright, and names no option @desktop", async ({ app, page }) => {
  const sideways = await page.evaluate(
    async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
      const bitmap = await createImageBitmap(new Blob([bytes]));
      const size = { width: bitmap.height, height: bitmap.width };
      const context = Object.assign(document.createElement("canvas"), size).getContext("2d");
      context.setTransform(0, 1, -1, 0, size.width, 0);
      context.drawImage(bitmap, 0, 0);
      return context.canvas.toDataURL("image/jpeg").split(",")[1];
    },
    readFileSync(NEWSPAPER.path, "base64"),
  );
  await doubt(page, { givens: ["r1c1"], entries: [] });
  await app.choose(asFile(Buffer.from(sideways, "base64")));
  await app.press("Solve", "Download");
  const [first, , last] = readBack((await app.download("JPEG picture")).buffer).corners;
  expect([first[0] < last[0], first[1] < last[1]]).toEqual([true, true]);
  await app.press("Download");
  const text = (await app.download("Plain text")).buffer.toString();
  expect(text).toContain("r1c1");
  expect(text).not.toContain("--set");
});

test("the way back keeps a correction @desktop", async ({ app, page }) => {
  await doubt(page, { givens: [], entries: [] }, { misread: 2 });
  await app.choose(HALF_DONE.path);
  await app.press("Board");
  for (const wrong of ["r1c4", "r2c7", "r1c3"]) {
    await app.tap(app.cell(wrong));
    await app.press("Erase");
  }
  await app.write("r1c1", 3);
  await app.press("Photo");
  await app.write("r1c3", 5);
  await app.press("Check", "Back to my last right position");
  await app.expectCell("r1c1", "empty, notes 3 8");
  await app.expectCell("r1c3", "your 5");
});

test("corrections and moves outlive new corners and a retake @desktop", async ({ app }) => {
  await app.choose(HALF_DONE.path);
  await app.write("r1c4", 3);
  await app.press("Board");
  await app.write("r1c1", 8);
  await app.press("Notes");
  await app.write("r1c9", 4);
  const entries = await app.digits("your");
  await app.press("Photo", "Corners", "Read this grid");
  await expect(app.notice).toContainText("your work is kept");
  await app.expectDigits("your", entries);

  await app.reload();
  await app.choose(retakeOf(HALF_DONE.path));
  await expect(app.notice).toContainText("your work is kept");
  await app.expectDigits("your", entries);
  await app.expectCell("r1c9", "empty, notes 4");
  await app.home();
  await expect(app.games).toHaveCount(1);
});

test("a retake that lacks a digit leaves the earlier photo in the library @desktop", async ({
  app,
  page,
}) => {
  await doubt(page, { givens: [], entries: [] }, { misread: 8 });
  await app.choose(HALF_DONE.path);
  await app.expectCell("r1c9", "your 1");
  await app.choose(retakeOf(HALF_DONE.path));
  await expect(app.notice).toContainText("The earlier photo is still");
  await app.expectCell("r1c9", "empty");
  await app.openGame(1);
  await app.expectCell("r1c9", "your 1");
});

test("each grid of a page keeps its work, and corners keep the picker @phone", async ({ app }) => {
  await app.choose(sample("two-grids.jpg").path);
  await app.write("r1c1", 3);
  await app.press("Close", "Next");
  await expect(app.card).toContainText("Grid 2 of 2");

  await app.press("Corners");
  const apart = async () => {
    const boxes = [/^Corner 1/, /^Corner 2/].map((name) => app.button(name).boundingBox());
    const [first, second] = await Promise.all(boxes);
    return second.x - first.x;
  };
  const close = await apart();
  await app.inspect("corners-close");
  await app.press("Show the whole photo");
  expect(close).toBeGreaterThan(2 * (await apart()));
  await app.press("Zoom in on the circles");
  expect(await apart()).toBeCloseTo(close);
  await app.press("Read this grid");
  await expect(app.card).toContainText("Grid 2 of 2");
  await app.press("Previous");
  await app.expectCell("r1c1", "given 3");
});

test("a PDF shows the pages that have grids @desktop", async ({ app }) => {
  app.expectsFailedRequests = true;
  const prose = sample("no-grid.jpg").path;
  await app.choose(pdfOf([prose, NEWSPAPER.path, prose, HALF_DONE.path]));
  await expect(app.card).toContainText("Page 2 of 4");
  await app.press("Previous");
  await expect(app.notice).toContainText("No earlier page");
  await app.press("Next");
  await expect(app.card).toContainText("Page 4 of 4");
  await app.expectDigits("given", HALF_DONE.givens);
});

test("a retake of a whole page finds the grid in hand @desktop", async ({ app }) => {
  const { path } = sample("two-grids.jpg");
  await app.choose(path);
  await app.press("Next");
  await expect(app.card).toContainText("Grid 2 of 2");
  await app.write("r1c1", 3);
  const digits = await app.digits("given|your");
  await app.choose(retakeOf(path));
  await expect(app.notice).toContainText("your work is kept");
  await app.expectDigits("given|your", digits);
});

test("a photo outlives the file that it was chosen from @desktop", async ({ app }, info) => {
  const path = info.outputPath("chosen.jpg");
  copyFileSync(NEWSPAPER.path, path);
  await app.choose(path);
  await app.press("Solve");
  rmSync(path);
  await app.press("Download");
  expect(
    solves(readBack((await app.download("PNG picture")).buffer).digits, NEWSPAPER.givens),
  ).toBe(true);
});
