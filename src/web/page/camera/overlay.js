// Draws on the moving page: the grid's outline, and the solution if the engine has sent one.

import { sized } from "./lens.js";

/** @import { Sight } from "./watching.js" */
/** @import { Mesh, Point } from "../draw/geometry.js" */

// They are drawn on a video, which has no theme.
const SEEN = "#ffc933";
const SURE = "#2fd6a3";
const MISSING = "#0b57db";
const CORRECTION = "#c4162d";

/** Browsers hint or refuse very small fonts, so text is set large and scaled down. */
const CELL = 100;
/** Half the height of a digit, as a share of the font's size. */
const HALF_DIGIT = 0.355;

/**
 * @param {HTMLCanvasElement} canvas it lies over the video
 * @param {HTMLCanvasElement} frame the one that `sight` is about
 * @param {Sight} sight
 * @param {boolean} withFrame whether to draw the frame too, and so hide the video
 */
export function drawSight(canvas, frame, sight, withFrame) {
  const context = sized(canvas, frame);
  if (withFrame) context.drawImage(frame, 0, 0);
  else erase(canvas);
  if (!sight.mesh) return;
  outline(context, sight.mesh, sight.advice === "sure" ? SURE : SEEN);
  digits(context, sight.mesh, sight);
}

/** @param {HTMLCanvasElement} canvas */
export const erase = (canvas) => sized(canvas, canvas).clearRect(0, 0, canvas.width, canvas.height);

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Mesh} mesh
 * @param {string} colour
 */
function outline(context, mesh, colour) {
  const last = mesh.length - 1;
  const [left, right] = [0, last].map((column) => mesh.map((row) => row[column]));
  const around = [...mesh[0], ...right, ...mesh[last].toReversed(), ...left.toReversed()];
  context.beginPath();
  around.forEach((point) => context.lineTo(...point));
  context.closePath();
  const lineWidth = Math.min(context.canvas.width, context.canvas.height) / 100;
  Object.assign(context, { lineWidth, lineJoin: "round", strokeStyle: colour });
  context.stroke();
}

/**
 * Fills the empty cells, and puts the right digit in the corner of a wrong one.
 * @param {CanvasRenderingContext2D} context
 * @param {Mesh} mesh
 * @param {Sight} sight
 */
function digits(context, mesh, { sheet, solution }) {
  if (!sheet || !solution) return;
  // At every size, the engine's grids have nine characters to a row.
  [...solution].forEach((digit, cell) => {
    if (digit === "0" || sheet.givens[cell] !== "0" || sheet.entries[cell] === digit) return;
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const isDoubtful = sheet.doubts?.entries.includes(`r${row + 1}c${column + 1}`);
    enterCell(context, mesh[row].slice(column), mesh[row + 1].slice(column));
    if (sheet.entries[cell] === "0") write(context, digit, [0, 0], 0.72, MISSING);
    // What may have been misread is not called a mistake.
    else write(context, digit, [0.29, -0.24], 0.46, isDoubtful ? MISSING : CORRECTION);
  });
  context.resetTransform();
}

/**
 * Moves the origin to the middle of a cell, with `CELL` units to its side.
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} upper its upper corners
 * @param {Point[]} lower
 */
function enterCell(context, [a, b], [c, d]) {
  const [right, down, middle] = [
    [0, 1].map((n) => (b[n] - a[n] + d[n] - c[n]) / (2 * CELL)),
    [0, 1].map((n) => (c[n] - a[n] + d[n] - b[n]) / (2 * CELL)),
    [0, 1].map((n) => (a[n] + b[n] + c[n] + d[n]) / 4),
  ];
  context.setTransform(right[0], right[1], down[0], down[1], middle[0], middle[1]);
}

/**
 * A digit with a white rim, which shows on paper, on notes and on a dark screen.
 * @param {CanvasRenderingContext2D} context
 * @param {string} digit
 * @param {Point} at in cells
 * @param {number} size in cells
 * @param {string} fillStyle
 */
function write(context, digit, [x, y], size, fillStyle) {
  const font = `600 ${size * CELL}px system-ui, sans-serif`;
  const rim = { strokeStyle: "#fff", lineWidth: 0.14 * size * CELL };
  Object.assign(context, { font, fillStyle, textAlign: "center", ...rim });
  context.strokeText(digit, x * CELL, (y + HALF_DIGIT * size) * CELL);
  context.fillText(digit, x * CELL, (y + HALF_DIGIT * size) * CELL);
}
