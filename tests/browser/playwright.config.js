import { existsSync } from "node:fs";
import path from "node:path";

import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "").split(path.delimiter).map((d) => path.join(d, "chromium"));

const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export default defineConfig({
  workers: 1,
  // Nothing here is a test of speed, so a slow machine gets all the time that it needs.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    locale: "en-GB",
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
  projects: [
    {
      name: "phone",
      use: PHONE,
      grepInvert: /@desktop/,
      testIgnore: "site/*",
    },
    {
      name: "desktop",
      use: { viewport: { width: 1280, height: 800 } },
      grepInvert: /@phone/,
      testIgnore: "site/*",
    },
    { name: "site", use: { viewport: { width: 360, height: 640 } }, testMatch: "site/*.spec.js" },
    {
      // The page's own specs, with the engine in the browser.
      name: "site-page",
      use: PHONE,
      testMatch: /(keeping|making|photo|play)\.spec/,
      grepInvert: /@desktop|@server/,
    },
  ],
});
