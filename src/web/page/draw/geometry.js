// From grid coordinates to the stage. Both run from 0 to 9; on the board they are the same,
// and on a photo the grid's mesh lies between them.

/** @typedef {[number, number]} Point */
/** @typedef {Point[][]} Mesh the line crossings, in the photo's pixels, by row */
/** @typedef {(x: number, y: number) => Point} Projection */

/** How much of the page shows around the grid, as a share of the grid's size. */
const MARGIN = 0.09;

/** @type {Projection} */
export const flat = (x, y) => [x, y];

/** @type {Projection} leaves room above and to the left for the numbers of the lines */
export const numbered = (x, y) => [0.32 + 0.962 * x, 0.32 + 0.962 * y];

/**
 * The same, for a grid of any size, which fills as much of the stage as a classic one.
 * @param {Projection} project
 * @param {number} size
 * @returns {Projection}
 */
export const filling = (project, size) => (x, y) => project((9 * x) / size, (9 * y) / size);

/**
 * @param {Point} a
 * @param {Point} b
 * @param {number} share
 * @returns {Point}
 */
export function between(a, b, share) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/**
 * @param {Mesh} mesh
 * @returns {Projection} into the photo's pixels
 */
export function throughMesh(mesh) {
  return (x, y) => {
    const [column, row] = [x, y].map((value) =>
      Math.min(Math.max(Math.floor(value), 0), mesh.length - 2),
    );
    /** @param {Point[]} line */
    const along = (line) => between(line[column], line[column + 1], x - column);
    return between(along(mesh[row]), along(mesh[row + 1]), y - row);
  };
}

/**
 * @param {DOMMatrix} matrix
 * @param {Point} point
 * @returns {Point}
 */
export function moved({ a, b, c, d, e, f }, [x, y]) {
  return [a * x + c * y + e, b * x + d * y + f];
}

/**
 * What a projection does near one point, with that point as the origin.
 * @param {Projection} project
 * @param {Point} point
 * @param {number} reach how far around the point to look
 */
export function nearby(project, [x, y], reach = 0.25) {
  /** @type {(from: Point, to: Point) => number[]} */
  const slope = (from, to) => [0, 1].map((axis) => (to[axis] - from[axis]) / (2 * reach));
  const right = slope(project(x - reach, y), project(x + reach, y));
  const down = slope(project(x, y - reach), project(x, y + reach));
  return new DOMMatrix([...right, ...down, ...project(x, y)]);
}

/** @param {DOMMatrix} matrix */
export const scaleOf = ({ a, b, c, d }) => Math.sqrt(Math.abs(a * d - b * c));

/** @param {DOMMatrix} matrix */
export const asTransform = ({ a, b, c, d, e, f }) => `matrix(${[a, b, c, d, e, f].join(" ")})`;

/**
 * Scales and centres points so that they fill the stage.
 * @param {Point[]} points
 * @param {number} margin
 */
export function fitting(points, margin) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  return new DOMMatrix()
    .translate(4.5, 4.5)
    .scale(9 / (Math.max(right - left, bottom - top) * (1 + margin)))
    .translate(-(left + right) / 2, -(top + bottom) / 2);
}

/**
 * From a photo's pixels to the stage, with the grid large, level and not mirrored.
 * @param {Mesh} mesh
 */
export function closeUp(mesh) {
  const half = (mesh.length - 1) / 2;
  const { a, b, c, d } = nearby(throughMesh(mesh), [half, half], half);
  const level = new DOMMatrix().scale(1, a * d < b * c ? -1 : 1).rotateFromVector(a, -b);
  const crossings = mesh.flat().map((point) => moved(level, point));
  return fitting(crossings, MARGIN).multiply(level);
}

/**
 * @param {number} cell
 * @returns {Point}
 */
export const centre = (cell) => [(cell % 9) + 0.5, Math.floor(cell / 9) + 0.5];

/** As in the engine's scenes: candidates stand like the keys of a telephone. */
const NOTE_PITCH = 0.3;

/** @typedef {{scale: number, shift: Point}} Keypad the part of a cell that its candidates have */
/** @type {Keypad} */
export const WHOLE_CELL = { scale: 1, shift: [0, 0] };

/**
 * @param {number} cell
 * @param {number} digit
 * @param {Keypad} keypad
 * @returns {Point}
 */
export function noteCentre(cell, digit, { scale, shift } = WHOLE_CELL) {
  const [x, y] = centre(cell);
  const [column, row] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)];
  const pitch = NOTE_PITCH * scale;
  return [x + shift[0] + (column - 1) * pitch, y + shift[1] + (row - 1) * pitch];
}
