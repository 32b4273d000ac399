// gridlens.js in Node.js, held to the server's routes.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { test } from "@playwright/test";

import { BINARY, expect, inRepository, sample, startServer } from "../fixtures.js";
import { EASY, HARDER } from "../puzzles.js";
import { SITE } from "./host.js";
import { weigh } from "./weight.js";

const NEWSPAPER = sample("newspaper.jpg");

/** @type {(operation: string, input?: unknown, options?: object) => Promise<any>} */
let call;
/** @type {Awaited<ReturnType<typeof startServer>>} */
let server;

test.beforeAll(async () => {
  ({ call } = await import(pathToFileURL(path.join(SITE, "gridlens.js")).href));
  server = await startServer();
});
test.afterAll(() => server.stop());

/** @type {(operation: string, body: Buffer | string | null, options?: object) => Promise<any>} */
async function route(operation, body, options = {}) {
  const query = new URLSearchParams(Object.entries(options));
  const request = body === null ? {} : { method: "POST", body: new Blob([Buffer.from(body)]) };
  const response = await fetch(`${server.url}api/${operation}?${query}`, request);
  const isJson = response.headers.get("content-type") === "application/json";
  return isJson ? response.json() : new Uint8Array(await response.arrayBuffer());
}

test("each call answers as its route does, errors included", async () => {
  const noGrid = readFileSync(sample("no-grid.jpg").path);
  /** @type {Parameters<typeof route>[]} */
  const calls = [
    ["solve", HARDER, { steps: true }],
    ["solve", HARDER, { steps: true, lang: "it", techniques: ["singles"], "no-uniqueness": false }],
    ["solve", EASY, { export: "md" }],
    ["check", EASY, { set: ["r1c1=entry:1", "r1c3=entry:3"], why: true }],
    ["hint", HARDER, { level: 3, display: true }],
    ["grade", HARDER],
    ["count", "0".repeat(81), { limit: 1000 }],
    ["generate", "", { seed: 7, difficulty: "medium" }],
    ["lessons/x-wing", null, { lang: "it" }],
    ["setup", null],
    ["solve", noGrid],
    ["solve", noGrid, { display: true, lang: "it" }],
    ["solve", readFileSync(NEWSPAPER.path).subarray(0, 9000)],
    ["solve", ""],
    ["solve", EASY, { stepz: true }],
    ["hint", EASY, { level: 4 }],
    ["lessons/no-such-thing", null],
    ["no-such-thing", null],
  ];
  for (const asked of calls) {
    const about = `${asked[0]} ${JSON.stringify(asked[2])}`;
    expect.soft(await call(...asked), about).toEqual(await route(...asked));
  }
});

test("photos, PDF and HEIC are read as the program reads them", async () => {
  const pdf = test.info().outputPath("puzzle.pdf");
  execFileSync(BINARY, ["read", EASY, "-o", pdf], { stdio: "ignore" });
  const photos = ["newspaper.jpg", "half-done.jpg", "curled.jpg", "screenshot-dark.png"];
  for (const file of [...photos.map((name) => sample(name).path), pdf]) {
    const bytes = readFileSync(file);
    const { givens, entries, sure } = await route("read", bytes);
    expect(await call("read", bytes), file).toMatchObject({ givens, entries, sure });
  }
  const heic = readFileSync(inRepository("tests/fixtures/formats/card.heic"));
  expect(await call("preview", heic)).toEqual(await route("preview", heic));
});

test("any kind of bytes will do, and calls may overlap", async () => {
  const bytes = new TextEncoder().encode(`#${EASY}`).subarray(1);
  const inputs = [bytes, bytes.slice().buffer, new Blob([bytes]), { givens: EASY }];
  const reports = await Promise.all(inputs.map((input) => call("read", input)));
  expect(reports.map(({ givens }) => givens)).toEqual(inputs.map(() => EASY));
});

test("new puzzles differ from one run to the next", () => {
  const library = pathToFileURL(path.join(SITE, "gridlens.js"));
  const code = `import("${library}").then(({call}) => call("generate")).then(console.log)`;
  const run = () => execFileSync(process.execPath, ["-e", code], { encoding: "utf8" });
  expect(run()).not.toBe(run());
});

test("the first download is at most 4 MB gzipped", () => {
  expect(weigh(SITE).first).toBeLessThanOrEqual(4_000_000);
});
