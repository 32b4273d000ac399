//! What is on the paper, and how far its reading can be trusted.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet, Grid, RuleDoubt, Rules};
use crate::Error;
use crate::wording::Message;

/// A puzzle as it stands on a page or in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The puzzle: the printed digits.
    pub givens: Grid,
    /// The player's large digits. Never in a cell that holds a given.
    pub entries: Grid,
    /// The player's pencil marks, by cell. A photo and most files do not say whether they list
    /// a cell's digits or are corner marks, so the coach works that out.
    pub notes: [DigitSet; 81],
    /// The pencil marks that are known to be corner marks. Each says that, in its box, the digit
    /// goes only in the cells that note it.
    pub corner_marks: [DigitSet; 81],
    /// What may have been misread. `None` for a typed puzzle.
    pub doubts: Option<Doubts>,
    /// Which kind of sudoku it is. Classic, unless other kinds were asked for.
    pub rules: Rules,
    /// The candidates that the player has struck out on the web page, by cell.
    pub(crate) struck: [DigitSet; 81],
}

/// What the user should confirm in the reading of a photo.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Doubts {
    /// Cells where [`Sheet::givens`] may be wrong, blanks and corrected cells included.
    pub givens: CellSet,
    /// Cells where only [`Sheet::entries`] may be wrong.
    pub entries: CellSet,
    /// Cells that hold pencil marks whose digits may be misread: nothing may be judged by them.
    pub notes: CellSet,
    /// Givens that the rules of the game changed.
    pub corrections: Vec<Correction>,
    /// What is wrong with the photo, where that is why cells are in doubt.
    pub flaws: Vec<Flaw>,
    /// Every digit is handwritten, so the player's entries may be among the givens.
    pub roles_unknown: bool,
    /// What may be wrong in [`Sheet::rules`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<RuleDoubt>,
}

/// A given whose likeliest reading broke the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Correction {
    /// Where.
    pub cell: Cell,
    /// What the pixels alone suggested; 0 for no given.
    pub from: u8,
    /// What it was changed to; 0 for no given.
    pub to: u8,
}

/// A fault of the photo that a new one would cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Flaw {
    /// Out of focus, or shaken.
    Blur,
    /// A reflection hides some cells.
    Glare,
    /// The grid has too few pixels.
    TooSmall,
    /// Part of the grid is outside the frame.
    CutOff,
}

/// Who put a digit on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// The puzzle's setter.
    Given,
    /// The player.
    Entry,
}

/// The user's word on one cell: `r3c4=7`, `r3c4=0`, `r3c4=given:7` or `r3c4=entry:7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// Where.
    pub cell: Cell,
    /// What stands there.
    pub digit: Option<Digit>,
    /// Whose it is. `None` keeps the cell's role.
    pub role: Option<Role>,
}

impl Fix {
    /// The word that `cell` holds `digit`, in the role that it has.
    pub const fn new(cell: Cell, digit: Option<Digit>) -> Self {
        Self { cell, digit, role: None }
    }
}

impl Sheet {
    /// A typed puzzle that nobody has started.
    pub fn new(givens: Grid) -> Self {
        Self {
            givens,
            entries: Grid::EMPTY,
            notes: [DigitSet::EMPTY; 81],
            corner_marks: [DigitSet::EMPTY; 81],
            doubts: None,
            rules: Rules::CLASSIC,
            struck: [DigitSet::EMPTY; 81],
        }
    }

    /// A typed puzzle of any kind that nobody has started.
    pub fn under(rules: &Rules, givens: Grid) -> Self {
        Self { rules: rules.clone(), ..Self::new(givens) }
    }

    /// Givens and entries in one grid.
    pub fn digits(&self) -> Grid {
        self.givens.merged(&self.entries)
    }

    /// Whether the givens and the rules can be relied on without a look at the page.
    pub fn is_sure(&self) -> bool {
        let is_clear = |d: &Doubts| d.givens.is_empty() && d.corrections.is_empty();
        self.doubts.as_ref().is_none_or(is_clear) && self.rule_doubts().is_empty()
    }

    /// The cells, printed or handwritten, that the user should confirm.
    pub fn uncertain(&self) -> CellSet {
        self.doubts.as_ref().map_or(CellSet::EMPTY, |doubts| doubts.givens | doubts.entries)
    }

    /// Takes the user's word on a cell, which ends all doubt about it.
    ///
    /// Without a role, the cell keeps its own. An empty cell has none: it takes an
    /// entry if the player has been at work, unless a given may have been missed there.
    pub fn apply(&mut self, fix: Fix) {
        let Fix { cell, digit, role } = fix;
        let is_entry = role.map_or_else(|| self.holds_entry(cell), |role| role == Role::Entry);
        self.givens.set(cell, digit.filter(|_| !is_entry));
        self.entries.set(cell, digit.filter(|_| is_entry));
        if digit.is_some() {
            self.rub_out_notes(cell);
        }
        if let Some(doubts) = &mut self.doubts {
            doubts.givens.remove(cell);
            doubts.entries.remove(cell);
            doubts.corrections.retain(|correction| correction.cell != cell);
        }
    }

    /// Takes the user's word on the whole puzzle. Every other digit on the page becomes an entry.
    pub fn set_givens(&mut self, givens: Grid) {
        let free = !givens.filled();
        self.entries = self.digits().only(free);
        self.givens = givens;
        if let Some(doubts) = &mut self.doubts {
            doubts.entries = (doubts.entries | doubts.givens) & free;
            doubts.givens = CellSet::EMPTY;
            doubts.corrections.clear();
            doubts.roles_unknown = false;
        }
    }

    /// The cells that hold pencil marks of either kind.
    pub(crate) fn noted_cells(&self) -> CellSet {
        Cell::all()
            .filter(|&cell| !(self.notes[cell] | self.corner_marks[cell]).is_empty())
            .collect()
    }

    pub(crate) fn rub_out_notes(&mut self, cell: Cell) {
        (self.notes[cell], self.corner_marks[cell]) = (DigitSet::EMPTY, DigitSet::EMPTY);
    }

    fn holds_entry(&self, cell: Cell) -> bool {
        let doubts = self.doubts.clone().unwrap_or_default();
        let is_marked = doubts.entries.contains(cell) || self.noted_cells().contains(cell);
        let is_played = self.entries != Grid::EMPTY && !doubts.givens.contains(cell);
        self.entries.get(cell).is_some()
            || (self.givens.get(cell).is_none() && (is_marked || is_played))
    }

    /// The sheet without the notes that may be misread, for a file that cannot mark them.
    pub(crate) fn without_doubtful_notes(&self) -> Self {
        let mut sheet = self.clone();
        for cell in self.doubts.iter().flat_map(|doubts| doubts.notes) {
            sheet.notes[cell] = DigitSet::EMPTY;
        }
        sheet
    }
}

impl FromStr for Fix {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let bad = || Error::new("bad-fix", Message::new("board-not-a-fix").with("text", text));
        let (cell, value) = text.split_once('=').ok_or_else(bad)?;
        let (role, digit) = match value.trim().split_once(':') {
            Some(("given", digit)) => (Some(Role::Given), digit),
            Some(("entry", digit)) => (Some(Role::Entry), digit),
            Some(_) => return Err(bad()),
            None => (None, value),
        };
        let &[digit @ b'0'..=b'9'] = digit.trim().as_bytes() else {
            return Err(bad());
        };
        Ok(Self { cell: cell.parse()?, digit: Digit::new(digit - b'0'), role })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fix_keeps_the_role_and_ends_the_doubt() {
        let cell = Cell::at(0, 0);
        let mut sheet = Sheet::new(Grid::EMPTY);
        sheet.entries.set(cell, Digit::new(1));
        sheet.doubts = Some(Doubts { givens: cell.into(), ..Doubts::default() });
        assert!(!sheet.is_sure());

        sheet.apply("r1c1=7".parse().unwrap());
        assert_eq!((sheet.givens.get(cell), sheet.entries.get(cell)), (None, Digit::new(7)));
        assert!(sheet.is_sure());

        sheet.apply("r1c1=given:2".parse().unwrap());
        assert_eq!((sheet.givens.get(cell), sheet.entries.get(cell)), (Digit::new(2), None));
    }

    #[test]
    fn an_empty_cell_takes_an_entry_only_on_a_started_page() {
        let mut sheet = Sheet::new(Grid::EMPTY);
        for fix in ["r1c1=1", "r1c2=entry:2", "r1c3=3"] {
            sheet.apply(fix.parse().unwrap());
        }
        assert_eq!((sheet.givens.filled().len(), sheet.entries.filled().len()), (1, 2));
    }

    #[test]
    fn malformed_fixes_are_refused() {
        for text in ["r1c1", "r1c1=", "r1c1=12", "r1c1=note:3", "a1=3"] {
            assert!(text.parse::<Fix>().is_err(), "{text}");
        }
    }
}
