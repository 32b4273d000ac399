//! Rows, columns, boxes, and the other places where no digit may stand twice.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::CellSet;

/// The three kinds of [`House`] in a classic puzzle. [`Shape`] also tells those of other kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// A 3×3 box. `box` is a keyword in Rust, so the code says block. In other kinds of sudoku,
    /// any house that is neither a row nor a column.
    Block,
    /// A row.
    Row,
    /// A column.
    Column,
}

/// What a [`House`] is, in any kind of sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A rectangular box.
    Block,
    /// A jigsaw's region, which stands in for a box.
    Region,
    /// A row.
    Row,
    /// A column.
    Column,
    /// One of a windoku's four windows.
    Window,
    /// A diagonal. Number 1 starts at the top left, and number 2 at the top right.
    Diagonal,
    /// A killer's cage. It is the one shape that need not hold every digit.
    Cage,
}

impl Shape {
    /// Its name in JSON, as in `{"box": 3}`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Block => "box",
            Self::Region => "region",
            Self::Row => "row",
            Self::Column => "column",
            Self::Window => "window",
            Self::Diagonal => "diagonal",
            Self::Cage => "cage",
        }
    }

    /// The index of the first house of this shape.
    pub(super) const fn first_index(self) -> usize {
        match self {
            Self::Block | Self::Region => 0,
            Self::Row => 9,
            Self::Column => 18,
            Self::Window => 27,
            Self::Diagonal => 31,
            Self::Cage => House::MOST,
        }
    }
}

/// Cells that must hold each digit once; or, if it is a cage, at most once.
///
/// It knows its own cells and their total, so it can be drawn and named without its rules.
/// In JSON it is its shape and its number: `{"row": 3}`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    index: u8,
    shape: Shape,
    total: u8,
    // The cells, in two parts: a whole `CellSet` would double the size, by its alignment.
    high: u32,
    low: u64,
}

impl House {
    /// The most houses that a puzzle has, cages aside. Cages have the indices from here on.
    pub(crate) const MOST: usize = 33;

    /// House `number` of its shape, counted from 0, whose digits add up to `total`.
    pub(super) const fn new(shape: Shape, number: usize, cells: CellSet, total: u8) -> Self {
        let (high, low) = ((cells.bits() >> 64) as u32, cells.bits() as u64);
        Self { index: (shape.first_index() + number) as u8, shape, total, high, low }
    }

    /// Box `number` of a classic puzzle, counted from 0.
    #[inline]
    pub(crate) const fn block(number: usize) -> Self {
        CLASSIC[number]
    }

    /// Row `number` of a classic puzzle, counted from 0.
    #[inline]
    pub(crate) const fn row(number: usize) -> Self {
        CLASSIC[9 + number]
    }

    /// Column `number` of a classic puzzle, counted from 0.
    #[inline]
    pub(crate) const fn column(number: usize) -> Self {
        CLASSIC[18 + number]
    }

    /// All 27 of a classic puzzle: boxes first, since that is where people look first, then rows
    /// and columns. [`Rules::houses`](super::Rules::houses) gives those of any puzzle.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        CLASSIC.iter().copied()
    }

    /// The place in [`House::all`], 0 to 26. Windows, diagonals and cages come after those.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Box, row or column.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.shape {
            Shape::Row => HouseKind::Row,
            Shape::Column => HouseKind::Column,
            _ => HouseKind::Block,
        }
    }

    /// What it is.
    #[inline]
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// Whether it is a cage, and so need not hold every digit.
    #[inline]
    pub const fn is_cage(self) -> bool {
        matches!(self.shape, Shape::Cage)
    }

    /// Whether it is a row, a column or a diagonal.
    #[inline]
    pub(crate) const fn is_line(self) -> bool {
        matches!(self.shape, Shape::Row | Shape::Column | Shape::Diagonal)
    }

    /// Which of its shape it is, as people count: 1 to 9, or more for a cage.
    #[inline]
    pub const fn number(self) -> u8 {
        self.index - self.shape.first_index() as u8 + 1
    }

    /// Its cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CellSet::from_bits((self.high as u128) << 64 | self.low as u128)
    }

    /// What its digits add up to: a cage's sum, and 45 for a house of nine cells.
    #[inline]
    pub const fn total(self) -> u8 {
        self.total
    }
}

/// The first cell of each of `cages`, where its sum is printed and by which JSON names it.
pub(crate) fn heads<'a>(cages: impl IntoIterator<Item = &'a House>) -> CellSet {
    cages.into_iter().filter_map(|cage| cage.cells().first()).collect()
}

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1))?;
        map.serialize_entry(self.shape.id(), &self.number())?;
        map.end()
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.shape.id(), self.number())
    }
}

static CLASSIC: [House; 27] = {
    // In octal a row of the grid is three figures.
    const FIRST_BLOCK: u128 = 0o007_007_007;
    const FIRST_ROW: u128 = 0o777;
    const FIRST_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
    const fn house(shape: Shape, number: usize, bits: u128) -> House {
        House::new(shape, number, CellSet::from_bits(bits), 45)
    }
    let mut houses = [house(Shape::Block, 0, 0); 27];
    let mut n = 0;
    while n < 9 {
        houses[n] = house(Shape::Block, n, FIRST_BLOCK << (n / 3 * 27 + n % 3 * 3));
        houses[9 + n] = house(Shape::Row, n, FIRST_ROW << (n * 9));
        houses[18 + n] = house(Shape::Column, n, FIRST_COLUMN << n);
        n += 1;
    }
    houses
};
