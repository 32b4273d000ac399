// The game as a Scene: lines, digits, notes, and where the player is looking.

import { CELLS, DIGITS, author, cellsInDoubt, digitAt, doubtful } from "../core/game.js";
import { layout, peers } from "../core/rules.js";
import { state } from "../core/state.js";
import { WHOLE_CELL, between, centre, noteCentre } from "./geometry.js";

/** @import { Game } from "../core/game.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Scene } from "./scene.js" */

const FACES = { given: "bold", entry: "regular", deduced: "regular", guess: "italic" };

/**
 * @param {number} cell
 * @param {number} inset
 * @returns {import("./scene.js").Rect}
 */
function square(cell, inset = 0) {
  const [x, y] = centre(cell);
  const side = 1 - 2 * inset;
  const at = /** @type {Point} */ ([x - side / 2, y - side / 2]);
  return { shape: "rect", at, width: side, height: side, radius: 2 * inset };
}

/**
 * @param {string | number} digit
 * @param {Point} at
 * @param {{size: number, ink: string, face?: string}} look
 * @returns {Scene[number]}
 */
export function letter(digit, at, { size, ink, face = "regular" }) {
  return { shape: "text", text: String(digit), at, size, face, paint: "fill", ink };
}

/**
 * @param {number[]} cells
 * @param {"fill" | "wash"} paint
 * @param {string} ink
 * @returns {Scene}
 */
export const tint = (cells, paint, ink) => cells.map((cell) => ({ ...square(cell), paint, ink }));

/**
 * @param {string} [ink] one ink for all of them
 * @returns {Scene}
 */
export function lines(ink) {
  return [1, 2, 4, 5, 7, 8, 0, 3, 6, 9].flatMap((at) => {
    const heavy = at % 3 === 0;
    /** @type {Point[][]} */
    // prettier-ignore
    const ends = [[[at, 0], [at, 9]], [[0, at], [9, at]]];
    const look = { stroke: heavy ? 0.05 : 0.02, ink: ink ?? (heavy ? "given" : "rule") };
    return ends.map((points) => ({ shape: "path", points, closed: false, paint: "line", ...look }));
  });
}

/**
 * The numbers of the rows and columns, by which the teacher names cells.
 * @returns {Scene}
 */
export function numbering(size = 9) {
  const [outside, look] = [(-0.2 * size) / 9, { size: (0.27 * size) / 9, ink: "note" }];
  return DIGITS.slice(0, size).flatMap((n) => [
    letter(n, [n - 0.5, outside], look),
    letter(n, [outside, n - 0.5], look),
  ]);
}

/**
 * @param {string} givens
 * @returns {Scene}
 */
export function shading(givens) {
  const shaded = CELLS.filter((cell) => givens[cell] !== "0");
  return tint(shaded, "fill", "shade");
}

/**
 * Patches of paper over what a photo shows.
 * @param {number[]} cells
 * @returns {Scene}
 */
export const veils = (cells) =>
  cells.map((cell) => ({ ...square(cell, 0.07), paint: "wash", ink: "paper" }));

/**
 * The large digits.
 * @param {Game} game
 * @param {number[]} cells
 * @returns {Scene}
 */
export function digits(game, cells = CELLS) {
  return cells.flatMap((cell) => {
    const ink = author(game, cell);
    if (!ink) return [];
    return letter(digitAt(game, cell), centre(cell), { size: 0.64, ink, face: FACES[ink] });
  });
}

/**
 * What was read, small and in a corner, so that it can be compared with the paper.
 * @param {number[]} cells
 * @returns {Scene}
 */
export function badges(cells) {
  return cells.flatMap((cell) => {
    const digit = digitAt(state.game, cell);
    if (!digit) return [];
    const [x, y] = centre(cell);
    const at = /** @type {Point} */ ([x + 0.31, y + 0.3]);
    const disc = /** @type {const} */ ({ shape: "circle", at, radius: 0.205 });
    const given = author(state.game, cell) === "given";
    return [
      { ...disc, paint: "fill", ink: given ? "focus" : "paper" },
      { ...disc, paint: "line", stroke: 0.025, ink: given ? "paper" : "entry" },
      letter(digit, at, { size: 0.32, ink: given ? "paper" : "given", face: "bold" }),
    ];
  });
}

/**
 * Notes or candidates. A cell with two candidates is picked out.
 * @param {Game} game
 * @param {(cell: number) => string} marksAt
 * @param {string[]} corners they stand along the top, and move a cell's other marks to its middle
 * @returns {Scene}
 */
export function smallDigits(game, marksAt, corners = []) {
  const { candidates, spotlight } = state;
  const keypad = layout()?.keypad ?? WHOLE_CELL;
  // A cage's sum has the top of its cell.
  const edge = game.rules?.cages ? 0.28 : -0.3;
  return CELLS.flatMap((cell) => {
    const marks = digitAt(game, cell) ? [] : [...marksAt(cell)].map(Number);
    const pair = candidates && marks.length === 2;
    const cornered = digitAt(game, cell) ? [] : [...(corners[cell] ?? "")].map(Number);
    const [x, y] = centre(cell);
    /** @type {(digits: number[]) => number} */
    const pitch = (digits) => Math.min(0.2, 0.8 / digits.length);
    return [...marks, ...cornered].flatMap((digit, index) => {
      const inCorner = index >= marks.length;
      /** @type {Point} */
      let at = noteCentre(cell, digit, keypad);
      if (inCorner) at = [x - 0.33 + (index - marks.length) * pitch(cornered), y + edge];
      else if (cornered.length > 0)
        at = [x + (index - (marks.length - 1) / 2) * pitch(marks), y - edge / 3];
      const lit = digit === spotlight;
      const ink = lit ? "lit" : inCorner ? "entry" : pair ? "pair" : "note";
      const text = letter(digit, at, {
        size: 0.28 * keypad.scale ** 0.5,
        ink,
        face: pair || lit || inCorner ? "bold" : "regular",
      });
      return lit
        ? [{ shape: "circle", at, radius: 0.16 * keypad.scale, paint: "fill", ink: "focus" }, text]
        : [text];
    });
  });
}

/**
 * The selected cell's houses, and every place of the highlighted digit.
 * @param {number[]} except cells that have a tint already
 * @returns {Scene}
 */
export function attention(except) {
  const { game, selected, spotlight } = state;
  const twins = CELLS.filter((cell) => spotlight > 0 && digitAt(game, cell) === spotlight);
  return [
    ...tint(selected === null ? [] : peers()[selected], "fill", "around"),
    ...tint(
      twins.filter((cell) => !except.includes(cell)),
      "wash",
      "focus",
    ),
  ];
}

/**
 * A tint on all that is in doubt. Each cell to confirm has a dashed frame, and the sum or the wall
 * that is being asked about a ring.
 * @returns {Scene}
 */
export function doubts() {
  const cells = doubtful(state.game);
  const ofRules = state.game.doubts?.rules ?? [];
  /** @type {import("./scene.js").Paint} */
  const dashed = { paint: "line", stroke: 0.07, dash: [0.12, 0.13], ink: "doubt" };
  return [
    ...tint([...new Set([...cells, ...ofRules.flatMap(cellsInDoubt)])], "wash", "house"),
    ...cells.map((cell) => ({ ...square(cell, 0.06), ...dashed })),
    ...ofRules.slice(0, 1).flatMap(ring),
  ];
}

/**
 * @param {import("../core/game.js").RuleDoubt} doubt
 * @returns {Scene}
 */
function ring(doubt) {
  if (doubt.about !== "sum" && doubt.about !== "wall") return [];
  const [one, other] = cellsInDoubt(doubt).map(centre);
  const at = between(one, other ?? [one[0] - 0.5, one[1] - 0.5], 0.5);
  return [{ shape: "circle", at, radius: 0.42, paint: "line", stroke: 0.07, ink: "doubt" }];
}

/**
 * A folded corner on each digit that clashes, for those who cannot see the red.
 * @param {number[]} cells
 * @returns {Scene}
 */
export const clashes = (cells) => [...tint(cells, "wash", "mistake"), ...cells.map(dogEar)];

/**
 * @param {number} cell
 * @returns {Scene[number]}
 */
function dogEar(cell) {
  // A cage's sum has the left corner.
  const side = state.game.rules?.cages ? -1 : 1;
  const [x, y] = [centre(cell)[0] - side / 2, centre(cell)[1] - 0.5];
  /** @type {Point[]} */
  // prettier-ignore
  const points = [[x, y], [x + 0.3 * side, y], [x, y + 0.3]];
  return { shape: "path", points, closed: true, paint: "fill", ink: "mistake" };
}

/**
 * @param {number | null} cell
 * @returns {Scene}
 */
export function cursor(cell) {
  return cell === null
    ? []
    : [{ ...square(cell, 0.03), paint: "line", stroke: 0.08, ink: "focus" }];
}
