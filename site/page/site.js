// Starts the static site: the page as the server has it, and then what makes it an app.

import "./main.js";
import { poolOf } from "./core/transport.js";
import { scriptUrl } from "./engine/trust.js";
import { showProgress } from "./progress.js";
import { openShared } from "./shared.js";

showProgress();
void openShared();

// If this fails, the first request tries again, and says why.
await poolOf("standard").catch(() => {});
// Only now, so that it finds the engine in the browser's cache and does not fetch it as well.
// Without it, as in a private window, all still works while there is a network.
const worker = scriptUrl(new URL("service-worker.js", location.href));
navigator.serviceWorker?.register(worker).catch(() => {});
