// Drives the system's own Firefox and WebKit. Playwright can drive only its patched builds.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { expect } from "@playwright/test";

/** @type {Record<string, {command: (port: number) => string[], capabilities: object}>} */
export const BROWSERS = {
  Firefox: {
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

const PATIENCE = { timeout: 90_000 };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @type {(method: string, url: string, body?: object) => Promise<any>} */
async function send(method, url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/**
 * Starts a browser for the time that `use` takes.
 * @param {string} name one of BROWSERS
 * @param {(browser: Browser) => Promise<void>} use
 */
export async function withBrowser(name, use) {
  const [{ command, capabilities }, port] = [BROWSERS[name], await freePort()];
  const [program, ...options] = command(port);
  const env = { ...process.env, LANG: "en_GB.UTF-8", LANGUAGE: "en_GB" };
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn(program, options, { env, stdio: "ignore", detached: true });
  await once(driver, "spawn");
  try {
    const root = `http://127.0.0.1:${port}`;
    await expect(() => send("GET", `${root}/status`)).toPass(PATIENCE);
    const wanted = { capabilities: { alwaysMatch: capabilities } };
    const session = `${root}/session/${(await send("POST", `${root}/session`, wanted)).sessionId}`;
    await use(new Browser(session)).finally(() => send("DELETE", session));
  } finally {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
  }
}

class Browser {
  /** @param {string} session */
  constructor(session) {
    /** @type {(path: string, body?: object) => Promise<any>} */
    this.post = (path, body = {}) => send("POST", `${session}/${path}`, body);
  }

  /** @param {string} url */
  open(url) {
    return this.post("url", { url });
  }

  /** @type {(script: (...args: any[]) => unknown, ...args: unknown[]) => Promise<any>} */
  run(script, ...args) {
    return this.post("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** @type {(script: (...args: any[]) => unknown, ...args: unknown[]) => ReturnType<typeof expect.poll>} */
  soon(script, ...args) {
    return expect.poll(() => this.run(script, ...args), PATIENCE);
  }

  /** @param {string} selector */
  textOf(selector) {
    return this.soon((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
  }

  /** @param {string} kinds such as "given" or "your|deduced" */
  digits(kinds) {
    /** @param {string} pattern */
    const read = (pattern) =>
      [...document.querySelectorAll("[role=gridcell]")]
        .map((cell) => cell.getAttribute("aria-label")?.match(pattern)?.[1] ?? "0")
        .join("");
    return this.soon(read, `(?:${kinds}) (\\d)`);
  }

  /** @param {() => Promise<object>} find */
  async #click(find) {
    // The page takes a second tap that comes at once for a slip of the finger.
    await new Promise((resolve) => setTimeout(resolve, 450));
    const click = async () => this.post(`element/${Object.values(await find())[0]}/click`);
    await expect(click).toPass(PATIENCE);
  }

  /** @param {string} value a CSS selector */
  tap(value) {
    return this.#click(() => this.post("element", { using: "css selector", value }));
  }

  /** @param {string[]} names buttons, in turn */
  async press(...names) {
    /** @param {string} name */
    const find = (name) =>
      [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")].findLast(
        (button) =>
          button.offsetParent &&
          [button.getAttribute("aria-label"), button.textContent?.trim()].includes(name),
      );
    for (const name of names) await this.#click(() => this.run(find, name));
  }

  /** @param {string} file */
  async choose(file) {
    const chooser = await this.post("element", { using: "css selector", value: "#chooser" });
    await this.post(`element/${Object.values(chooser)[0]}/value`, { text: file });
  }
}
