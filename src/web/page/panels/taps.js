// A double tap does one thing. Its second half would land on whatever has taken the place of the
// first one's button, which the user has not seen yet.

/** In milliseconds. Most double taps take under 300; reading a new label takes longer than this. */
const DOUBLE_TAP = 400;
/** In pixels: how far a finger strays between the two. Less than a key of the keypad is wide. */
const SAME_SPOT = 16;

/** @type {{time: number, x: number, y: number} | null} the last tap on a button */
let last = null;

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

/** @param {MouseEvent} event */
function isSecondHalf(event) {
  if (!last || event.timeStamp - last.time > DOUBLE_TAP) return false;
  const { x, y } = last;
  const box = buttonOf(event)?.getBoundingClientRect();
  const isInBox = box && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  return isInBox || Math.hypot(event.clientX - x, event.clientY - y) < SAME_SPOT;
}

/** @param {MouseEvent} event */
function onClick(event) {
  // Keys and scripts click with no count.
  if (event.detail === 0) return;
  if (isSecondHalf(event)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  const button = buttonOf(event);
  const isGuarded = button && !("repeats" in button.dataset);
  last = isGuarded ? { time: event.timeStamp, x: event.clientX, y: event.clientY } : null;
}

/** @param {KeyboardEvent} event Enter, held down, presses a button again and again */
function onKey(event) {
  const button = buttonOf(event);
  const isGuarded = button && !("repeats" in button.dataset);
  if (event.repeat && event.key === "Enter" && isGuarded) event.preventDefault();
}

export function guardAgainstDoubleTaps() {
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
