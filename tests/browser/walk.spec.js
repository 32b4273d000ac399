// A seeded random walk through two tabs, held to a simple model of what the library must hold.
//
// WALK_STEPS=1000 makes it longer, and WALK_SEED takes another way.

import { expect, sample, test } from "./fixtures.js";
import { actQuickly } from "./in-page.js";
import { EASY } from "./puzzles.js";

const STEPS = Number(process.env.WALK_STEPS ?? 200);
const SEED = Number(process.env.WALK_SEED ?? 1);
const PHOTOS = ["half-done.jpg", "two-grids.jpg"];

/** @import { App } from "./fixtures.js" */

/**
 * @typedef {object} Game
 * @property {string[]} cells each as "given 5", "your 5" or "empty", with ", notes 1 2" after it
 * @property {string[][]} past as far back as the model is sure
 * @property {"typed" | "draft" | "photo"} kind
 * @property {string} [origin] which photo, and which grid of it
 * @typedef {{app: App, id: string | null, home: boolean}} Tab
 */

/** @param {number} seed */
function randomFrom(seed) {
  return (/** @type {number} */ below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

const HOME = "#bar h1 button";
/** Taps a cell, unless it is chosen already. */
const chosen = (cell) => `?[data-cell="${cell}"][aria-selected="false"]`;
const housesOf = (cell) => {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return [row, column, 3 * Math.floor(row / 3) + Math.floor(column / 3)];
};
const sees = (a, b) => housesOf(a).some((house, kind) => house === housesOf(b)[kind]);

/** @param {App} app */
function screenOf({ page }) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const has = (name) => all("button").some(({ textContent }) => textContent === name);
    const besides = /^Row \d, column \d, |, (clash|to confirm).*/g;
    const cells = all("[role=gridcell]").map(({ ariaLabel }) => ariaLabel?.replace(besides, ""));
    const kind = has("Photo") ? "photo" : has("Play it") ? "draft" : "typed";
    const heading = document.querySelector(".library h3")?.textContent;
    const games = heading ? Number(/\d+/.exec(heading) ?? 1) : 0;
    return document.getElementById("game").hidden ? { games } : { kind, cells };
  });
}

/** @param {App} app */
const idOn = ({ page }) => page.evaluate(async () => (await import("./core/state.js")).state.id);

class Walk {
  random = randomFrom(SEED);
  /** @type {Map<string, Game>} */
  games = new Map();

  /** @param {App[]} apps */
  constructor(apps) {
    /** @type {Tab[]} the one in use first */
    this.tabs = apps.map((app) => ({ app, id: null, home: true }));
  }

  get app() {
    return this.tabs[0].app;
  }

  /** The game on the screen, if there is one. */
  get game() {
    return this.tabs[0].home ? undefined : this.games.get(this.tabs[0].id);
  }

  /** @param {(string | false)[]} targets */
  press(...targets) {
    return this.app.page.evaluate(actQuickly, targets.filter(Boolean));
  }

  pick(choices) {
    return choices[this.random(choices.length)];
  }

  /** @param {Omit<Game, "past">} game that has just come up, and must be a new one */
  async expectNew(game) {
    const id = await idOn(this.app);
    expect(this.games.has(id)).toBe(false);
    this.games.set(id, { ...game, past: [] });
    Object.assign(this.tabs[0], { id, home: false });
  }

  /** @param {string} origin */
  async expectPhoto(origin) {
    await this.press();
    const [id] = [...this.games].find(([, game]) => game.origin === origin) ?? [];
    if (id) Object.assign(this.tabs[0], { id, home: false });
    else await this.expectNew({ kind: "photo", origin, cells: (await screenOf(this.app)).cells });
  }

  /** @param {(words: string, cell: number) => string} change */
  move(change) {
    this.game.past.push(this.game.cells);
    this.game.cells = this.game.cells.map(change);
  }

  /** A cell with no large digit in it, and a digit. */
  choose() {
    const open = [...this.game.cells.keys()].filter((at) =>
      this.game.cells[at].startsWith("empty"),
    );
    return [this.pick(open), 1 + this.random(9)];
  }

  /** @param {"Photo" | "Board"} view */
  view(view) {
    return this.game.kind === "photo" && view;
  }

  async openLink() {
    const digits = [..."123456789"];
    const shuffled = [...digits].map(() => digits.splice(this.random(digits.length), 1)[0]);
    const givens = EASY.replace(/[1-9]/g, (digit) => shuffled[digit - 1]);
    await this.app.play(givens);
    await this.press();
    const cells = [...givens].map((digit) => (digit === "0" ? "empty" : `given ${digit}`));
    await this.expectNew({ kind: "typed", cells });
  }

  async openPhoto() {
    const name = this.pick(PHOTOS);
    const inHand = this.games.get(await idOn(this.app))?.origin;
    await this.app.choose(sample(name).path);
    // A page leads to the grid that is in hand, or else to its main one.
    await this.expectPhoto(inHand?.startsWith(name) ? inHand : `${name} 1`);
  }

  async design() {
    await this.press(HOME, "Design a puzzle", chosen(1), "7");
    await this.expectNew({ kind: "draft", cells: Array(81).fill("empty").with(1, "given 7") });
  }

  async playDraft() {
    const { cells } = this.game;
    await this.press("Play it", "Play it anyway");
    await this.expectNew({ kind: "typed", cells });
  }

  async play() {
    const [[cell, digit], isDraft] = [this.choose(), this.game.kind === "draft"];
    await this.press(this.view("Board"), chosen(cell), `${digit}`);
    const rubbed = (words) => words.replace(` ${digit}`, "").replace(/, notes$/, "");
    this.move((words, at) => {
      if (at === cell) return `${isDraft ? "given" : "your"} ${digit}`;
      return sees(at, cell) && words.startsWith("empty") ? rubbed(words) : words;
    });
  }

  async note() {
    const [cell, digit] = this.choose();
    await this.press(this.view("Board"), "Notes", chosen(cell), `${digit}`, "Notes");
    const notes = new Set(this.game.cells[cell].match(/\d/g));
    if (!notes.delete(`${digit}`)) notes.add(`${digit}`);
    const noted = notes.size > 0 ? `empty, notes ${[...notes].sort().join(" ")}` : "empty";
    this.move((words, at) => (at === cell ? noted : words));
  }

  async correct() {
    const [cell, digit] = this.choose();
    await this.press("Photo", chosen(cell), "Mine", `${digit}`);
    this.move((words, at) => (at === cell ? `your ${digit}` : words));
  }

  async undo() {
    await this.press(this.view("Board"), "Undo");
    this.game.cells = this.game.past.pop();
  }

  async switchGrid() {
    const isFirst = this.game.origin.endsWith("1");
    await this.press("Photo", "?Close", isFirst ? "Next" : "Previous");
    await this.expectPhoto(`two-grids.jpg ${isFirst ? 2 : 1}`);
  }

  async readAgain() {
    await this.press("Photo", "?Close", "Corners", "Read this grid");
    this.game.past = [];
  }

  async openListed(id = this.pick([...this.games.keys()])) {
    await this.press(HOME);
    this.tabs[0].home = true;
    await this.verify("in the list");
    await this.press("?Show more", "?Show more", `[data-game="${id}"] .game`);
    Object.assign(this.tabs[0], { id, home: false });
  }

  async joinOtherTab() {
    await this.openListed(this.tabs[1].id);
  }

  async reload() {
    await this.app.page.reload();
    await this.press();
  }

  async switchTab() {
    this.tabs.reverse();
  }

  async back() {
    await this.app.page.goBack();
    this.tabs[0].home = true;
  }

  /** The steps that can be taken now, each as often as its weight. */
  options() {
    const { game } = this;
    const isOpen = game?.cells.some((words) => words.startsWith("empty"));
    const weights = {
      openLink: 1,
      openPhoto: 2,
      design: 1,
      reload: 2,
      switchTab: 4,
      openListed: this.games.size > 0 && 2,
      joinOtherTab: this.tabs[1].id !== null && 1,
      back: game && 1,
      play: isOpen && 6,
      note: isOpen && game.kind !== "draft" && 3,
      correct: isOpen && game.kind === "photo" && 4,
      undo: game?.past.length > 0 && 2,
      playDraft: game?.kind === "draft" && 2,
      switchGrid: game?.origin?.startsWith("two") && 4,
      readAgain: game?.origin?.endsWith("1") && 1,
    };
    return Object.entries(weights).flatMap(([step, weight]) => Array(weight || 0).fill(step));
  }

  /** @param {string} when */
  async verify(when) {
    const { app, game } = this;
    const expected = game ? { kind: game.kind, cells: game.cells } : { games: this.games.size };
    await expect.poll(() => screenOf(app), when).toEqual(expected);
  }
}

test.use({ viewport: { width: 360, height: 640 } });

test("a random walk loses nothing @desktop", async ({ app }) => {
  test.setTimeout(180_000 + 5000 * STEPS);
  // Advice on a nearly empty draft is long work, and no part of what must be kept.
  await app.page.context().route(/api\/design/, () => {});
  const walk = new Walk([app, await app.newTab()]);
  const taken = {};
  for (let number = 1; number <= STEPS; number++) {
    const step = walk.pick(walk.options());
    taken[step] = (taken[step] ?? 0) + 1;
    await walk[step]();
    await walk.verify(`step ${number}, ${step}`);
  }

  await walk.reload();
  for (const [id, game] of walk.games) {
    await walk.openListed(id);
    await walk.verify("at the end");
    if (game.past.length === 0) continue;
    while (game.past.length > 0) await walk.undo();
    await walk.verify("undone to the start");
  }
  console.log(`${walk.games.size} games after`, taken);
});
