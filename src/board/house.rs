//! Rows, columns and boxes.

use super::CellSet;

/// The three shapes of a [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// A 3×3 box. `box` is a keyword in Rust, so the code says block.
    Block,
    /// A row.
    Row,
    /// A column.
    Column,
}

/// Nine cells that must hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// Box `number`, counted from 0.
    #[inline]
    pub(crate) const fn block(number: usize) -> Self {
        Self(number as u8)
    }

    /// Row `number`, counted from 0.
    #[inline]
    pub(crate) const fn row(number: usize) -> Self {
        Self(9 + number as u8)
    }

    /// Column `number`, counted from 0.
    #[inline]
    pub(crate) const fn column(number: usize) -> Self {
        Self(18 + number as u8)
    }

    /// All 27: boxes first, since that is where people look first, then rows and columns.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// The place in [`House::all`], 0 to 26.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Box, row or column.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Block,
            1 => HouseKind::Row,
            _ => HouseKind::Column,
        }
    }

    /// Which of its kind it is, as people count: 1 to 9.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Its nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

static CELLS: [CellSet; 27] = {
    // In octal a row of the grid is three figures.
    const FIRST_BLOCK: u128 = 0o007_007_007;
    const FIRST_ROW: u128 = 0o777;
    const FIRST_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
    let mut cells = [CellSet::EMPTY; 27];
    let mut n = 0;
    while n < 9 {
        cells[n] = CellSet::from_bits(FIRST_BLOCK << (n / 3 * 27 + n % 3 * 3));
        cells[9 + n] = CellSet::from_bits(FIRST_ROW << (n * 9));
        cells[18 + n] = CellSet::from_bits(FIRST_COLUMN << n);
        n += 1;
    }
    cells
};
