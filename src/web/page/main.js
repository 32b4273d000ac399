// Starts the page. `core` holds the state and the engine, `library` keeps the games, `draw`
// paints scenes, and `panels` turn the state into controls.

import { keepAnalysed } from "./core/analysis.js";
import { byId } from "./core/dom.js";
import * as engine from "./core/engine.js";
import { release } from "./core/picture.js";
import { state, subscribe, update } from "./core/state.js";
import { useWords } from "./core/words.js";
import { followLibrary, keepSaved, restore } from "./library/storage.js";
import { listenForBack } from "./panels/back.js";
import { dialog } from "./panels/controls.js";
import { listenForKeys } from "./panels/keyboard.js";
import { listenForFiles, openLink } from "./panels/opening.js";
import { prefersDark, refresh, render } from "./panels/page.js";
import { buildStage } from "./panels/stage.js";
import { guardAgainstDoubleTaps } from "./panels/taps.js";

async function start() {
  await restore();
  const setup = await engine.setup(state.lang);
  useWords(setup.lang, setup.words);
  update({ setup });

  buildStage();
  render();
  keepSaved();
  subscribe(refresh);
  subscribe(({ photo }) => {
    if (photo && photo.picture.image !== state.photo?.picture.image) release(photo.picture);
  });
  keepAnalysed();
  followLibrary();

  prefersDark.addEventListener("change", render);
  // The dialog's own box is covered by its content, so this is a tap on the backdrop.
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  guardAgainstDoubleTaps();
  listenForBack();
  listenForKeys();
  listenForFiles();
  openLink();
}

try {
  await start();
  byId("starting").remove();
} catch (error) {
  byId("starting").classList.add("failed");
  throw error;
}
