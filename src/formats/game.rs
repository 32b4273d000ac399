//! A puzzle with what a file says about it.

use crate::board::{Cell, Digit, DigitSet, Grid, Sheet};

/// A longer name is a paragraph that happened to stand by the puzzle.
const MAX_NAME_CHARS: usize = 200;
/// Beside control characters, these are all that no XML file may hold.
const NOT_IN_XML: [char; 2] = ['\u{fffe}', '\u{ffff}'];

/// A puzzle, and how far the player has got. It serialises as a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// The givens, entries and notes.
    pub sheet: Sheet,
    /// The title, rating or comment that came with it.
    pub name: Option<String>,
    /// The line of its file on which it starts, from 1; or 0 if it comes from no file.
    pub line: u64,
    /// The player's earlier positions, oldest first. Only saved games have them.
    pub history: Vec<Snapshot>,
}

/// The player's marks at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The large digits.
    pub entries: Grid,
    /// The pencil marks, by cell.
    pub notes: [DigitSet; 81],
    /// Those that are known to be corner marks.
    pub corner_marks: [DigitSet; 81],
    /// The candidates that were struck out, by cell.
    pub(crate) struck: [DigitSet; 81],
}

/// What one cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Given(Digit),
    Entry(Digit),
    /// Pencil marks; none in an empty cell.
    Notes(DigitSet),
}

impl Game {
    /// A game with no name and no history.
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, name: None, line: 0, history: Vec::new() }
    }

    pub(super) fn at(line: u64, sheet: Sheet) -> Self {
        Self { line, ..Self::new(sheet) }
    }

    pub(super) fn named(self, name: &str) -> Self {
        Self { name: tidy_name(name), ..self }
    }
}

impl Snapshot {
    /// The marks that are on `sheet` now.
    pub fn of(sheet: &Sheet) -> Self {
        Self {
            entries: sheet.entries,
            notes: sheet.notes,
            corner_marks: sheet.corner_marks,
            struck: sheet.struck,
        }
    }
}

impl Mark {
    pub const EMPTY: Self = Self::Notes(DigitSet::EMPTY);

    /// A given from `1` to `9`, or one of the characters that people write for an empty cell.
    pub fn from_char(character: char) -> Option<Self> {
        match character {
            '1'..='9' => Digit::from_char(character).map(Self::Given),
            '.' | '0' | '_' | '*' | 'x' | 'X' | '-' | '·' | '•' => Some(Self::EMPTY),
            _ => None,
        }
    }

    pub fn of(sheet: &Sheet, cell: Cell) -> Self {
        let digit = sheet.givens.get(cell).map(Self::Given);
        digit.or(sheet.entries.get(cell).map(Self::Entry)).unwrap_or(Self::Notes(sheet.notes[cell]))
    }

    /// For formats that have no empty cell: where there are no notes, what the rules allow.
    pub fn with_candidates(sheet: &Sheet, cell: Cell) -> Self {
        match Self::of(sheet, cell) {
            Self::EMPTY => {
                let allowed = Some(allowed(sheet, cell)).filter(|digits| !digits.is_empty());
                Self::Notes(allowed.unwrap_or(DigitSet::ALL))
            }
            mark => mark,
        }
    }
}

/// The sheet with these marks, in reading order.
pub(super) fn sheet_of(marks: impl IntoIterator<Item = Mark>) -> Sheet {
    let mut sheet = Sheet::new(Grid::EMPTY);
    for (cell, mark) in Cell::all().zip(marks) {
        match mark {
            Mark::Given(digit) => sheet.givens.set(cell, digit),
            Mark::Entry(digit) => sheet.entries.set(cell, digit),
            Mark::Notes(notes) => sheet.notes[cell] = notes,
        }
    }
    sheet
}

/// The digits that no peer of `cell` holds.
pub(super) fn allowed(sheet: &Sheet, cell: Cell) -> DigitSet {
    !sheet.digits().digits_in(cell.peers())
}

/// Whether the player has written anything.
pub(super) fn has_progress(sheet: &Sheet) -> bool {
    sheet.entries != Grid::EMPTY || sheet.notes.iter().any(|notes| !notes.is_empty())
}

/// A name on one line, without control characters or the punctuation that set it apart.
pub(super) fn tidy_name(text: &str) -> Option<String> {
    let words =
        text.split(|c: char| c.is_whitespace() || c.is_control() || NOT_IN_XML.contains(&c));
    let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let name = joined.trim_matches([' ', ',', ';', ':', '|', '#', '/', '"', '=', '-']);
    (!name.is_empty()).then(|| name.chars().take(MAX_NAME_CHARS).collect())
}
