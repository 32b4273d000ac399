// What only the static site does, in Chromium. The page's own specs run on it too.

import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { test as base } from "@playwright/test";

import { App, expect, inRepository, sample } from "../fixtures.js";
import { paceTaps } from "../in-page.js";
import { EASY } from "../puzzles.js";
import { SITE, startHost } from "./host.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {Awaited<ReturnType<typeof startHost>>} Host */

const NEWSPAPER = sample("newspaper.jpg");
const HEIC = inRepository("tests/fixtures/formats/card.heic");

/** @type {import("@playwright/test").Fixtures<{app: App, host: Host}, {}, {page: Page}>} */
const fixtures = {
  host: async ({ page }, use) => {
    const host = await startHost();
    /** @type {string[]} */
    const requested = [];
    page.context().on("request", (request) => requested.push(request.url()));
    await use(host);
    host.stop();
    expect(requested.filter((url) => !url.replace("blob:", "").startsWith(origin(host)))).toEqual(
      [],
    );
    // Only the names of files are ever sent, so nothing of a photo or a game can be.
    expect(host.asked.filter((line) => !/^GET [\w/.-]+$/.test(line))).toEqual([]);
  },
  app: async ({ page }, use, info) => {
    /** @type {Error[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    await page.context().addInitScript(paceTaps);
    await use(new App(page, info));
    expect(faults).toEqual([]);
  },
};
const test = base.extend(fixtures);

/** @param {Host} host */
const origin = (host) => new URL(host.url).origin;

/** @type {(page: Page, host: Host) => Promise<void>} */
async function install(page, host) {
  await page.goto(host.url);
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
}

/** @param {Page} page */
const versionOf = async (page) =>
  (await page.locator("script[src]").getAttribute("src"))?.split("/")[0];

/** A copy of the site under another version's name, as a later build would be. */
function laterSite() {
  const folder = test.info().outputPath("later");
  cpSync(SITE, folder, { recursive: true });
  const [old] = readdirSync(folder).filter((name) => name.startsWith("app-"));
  renameSync(path.join(folder, old), path.join(folder, "app-later"));
  for (const file of ["index.html", "service-worker.js"].map((name) => path.join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "app-later"));
  }
  return folder;
}

/** @param {Page} page */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 50));
    return registration.waiting ? "waiting" : "given up";
  });

test("the first screen works while the engine downloads", async ({ app, page, host }) => {
  let release = () => {};
  const held = new Promise((resolve) => (release = () => resolve(null)));
  host.midway = (name) => name.endsWith("standard.wasm") && held;
  await page.goto(host.url);
  const bar = page.getByRole("progressbar", { name: "Downloading gridlens" });
  await expect(bar).toHaveAttribute("value", /^(49|50)$/);
  await app.inspect("downloading");
  await app.press("Menu", "Italiano");
  await expect(page.locator("html")).toHaveAttribute("lang", "it");

  await app.choose(NEWSPAPER.path);
  await expect(page.locator("#busy")).not.toBeEmpty();
  release();
  await app.expectDigits("indizio", NEWSPAPER.givens);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(host.asked.join()).not.toContain("full.wasm");
});

test("the download's progress shows over the camera too", async ({ app, page, host }) => {
  host.midway = (name) => name.endsWith("standard.wasm") && new Promise(() => {});
  await page.goto(host.url);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^(49|50)$/);
  await page.evaluate(() => (navigator.mediaDevices.getUserMedia = () => new Promise(() => {})));
  // With a mouse, as here, the button is hidden.
  await page.locator("#start .camera").dispatchEvent("click");
  // As when the next bytes arrive.
  await page.evaluate(async () => {
    const { downloads } = await import(document.querySelector("[href$='engine/download.js']").href);
    downloads.dispatchEvent(new Event("change"));
  });
  await expect(page.locator("#live").getByRole("progressbar")).toBeVisible();
  await app.inspect("downloading-in-camera");
});

test("after one visit it works in flight mode, and can be installed", async ({
  app,
  page,
  host,
}) => {
  await install(page, host);
  const session = await page.context().newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.stop();
  await page.reload();
  await expect(page.locator("#start")).toBeVisible();
  await app.choose(NEWSPAPER.path);
  await app.expectDigits("given", NEWSPAPER.givens);
  await app.choose(HEIC);
  await expect(app.notice).toContainText("connect to the internet");
});

test("the large decoders are kept once fetched", async ({ app, page, host }) => {
  await install(page, host);
  for (const isOnline of [true, false]) {
    if (!isOnline) host.stop();
    await page.reload();
    await expect(page.locator("#start")).toBeVisible();
    await app.choose(HEIC);
    await expect(app.notice).toContainText(/no sudoku/i);
  }
});

test("an update comes whole or not at all, and the game stays", async ({ app, page, host }) => {
  await install(page, host);
  await app.play(EASY);
  await app.write("r1c1", 4);
  const old = await versionOf(page);

  host.root = laterSite();
  rmSync(path.join(host.root, "app-later/main.js"));
  expect(await lookForUpdate(page)).toBe("given up");
  rmSync(host.root, { recursive: true });
  host.root = laterSite();
  expect(await lookForUpdate(page)).toBe("waiting");
  await page.reload();
  await app.expectCell("r1c1", "your 4");
  expect(await versionOf(page)).toBe(old);
  await app.choose(HEIC);
  await expect(app.notice).toContainText("open it again");

  host.stop();
  await expect(async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(500);
    await page.goto(host.url);
    expect(await versionOf(page)).toBe("app-later");
  }).toPass();
  await app.expectCell("r1c1", "your 4");
  expect(await page.evaluate(() => caches.keys())).toEqual([`${host.url} app-later`]);
});

test("a photo that is shared to the app is read, and not sent", async ({ app, page, host }) => {
  await install(page, host);
  // A form on another page sends just what the system's share sheet does.
  await page.goto("about:blank");
  await page.setContent(
    `<form method="post" enctype="multipart/form-data" action="${host.url}share">
       <input name="text" value="A caption"><input name="file" type="file"><button>Share</button>
     </form>`,
  );
  await page.locator("[type=file]").setInputFiles(NEWSPAPER.path);
  await page.getByText("Share").click();
  await page.waitForURL(host.url);
  await app.expectDigits("given", NEWSPAPER.givens);
});

test("the page's own link is understood when it is shared to the app", async ({
  app,
  page,
  host,
}) => {
  await install(page, host);
  const sheet = JSON.stringify({ givens: EASY, notes: { r1c1: "48" } });
  const link = `${host.url}#game=${Buffer.from(sheet).toString("base64url")}`;
  await page.goto("about:blank");
  await page.setContent(
    `<form method="post" enctype="multipart/form-data" action="${host.url}share">
       <input name="url" value="${link}"><button>Share</button>
     </form>`,
  );
  await page.getByText("Share").click();
  await app.expectCell("r1c1", "empty, notes 4 8");
});

test("endless work can be cancelled, and a crash loses nothing", async ({ app, page, host }) => {
  await page.goto(host.url);
  await app.play(EASY);
  const [stuck] = page.workers();
  await stuck.evaluate("onmessage = () => { for (;;); }, null");
  await app.press("Hint");
  await expect(page.locator("#busy")).toContainText("Cancel");
  await Promise.all([stuck.waitForEvent("close"), app.press("Cancel")]);
  await app.write("r1c1", 4);

  await app.press("Check");
  await expect(app.card).toContainText(/no mistake|right/i);
  // The next call fails in the midst of the module, as when memory runs out.
  await page.workers()[0].evaluate(`Uint8Array.prototype.set = () => {
    delete Uint8Array.prototype.set;
    throw new RangeError();
  }, null`);
  await app.press("Hint");
  await expect(app.notice).toContainText("gridlens stopped short");
  await app.expectCell("r1c1", "your 4");
  await app.press("Try again");
  await expect(app.card).toContainText(/look/i);
});
