//! Reads every grid of a photo, and picks the main one.

use image::DynamicImage;

use super::finds::Finds;
use super::stages;
use crate::Error;
use crate::board::{Fix, Sheet};
use crate::vision::find::{Pyramid, Search};
use crate::vision::{GridMap, Photo, Point};
use crate::wording::Message;

/// What the user has said about a photo.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Where the grid is, clockwise from the corner of r1c1. No other is then read.
    pub corners: Option<[Point; 4]>,
    /// Which grid the user means, counted from 0 in reading order. By default the main one.
    pub grid: Option<usize>,
    /// Cells of that grid that the user has confirmed or corrected.
    pub fixes: Vec<Fix>,
    /// Whether the work may be shared with a second thread. The result is the same.
    pub parallel: bool,
}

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
    /// Whether it is a finished grid in print, such as yesterday's solution.
    pub is_printed_solution: bool,
}

/// Finds and reads the sudokus in a photo.
pub fn read(photo: &Photo, options: &ReadOptions) -> Result<Page, Error> {
    read_in_stages(photo, options, None)
}

/// Like [`read`], and adds a named picture of each stage to `stages`, even if the reading fails.
pub(crate) fn read_in_stages(
    photo: &Photo,
    options: &ReadOptions,
    stages: Option<&mut Vec<(String, DynamicImage)>>,
) -> Result<Page, Error> {
    let pyramid = Pyramid::new(photo.luma());
    let mut search = Search::new(&pyramid);
    let mut finds = Finds::new(photo, &pyramid, options.parallel);
    match options.corners {
        Some(corners) => finds.outline(corners, &mut search)?,
        None => finds.search(&mut search),
    }
    let page = finds.page(options);
    if let Some(stages) = stages {
        let grid = page.as_ref().ok().map(|page| finds.seen(page.chosen));
        stages.extend(stages::pictures(&pyramid, &search, grid));
    }
    page
}

/// The error for asking for grid `index` of a page that has `count`.
pub(crate) fn no_such_grid(index: usize, count: usize) -> Error {
    let message = Message::new("photo-no-such-grid").with("number", index.saturating_add(1));
    Error::new("no-such-grid", message.with("count", count))
        .with_help(Message::new("photo-help-grid").with("count", count))
}
