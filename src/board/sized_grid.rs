//! A grid as text, at any size.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Digit, Grid, Rules, serde_as_text};
use crate::Error;
use crate::wording::Message;

/// A grid that is written with `size` × `size` characters. The length of a text tells its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SizedGrid {
    pub grid: Grid,
    pub size: usize,
}

impl SizedGrid {
    pub fn new(rules: &Rules, grid: Grid) -> Self {
        Self { grid, size: rules.size() }
    }

    /// The grid, if it is one of a puzzle under `rules`. A small puzzle may also be written in
    /// the top left corner of 81 cells, as the page holds it.
    pub fn under(self, rules: &Rules) -> Result<Grid, Error> {
        if self.size != 9 && self.size != rules.size() {
            let message = Message::new("board-wrong-small-length").with("size", rules.size());
            let message = message.with("wanted", rules.cells().len());
            return Err(Error::new("bad-puzzle", message.with("count", self.size * self.size)));
        }
        if rules.size() != 9 {
            rules.admit(&self.grid)?;
        }
        Ok(self.grid)
    }

    /// Adds its text to `out`, more quickly than formatting does.
    #[inline]
    pub fn write_to(&self, out: &mut Vec<u8>) {
        match self.size {
            9 => out.extend_from_slice(&self.grid.values().map(|value| b'0' + value)),
            size => out.extend(Self::cells(size).map(|cell| b'0' + self.grid.values()[cell])),
        }
    }

    fn cells(size: usize) -> impl Iterator<Item = Cell> {
        (0..size * size).map(move |index| Cell::at(index / size, index % size))
    }
}

impl From<Grid> for SizedGrid {
    fn from(grid: Grid) -> Self {
        Self { grid, size: 9 }
    }
}

impl Default for SizedGrid {
    fn default() -> Self {
        Grid::EMPTY.into()
    }
}

impl fmt::Display for SizedGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.size == 9 {
            return self.grid.fmt(f);
        }
        let character = |cell| self.grid.get(cell).map_or('0', Digit::to_char);
        f.write_str(&Self::cells(self.size).map(character).collect::<String>())
    }
}

impl FromStr for SizedGrid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let count = text.chars().filter(|c| !c.is_whitespace()).count();
        let Some(size) = (4..9).find(|size| size * size == count) else {
            return text.parse::<Grid>().map(Self::from);
        };
        let packed: Grid = format!("{text}{}", "0".repeat(81 - count)).parse()?;
        let places = Self::cells(size).zip(Cell::all());
        let grid = places.filter_map(|(cell, from)| Some((cell, packed.get(from)?))).collect();
        Ok(Self { grid, size })
    }
}

serde_as_text!(SizedGrid);
