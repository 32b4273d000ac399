// Line icons on a 24-unit square.

import { svg } from "../core/dom.js";

const PATHS = {
  camera:
    "M4 8h3l2-3h6l2 3h3a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V9a1 1 0 0 1 1-1zm8 1.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  image:
    "M5 4h14a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM4 16l5-5 5 5 2-2 4 4M15.5 8.5v.01",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  hint: "M9.5 20h5M9 16.5c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7z",
  grid: "M5 4h14a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4m4-4H10a5 5 0 0 0 0 10h4",
  erase: "M9 19l-5-5 10-10 7 7-8 8zm0 0h11M8 10l7 7",
  pencil: "M4 20l1-5L16 4l4 4L9 19zm9.5-13.5l4 4",
  candidates: "M6 6v.5m6-.5v.5m6-.5v.5M6 11.75v.5m6-.5v.5m6-.5v.5M6 17.5v.5m6-.5v.5m6-.5v.5",
  cornerMark:
    "M5 4h14a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM8 7.5v3m3.5-3v3",
  corners: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  back: "M14.5 5.5L8 12l6.5 6.5",
  forward: "M9.5 5.5L16 12l-6.5 6.5",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
  open: "M3.5 18V6a1 1 0 0 1 1-1h5l2 2.5h8a1 1 0 0 1 1 1V18a1 1 0 0 1-1 1h-15a1 1 0 0 1-1-1z",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13m-4 4l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  book: "M12 7c-2-2-5-2-8.5-2v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7zm0 0v13",
  keys: "M3 6.5h18v11H3zM7 10.5v.01m3.3 0v.01m3.4 0v.01m3.3 0v.01M8 14h8",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  list: "M4 5h4v4H4zm0 10h4v4H4zm8-8h8m-8 10h8",
  closer: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20M7.5 10.5h6m-3-3v6",
  further: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20M7.5 10.5h6",
  plus: "M12 5v14M5 12h14",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const frame = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", frame, svg("path", { d: PATHS[name] }));
}
