import { readFileSync } from "node:fs";

import { asFile, retakeOf } from "./files.js";
import { expect, inRepository, test } from "./fixtures.js";

const LACKS_DIAGONALS =
  "804000053050000000690005478200000000008369002006000080080000900020007031100002007";
const KILLER = inRepository("samples/kinds/killer.jpg");
const CAGES = JSON.parse(
  readFileSync(inRepository("samples/kinds/puzzles.jsonl"), "utf8")
    .split("\n")
    .find((line) => line.includes('"name":"killer"')),
).rules.cages;

test("a killer is played, with the sets of a chosen cage @phone", async ({ app }) => {
  await app.press("Other kinds");
  await app.inspect("kinds");
  await app.press(/^easy$/i);
  await expect(app.cell("r1c1")).toHaveAccessibleName(/the cage of \d+ at r1c1/);
  await app.tap(app.cell("r1c1"));
  await expect(app.card).toContainText(/Ways to make \d+: \d+/);
  await app.press("Candidates");
  await app.inspect("killer");
  await app.reload();
  await expect(app.cell("r1c1")).toHaveAccessibleName(/the cage of \d+ at r1c1/);
  await app.press("Menu", "Share a link");
  await expect(app.page.getByLabel("SudokuPad")).toHaveValue(/fpuzzles/);
  await expect(app.page.getByLabel("SudokuWiki")).toHaveCount(0);
});

test("regions and a cage are drawn on a small grid, and then hold @phone", async ({ app }) => {
  await app.press("Design a puzzle", "Rules", "4×4", "Draw regions");
  await expect(app.page.getByRole("gridcell")).toHaveCount(16);
  const regions = ["r1c1 r1c2 r1c3 r2c1", "r1c4 r2c3 r2c4 r3c4", "r2c2 r3c1 r3c2 r4c1"];
  for (const [index, name] of regions.join(" ").split(" ").entries()) {
    if (index === 6) await app.inspect("regions");
    await app.tap(app.cell(name));
  }
  await expect(app.cell("r4c4")).toHaveAccessibleName(/region 4/);

  await app.press("Rules", "Draw cages");
  for (const name of ["r1c1", "r1c2"]) await app.tap(app.cell(name));
  await app.inspect("cages");
  await app.press("3", "Done", "Play it", "Play it anyway");
  await expect(app.button("5")).toHaveCount(0);
  await app.write("r1c1", 4);
  await expect(app.cell("r1c1")).toHaveAccessibleName(/cage of 3 at r1c1, your 4, clashes/);
});

test("a puzzle typed without its diagonals is offered them @desktop", async ({ app }) => {
  await app.play(LACKS_DIAGONALS);
  await app.press("Solve");
  await expect(app.card).toContainText("As a diagonal sudoku");
  await app.inspect("likelier");
  await app.press("Use those rules", "Solve");
  await expect.poll(() => app.digits("given|deduced")).not.toContain("0");
  await app.inspect("diagonal");
});

test("the way back keeps rules that were added in the midst of a game @desktop", async ({
  app,
}) => {
  await app.play(LACKS_DIAGONALS);
  await app.write("r1c2", 4);
  await app.press("Solve", "Use those rules", "Check", "Back to my last right position");
  await app.expectCell("r1c2", "empty");
  await app.press("Solve");
  await expect(app.card).toContainText("only solution");
});

/**
 * Opens a sample, whose first reading has these doubts about its rules, and is then spoilt.
 * @param {import("./fixtures.js").App} app
 * @param {string} kind
 * @param {object[]} doubts
 * @param {object} misread fields of the rules
 */
async function openDoubting(app, kind, doubts, misread = {}) {
  await app.page.evaluate(
    ([doubts, misread]) => {
      const parse = JSON.parse;
      JSON.parse = (json) => {
        const value = parse(json);
        const sheet = value?.display?.reading?.sheet;
        if (!sheet) return value;
        sheet.doubts.rules = doubts;
        Object.assign(sheet.rules, misread);
        JSON.parse = parse;
        return value;
      };
    },
    [doubts, misread],
  );
  await app.choose(inRepository(`samples/kinds/${kind}.jpg`));
}

test("a doubtful sum and a doubtful wall are each put right by a tap @phone", async ({ app }) => {
  const [first, ...rest] = CAGES;
  const pair = rest.find(({ cells }) => cells.length === 2);
  const halves = pair.cells.map((cell) => ({ sum: 5, cells: [cell] }));
  const misread = [{ ...first, sum: first.sum + 1 }, ...rest.filter((c) => c !== pair), ...halves];
  const doubts = [
    { about: "sum", cell: "r1c1", sum: first.sum + 1 },
    { about: "wall", cells: pair.cells, wall: true },
  ];
  await openDoubting(app, "killer", doubts, { cages: misread });
  await expect(app.card).toContainText(`Is the sum ${first.sum + 1} at row 1, column 1?`);
  await app.inspect("sum-in-doubt");
  await app.press("No");
  await app.inspect("other-sum");
  await app.press(String(first.sum));
  await expect(app.card).toContainText(`Are ${pair.cells.join(" and ")} in one cage?`);
  await app.inspect("wall-in-doubt");
  await app.press("Yes");
  await expect(app.card).not.toContainText("about the rules");
  await expect(app.cell("r1c1")).toHaveAccessibleName(new RegExp(`cage of ${first.sum} at r1c1`));
  await expect(app.cell(pair.cells[1])).toHaveAccessibleName(
    new RegExp(`cage of ${pair.sum} at ${pair.cells[0]}`),
  );
});

test("doubtful diagonals hold up a check until they are confirmed @desktop", async ({ app }) => {
  await openDoubting(app, "diagonal", [{ about: "diagonals" }], { diagonals: false });
  await app.press("Check", "1 question about the rules");
  await app.inspect("diagonals-in-doubt");
  await app.press("Yes", "Solve");
  await expect.poll(() => app.digits("given|deduced")).not.toContain("0");
  await expect(app.card).not.toContainText("about the rules");
});

test("a retake puts a misread sum right @desktop", async ({ app }) => {
  const [first, ...rest] = CAGES;
  await openDoubting(app, "killer", [], { cages: [{ ...first, sum: first.sum + 1 }, ...rest] });
  await expect(app.cell("r1c1")).toHaveAccessibleName(new RegExp(`cage of ${first.sum + 1} `));
  await app.choose(retakeOf(KILLER));
  await expect(app.cell("r1c1")).toHaveAccessibleName(new RegExp(`cage of ${first.sum} `));
});

test("a retake keeps the user's word on a sum while another is open @desktop", async ({ app }) => {
  const doubts = CAGES.slice(0, 2).map(({ sum, cells }) => ({ about: "sum", cell: cells[0], sum }));
  const theirs = CAGES[0].sum + 1;
  await openDoubting(app, "killer", doubts);
  await app.press("No", String(theirs));
  await app.choose(retakeOf(KILLER));
  await expect(app.notice).toContainText("your work is kept");
  await expect(app.cell("r1c1")).toHaveAccessibleName(new RegExp(`cage of ${theirs} `));
  await expect(app.card).toContainText(`Is the sum ${CAGES[1].sum} `);
});

test("a killer keeps its size from cage to cage, and is known in the list @phone", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const sheet = JSON.stringify({ givens: "0".repeat(81), rules: { cages: CAGES } });
  await app.choose(asFile(Buffer.from(sheet)));
  await expect(app.cell("r1c1")).toHaveAccessibleName(/cage of/);
  const places = new Set();
  for (const { cells, sum } of CAGES) {
    await app.tap(app.cell(cells[0]));
    await expect(app.card).toContainText(`Ways to make ${sum}:`);
    places.add(Math.round((await app.cell("r9c9").boundingBox()).y));
  }
  expect(places.size).toBe(1);
  await app.press("Menu", "Save as a file");
  await expect(page.locator("dialog[open] h3")).toHaveCount(0);
  await app.press("Close");
  await app.home();
  await expect(app.games.locator(".walls")).toHaveAttribute("d", /v-1/);
  await app.inspect("killer-in-list");
});
