// Holds the page to the answers that src/app/tests.rs asks of the engine.

import { readFileSync } from "node:fs";

import { expect, inRepository, test } from "./fixtures.js";

const twins = JSON.parse(readFileSync(inRepository("tests/fixtures/page-twins.json"), "utf8"));

/** @param {number[]} point */
const near = (point) => point.map((value) => expect.closeTo(value, 3));

test("a fix ends the same doubts @desktop", async ({ app }) => {
  const { before, cases } = twins.doubts;
  const found = await app.page.evaluate(async ({ before, cases }) => {
    const { EMPTY, cellIndex, write } = await import("./core/game.js");
    const game = { ...EMPTY, doubts: before };
    return cases.map(({ cell, digit, role }) => write(game, cellIndex(cell), digit, role).doubts);
  }, twins.doubts);
  expect(found).toEqual(cases.map(({ changes }) => ({ ...before, ...changes })));
});

test("the mesh projects to the same points @desktop", async ({ app }) => {
  const found = await app.page.evaluate(async (cases) => {
    const { throughMesh } = await import("./draw/geometry.js");
    const lines = [...Array(10).keys()];
    const project = throughMesh(
      lines.map((r) => lines.map((c) => [10 * c + r * r, 20 * r + c * c])),
    );
    return cases.map(({ grid }) => project(...grid));
  }, twins.mesh.cases);
  expect(found).toEqual(twins.mesh.cases.map(({ photo }) => near(photo)));
});

test("notes stand in the same places @desktop", async ({ app }) => {
  const found = await app.page.evaluate(async (cases) => {
    const { cellIndex } = await import("./core/game.js");
    const { noteCentre } = await import("./draw/geometry.js");
    return cases.map(({ cell, digit }) => noteCentre(cellIndex(cell), digit));
  }, twins.notes);
  expect(found).toEqual(twins.notes.map(({ at }) => near(at)));
});
