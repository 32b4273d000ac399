//! What was read in the 81 cells of a grid, and a count of the sorts of thing that they hold.

use crate::board::{Cell, CellSet, Grid};
use crate::recognize::network::output::{CellReading, Content};

/// With this many odd cells, a grid is no sudoku: a thumb or a reflection covers fewer.
const HOPELESS: usize = 20;
/// A black square reflects less than this share of the paper's light; a shaded cell, more.
const BLACK_SQUARE: f32 = 0.45;

/// The readings of a grid's cells.
#[derive(Clone, Debug)]
pub(crate) struct Cells {
    pub(crate) readings: Box<[CellReading; 81]>,
    /// How crisp the digits are: above 0.4 in focus, and 0.2 when strokes run together.
    pub(crate) sharpness: f32,
    /// The brightness of each cell's paper.
    pub(crate) paper: [u8; 81],
    /// Cells read as blank under a pen or a blot, which may lie on a given.
    pub(crate) blotted: CellSet,
    /// Cells in which nothing but even paper is to be seen.
    pub(crate) unmarked: CellSet,
    /// Only on a page that [`Self::is_washed_out`]: the digits that may be its print.
    pub(crate) print_sized: Option<CellSet>,
}

/// How many of a grid's cells hold each sort of thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Census {
    /// A digit from 1 to 9, printed or handwritten.
    pub digits: usize,
    /// A letter or a black square: a crossword, a chessboard, or a 16×16 with letters.
    pub foreign: usize,
    /// A 0 or a number from 10 up: a table, a calendar, or a 16×16.
    pub numbers: usize,
    /// The dashed outline of a killer's cage.
    pub cages: usize,
    /// Glare, a finger, running text, or a line through the middle: a misplaced mesh.
    pub hidden: usize,
    /// How many cells are expected to be misread. Of two meshes or poses, the lower is better.
    pub doubt: f32,
}

impl Cells {
    /// What the grid holds, by which a crossword or a misplaced mesh is told from a sudoku.
    pub(crate) fn census(&self) -> Census {
        let holding = |content| self.matching(|reading| reading.chance_of(content) > 0.5);
        let misread = |r: &CellReading| 1.0 - r.confidence() * r.chance_of(Content::Ordinary);
        Census {
            digits: (self.written() & holding(Content::Ordinary)).len(),
            foreign: (holding(Content::Foreign) | self.black_squares()).len(),
            numbers: holding(Content::Number).len(),
            cages: holding(Content::Cage).len(),
            hidden: holding(Content::Hidden).len(),
            doubt: self.readings.iter().map(misread).sum(),
        }
    }

    /// Empties the cells outside a grid of `size` cells a side. A digit that is too large for it
    /// counts as a number that no sudoku has, so its cell is asked about.
    pub(crate) fn confine(&mut self, size: usize) {
        for (cell, reading) in Cell::all().zip(self.readings.iter_mut()) {
            if cell.row().max(cell.column()) >= size {
                reading.values = std::array::from_fn(|value| f32::from(value == 0));
                reading.contents = std::array::from_fn(|content| f32::from(content == 0));
                reading.has_notes = 0.0;
                self.blotted.remove(cell);
                continue;
            }
            let fitting = reading.values[..=size].iter().sum::<f32>().max(f32::MIN_POSITIVE);
            reading.values[size + 1..].fill(0.0);
            reading.values.iter_mut().for_each(|chance| *chance /= fitting);
            reading.contents.iter_mut().for_each(|chance| *chance *= fitting);
            reading.contents[Content::Number as usize] += 1.0 - fitting;
            reading.notes[size..].fill(0.0);
        }
    }

    /// Whether a scan or glare has turned all that was faint into bare paper.
    pub(crate) fn is_washed_out(&self) -> bool {
        self.print_sized.is_some()
    }

    /// The cells that more likely than not hold a large digit.
    pub(crate) fn written(&self) -> CellSet {
        self.matching(|reading| reading.digit().is_some())
    }

    /// The likeliest large digit of each cell.
    pub(crate) fn digits(&self) -> Grid {
        Cell::all().filter_map(|cell| Some((cell, self.readings[cell].digit()?))).collect()
    }

    /// Empty cells far darker than those on both sides, as a shadow's edge is not. The model
    /// hardly sees them, since a tile is measured against its own paper.
    fn black_squares(&self) -> CellSet {
        let is_black = |&cell: &Cell| {
            let is_lighter = |down: isize, right: isize| {
                let row = cell.row().wrapping_add_signed(down);
                Cell::new(row, cell.column().wrapping_add_signed(right)).is_some_and(|other| {
                    f32::from(self.paper[cell]) < BLACK_SQUARE * f32::from(self.paper[other])
                })
            };
            (is_lighter(0, -1) && is_lighter(0, 1)) || (is_lighter(-1, 0) && is_lighter(1, 0))
        };
        (!self.written()).iter().filter(is_black).collect()
    }

    pub(crate) fn matching(&self, test: impl Fn(&CellReading) -> bool) -> CellSet {
        Cell::all().filter(|&cell| test(&self.readings[cell])).collect()
    }
}

impl Census {
    /// Whether so few cells are those of a sudoku that no further look could make it one.
    pub(crate) fn is_hopeless(&self) -> bool {
        self.foreign + self.numbers + self.cages + self.hidden >= HOPELESS
    }
}
