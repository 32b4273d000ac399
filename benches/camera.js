// The live camera on the static site, in Chromium, with Solve chosen. It needs Linux, and the
// packages of tests/browser. docs/camera.md has the goals.
//
//   node benches/camera.js DIR [SECONDS]

import { readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { VIDEO, WITH_CAMERA, chromium, film, openSolving } from "../tests/browser/film.js";
import { startHost } from "../tests/browser/site/host.js";

/** @typedef {{pid: number, tid: number, tdur?: number, args?: {name?: string}}} TraceEvent */

const [site, seconds = "300"] = process.argv.slice(2);
if (!site) {
  console.error("Usage: node benches/camera.js DIR [SECONDS]");
  process.exit(2);
}
const [host, browser] = [await startHost(site), await chromium.launch(WITH_CAMERA)];
// The picture then takes 1280 × 720, and the controls the rest.
const viewport = { width: 1280, height: 838 };
// The page offers the camera only on a touch screen.
const phone = { viewport, hasTouch: true, isMobile: true };
const page = await browser.newPage({ ...phone, locale: "en-GB", permissions: ["camera"] });

/** In MB: what the page's process, with its workers, does not share with others. */
async function memory() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const statuses = renderers.map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
  return Math.max(...statuses.map((status) => Number(/RssAnon:\s*(\d+)/.exec(status)?.[1]))) / 1e3;
}

/**
 * The processor time of each task on the page's thread, in ms. A busy machine disturbs that less
 * than the elapsed time.
 * @param {() => Promise<unknown>} work
 */
async function tasksDuring(work) {
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await work();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const own = events.filter((it) =>
    threads.some(({ pid, tid }) => pid === it.pid && tid === it.tid),
  );
  return own.flatMap(({ tdur }) => (tdur ? tdur / 1e3 : []));
}

try {
  await page.goto(host.url);
  await film(page, fileURLToPath(new URL("../samples/newspaper.jpg", import.meta.url)));
  const grabbed = await page.evaluateHandle(() => {
    const { prototype } = VideoFrame;
    const [{ copyTo }, count] = [prototype, { frames: 0, width: 0, height: 0 }];
    prototype.copyTo = function (...given) {
      const { codedWidth: width, codedHeight: height } = this;
      Object.assign(count, { frames: count.frames + 1, width, height });
      return copyTo.apply(this, given);
    };
    return count;
  });
  const tasks = await tasksDuring(async () => {
    await openSolving(page);
    await page.getByText("Here is the solution.").waitFor({ timeout: 120_000 });
    await page.waitForTimeout(10_000);
  });
  console.log(
    `The longest of ${tasks.length} tasks: ${tasks.reduce((a, b) => Math.max(a, b)).toFixed()} ms (goal 50)`,
  );

  for (let fifth = 1; fifth <= 5; fifth++) {
    const samples = [];
    while (samples.length < 10) {
      await page.waitForTimeout((1000 * Number(seconds)) / 50);
      samples.push(await memory());
    }
    const { frames, width, height } = await grabbed.jsonValue();
    const range = `${Math.min(...samples).toFixed()} to ${Math.max(...samples).toFixed()} MB`;
    const time = `${(fifth * Number(seconds)) / 5} s`;
    console.log(`Up to ${time}, ${frames} frames of ${width}×${height}: ${range} (goal 300)`);
  }
  const others = host.asked.filter((line) => !/^GET [\w/.-]+$/.test(line));
  console.log(`Requests for anything but a file: ${others.length} (goal 0)`);
} finally {
  await browser.close();
  host.stop();
  rmSync(VIDEO, { force: true });
}
