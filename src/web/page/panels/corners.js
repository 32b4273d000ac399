// Pointing out a grid by hand: four handles on the whole photo.

import { byId, h, patch } from "../core/dom.js";
import { isEmpty } from "../core/game.js";
import { state, update } from "../core/state.js";
import { t } from "../core/words.js";
import { fitting, flat, moved } from "../draw/geometry.js";
import { paint } from "../draw/scene.js";
import { image, onStage, putAt } from "../draw/surface.js";
import { button, card, row } from "./controls.js";
import { read } from "./opening.js";

/** @import { Picture } from "../core/picture.js" */
/** @import { State } from "../core/state.js" */
/** @import { Point } from "../draw/geometry.js" */
/** @typedef {NonNullable<State["framing"]>} Framing */

/** Room around the photo, so that a handle at its edge can still be held. */
const MARGIN = 0.14;
/** An arrow key moves a handle by this share of the photo; with Shift, ten times as far. */
const NUDGE = 0.003;
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Picture} picture */
const wholeOf = ({ width, height }) => fitting([flat(0, 0), [width, height]], MARGIN);

/** Starts from where the grid was found. */
export function frameAgain() {
  const { photo, source } = state;
  if (!photo || !source) return;
  const { mesh, picture } = photo;
  const corners = [mesh[0][0], mesh[0][9], mesh[9][9], mesh[9][0]];
  update({ framing: { picture, source, corners }, teaching: null });
}

/**
 * @param {number} index
 * @param {(corner: Point, picture: Picture) => Point} to
 */
function moveCorner(index, to) {
  const { framing } = state;
  if (!framing) return;
  const { picture } = framing;
  const [x, y] = to(framing.corners[index], picture);
  /** @type {(value: number, size: number) => number} */
  const within = (value, size) => Math.min(Math.max(value, 0), size);
  const inside = flat(within(x, picture.width), within(y, picture.height));
  const corners = framing.corners.map((corner, other) => (other === index ? inside : corner));
  update({ framing: { ...framing, corners } });
}

/**
 * A handle keeps its distance from the finger, so that it need not be hidden under it.
 * @param {PointerEvent} down
 * @param {number} index
 * @param {Framing} framing
 */
function drag(down, index, { picture, corners }) {
  const handle = /** @type {HTMLElement} */ (down.currentTarget);
  const inPhoto = (/** @type {PointerEvent} */ event) =>
    moved(wholeOf(picture).inverse(), onStage(event));
  const [grip, start] = [inPhoto(down), corners[index]];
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
  moveCorner(index, ([x, y], { width, height }) => {
    const step = NUDGE * Math.max(width, height) * (event.shiftKey ? 10 : 1);
    return [x + arrow[0] * step, y + arrow[1] * step];
  });
}

/** @param {Framing} framing */
export function drawFraming(framing) {
  const matrix = wholeOf(framing.picture);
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
export function framingCard({ picture, source, corners }) {
  const given = corners.flat().map(Math.round).join(",");
  const leave = () => update({ framing: null, home: isEmpty(state.game) });
  return card(
    { title: t("corners-title") },
    h("p", {}, t("corners-help")),
    row(
      button(t("cancel"), leave),
      button(t("corners-read"), () => read(source, { corners: given, picture }), {
        kind: "primary",
      }),
    ),
  );
}
