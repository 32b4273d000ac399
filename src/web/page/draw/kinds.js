// The lines of any kind of sudoku, and the cages and regions that are being drawn.

import { cellIndex } from "../core/game.js";
import { cageAt, layout, sizeOf } from "../core/rules.js";
import { state } from "../core/state.js";
import { letter, lines, tint } from "./board.js";
import { centre } from "./geometry.js";

/** @import { Scene } from "./scene.js" */

const REGION_INKS = ["set-a", "set-b", "set-c", "set-d", "house", "cause", "link", "mistake"];

/**
 * The empty grid. Until the engine has told of other rules it is blank, never classic.
 * @returns {Scene}
 */
export function ruling() {
  const isUnknown = state.game.rules && state.analysis?.layout === undefined;
  return isUnknown ? [] : (layout()?.scene ?? lines());
}

/**
 * The cage of the selected cell.
 * @returns {Scene}
 */
export function chosenCage() {
  const cage = state.selected === null ? undefined : cageAt(state.game, state.selected);
  return tint(cage?.cells.map(cellIndex) ?? [], "fill", "around");
}

/**
 * The cells that have been picked for a cage, or for each region so far.
 * @returns {Scene}
 */
export function sketch() {
  const { game, tool, picked } = state;
  if (tool === "cages") return tint(picked, "wash", "focus");
  return (tool === "regions" ? (game.outline ?? []) : []).flatMap((cell, index) => {
    const region = Math.floor(index / sizeOf(game));
    const [x, y] = centre(cell);
    const look = { size: 0.26, ink: "given", face: "bold" };
    return [
      ...tint([cell], "wash", REGION_INKS[region]),
      letter(region + 1, [x + 0.32, y + 0.3], look),
    ];
  });
}
