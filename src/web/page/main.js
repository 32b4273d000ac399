// Starts the page. `core` holds the state and the engine, `draw` paints scenes, and `panels`
// turn the state into controls.

import { keepAnalysed } from "./core/analysis.js";
import * as engine from "./core/engine.js";
import { release } from "./core/picture.js";
import { state, subscribe, update } from "./core/state.js";
import { keepSaved, restore } from "./core/storage.js";
import { t, useWords } from "./core/words.js";
import { dialog } from "./panels/controls.js";
import { listenForKeys } from "./panels/keyboard.js";
import { listenForFiles, openLink } from "./panels/opening.js";
import { prefersDark, refresh, render } from "./panels/page.js";
import { buildStage } from "./panels/stage.js";

update(await restore());
const setup = await engine.setup(state.lang);
useWords(setup.lang, setup.words);
update({ setup });

buildStage();
render();
subscribe(refresh);
subscribe(({ photo }) => {
  if (photo && photo.picture !== state.photo?.picture) release(photo.picture);
});
keepAnalysed();
keepSaved(() => update({ notice: { message: t("not-kept"), more: [t("not-kept-help")] } }));

prefersDark.addEventListener("change", render);
// The dialog's own box is covered by its content, so this is a tap on the backdrop.
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
listenForKeys();
listenForFiles();
openLink();
