//! Killers whose sums stand at the bottom right, in any cell of their coloured cages.
//!
//! They are redrawn with each sum where all other killers have it, and then read as those are.

use std::ops::Range;

use ndarray::s;

use super::fine_grid::{FineGrid, corner};
use super::groups::Groups;
use super::tints::Tints;
use crate::board::{Cell, CellSet};
use crate::recognize::cells::Pose;
use crate::vision::Photo;

// In pixels of a cell, clear of its lines.
/// The rows and the columns that such a sum lies in, and where they are moved to.
const ROWS: Range<usize> = 34..60;
const COLUMNS: Range<usize> = 26..60;
const MOVED_TO: usize = 4;
/// A sum's blurred edge reaches this far past its ink.
const BLUR: usize = 3;
/// A corner in which a sum has ink, and a digit has none, starts here and is this wide.
const CORNER_STARTS: [usize; 2] = [6, 46];
const CORNER: usize = 12;
/// Pixels darker than this are ink, and this many of them are a mark. Set by trial.
const INK: u8 = 150;
const MARK: usize = 5;

/// The grid upright, with its sums moved, if it looks like such a killer.
pub(crate) fn with_sums_raised(photo: &Photo, grid: &FineGrid) -> Option<FineGrid> {
    let [near, far] = CORNER_STARTS;
    // Where the bottom right corner lies, after each number of quarter turns.
    let corners = [[far, far], [far, near], [near, near], [near, far]];
    let marked = corners.map(|corner| marked_at(grid, corner).len());
    let stands_out = |&n: &usize| marked[n] >= grid.size().max(2 * marked[(n + 2) % 4]);
    let turns = (0..4).filter(stands_out).max_by_key(|&n| marked[n])?;
    let upright = grid.undoing(Pose { mirrored: false, turns: turns as u8 });

    let mut raised = upright.clone();
    for cage in coloured_cages(photo, &upright, marked_at(&upright, [far, far])) {
        let from = cage.iter().max_by_key(|&cell| ink(&upright, cell, ROWS, COLUMNS))?;
        // A single digit stands well to the right, where the network does not look for one.
        let is_inked = |&x: &usize| ink(&upright, from, ROWS, x..x + 1) > 0;
        let start = COLUMNS.clone().find(is_inked)? - BLUR;
        let places = |cell: Cell, [down, right]: [usize; 2]| {
            let (top, left) = corner(cell);
            let row =
                move |y| (0..COLUMNS.end - start).map(move |x| (left + right + x, top + down + y));
            (0..ROWS.len()).flat_map(row).map(|(x, y)| (x as u32, y as u32))
        };
        let old = || places(from, [ROWS.start, start]);
        old().for_each(|at| raised.grey[at][0] = super::even_light::PAPER);
        for (old, new) in old().zip(places(cage.first()?, [MOVED_TO; 2])) {
            raised.grey[new] = upright.grey[old];
        }
    }
    Some(raised)
}

/// Joins cells across the least changes of colour first, but never two that are `numbered`: each
/// cage has one sum.
fn coloured_cages(photo: &Photo, grid: &FineGrid, numbered: CellSet) -> Vec<CellSet> {
    let mut levels = Tints::new(photo, grid).levels();
    levels.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut groups = Groups::new(grid.size());
    for (side, _) in levels {
        if !side.cells().iter().all(|&cell| groups.of(cell).intersects(numbered)) {
            groups.join(side.cells());
        }
    }
    groups.among(grid.cells())
}

/// The cells that have ink in the corner that starts at these pixels.
fn marked_at(grid: &FineGrid, [top, left]: [usize; 2]) -> CellSet {
    let is_marked = |&cell: &Cell| ink(grid, cell, top..top + CORNER, left..left + CORNER) > MARK;
    grid.cells().iter().filter(is_marked).collect()
}

/// How many pixels of a part of a cell are ink.
fn ink(grid: &FineGrid, cell: Cell, rows: Range<usize>, columns: Range<usize>) -> usize {
    let (top, left) = corner(cell);
    let part = grid.pixels().slice_move(s![top.., left..]).slice_move(s![rows, columns]);
    part.iter().filter(|&&pixel| pixel < INK).count()
}
