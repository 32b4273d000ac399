//! What reading a photo gives.

use crate::Error;
use crate::board::{CellSet, Sheet};
use crate::error::Shell;
use crate::vision::GridMap;
use crate::wording::Message;

/// The grids of one photo.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// Every sudoku found, in reading order. Never empty.
    pub grids: Vec<Reading>,
    /// The index of the grid that was asked for, or else of the main one.
    pub chosen: usize,
}

/// One grid of a photo.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// What is written in it.
    pub sheet: Sheet,
    /// Where it is, with r1c1 at the origin whichever way up the photo is.
    pub map: GridMap,
    /// The height of the printed digits, as a share of a cell.
    pub(crate) digit_height: f32,
    /// The givens that are in doubt, if at all, only for want of a single solution.
    pub(crate) legible: CellSet,
    /// Whether it is a finished grid in print, such as yesterday's solution.
    pub is_printed_solution: bool,
}

/// The error for asking for grid `index` of a page that has `count`.
pub(crate) fn no_such_grid(index: usize, count: usize) -> Error {
    let message = Message::new("photo-no-such-grid").with("number", index.saturating_add(1));
    Error::new("no-such-grid", message.with("count", count))
        .with_help_for(Shell::CommandLine, Message::new("photo-help-grid").with("count", count))
}
