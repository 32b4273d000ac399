// On the smallest phones, in both languages, nothing is covered or cut off.

import { doubt, expect, sample, test } from "./fixtures.js";
import { layoutFaults } from "./in-page.js";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
];

// A dialog that is still sliding in would be measured below the screen.
test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const lang of ["en", "it"]) {
  test(`everything fits a small screen, in ${lang} @phone`, async ({ app, page }) => {
    if (lang === "it") await app.press("Menu", "Italiano");
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    /** @param {string[]} keys of web.ftl */
    const press = async (...keys) => {
      const say = async (keys) => {
        const { t } = await import("./core/words.js");
        return keys.map((key) => t(key));
      };
      for (const name of await page.evaluate(say, keys)) await app.press(name);
    };
    /**
     * @param {string} name
     * @param {string} last the lowest thing that must be on the screen without scrolling
     */
    const fits = async (name, last = "#choices") => {
      await app.idle();
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await page.evaluate(() => scrollTo(0, 0));
        const where = `${lang}-${screen.width}-${name}`;
        const folder = process.env.SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${where}.png`, scale: "css" });
        expect.soft(await page.evaluate(layoutFaults), where).toEqual([]);
        const { y, height } = await page.locator(last).last().boundingBox();
        expect.soft(y + height, where).toBeLessThanOrEqual(screen.height + 1);
      }
    };

    await doubt(page, { givens: [], entries: ["r1c3", "r2c6"] });
    await press("start-sample");
    await fits("doubt");
    await press("yes", "yes");
    await fits("reading");
    await app.write("r1c4", 3);
    await fits("correcting");
    await press("check");
    await fits("check", "#card");
    await press("rewind");
    await fits("toast");
    await press("candidates");
    await app.tap(app.cell("r1c1"));
    await fits("board");
    await press("hint");
    await fits("hint", "#card");
    await app.tap(app.cell("r1c1"));
    await fits("hint-writing", "#keypad");
    await press("solve", "solve-how");
    await fits("step", ".stepper");
    await press("close", "menu", "download");
    await fits("download", "dialog .switch");
    await press("close", "view-photo", "corners");
    await fits("corners", "#card");

    await press("close", "view-board");
    app.expectsFailedRequests = true;
    await app.choose(sample("crossword.jpg").path);
    await fits("error", "#notice");
    await press("menu");
    await fits("menu", "dialog");
    await press("design-this");
    await expect(app.card.getByRole("button").first()).toBeVisible();
    await fits("design", "#keypad");
    await app.home();
    await fits("library", ".pitch");
  });
}
