// The browser's Back closes what was opened last, and leaves the site only from the start screen.
//
// The history has at least one entry for each thing that is open. Closing one by its own button
// leaves its entry there, since going back is not instant and could overtake the next tap.

import { state, subscribe, update } from "../core/state.js";
import { cancel } from "../core/tasks.js";

/** How many of this page's entries lie behind the present one. */
let depth = 0;

/** @returns {(() => void)[]} a way to close each thing that is open, the topmost last */
function closers() {
  const { home, teaching, framing } = state;
  const dialogs = [...document.querySelectorAll("dialog")].filter(({ open }) => open);
  return [
    ...(home || framing ? [] : [() => update({ home: true })]),
    ...(teaching && !home ? [() => update({ teaching: null })] : []),
    ...(framing ? [() => update({ framing: null })] : []),
    ...dialogs.map((dialog) => () => dialog.close()),
  ];
}

/** To be called once a dialog has been opened. */
export function guardHistory() {
  while (depth < closers().length) history.pushState({ depth: ++depth }, "");
}

export function listenForBack() {
  depth = history.state?.depth ?? 0;
  history.replaceState({ depth }, "");
  addEventListener("popstate", (event) => {
    // An entry with no state is a link that was opened in this tab.
    if (!event.state) return history.replaceState({ depth: ++depth }, "");
    const isBack = event.state.depth < depth;
    depth = event.state.depth;
    if (!isBack) return;
    const close = closers().at(-1);
    if (!close) return history.back();
    close();
    cancel();
  });
  subscribe(guardHistory);
  guardHistory();
}
