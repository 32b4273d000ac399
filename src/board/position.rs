//! A puzzle part of the way through: its digits so far, and the candidates that are left.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet, Grid, House, Rules};

/// A digit in a cell, as a possibility. In JSON it is `{"cell": "r1c2", "digit": 3}`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// The candidate `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Whether the classic rules forbid this candidate and `other` to be true together.
    #[inline]
    pub fn clashes_with(self, other: Self) -> bool {
        if self.digit == other.digit { self.cell.sees(other.cell) } else { self.cell == other.cell }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The digits placed so far, and the candidates of the empty cells.
///
/// The candidates are kept both by cell and by digit, since techniques look both ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    places: [CellSet; 9],
    empty: CellSet,
    givens: CellSet,
    candidates: [DigitSet; 81],
    grid: Grid,
    rules: Rules,
}

impl Position {
    /// The start of a classic puzzle: each empty cell may take any digit that it does not see.
    pub fn new(givens: &Grid) -> Self {
        Self::under(&Rules::CLASSIC, givens)
    }

    /// The start of a puzzle of any kind. The sums of cages rule nothing out yet: that takes
    /// reasoning. Digits in cells that the rules do not use are ignored.
    pub fn under(rules: &Rules, givens: &Grid) -> Self {
        let grid = if rules.size() == 9 { *givens } else { givens.only(rules.cells()) };
        let mut filled = CellSet::EMPTY;
        let mut seen = [CellSet::EMPTY; 9];
        for (cell, digit) in grid.digits() {
            filled.insert(cell);
            seen[digit.index()] |= rules.peers(cell);
        }
        let empty = rules.cells() - filled;
        let mut places = [CellSet::EMPTY; 9];
        let mut candidates = [DigitSet::EMPTY; 81];
        for digit in rules.digits() {
            places[digit.index()] = empty - seen[digit.index()];
            places[digit.index()].iter().for_each(|cell| candidates[cell].insert(digit));
        }
        Self { places, empty, givens: filled, candidates, grid, rules: rules.clone() }
    }

    /// A classic puzzle with some digits written in. An entry in a given's cell is ignored.
    pub fn with_entries(givens: &Grid, entries: &Grid) -> Self {
        Self::with_entries_under(&Rules::CLASSIC, givens, entries)
    }

    /// Like [`Position::with_entries`], for a puzzle of any kind.
    pub fn with_entries_under(rules: &Rules, givens: &Grid, entries: &Grid) -> Self {
        let given_cells = givens.filled() & rules.cells();
        Self { givens: given_cells, ..Self::under(rules, &givens.merged(entries)) }
    }

    /// Which kind of sudoku it is.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// All the digits so far: given and placed.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells of the puzzle's own digits.
    #[inline]
    pub const fn given_cells(&self) -> CellSet {
        self.givens
    }

    /// The cells that have no digit yet.
    #[inline]
    pub const fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// Whether every cell has a digit.
    #[inline]
    pub const fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// The digits that `cell` may still take. A filled cell has none.
    #[inline]
    pub const fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The empty cells where `digit` may still go.
    #[inline]
    pub const fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// Whether `candidate` is still open.
    #[inline]
    pub const fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The digit of `cell`, or its candidates.
    #[inline]
    pub(crate) fn possible(&self, cell: Cell) -> DigitSet {
        self.grid.get(cell).map_or(self.candidates(cell), DigitSet::from)
    }

    /// The houses that must hold every digit.
    #[inline]
    pub(crate) fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.rules.houses().iter().copied()
    }

    /// The cells that `cell` sees: those that share a house or a cage with it.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.rules.peers(cell)
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub(crate) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |common, cell| common & self.peers(cell))
    }

    /// The houses that hold all of `cells`, and last the cage that does.
    #[inline]
    pub(crate) fn common_houses(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let houses = cells.first().map_or(&[][..], |cell| self.rules.houses_and_cage_of(cell));
        houses.iter().copied().filter(move |house| cells.is_subset(house.cells()))
    }

    /// Writes a digit in an empty cell, and takes it from the candidates of the cell's peers.
    #[inline]
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in std::mem::take(&mut self.candidates[cell]) {
            self.places[other.index()].remove(cell);
        }
        let peers = self.rules.peers(cell);
        for peer in self.places(digit) & peers {
            self.candidates[peer].remove(digit);
        }
        self.places[digit.index()] -= peers;
        self.empty.remove(cell);
        self.grid.set(cell, digit);
    }

    /// Rules a candidate out.
    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    /// Rules out every candidate of `cell` but `digits`, as a player's notes do.
    pub fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        for digit in self.candidates(cell) - digits {
            self.eliminate(Candidate::new(cell, digit));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placing_a_digit_leaves_the_candidates_of_a_fresh_start() {
        let placed = Candidate::new(Cell::at(4, 2), Digit::from_index(6));
        let givens: Grid = format!("123{}", ".".repeat(78)).parse().unwrap();
        let mut position = Position::new(&givens);
        position.place(placed);
        let entries = Grid::from_iter([(placed.cell, placed.digit)]);
        assert_eq!(position, Position::with_entries(&givens, &entries));
        assert_eq!(position.candidates(Cell::at(1, 2)).to_string(), "45689");
    }
}
