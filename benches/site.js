// Measures the static site's engine against the program, through gridlens.js in Node.js.
//
//   node benches/site.js DIR [memory] [size] [speed] [photos]
//
// It needs ../shared/photos. GRIDLENS=PATH names another build of the program.

import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { weigh } from "../tests/browser/site/weight.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PHOTOS = path.join(ROOT, "../shared/photos");
const LARGE = path.join(PHOTOS, "full-size/phone-12mp.jpg");
const PROGRAM = process.env.GRIDLENS ?? path.join(ROOT, "target/release/gridlens");

const [site, ...wanted] = process.argv.slice(2);

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/** @type {(what: string, figure: string, goal?: string, isMet?: boolean) => void} */
function row(what, figure, goal, isMet) {
  console.log(`${what}: ${figure}${goal ? ` (goal: ${goal}${isMet ? "" : "; MISSED"})` : ""}`);
  if (goal && !isMet) process.exitCode = 1;
}

/** @param {string[]} words */
function program(...words) {
  const options = { encoding: /** @type {const} */ ("utf8"), maxBuffer: 2 ** 28 };
  const { stdout, error } = spawnSync(PROGRAM, [...words, "--json", "--threads", "1"], options);
  if (error) throw error;
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** @param {Uint8Array} photo */
async function solve(photo) {
  const report = await call("solve", photo);
  if (report.status !== "unique") throw new Error("the photo was not solved");
}

/** @param {() => unknown} work */
async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function size() {
  const { first, screen, onDemand } = weigh(site);
  row("Before the first screen, gzipped", megabytes(screen));
  row("Before the first photo is solved", megabytes(first), "4 MB", first <= 4e6);
  row("For PDF and HEIC", megabytes(onDemand));
}

/** The two take turns, and the best time of each counts. */
async function speed() {
  const photo = readFileSync(LARGE);
  let [ours, theirs] = [Infinity, Infinity];
  for (let round = 0; round < 30; round++) {
    ours = Math.min(ours, await milliseconds(() => solve(photo)));
    theirs = Math.min(theirs, await milliseconds(() => program("solve", LARGE)));
  }
  const figure = `${(ours / theirs).toFixed(2)} times (${ours.toFixed()} and ${theirs.toFixed()} ms)`;
  row("12 MP, warm, against the program on one thread", figure, "2 times", ours <= 2 * theirs);
}

/** That of the whole process, Node.js included. */
async function memory() {
  const photo = readFileSync(LARGE);
  const after = [];
  for (let count = 0; count < 50; count++) {
    await solve(photo);
    after.push(process.memoryUsage.rss());
  }
  const [early, last] = [Math.max(...after.slice(0, 25)), after[49]];
  const figure = `${megabytes(last)}; at most ${megabytes(early)} over the first 25`;
  row("Memory after 50 photos", figure, "300 MB, not growing", last < Math.min(3e8, 1.05 * early));
}

async function photos() {
  const files = readdirSync(PHOTOS)
    .filter((name) => name.endsWith(".tsv"))
    .flatMap((name) => readFileSync(path.join(PHOTOS, name), "utf8").trim().split("\n").slice(1))
    .map((line) => path.join(PHOTOS, line.split("\t")[0]));
  const expected = program("read", ...new Set(files));
  const differing = { givens: 0, entries: 0, sure: 0 };
  for (const theirs of expected) {
    const ours = await call("read", readFileSync(theirs.source));
    for (const field of /** @type {const} */ (["givens", "entries", "sure"])) {
      if (ours[field] === theirs[field]) continue;
      differing[field] += 1;
      console.log(`  ${field} differs in ${theirs.source}`);
    }
  }
  const [{ givens, entries, sure }, all] = [differing, expected.length];
  row("Photos with other givens", `${givens} of ${all}`, "none", givens === 0);
  row("Photos with other entries", `${entries} of ${all}`);
  row("Photos in which `sure` differs", `${sure} of ${all}`, "1 in 200", sure <= all / 200);
}

const PARTS = { memory, size, speed, photos };
if (!site || wanted.some((part) => !(part in PARTS))) {
  console.error(`Usage: node benches/site.js DIR [${Object.keys(PARTS).join("] [")}]`);
  process.exit(2);
}
const { call } = await import(pathToFileURL(path.resolve(site, "gridlens.js")).href);
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await measure();
}
