// Pointing out a grid by hand: four handles on the whole photo.

import { byId, h, patch } from "../core/dom.js";
import { state, update } from "../core/state.js";
import { t } from "../core/words.js";
import { fitting, flat, moved } from "../draw/geometry.js";
import { paint } from "../draw/scene.js";
import { STAGE_SIDE, image, onStage, putAt } from "../draw/surface.js";
import { button, card, row } from "./controls.js";
import { read } from "./opening.js";

/** @import { Picture } from "../core/picture.js" */
/** @import { Framing, Source } from "../core/state.js" */
/** @import { Point } from "../draw/geometry.js" */

/** Room around the photo, so that a handle at its edge can still be held. */
const MARGIN = 0.14;
/** Room around the corners in a close view, so that they can be dragged outwards too. */
const CLOSE_MARGIN = 0.5;
/** An arrow key moves a handle by this share of the view; with Shift, ten times as far. */
const NUDGE = 0.003;
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * From the photo's pixels to the stage.
 * @param {Framing} framing
 */
function viewOf({ picture, around }) {
  const whole = fitting([flat(0, 0), [picture.width, picture.height]], MARGIN);
  const close = around && fitting(around, CLOSE_MARGIN);
  return close && close.a > whole.a && Number.isFinite(close.a) ? close : whole;
}

/** Starts from where the grid was found. */
export function frameAgain() {
  const { photo, source } = state;
  if (!photo || !source) return;
  const { mesh, picture } = photo;
  const [top, bottom, last] = [mesh[0], mesh[mesh.length - 1], mesh.length - 1];
  const corners = [top[0], top[last], bottom[last], bottom[0]];
  update({ framing: { picture, source, corners, around: corners }, teaching: null });
}

/**
 * Lets the user point out a grid that was not found, starting from a square in the middle.
 * @param {Picture} picture
 * @param {Source} source
 */
export function frameAnew(picture, source) {
  const reach = 0.35 * Math.min(picture.width, picture.height);
  const [left, right] = [picture.width / 2 - reach, picture.width / 2 + reach];
  const [top, bottom] = [picture.height / 2 - reach, picture.height / 2 + reach];
  const corners = [flat(left, top), flat(right, top), flat(right, bottom), flat(left, bottom)];
  update({ framing: { picture, source, corners, around: null }, notice: null });
}

/**
 * A corner stays on the photo, and in view.
 * @param {number} index
 * @param {(corner: Point, pixelsInView: number) => Point} to
 */
function moveCorner(index, to) {
  const { framing } = state;
  if (!framing) return;
  const toPhoto = viewOf(framing).inverse();
  const [near, far] = [0, STAGE_SIDE].map((at) => moved(toPhoto, [at, at]));
  const wanted = to(framing.corners[index], far[0] - near[0]);
  const [x, y] = [framing.picture.width, framing.picture.height].map((size, axis) =>
    Math.min(Math.max(wanted[axis], near[axis], 0), far[axis], size),
  );
  const corners = framing.corners.with(index, [x, y]);
  update({ framing: { ...framing, corners } });
}

/**
 * A handle keeps its distance from the finger, so that it need not be hidden under it.
 * @param {PointerEvent} down
 * @param {number} index
 * @param {Framing} framing
 */
function drag(down, index, framing) {
  const handle = /** @type {HTMLElement} */ (down.currentTarget);
  const inPhoto = (/** @type {PointerEvent} */ event) =>
    moved(viewOf(framing).inverse(), onStage(event));
  const [grip, start] = [inPhoto(down), framing.corners[index]];
  handle.setPointerCapture(down.pointerId);
  handle.onpointermove = (event) => {
    const [x, y] = inPhoto(event);
    moveCorner(index, () => [start[0] + x - grip[0], start[1] + y - grip[1]]);
  };
  handle.onlostpointercapture = () => (handle.onpointermove = null);
}

/**
 * @param {KeyboardEvent} event
 * @param {number} index
 */
function nudge(event, index) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  moveCorner(index, ([x, y], pixelsInView) => {
    const step = NUDGE * pixelsInView * (event.shiftKey ? 10 : 1);
    return [x + arrow[0] * step, y + arrow[1] * step];
  });
}

/** @param {Framing} framing */
export function drawFraming(framing) {
  const matrix = viewOf(framing);
  const points = framing.corners.map((corner) => moved(matrix, corner));
  const outline = /** @type {const} */ ({ shape: "path", points, closed: true });
  byId("stage").className = "paper photo";
  patch(byId("backdrop"), image(framing.picture, matrix));
  const marks = paint(
    [
      { ...outline, paint: "wash", ink: "focus" },
      { ...outline, paint: "line", stroke: 0.04, ink: "paper" },
    ],
    flat,
  );
  byId("marks").replaceChildren(...marks);

  const handles = points.map((_, index) =>
    h("button", {
      "aria-label": t("corner", { number: index + 1 }),
      onpointerdown: (event) => drag(event, index, framing),
      onkeydown: (event) => nudge(event, index),
    }),
  );
  patch(byId("handles"), ...handles);
  byId("handles")
    .querySelectorAll("button")
    .forEach((handle, index) => putAt(handle, points[index]));
}

/** @param {Framing} framing */
export function framingCard(framing) {
  const { picture, source, corners, around } = framing;
  const given = corners.flat().map(Math.round).join(",");
  /** @param {Point[] | null} to */
  const zoom = (to) => update({ framing: { ...framing, around: to } });
  return card(
    { title: t("corners-title"), close: () => update({ framing: null }) },
    h("p", {}, t("corners-help")),
    row(
      button(t("corners-closer"), () => zoom(corners), {
        kind: "bare",
        icon: "closer",
        disabled: around === corners,
      }),
      button(t("corners-whole"), () => zoom(null), {
        kind: "bare",
        icon: "further",
        disabled: around === null,
      }),
      button(t("corners-read"), () => read(source, { corners: given, picture }), {
        kind: "primary",
      }),
    ),
  );
}
