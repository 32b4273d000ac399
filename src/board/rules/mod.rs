//! The rules of a puzzle, as data: its size, regions, diagonals, windows and cages.

mod build;
mod json;
mod layout;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, LazyLock};

use self::layout::{Layout, Parts};
use super::{Candidate, Cell, CellSet, Clash, Digit, DigitSet, Grid, House, Shape};
use crate::Error;
use crate::wording::Message;

/// No classic puzzle with fewer givens has just one solution.
pub(crate) const MIN_GIVENS: usize = 17;

/// Which kind of sudoku a puzzle is. By default, the classic one. It is cheap to clone.
///
/// A grid smaller than 9×9 lies in the top left corner of the 81 cells, so `r2c1` is the same
/// [`Cell`] at every size. The other cells are not used.
///
/// ```
/// use gridlens::board::Rules;
///
/// let rules = Rules::of_size(6)?.with_diagonals();
/// assert_eq!((rules.cells().len(), rules.houses().len()), (36, 20));
/// # Ok::<(), gridlens::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Rules(Option<Arc<Layout>>);

static CLASSIC: LazyLock<Layout> = LazyLock::new(|| Layout::new(Parts::classic()));

impl Rules {
    /// Nine rows, nine columns and nine boxes, and nothing else.
    pub const CLASSIC: Self = Self(None);

    #[inline]
    fn layout(&self) -> &Layout {
        self.0.as_deref().unwrap_or_else(|| &CLASSIC)
    }

    /// Whether these are the classic rules.
    #[inline]
    pub const fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    /// The cells along a side, 4 to 9.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.as_ref().map_or(9, |layout| layout.parts.regions.len())
    }

    /// Whether the regions are anything but equal rectangles.
    pub fn is_jigsaw(&self) -> bool {
        self.regions()[0].shape() == Shape::Region
    }

    /// Whether the two diagonals are houses.
    pub fn has_diagonals(&self) -> bool {
        self.layout().parts.diagonals
    }

    /// Whether the four windows of a windoku are houses.
    pub fn has_windows(&self) -> bool {
        self.layout().parts.windows
    }

    /// The cells that are used.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.as_ref().map_or(CellSet::ALL, |layout| layout.cells)
    }

    /// The digits that are used: 1 to the size.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.size()) - 1)
    }

    /// No puzzle with fewer givens has just one solution. Without cages, two digits that are both
    /// missing could be swapped.
    pub(crate) fn fewest_givens(&self) -> usize {
        match self.cages() {
            _ if self.is_classic() => MIN_GIVENS,
            [] => self.size() - 1,
            _ => 0,
        }
    }

    /// The houses that must hold every digit: boxes or regions, rows, columns, windows and
    /// diagonals, in that order. Cages are not among them.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.layout().houses
    }

    /// The boxes, or a jigsaw's regions, in the order of their first cells.
    pub fn regions(&self) -> &[House] {
        &self.houses()[..self.size()]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[House] {
        &self.houses()[self.size()..2 * self.size()]
    }

    /// The columns, from the left.
    pub fn columns(&self) -> &[House] {
        &self.houses()[2 * self.size()..3 * self.size()]
    }

    /// The cages, in the order of their first cells. A cage's sum is its [`House::total`].
    #[inline]
    pub fn cages(&self) -> &[House] {
        self.0.as_ref().map_or(&[], |layout| &layout.parts.cages)
    }

    /// The houses of `cell`: its box or region, its row, its column, and then any others. Its
    /// cage is not among them. A cell that is not used has none.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[House] {
        let all = self.houses_and_cage_of(cell);
        all.split_last().filter(|(last, _)| last.is_cage()).map_or(all, |(_, houses)| houses)
    }

    /// The cage of `cell`, if it is in one.
    pub fn cage_of(&self, cell: Cell) -> Option<House> {
        self.houses_and_cage_of(cell).last().copied().filter(|house| house.is_cage())
    }

    /// Everywhere that the digit of `cell` cannot stand again: its houses, and then its cage.
    #[inline]
    pub(crate) fn houses_and_cage_of(&self, cell: Cell) -> &[House] {
        &self.layout().houses_of[cell]
    }

    /// The cells of one of these rules' houses or cages, in reading order.
    #[inline]
    pub(crate) fn members(&self, house: House) -> &[Cell] {
        &self.layout().members[house.index()]
    }

    /// The other houses that share two cells or more with `house`, as a box does with a line.
    #[inline]
    pub(crate) fn crossings(&self, house: House) -> &[House] {
        &self.layout().crossings[house.index()]
    }

    /// The other cells that share a house or a cage with `cell`.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0.as_ref().map_or_else(|| cell.peers(), |layout| layout.peers[cell])
    }

    /// Whether the two candidates cannot be true together, sums aside.
    #[inline]
    pub(crate) fn forbid(&self, one: Candidate, other: Candidate) -> bool {
        if one.digit == other.digit {
            self.peers(one.cell).contains(other.cell)
        } else {
            one.cell == other.cell
        }
    }

    /// Every pair of equal digits that share a house or a cage, once.
    pub fn clashes(&self, grid: &Grid) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for (cell, digit) in grid.digits() {
            let twins = self.peers(cell).iter().filter(|&p| p > cell && grid.get(p) == Some(digit));
            clashes.extend(twins.filter_map(|twin| {
                // A line is the easiest to point at, and a cage the hardest.
                let shared = |house: &House| house.cells().contains(twin);
                let house = self.houses_of(cell).iter().copied().rfind(shared);
                Some(Clash { cells: [cell, twin], digit, house: house.or(self.cage_of(cell))? })
            }));
        }
        clashes
    }

    /// Every set of different digits that fills `cage` and adds up to its sum, lowest first.
    pub(crate) fn sets_of(&self, cage: House) -> Vec<DigitSet> {
        let fits = |set: &DigitSet| {
            set.len() == cage.cells().len() && set.total() == usize::from(cage.total())
        };
        let mut sets: Vec<DigitSet> =
            (0..1 << self.size()).map(DigitSet::from_bits).filter(fits).collect();
        sets.sort_by(|a, b| a.iter().cmp(*b));
        sets
    }

    /// The cages that cannot add up, with the digits that `grid` has in them.
    pub(crate) fn broken_cages(&self, grid: &Grid) -> Vec<House> {
        let is_broken = |&cage: &House| {
            let written = grid.digits_in(cage.cells());
            !self.sets_of(cage).into_iter().any(|set| written.is_subset(set))
        };
        self.cages().iter().copied().filter(is_broken).collect()
    }

    /// The grid as text: a character for each cell that is used, with `0` for an empty one.
    pub fn grid_text(&self, grid: &Grid) -> String {
        self.cells().iter().map(|cell| grid.get(cell).map_or('0', Digit::to_char)).collect()
    }

    /// Reads a character for each cell that is used. Blanks are as for a [`Grid`].
    pub fn parse_grid(&self, text: &str) -> Result<Grid, Error> {
        let mut characters: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
        let wanted = self.cells().len();
        if characters.len() != wanted && wanted != 81 {
            let message = Message::new("board-wrong-small-length")
                .with("size", self.size())
                .with("wanted", wanted)
                .with("count", characters.len());
            return Err(Error::new("bad-puzzle", message));
        }
        characters.extend(std::iter::repeat_n('0', 81 - wanted));
        let packed: Grid = String::from_iter(characters).parse()?;
        let digits = self.cells().iter().zip(Cell::all());
        let grid = digits.filter_map(|(cell, from)| Some((cell, packed.get(from)?))).collect();
        self.admit(&grid).map(|()| grid)
    }

    /// Refuses a grid with a digit that is too large, or that stands outside the puzzle.
    pub fn admit(&self, grid: &Grid) -> Result<(), Error> {
        let is_stray = |&(cell, digit): &(Cell, Digit)| {
            !self.cells().contains(cell) || !self.digits().contains(digit)
        };
        let Some((cell, digit)) = grid.digits().find(is_stray) else { return Ok(()) };
        let key =
            if self.cells().contains(cell) { "board-digit-too-large" } else { "board-outside" };
        let message = Message::new(key).with("cell", cell).with("digit", digit);
        Err(Error::new("bad-puzzle", message.with("size", self.size())))
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(|layout| &layout.parts) == other.0.as_ref().map(|layout| &layout.parts)
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
