//! What the user has said about a photo.

use crate::board::Fix;
use crate::vision::Point;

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
