//! What the user has said about a photo.

use crate::board::{Fix, Kind, RuleFix};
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
    /// Sums and walls of that grid that the user has confirmed or corrected.
    pub rule_fixes: Vec<RuleFix>,
    /// Whether killer, jigsaw, diagonal, windoku and small puzzles are read, with their
    /// [`Sheet::rules`](crate::board::Sheet::rules). If not, they are refused by name.
    pub other_kinds: bool,
    /// Which kind the user says that it is. The digits are then read under those rules.
    pub rules: Option<Kind>,
    /// Whether the work may be shared with a second thread. The result is the same.
    pub parallel: bool,
}

impl ReadOptions {
    pub(super) fn takes_other_kinds(&self) -> bool {
        self.other_kinds || self.rules.is_some()
    }
}
