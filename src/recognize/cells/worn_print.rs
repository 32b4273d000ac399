//! Allows for what a black-and-white scan, or glare, does to print.
//!
//! Both eat into its strokes, and a ragged digit looks a little like a handwritten one. But they
//! never make a digit taller.

use std::ops::Range;

use super::readings::Cells;
use crate::board::Cell;
use crate::recognize::statistics::median;

// Set on the validation photos, scanned and bleached.
/// How much taller than the page's print a worn digit is measured to be, in cells.
const WORN_HEIGHTS: Range<f32> = -0.2..0.08;
/// The log odds of handwriting that wear adds. They stay where there is a player, whose digits may
/// be of the print's size.
const WEAR: f32 = 2.5;
/// A page with more digits than this has most likely been played.
pub(crate) const MAX_FRESH: usize = 40;
/// Fewer digits than this that look printed are no guide to the print's height.
const MIN_EXAMPLES: usize = 8;

/// Marks the page as washed out, and takes the wear off the digits that may be its print.
pub(crate) fn allow_for_wear(cells: &mut Cells) {
    let written = cells.written();
    let by_hand = written & cells.matching(|reading| reading.hand > 0.0);
    let print = Some(written - by_hand).filter(|print| print.len() >= MIN_EXAMPLES);
    let height = |cell: Cell| cells.readings[cell].height;
    let usual = median(print.unwrap_or(written).iter().map(height)).unwrap_or_default();
    let is_print_sized = |&cell: &Cell| WORN_HEIGHTS.contains(&(height(cell) - usual));
    let sized = Vec::from_iter(written.iter().filter(is_print_sized));

    if written.len() <= MAX_FRESH {
        sized.iter().for_each(|&cell| cells.readings[cell].hand -= WEAR);
    }
    cells.print_sized = Some(sized.into_iter().collect());
}
