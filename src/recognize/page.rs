//! Reads every grid of a photo, and picks the main one.

use image::DynamicImage;

use crate::Error;
use crate::board::{Fix, Sheet};
use crate::vision::{GridMap, Photo, Point};
use crate::wording::Message;

/// What the user has said about a photo.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Where the grid is, clockwise from the corner of r1c1. It is then not searched for.
    pub corners: Option<[Point; 4]>,
    /// Which grid the user means, counted from 0 in reading order. By default the main one.
    pub grid: Option<usize>,
    /// Cells of that grid that the user has confirmed or corrected.
    pub fixes: Vec<Fix>,
    /// Whether to keep a picture of each stage in [`Page::stages`].
    pub keep_stages: bool,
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
    /// Named pictures of the stages, if they were asked for.
    pub stages: Vec<(String, DynamicImage)>,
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
    pub digit_height: f32,
    /// Whether it is a finished grid in print, such as yesterday's solution.
    pub is_printed_solution: bool,
}

/// Finds and reads the sudokus in a photo.
pub fn read(_photo: &Photo, _options: &ReadOptions) -> Result<Page, Error> {
    Err(Error::new("no-grid", Message::new("photo-no-grid")))
}
