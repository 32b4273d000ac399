// Between the stage's own units and the screen.

import { byId, svg } from "../core/dom.js";
import { urlOf } from "../core/picture.js";
import { asTransform } from "./geometry.js";

/** @import { Picture } from "../core/picture.js" */
/** @import { Point } from "./geometry.js" */

/** The side of the stage in its own units, and where it starts: the picture's viewBox. */
export const [STAGE_SIDE, START] = [9.1, -0.05];

/** @param {number} length in the stage's units */
export const share = (length) => `${(100 * length) / STAGE_SIDE}%`;

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function onStage({ clientX, clientY }) {
  const { left, top, width } = byId("stage").getBoundingClientRect();
  return [
    START + (STAGE_SIDE * (clientX - left)) / width,
    START + (STAGE_SIDE * (clientY - top)) / width,
  ];
}

/**
 * Centres an element on a point of the stage.
 * @param {HTMLElement} element
 * @param {Point} point
 */
export function putAt(element, [x, y]) {
  element.style.left = share(x - START);
  element.style.top = share(y - START);
}

/**
 * @param {Picture} picture
 * @param {DOMMatrix} matrix from its pixels to where it is drawn
 */
export function image(picture, matrix) {
  const { width, height } = picture;
  const transform = asTransform(matrix);
  return svg("image", {
    href: urlOf(picture),
    width,
    height,
    transform,
    preserveAspectRatio: "none",
  });
}
