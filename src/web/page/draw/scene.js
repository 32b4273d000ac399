// Paints a Scene as SVG. It knows shapes, not techniques; stage.css gives each ink its colour.

import { svg } from "../core/dom.js";
import { asTransform, between, nearby, scaleOf } from "./geometry.js";

/** @import { Point, Projection } from "./geometry.js" */

/**
 * @typedef {{shape: "rect", at: Point, width: number, height: number, radius: number}} Rect
 * @typedef {Rect
 *   | {shape: "circle", at: Point, radius: number}
 *   | {shape: "path", points: Point[], closed: boolean}
 *   | {shape: "text", at: Point, size: number, face: string, text: string}} Shape
 * @typedef {{paint: "fill" | "wash" | "line", stroke?: number, dash?: number[], ink: string, unprinted?: boolean}} Paint
 * @typedef {(Shape & Paint)[]} Scene
 */

/** Browsers hint or refuse very small fonts, so text is set large and scaled down. */
const FONT_SIZE = 100;
/** Half the height of a digit, as a share of the font's size. */
const HALF_DIGIT = 0.355;

/**
 * @param {Scene} scene
 * @param {Projection} project
 */
export function paint(scene, project) {
  const scale = scaleOf(nearby(project, [4.5, 4.5], 4.5));
  return scene.map((item) => {
    const kind = `${item.paint} ink-${item.ink}${item.unprinted ? " unprinted" : ""}`;
    const look = { class: kind, color: `var(--${item.ink})` };
    if (item.shape === "text") {
      const transform = asTransform(nearby(project, item.at).scale(item.size / FONT_SIZE));
      const text = {
        ...look,
        class: `${look.class} ${item.face}`,
        transform,
        y: HALF_DIGIT * FONT_SIZE,
      };
      return svg("text", text, item.text);
    }
    return svg("path", {
      ...look,
      d: trace(outline(item), item.shape !== "path" || item.closed, project),
      "stroke-width": item.stroke && item.stroke * scale,
      "stroke-dasharray": item.dash?.map((length) => length * scale).join(" "),
    });
  });
}

/**
 * The same marks, for the screen alone.
 * @param {Scene} scene
 * @returns {Scene}
 */
export const unprinted = (scene) => scene.map((item) => ({ ...item, unprinted: true }));

/**
 * @param {Exclude<Shape, {shape: "text"}>} shape
 * @returns {Point[]}
 */
function outline(shape) {
  if (shape.shape === "path") return shape.points;
  const { at, radius } = shape;
  if (shape.shape === "circle") return [0, 1, 2, 3].flatMap((turn) => quarter(at, radius, turn));
  const [left, right] = [at[0] + radius, at[0] + shape.width - radius];
  const [top, bottom] = [at[1] + radius, at[1] + shape.height - radius];
  return [
    ...quarter([right, bottom], radius, 0),
    ...quarter([left, bottom], radius, 1),
    ...quarter([left, top], radius, 2),
    ...quarter([right, top], radius, 3),
  ];
}

/**
 * A quarter of a circle, clockwise, starting `turn` quarters after three o'clock.
 * @param {Point} middle
 * @param {number} radius
 * @param {number} turn
 * @returns {Point[]}
 */
function quarter([x, y], radius, turn) {
  const pieces = Math.ceil(Math.sqrt(radius) * 12);
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const angle = ((turn + piece / (pieces || 1)) * Math.PI) / 2;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/**
 * A path's data. Long lines are cut into cell-sized pieces, so that they follow the paper's curl.
 * @param {Point[]} points
 * @param {boolean} closed
 * @param {Projection} project
 */
function trace(points, closed, project) {
  const route = closed ? [...points, points[0]] : points;
  const fine = route.flatMap((to, index) => {
    const from = route[index - 1] ?? to;
    const pieces = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1])) || 1;
    return Array.from({ length: pieces }, (_, piece) => between(from, to, (piece + 1) / pieces));
  });
  const pairs = fine.map((point) => project(...point).map((value) => value.toFixed(3)));
  return `M${pairs.join(" ")}${closed ? "Z" : ""}`;
}
