//! The houses that some puzzles have besides the usual ones: the diagonals, and a windoku's
//! windows.

use super::fine_grid::{CELL, FineGrid};
use super::tints::Tints;
use crate::board::{Cell, CellSet, Grid, RuleDoubt, Rules, Shape};
use crate::vision::Point;
use crate::vision::find::quantile;

/// A stroke is looked for at these places along a cell's diagonal, clear of its lines and mostly
/// of its digit.
const ALONG: [f32; 10] = [0.17, 0.2, 0.23, 0.26, 0.29, 0.71, 0.74, 0.77, 0.8, 0.83];
/// It may be this many pixels off, sideways; and its paper is this many further.
const SLACK: i32 = 3;
const FLANK: i32 = 6;
/// The least share of the paper's light that a hairline takes: about four grey levels.
const MIN_STROKE: f32 = 0.015;
/// A stroke is this many times as deep as what other cells have there. Set by trial.
const OVER_OTHERS: f32 = 3.0;

/// Which of the extra houses a puzzle has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras {
    pub diagonals: bool,
    pub windows: bool,
}

impl Extras {
    pub const ALL: Self = Self { diagonals: true, windows: true };
    /// Each on its own.
    pub const EACH: [Self; 2] =
        [Self { diagonals: true, windows: false }, Self { diagonals: false, windows: true }];

    /// Those that are drawn. Many classic puzzles are shaded so for looks, so this is no proof.
    pub fn drawn(size: usize, tints: &Tints, strokes: Strokes) -> Self {
        let on_diagonals =
            [false, true].into_iter().flat_map(|is_rising| diagonal(size, is_rising));
        let in_window =
            |cell: &Cell| !cell.row().is_multiple_of(4) && !cell.column().is_multiple_of(4);
        Self {
            diagonals: strokes.is_cross() || tints.is_shaded(on_diagonals.collect()),
            windows: size == 9 && tints.is_shaded(Cell::all().filter(in_window).collect()),
        }
    }

    /// `rules` with these houses, where the size allows them.
    pub fn added_to(self, rules: &Rules) -> Rules {
        let rules = if self.diagonals { rules.with_diagonals() } else { rules.clone() };
        if self.windows { rules.with_windows().unwrap_or(rules) } else { rules }
    }

    /// These, then each part of them, and last of all none.
    pub fn and_fewer(self) -> Vec<Self> {
        let parts = Self::EACH.into_iter().filter(|_| self.diagonals && self.windows);
        let none = Some(Self::default()).filter(|&none| none != self);
        [self].into_iter().chain(parts).chain(none).collect()
    }

    /// Those of these that are not among `others`.
    pub fn beyond(self, others: Self) -> Self {
        Self {
            diagonals: self.diagonals && !others.diagonals,
            windows: self.windows && !others.windows,
        }
    }

    /// A doubt about each of these.
    pub fn doubts(self) -> impl Iterator<Item = RuleDoubt> {
        let diagonals = self.diagonals.then_some(RuleDoubt::Diagonals);
        diagonals.into_iter().chain(self.windows.then_some(RuleDoubt::Windows))
    }

    /// Those of these in which no digit of `grid` stands twice.
    pub fn allowed_by(self, grid: &Grid, size: usize) -> Self {
        let is_sound =
            |cells: CellSet| grid.digits_in(cells).len() == (grid.filled() & cells).len();
        let windows_are_sound = || {
            let windoku = Self::EACH[1].added_to(&Rules::CLASSIC);
            let mut windows =
                windoku.houses().iter().filter(|house| house.shape() == Shape::Window);
            windows.all(|window| is_sound(window.cells()))
        };
        Self {
            diagonals: self.diagonals
                && [false, true].iter().all(|&way| is_sound(diagonal(size, way).collect())),
            windows: self.windows && windows_are_sound(),
        }
    }
}

/// Which of the falling and the rising diagonal has a line along it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Strokes {
    pub(super) drawn: [bool; 2],
    /// Cells whose digit can be read through the line. Rubbing it out there would only do harm.
    pub legible: CellSet,
}

impl Strokes {
    pub fn of(grid: &FineGrid) -> Self {
        let drawn = [false, true].map(|is_rising| {
            let own: CellSet = diagonal(grid.size(), is_rising).collect();
            let depths = |cells: CellSet| cells.iter().map(|cell| depth(grid, cell, is_rising));
            let others = quantile(depths(grid.cells() - own), 0.5);
            // A digit may hide the stroke in its cell, so a third may be without.
            quantile(depths(own), 1.0 / 3.0) > (OVER_OTHERS * others).max(MIN_STROKE)
        });
        Self { drawn, legible: CellSet::EMPTY }
    }

    pub fn is_cross(self) -> bool {
        self.drawn == [true; 2]
    }

    /// The cells that a line runs through.
    pub fn crossed(self, size: usize) -> CellSet {
        let drawn = [false, true].into_iter().filter(|&way| self.drawn[usize::from(way)]);
        drawn.flat_map(|way| diagonal(size, way)).collect()
    }

    /// The cells of a diagonal that alone has a line, which is a rule that gridlens does not know.
    pub fn lone(self, size: usize) -> CellSet {
        if self.is_cross() { CellSet::EMPTY } else { self.crossed(size) }
    }
}

pub(super) fn diagonal(size: usize, is_rising: bool) -> impl Iterator<Item = Cell> {
    (0..size).map(move |row| Cell::at(row, if is_rising { size - 1 - row } else { row }))
}

/// How much darker than its flanks the cell's diagonal is, in the fainter of its two ends.
fn depth(grid: &FineGrid, cell: Cell, is_rising: bool) -> f32 {
    let brightness = |end: &[f32], aside: i32| {
        let at = |&along: &f32| {
            let x = if is_rising { 1.0 - along } else { along } + aside as f32 / CELL as f32;
            grid.at(Point::new(cell.column() as f32 + x, cell.row() as f32 + along))
        };
        end.iter().map(at).sum::<f32>()
    };
    let valley = |end: &[f32], aside: i32| {
        let paper = brightness(end, aside - FLANK).min(brightness(end, aside + FLANK));
        1.0 - brightness(end, aside) / paper.max(1.0)
    };
    let deepest = |end| (-SLACK..=SLACK).map(|aside| valley(end, aside)).fold(0.0, f32::max);
    ALONG.chunks(ALONG.len() / 2).map(deepest).fold(1.0, f32::min)
}
