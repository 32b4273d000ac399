// Shows how far the engine's download is.

import { byId, h, patch } from "./core/dom.js";
import { t } from "./core/words.js";
import { downloads, progress } from "./engine/download.js";

export function showProgress() {
  const place = byId("download");
  const home = place.parentNode;
  downloads.addEventListener("change", () => {
    // The camera covers the whole page, and waits for this very download.
    const host = document.querySelector("#live .view") ?? home;
    if (place.parentNode !== host) host?.append(place);
    const [share] = progress.values();
    const percent = Math.floor(100 * share);
    patch(
      place,
      progress.size > 0 &&
        h("label", {}, t("downloading"), h("progress", { max: 100, value: percent })),
    );
  });
}
