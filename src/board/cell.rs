//! The 81 cells, and sets of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::set::bit_set;
use super::{House, serde_as_text};
use crate::Error;
use crate::wording::Message;

/// One of the 81 cells. As text and in JSON it is `"r3c4"`, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in `row` and `column`, counted from 0, if both are under 9.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::at(row, column)) } else { None }
    }

    /// Like [`Cell::new`], for coordinates known to be in range.
    #[inline]
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::from_index(row * 9 + column)
    }

    /// The cell at `index` in reading order, which must be under 81.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// All 81, in reading order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The place in reading order, 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, 0 to 8.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, 0 to 8.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The 3×3 box, 0 to 8 in reading order.
    #[inline]
    pub const fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// The cell's box, row and column, in that order.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [House::block(self.block()), House::row(self.row()), House::column(self.column())]
    }

    /// The cell so many rows down and columns to the right, if there is one.
    pub(crate) fn moved(self, [down, right]: [isize; 2]) -> Option<Self> {
        Self::new(self.row().checked_add_signed(down)?, self.column().checked_add_signed(right)?)
    }

    /// The cells that share a side with this one.
    pub(crate) fn neighbours(self) -> CellSet {
        [[-1, 0], [0, -1], [0, 1], [1, 0]].into_iter().filter_map(|by| self.moved(by)).collect()
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether `other` is one of the cell's peers.
    #[inline]
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [block, row, column] = cell.houses();
        peers[index] = CellSet(block.cells().0 | row.cells().0 | column.cells().0).without(cell);
        index += 1;
    }
    peers
};

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match *text.trim().as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Ok(Self::at(usize::from(row - b'1'), usize::from(column - b'1')))
            }
            _ => Err(Error::new("bad-cell", Message::new("board-not-a-cell").with("text", text))),
        }
    }
}

serde_as_text!(Cell);

/// A set of cells. In JSON it is a list: `["r1c2", "r3c4"]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet(u128);

bit_set!(CellSet, Cell, u128, 81);

impl CellSet {
    /// The cells that share a side with one of these.
    pub(crate) fn neighbours(self) -> Self {
        let (left, right) = (self - House::column(0).cells(), self - House::column(8).cells());
        Self::from_bits(left.0 >> 1 | right.0 << 1 | self.0 >> 9 | self.0 << 9)
    }

    /// The set, unless it is empty, for fields that are then left out.
    pub(crate) fn nonempty(self) -> Option<Self> {
        (!self.is_empty()).then_some(self)
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Cell>::deserialize(deserializer)?.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_twenty_peers_and_is_seen_back() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.peers().iter().all(|peer| peer.sees(cell)));
        }
    }

    #[test]
    fn names_count_from_one() {
        assert_eq!("R3c4".parse::<Cell>().unwrap(), Cell::at(2, 3));
        assert_eq!(Cell::at(8, 0).to_string(), "r9c1");
        assert!("r0c1".parse::<Cell>().is_err());
    }
}
