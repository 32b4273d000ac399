// Hands a file to the user: as a download, or on a phone to another app.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { button, closing, showDialog } from "./controls.js";

/**
 * @param {Blob} content
 * @param {string} extension
 */
export function download(content, extension) {
  const day = new Date().toLocaleDateString("sv"); // Sweden writes dates as ISO 8601 does.
  const [type] = content.type.split(";");
  const file = new File([content], `sudoku-${day}.${extension}`, { type });
  const isPhone = matchMedia("(pointer: coarse)").matches;
  if (!isPhone || !navigator.canShare?.({ files: [file] })) return save(file);
  // The share sheet opens only straight after a tap, and the last one may be long past.
  showDialog(
    file.name,
    button(
      t("send-file"),
      closing(() => share(file)),
      { kind: "primary" },
    ),
    button(
      t("download"),
      closing(() => save(file)),
      { icon: "download" },
    ),
  );
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
function share(file) {
  // A system may refuse a kind of file only now. An abort is the user's own choice.
  return navigator
    .share({ files: [file] })
    .catch(({ name }) => name === "AbortError" || save(file));
}
