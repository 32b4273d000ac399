// Shows one caption at a time, and the marks that belong to it.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** A finger that moves this many pixels sideways has swiped. */
const SWIPE = 40;

const stock = [...find("#stock", SVGElement).children];
const sections = [...document.querySelectorAll("section")];
const board = find("#board", SVGElement);
const position = find("#position", HTMLInputElement);
const back = find("#back", HTMLButtonElement);
const next = find("#next", HTMLButtonElement);
const last = sections.length - 1;
let shown = 0;

/**
 * Copies of the marks that an element lists.
 * @param {Element} element
 */
function marksOf(element) {
  const numbers = element.getAttribute("data-marks")?.match(/\d+/g) ?? [];
  return numbers.flatMap((number) => stock[Number(number)]?.cloneNode(true) ?? []);
}

/** @param {number} wanted */
function show(wanted) {
  shown = Math.max(0, Math.min(last, wanted));
  for (const [index, section] of sections.entries()) {
    section.hidden = index !== shown;
    if (section.hidden) continue;
    find("#marks", SVGElement).replaceChildren(...marksOf(section));
    for (const key of section.querySelectorAll("svg")) key.replaceChildren(...marksOf(key));
  }
  position.value = String(shown);
  back.ariaDisabled = String(shown === 0);
  next.ariaDisabled = String(shown === last);
}

back.addEventListener("click", () => show(shown - 1));
next.addEventListener("click", () => show(shown + 1));
position.addEventListener("input", () => show(position.valueAsNumber));

document.addEventListener("keydown", (event) => {
  const targets = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: last };
  const target = new Map(Object.entries(targets)).get(event.key);
  if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(target);
});

let touchedAt = 0;
board.addEventListener("pointerdown", (event) => (touchedAt = event.clientX));
board.addEventListener("pointerup", (event) => {
  if (event.button !== 0) return;
  const moved = event.clientX - touchedAt;
  const { left, width } = board.getBoundingClientRect();
  const backwards = Math.abs(moved) > SWIPE ? moved > 0 : event.clientX < left + width / 3;
  show(shown + (backwards ? -1 : 1));
});

position.max = String(last);
find("nav", HTMLElement).hidden = last === 0;
show(0);
