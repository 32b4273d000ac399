// Puzzles for the specs, made with qqwing.

export const EASY =
  "020059070000603500000004908500000043000000000790000002305900000001502000070480090";
export const EASY_SOLVED =
  "423859176819673524657214938562198743134726859798345612345967281981532467276481395";
/** Singles alone do not solve it. */
export const HARDER =
  "800500040000012000000000529000901068060835070980207000651000000000180000090004003";

/**
 * Whether a full grid keeps the rules, and the givens.
 * @param {string} grid
 * @param {string} givens
 */
export function solves(grid, givens) {
  const seen = [...grid].flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = 3 * Math.floor(row / 3) + Math.floor(column / 3);
    return [`r${row}=${digit}`, `c${column}=${digit}`, `b${box}=${digit}`];
  });
  const keepsGivens = [...givens].every((digit, cell) => digit === "0" || digit === grid[cell]);
  return keepsGivens && !grid.includes("0") && new Set(seen).size === 3 * 81;
}
