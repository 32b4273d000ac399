// Functions that the tests run inside the page.

/** A test taps faster than any finger, so the page's clock puts `tapGap` ms between its taps. */
export function paceTaps() {
  let now = 0;
  window.tapGap = 1000;
  window.addEventListener("click", () => (now += window.tapGap), { capture: true });
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
}

/** Whatever is covered by something else, or does not fit its box or the screen's width. */
export function layoutFaults() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const parts = "button:not(#handles *), #stage, .card h2, .card p, .toast, .status p, .zoom";
  const shown = [...scope.querySelectorAll(parts)].filter((part) => part.checkVisibility());
  const boxes = shown.map((part) => part.getBoundingClientRect());
  const name = (part) => part.id || part.ariaLabel || part.textContent.slice(0, 30);
  const faults = [];
  shown.forEach((part, index) => {
    const box = boxes[index];
    const overflows = part.scrollWidth > part.clientWidth + 1 && part.id !== "stage";
    if (overflows || box.left < 0 || box.right > window.innerWidth) {
      faults.push(`${name(part)} is cut off`);
    }
    shown.slice(0, index).forEach((other, earlier) => {
      const { left, right, top, bottom } = boxes[earlier];
      const wide = Math.min(right, box.right) - Math.max(left, box.left);
      const tall = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      // A close button reaches past its icon, into the gap below its heading.
      const slack = [part, other].some((one) => one.matches(".head > .bare")) ? 8 : 1;
      if (Math.min(wide, tall) > slack && !other.contains(part)) {
        faults.push(`${name(part)} overlaps ${name(other)}`);
      }
    });
  });
  return faults;
}

/**
 * Does what a user would, many times more cheaply than real taps and with nothing painted.
 * @param {string[]} targets buttons by name, or other things by a selector; one that starts
 * with "?" may be missing
 */
export async function actQuickly(targets) {
  const until = async (found) => {
    for (let round = 0; !found(); round++) {
      if (round > 5000) throw new Error(`stuck in ${targets}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return found();
  };
  const isIdle = () => !document.querySelector("#starting, #busy > *");
  await until(isIdle);
  document.getElementById("picture").style.display = "none";
  for (const target of targets) {
    const name = target.replace(/^\?/, "");
    const isNamed = (button) => [button.ariaLabel, button.textContent].includes(name);
    const scope = document.querySelector("dialog[open]") ?? document;
    const all = /^[#[]/.test(name)
      ? [...scope.querySelectorAll(name)]
      : [...scope.querySelectorAll("button")].filter(isNamed);
    const found = all.findLast((element) => !element.closest("[hidden], dialog:not([open])"));
    if (!found && name === target) throw new Error(`there is no ${name}`);
    found?.click();
    await until(isIdle);
  }
}
