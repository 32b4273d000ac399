import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { BINARY, doubt, expect, sample, test } from "./fixtures.js";
import { retakeOf } from "./files.js";
import { solves } from "./puzzles.js";

const NEWSPAPER = sample("newspaper.jpg");
const HALF_DONE = sample("half-done.jpg");

test("a photo becomes its solution in one tap, and nothing is told before", async ({ app }) => {
  await app.inspect("start");
  await app.choose(NEWSPAPER.path);
  await app.expectDigits("given", NEWSPAPER.givens);
  await app.expectDigits("deduced|guessed", "0".repeat(81));
  await app.inspect("reading");

  await app.press("Solve");
  await expect
    .poll(async () => solves(await app.digits("given|deduced"), NEWSPAPER.givens))
    .toBe(true);
  expect(app.taps).toBe(1);
  await app.inspect("solution");

  await app.press("Show me how");
  await expect(app.card).toContainText("Step 1 of");
  await app.press("Next", "Next", "Previous");
  await expect(app.card).toContainText("Step 2 of");
  await app.inspect("step-on-photo");
});

test("doubtful cells are confirmed or corrected with one tap each", async ({ app, page }) => {
  await doubt(page, { givens: ["r1c2"], entries: ["r1c3", "r2c6"] });
  await app.press("Try a sample");
  await expect(app.card).toContainText("3 cells to confirm");
  await app.expectCell("r1c2", "given 2, to confirm");
  await app.inspect("doubt");

  await app.press("Yes", "3", "Erase");
  await app.expectCell("r1c2", "given 2");
  await app.expectCell("r1c3", "your 3");
  await app.expectCell("r2c6", "empty");
  await expect(app.card).toContainText("Here is what I read");
});

test("a correction survives a reload, and a new photo of the same puzzle @phone", async ({
  app,
  page,
}) => {
  await app.choose(HALF_DONE.path);
  await app.expectDigits("given", HALF_DONE.givens);
  await app.write("r1c3", 6);
  await app.expectCell("r1c3", "your 6");
  await app.write("r1c3", 5);
  await app.press("Printed");
  await app.expectCell("r1c3", "given 5");
  await app.inspect("correcting");

  await page.reload();
  await app.expectCell("r1c3", "given 5");
  await expect(page.locator("#backdrop image")).toBeVisible();

  await app.choose(retakeOf(HALF_DONE.path));
  await expect(app.notice).toContainText("The same puzzle");
  await app.expectCell("r1c3", "given 5");
});

test("a check finds the mistakes, and tells only as much as is asked", async ({ app, page }) => {
  await doubt(page, { givens: [], entries: [] });
  await app.choose(HALF_DONE.path);
  await app.expectDigits("your", HALF_DONE.entries);
  await app.inspect("used-page");
  await app.press("Check");
  await expect(app.card.getByRole("heading")).toContainText(/2|Two/);
  await expect(app.card).not.toContainText("r2c7");
  await expect(page.locator("#marks .ink-mistake")).toHaveCount(0);
  await app.inspect("check-count");

  await app.press("Which cells?");
  await expect(app.card).toContainText("r1c4");
  await expect(app.card).toContainText("r2c7");
  await expect(page.locator("#marks .ink-mistake").first()).toBeVisible();
  await app.inspect("check-cells");

  await app.press("Back to my last right position");
  await app.expectCell("r1c4", "empty");
  await app.expectCell("r2c7", "empty");
  await app.expectCell("r1c3", "your 5");
});

test("the corners can be dragged, and the grid is read from there @server", async ({
  app,
  page,
}) => {
  await app.choose(NEWSPAPER.path);
  await app.press("Corners");
  await app.inspect("corners");
  const handle = app.button(/^Corner 1/);
  const box = await handle.boundingBox();
  if (!box) throw new Error("the handle is not on the screen");
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 - 3, box.y + box.height / 2, { steps: 2 });
  await page.mouse.up();
  expect((await handle.boundingBox())?.x).toBeCloseTo(box.x - 3, 0);

  const [request] = await Promise.all([
    page.waitForRequest(/api\/read/),
    app.press("Read this grid"),
  ]);
  const sent = new URL(request.url()).searchParams.get("corners")?.split(",").map(Number) ?? [];
  const truth = NEWSPAPER.corners.split(",").map(Number);
  expect(sent[0]).toBeLessThan(truth[0] - 1);
  truth.forEach((value, index) => expect(Math.abs(sent[index] - value)).toBeLessThan(20));
  await expect(handle).toBeHidden();
  await app.expectDigits("given", NEWSPAPER.givens);
});

test("one of several grids can be picked @phone", async ({ app }) => {
  const page = sample("two-grids.jpg");
  await app.choose(page.path);
  await app.expectDigits("given", page.givens);
  await expect(app.card).toContainText("Grid 1 of 2");
  await app.inspect("two-grids");
  await app.press("Next");
  await expect(app.card).toContainText("Grid 2 of 2");
  expect(await app.digits("given")).not.toBe(page.givens);
});

test("a PDF, which no browser shows as a picture, is shown @phone", async ({ app, page }, info) => {
  const pdf = info.outputPath("puzzle.pdf");
  execFileSync(BINARY, ["read", NEWSPAPER.givens, "-o", pdf], { stdio: "ignore" });
  await app.choose(pdf);
  await app.expectDigits("given", NEWSPAPER.givens);
  const width = await page.locator("#backdrop image").evaluate(async (element) => {
    const image = Object.assign(new Image(), { src: element.getAttribute("href") });
    await image.decode();
    return image.naturalWidth;
  });
  expect(width).toBeGreaterThan(500);
  await app.inspect("pdf");
});

test("a dark screenshot can be dropped, and gets light ink @desktop", async ({ app, page }) => {
  const screenshot = sample("screenshot-dark.png");
  const dataTransfer = await page.evaluateHandle(
    (base64) => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "a.png"),
      );
      return transfer;
    },
    readFileSync(screenshot.path, "base64"),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await app.expectDigits("given", screenshot.givens);
  await expect(page.locator("#stage")).toHaveClass(/dark/);
  await app.press("Solve");
  await app.inspect("screenshot");
});
