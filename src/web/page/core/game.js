// A game as a value, and the edits that make a new one from it. The rules are the engine's:
// nothing here knows what may stand where.

/**
 * @typedef {object} Game
 * @property {string} givens 81 characters, with 0 for an empty cell
 * @property {string} entries likewise
 * @property {string[]} notes the player's pencil marks, by cell
 * @property {string[]} [cornerMarks] likewise; a game has none until the first is made
 * @property {string[]} struck the candidates that were ruled out, by cell
 * @property {number[]} deduced entries that the teacher wrote, by logic
 * @property {number[]} guessed entries that the teacher wrote, by a guess
 * @property {Doubts | null} doubts what a photo's reading left open
 * @property {number[]} confirmed cells of a reading that the user has vouched for
 * @property {import("./rules.js").Rules} [rules] unless they are the classic ones
 * @property {number[]} [outline] the cells of the regions that are being drawn
 * @property {string[] | null} [told] the user's word on a photo's sums and walls, as the option
 *   `set` takes it; null once they have drawn some themselves
 */

/**
 * @typedef {object} Doubts
 * @property {string[]} givens
 * @property {string[]} entries
 * @property {string[]} notes
 * @property {{cell: string, from: number, to: number}[]} corrections
 * @property {RuleDoubt[]} [rules] sums, walls and the like
 * @property {string[]} flaws
 * @property {boolean} roles_unknown
 */

/** @typedef {{about: string, cell?: string, cells?: string[], wall?: boolean}} RuleDoubt */
/** @typedef {"given" | "entry"} Role */
/** @typedef {"notes" | "cornerMarks" | "struck"} Kind */
/** @typedef {{cell: string, digit: number}} Candidate */

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const NO_DIGITS = "0".repeat(81);

/** @type {Game} */
export const EMPTY = {
  givens: NO_DIGITS,
  entries: NO_DIGITS,
  notes: CELLS.map(() => ""),
  struck: CELLS.map(() => ""),
  deduced: [],
  guessed: [],
  doubts: null,
  confirmed: [],
};

/** @param {number} cell */
export const place = (cell) => ({ row: Math.floor(cell / 9) + 1, column: (cell % 9) + 1 });
/** @param {number} cell */
export const cellName = (cell) => `r${place(cell).row}c${place(cell).column}`;
/** @param {string} name such as "r3c4" */
export const cellIndex = (name) => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;
/** @param {string} grid */
export const countDigits = (grid) => grid.replaceAll("0", "").length;
/** @param {Game} game */
export const isEmpty = (game) =>
  game.givens === NO_DIGITS && game.entries === NO_DIGITS && !game.rules && !game.outline;

/**
 * @param {Game} game
 * @param {number} cell
 */
export const digitAt = (game, cell) => Number(game.givens[cell]) || Number(game.entries[cell]);

/**
 * Who wrote a cell's digit, if it has one.
 * @param {Game} game
 * @param {number} cell
 */
export function author(game, cell) {
  if (game.givens[cell] !== "0") return "given";
  if (game.entries[cell] === "0") return null;
  if (game.guessed.includes(cell)) return "guess";
  return game.deduced.includes(cell) ? "deduced" : "entry";
}

/**
 * The cells to confirm: those of the puzzle first, since all else rests on them.
 * @param {Game} game
 */
export function doubtful({ doubts }) {
  return [...new Set([...(doubts?.givens ?? []), ...(doubts?.entries ?? [])])].map(cellIndex);
}

/** @param {RuleDoubt} doubt */
export const cellsInDoubt = ({ cell, cells = [] }) => (cell ? [cell] : cells).map(cellIndex);

/**
 * The game once the user has drawn the cage or region of `cells`, which ends any doubt about them.
 * @param {Game} game
 * @param {number[]} cells
 * @returns {Game}
 */
export function redrawn(game, cells) {
  if (!game.doubts?.rules) return game;
  const isOpen = (/** @type {RuleDoubt} */ doubt) =>
    !["sum", "wall"].includes(doubt.about) || !cellsInDoubt(doubt).some((c) => cells.includes(c));
  const rules = game.doubts.rules.filter(isOpen);
  return { ...game, told: null, doubts: { ...game.doubts, rules } };
}

/**
 * A grid of any size, in the top left corner of 81 places.
 * @param {string} grid
 */
export function padded(grid) {
  const size = Math.sqrt(grid.length);
  const rows = DIGITS.map((row) => grid.slice((row - 1) * size, row * size).padEnd(9, "0"));
  return rows.join("");
}

/**
 * @param {Partial<import("./engine.js").Sheet>} sheet
 * @returns {Game}
 */
export function fromSheet({
  rules,
  givens = NO_DIGITS,
  entries = NO_DIGITS,
  notes = {},
  struck = {},
  corner_marks,
}) {
  /** @param {Record<string, string>} marks */
  const byCell = (marks) => CELLS.map((cell) => marks[cellName(cell)] ?? "");
  return {
    ...EMPTY,
    ...(rules && { rules }),
    givens: padded(givens),
    entries,
    notes: byCell(notes),
    struck: byCell(struck),
    cornerMarks: corner_marks && byCell(corner_marks),
  };
}

/**
 * The puzzle, with none of the player's work on it.
 * @param {Game} game
 * @returns {Game}
 */
export function cleared(game) {
  const { entries, notes, struck, deduced, guessed } = EMPTY;
  const doubts = game.doubts && { ...game.doubts, entries: [], notes: [] };
  const confirmed = game.confirmed.filter((cell) => game.givens[cell] !== "0");
  return {
    ...game,
    entries,
    notes,
    cornerMarks: undefined,
    struck,
    deduced,
    guessed,
    doubts,
    confirmed,
  };
}

/**
 * @param {string} grid
 * @param {number} cell
 * @param {number} digit
 */
const withDigit = (grid, cell, digit) => grid.slice(0, cell) + digit + grid.slice(cell + 1);

/**
 * @template T
 * @param {T[]} list
 * @param {T} item
 */
const without = (list, item) => list.filter((other) => other !== item);

/**
 * Writes a digit in a cell, or empties it with 0, which ends any doubt about the cell.
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @param {Role} role
 * @returns {Game}
 */
export function write(game, cell, digit, role) {
  const name = cellName(cell);
  const { doubts } = game;
  return {
    ...game,
    givens: withDigit(game.givens, cell, role === "given" ? digit : 0),
    entries: withDigit(game.entries, cell, role === "entry" ? digit : 0),
    deduced: without(game.deduced, cell),
    guessed: without(game.guessed, cell),
    confirmed: without(game.confirmed, cell),
    doubts: doubts && {
      ...doubts,
      givens: without(doubts.givens, name),
      entries: without(doubts.entries, name),
      corrections: doubts.corrections.filter((correction) => correction.cell !== name),
    },
  };
}

/**
 * Takes the user's word on what the paper shows.
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @param {Role} role
 * @returns {Game}
 */
export function correct(game, cell, digit, role) {
  const next = write(game, cell, digit, role);
  return { ...next, confirmed: [...next.confirmed, cell] };
}

/**
 * Writes an entry, and rubs it out of the notes in `peers`.
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @param {number[]} peers
 * @returns {Game}
 */
export function play(game, cell, digit, peers) {
  /** @param {string[]} all */
  const rubbed = (all) =>
    all.map((marks, other) => (peers.includes(other) ? marks.replace(String(digit), "") : marks));
  const cornerMarks = game.cornerMarks && rubbed(game.cornerMarks);
  return { ...write(game, cell, digit, "entry"), notes: rubbed(game.notes), cornerMarks };
}

/**
 * Puts a digit into a cell's notes, corner marks or struck candidates, or takes it out.
 * @param {Game} game
 * @param {Kind} kind
 * @param {number} cell
 * @param {number} digit
 * @param {boolean} wanted
 * @returns {Game}
 */
export function mark(game, kind, cell, digit, wanted) {
  const old = game[kind]?.[cell] ?? "";
  const marks = DIGITS.filter((d) => (d === digit ? wanted : old.includes(String(d)))).join("");
  return withMarks(game, kind, cell, marks);
}

/**
 * @param {Game} game
 * @param {Kind} kind
 * @param {number} cell
 * @param {string} marks
 * @returns {Game}
 */
export function withMarks(game, kind, cell, marks) {
  const all = game[kind] ?? game.notes.map(() => "");
  if (all[cell] === marks) return game;
  return { ...game, [kind]: all.map((old, other) => (other === cell ? marks : old)) };
}

/**
 * Carries out what the teacher found.
 * @param {Game} game
 * @param {{technique?: string, placements?: Candidate[], eliminations?: Candidate[]}} step
 * @param {number[][]} peers
 */
export function applyStep(game, { technique, placements = [], eliminations = [] }, peers) {
  const by = technique === "guess" ? "guessed" : "deduced";
  let next = game;
  for (const { cell, digit } of eliminations) {
    next = mark(next, "struck", cellIndex(cell), digit, true);
    next = mark(next, "notes", cellIndex(cell), digit, false);
    next = mark(next, "cornerMarks", cellIndex(cell), digit, false);
  }
  for (const { cell, digit } of placements) {
    next = play(next, cellIndex(cell), digit, peers[cellIndex(cell)]);
    next = { ...next, [by]: [...next[by], cellIndex(cell)] };
  }
  return next;
}

/**
 * Whether something from storage can be played.
 * @param {any} game
 * @returns {game is Game}
 */
export function isGame(game) {
  const cells = game?.givens?.length;
  /** @param {unknown} grid */
  const isGrid = (grid) => typeof grid === "string" && grid.length === cells && /^\d+$/.test(grid);
  /** @param {unknown} marks */
  const areMarks = (marks) =>
    Array.isArray(marks) && marks.length === cells && marks.every((m) => typeof m === "string");
  const lists = [game?.deduced, game?.guessed, game?.confirmed];
  if (game?.doubts) lists.push(game.doubts.givens, game.doubts.entries, game.doubts.corrections);
  return (
    cells === CELLS.length &&
    [game.givens, game.entries].every(isGrid) &&
    [game.notes, game.struck, game.cornerMarks ?? game.notes].every(areMarks) &&
    lists.every(Array.isArray)
  );
}
