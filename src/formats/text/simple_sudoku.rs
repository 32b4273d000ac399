//! What Simple Sudoku writes under a puzzle's grid: the moves of a saved game, or on the clipboard
//! a grid of the position and one of the candidates.

use super::block::Block;
use crate::board::{Cell, Digit, Sheet};

/// `I021` enters a 1 in cell 02, counted from 0. `E03002` strikes the candidate 2 from cell 03.
pub(super) enum Move {
    Enter(Cell, Option<Digit>),
    Strike(Cell, Digit),
}

impl Move {
    pub fn of(text: &str) -> Option<Self> {
        let (letter, figures) = text.trim().split_at_checked(1)?;
        if !figures.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let cell = Cell::all().nth(figures.get(..2)?.parse().ok()?)?;
        let digit = Digit::from_char(figures.chars().last()?);
        match (letter, figures.len()) {
            ("I", 3) => Some(Self::Enter(cell, digit)),
            ("E", 5) => Some(Self::Strike(cell, digit?)),
            _ => None,
        }
    }

    pub fn make(self, sheet: &mut Sheet) {
        match self {
            Self::Enter(cell, _) if sheet.givens.get(cell).is_some() => {}
            Self::Enter(cell, digit) => sheet.entries.set(cell, digit),
            Self::Strike(cell, digit) => sheet.struck[cell].insert(digit),
        }
    }
}

/// Whether the line is the top or bottom of the frame that Simple Sudoku draws.
pub(super) fn is_frame(text: &str) -> bool {
    text.trim_start().starts_with("*---")
}

/// The game with what `block` adds, if that is its position or its candidates and no new puzzle.
pub(super) fn continued(game: &Sheet, block: &Block) -> Option<Sheet> {
    let (next, known) = (block.sheet().ok()?, game.digits());
    let has_notes = |sheet: &Sheet| sheet.notes.iter().any(|notes| !notes.is_empty());
    if has_notes(game) || known.filled().is_empty() || next.digits().only(known.filled()) != known {
        return None;
    }
    let mut sheet = game.clone();
    if has_notes(&next) {
        // A lone digit that the position lacks is a cell's last candidate.
        sheet.notes = block.notes().ok()?;
        known.filled().iter().for_each(|cell| sheet.notes[cell] = Default::default());
    } else {
        sheet.entries = next.digits().only(!game.givens.filled());
    }
    Some(sheet)
}
