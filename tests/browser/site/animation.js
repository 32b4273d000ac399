// Makes docs/img/app.gif from the app itself, with a swaying sample in the camera's place.
//
//   node tests/browser/site/animation.js ADDRESS
//
// It needs chromium and ffmpeg. Screenshots are played at a fixed pace, so it shows no speed.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { chromium } from "@playwright/test";

import { inRepository, sample } from "../fixtures.js";
import config from "../playwright.config.js";

const SWAYING = [
  "scale=660:-2,pad=720:1080:-1:-1:0x57524a",
  "rotate=0.02*sin(2*PI*t/4):c=0x57524a",
  "crop=640:960:12+8*cos(2*PI*t/4):60+6*sin(2*PI*t/2)",
].join();
const FEW_COLOURS = "split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none";

const folder = mkdtempSync(path.join(tmpdir(), "gridlens-"));
/** @param {string[]} options */
const ffmpeg = (...options) =>
  execFileSync("ffmpeg", ["-v", "error", "-y", ...options], { cwd: folder });

const photo = ["-loop", "1", "-framerate", "5", "-t", "4", "-i", sample("newspaper.jpg").path];
ffmpeg(...photo, "-vf", SWAYING, "-q:v", "3", "-pix_fmt", "yuvj420p", "camera.mjpeg");
const camera = [
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${path.join(folder, "camera.mjpeg")}`,
];
const { executablePath, args = [] } = config.use?.launchOptions ?? {};
const browser = await chromium.launch({ executablePath, args: [...args, ...camera] });
const page = await browser.newPage({
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  locale: "en-GB",
  permissions: ["camera"],
  reducedMotion: "reduce",
});
page.setDefaultTimeout(180_000);

/** @type {string[]} ffmpeg's list of pictures */
const script = [];

/** @param {number} seconds */
async function shoot(seconds) {
  const name = `${script.length}.png`;
  await page.screenshot({ path: path.join(folder, name) });
  script.push(`file ${name}\nduration ${seconds}`);
}

/** @type {(name: string, then: string) => Promise<void>} */
async function press(name, then) {
  const within = page.locator("dialog[open], body:not(:has(dialog[open]))");
  await within.getByRole("button", { name, exact: true }).last().dispatchEvent("click");
  await page.getByText(then).first().waitFor();
}

await page.goto(process.argv[2]);
await page.getByText("Take a photo").waitFor();
await page.getByRole("progressbar", { includeHidden: true }).waitFor({ state: "detached" });
await shoot(1.4);
await press("Take a photo", "Use this picture");
await press("Solve", "Here is the solution");
for (let frame = 0; frame < 8; frame++) await shoot(0.3);
await press("Use this picture", "Here is what I read");
await shoot(1.4);
await press("Solve", "Show me how");
await press("Show me how", "Step 1 of");
await shoot(2);
await press("Next", "Step 2 of");
await shoot(2);
await browser.close();

writeFileSync(path.join(folder, "list"), script.join("\n"));
const gif = ["-fps_mode", "vfr", "-final_delay", "200", inRepository("docs/img/app.gif")];
ffmpeg("-f", "concat", "-i", "list", "-vf", FEW_COLOURS, ...gif);
rmSync(folder, { recursive: true });
