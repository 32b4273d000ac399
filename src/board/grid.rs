//! Digits in cells: a puzzle, a solution, or a player's entries.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{Cell, CellSet, Digit, DigitSet, House, Rules, serde_as_text};
use crate::Error;
use crate::wording::Message;

/// 81 cells, each empty or holding a digit. It may break the rules.
///
/// As text and in JSON it is 81 characters in reading order, with `0` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

/// Two cells of one house that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The cells, in reading order.
    pub cells: [Cell; 2],
    /// The digit in both.
    pub digit: Digit,
    /// A house that they share.
    pub house: House,
}

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid with these values in reading order: 0 for empty, and none above 9.
    #[inline]
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    /// The values in reading order, with 0 for empty.
    #[inline]
    pub(crate) const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit in `cell`, or empties it.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: impl Into<Option<Digit>>) {
        self.0[cell.index()] = digit.into().map_or(0, Digit::get);
    }

    /// The cells that hold a digit, with it, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone + '_ {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The digits that stand in `cells`.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.get(cell)).collect()
    }

    /// This grid, with its empty cells taken from `other`.
    #[must_use]
    pub fn merged(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| if self.0[i] == 0 { other.0[i] } else { self.0[i] }))
    }

    /// This grid, emptied outside `cells`.
    #[must_use]
    pub fn only(&self, cells: CellSet) -> Self {
        cells.iter().filter_map(|cell| Some((cell, self.get(cell)?))).collect()
    }

    /// The cells where the two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// Every pair of equal digits that see each other in a classic puzzle, once.
    pub fn clashes(&self) -> Vec<Clash> {
        Rules::CLASSIC.clashes(self)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromIterator<(Cell, Digit)> for Grid {
    fn from_iter<I: IntoIterator<Item = (Cell, Digit)>>(digits: I) -> Self {
        let mut grid = Self::EMPTY;
        digits.into_iter().for_each(|(cell, digit)| grid.set(cell, digit));
        grid
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.map(|value| b'0' + value);
        f.write_str(std::str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads 81 characters, with `0`, `.`, `_`, `*`, `x` or `-` for blanks. White space is ignored.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut grid = Self::EMPTY;
        let mut count = 0;
        for character in text.chars().filter(|c| !c.is_whitespace()) {
            let value = match character {
                '0'..='9' => character as u8 - b'0',
                '.' | '_' | '*' | 'x' | 'X' | '-' => 0,
                _ => {
                    let message = Message::new("board-bad-character")
                        .with("text", character.to_string())
                        .with("place", count + 1);
                    return Err(Error::new("bad-puzzle", message));
                }
            };
            if let Some(slot) = grid.0.get_mut(count) {
                *slot = value;
            }
            count += 1;
        }
        if count != 81 {
            let message = Message::new("board-wrong-length").with("count", count);
            return Err(Error::new("bad-puzzle", message));
        }
        Ok(grid)
    }
}

serde_as_text!(Grid);

impl<T> Index<Cell> for [T; 81] {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self[cell.index()]
    }
}

impl<T> IndexMut<Cell> for [T; 81] {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_in_one_row_and_box_clashes_once() {
        let grid: Grid = format!("55{}", ".".repeat(79)).parse().unwrap();
        let clashes = grid.clashes();
        assert_eq!(clashes.len(), 1);
        assert_eq!(clashes[0].house, House::row(0));
    }

    #[test]
    fn a_short_grid_is_refused_with_its_length() {
        let error = "123".parse::<Grid>().unwrap_err();
        assert!(error.to_string().contains("has 3"), "{error}");
    }
}
