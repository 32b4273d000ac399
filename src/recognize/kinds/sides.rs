//! The sides that cells share, and the ink across them.

use std::ops::Range;

use ndarray::s;

use super::fine_grid::{CELL, FineGrid, MARGIN};
use crate::board::{Cell, RuleDoubt, RuleFix};
use crate::vision::Point;

/// How many pixels a profile reaches to each side of its line: past the furthest dashes.
pub(super) const REACH: usize = 20;
/// The brightest of this many pixels at each end of a profile is that cell's paper.
const PAPER_PIXELS: usize = 12;
/// A line's ink lies within this many pixels of its middle: an eighth of a cell.
const LINE_RADIUS: usize = 8;

/// The side between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Side {
    /// Whether it runs from top to bottom, between two columns.
    pub is_upright: bool,
    /// Which line it is on, where the border is 0.
    pub line: usize,
    /// Which row it is in, if it is upright; else which column.
    pub band: usize,
}

/// What a cut across a side shows, pixel by pixel, from one cell into the next.
pub(super) struct Profile {
    /// The share of the paper's light that is taken, on average along the side.
    pub ink: [f32; 2 * REACH],
    /// How much that varies along the side: little for a line, and much for dashes.
    pub ripple: [f32; 2 * REACH],
    /// The ink of the line itself, in pixels of black. It is measured against the darker of the two
    /// cells, so that the edge of a shadow adds none.
    pub weight: f32,
}

impl Side {
    /// The inner sides of a grid, line by line.
    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        let lines = [true, false].into_iter().flat_map(move |way| (1..size).map(move |n| (way, n)));
        lines.flat_map(move |(is_upright, line)| {
            (0..size).map(move |band| Self { is_upright, line, band })
        })
    }

    /// The cells on its two sides, in reading order.
    pub fn cells(self) -> [Cell; 2] {
        [self.line - 1, self.line].map(|n| match self.is_upright {
            true => Cell::at(self.band, n),
            false => Cell::at(n, self.band),
        })
    }

    /// The place that is `along` it and `aside` from it, both in cells.
    pub fn place(self, along: f32, aside: f32) -> Point {
        let (along, aside) = (self.band as f32 + along, self.line as f32 + aside);
        if self.is_upright { Point::new(aside, along) } else { Point::new(along, aside) }
    }

    /// The cut across the stretch `along` it, which runs from 0 to 1.
    pub fn profile(self, grid: &FineGrid, along: Range<f32>) -> Profile {
        let pixels = if self.is_upright { grid.pixels().reversed_axes() } else { grid.pixels() };
        let pixel = |share: f32| MARGIN + self.band * CELL + (share * CELL as f32) as usize;
        let line = MARGIN + self.line * CELL;
        let strip =
            pixels.slice(s![line - REACH..line + REACH, pixel(along.start)..pixel(along.end)]);
        let moments: [(f32, f32); 2 * REACH] = std::array::from_fn(|offset| {
            let add = |(sum, squares), &pixel| {
                (sum + u32::from(pixel), squares + u32::from(pixel).pow(2))
            };
            let (sum, squares): (u32, u32) = strip.row(offset).fold((0, 0), add);
            let [mean, square] = [sum, squares].map(|total| total as f32 / strip.ncols() as f32);
            (mean, (square - mean * mean).max(0.0).sqrt())
        });
        let papers = [&moments[..PAPER_PIXELS], &moments[2 * REACH - PAPER_PIXELS..]]
            .map(|end| end.iter().map(|&(mean, _)| mean).fold(1.0, f32::max));
        let line = &moments[REACH - LINE_RADIUS..REACH + LINE_RADIUS];
        let darker = papers[0].min(papers[1]);
        Profile {
            weight: line.iter().map(|&(mean, _)| (1.0 - mean / darker).max(0.0)).sum(),
            ink: std::array::from_fn(|n| (1.0 - moments[n].0 / papers[n / REACH]).max(0.0)),
            ripple: std::array::from_fn(|n| moments[n].1 / papers[n / REACH]),
        }
    }

    /// Whether the user has said that it is a wall, or that it is none.
    pub fn told(self, fixes: &[RuleFix]) -> Option<bool> {
        fixes.iter().rev().find_map(|fix| match *fix {
            RuleFix::Wall { cells, wall } if cells == self.cells() => Some(wall),
            _ => None,
        })
    }

    /// The doubt about it, if it was taken to be a `wall` or not against what it looks like.
    /// `level` is 0 for a side that looks open, and 1 for one that looks like a wall.
    pub fn doubt(self, level: f32, wall: bool) -> Option<RuleDoubt> {
        /// Nearer than this to the other kind of side, it is the rules that decided. Set by trial.
        const OTHER_KIND: f32 = 0.3;
        let is_contrary = if wall { level < OTHER_KIND } else { level > 1.0 - OTHER_KIND };
        is_contrary.then(|| RuleDoubt::Wall { cells: self.cells(), wall })
    }
}
