//! Whose each digit is, decided for the page as a whole.

use image::RgbImage;

use super::cell::{median, sigmoid};
use super::cells::Cells;
use super::ink::Ink;
use super::screen;
use crate::board::{Cell, CellSet, Grid};

/// With fewer printed digits than this beside the handwriting, no puzzle was printed.
const MIN_PRINTED: usize = 8;
/// The model takes clean print for a screen and the reverse, so a little suspicion is enough.
const MAYBE_SCREEN: f32 = 0.15;
/// The log odds of a role that a screen's colours show, and of one that they leave open.
const CLEAR: f32 = 12.0;
const UNCLEAR: f32 = -1.0;

/// The roles of a page's digits.
pub(super) struct Roles {
    /// For each cell, the probability that a digit there is the player's.
    pub entry: [f32; 81],
    /// Every digit is handwritten.
    pub unknown: bool,
}

pub(super) fn assign(cells: &Cells, colour: &dyn Fn() -> RgbImage) -> Roles {
    let written = cells.written();
    let by_hand = written & cells.matching(|reading| reading.hand > 0.0);
    let printed = written - by_hand;
    if printed.len() < MIN_PRINTED && by_hand.len() > printed.len() {
        return Roles { entry: [0.0; 81], unknown: true };
    }

    let mut odds: [f32; 81] = std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        cells.readings[cell].hand + page_prior(cells, written.without(cell))
    });
    let screen = median(cells.readings.iter().map(|reading| reading.screen)).unwrap_or_default();
    if screen > MAYBE_SCREEN && written.iter().all(|cell| odds[cell] < 0.0) {
        let flat = colour();
        let inks = std::array::from_fn(|index| Ink::measure(&flat, Cell::from_index(index)));
        let digits: Grid =
            written.iter().filter_map(|c| Some((c, cells.readings[c].digit()?))).collect();
        let split = screen::split(&digits, &inks);
        split.entries.iter().for_each(|cell| odds[cell] = CLEAR);
        split.unclear.iter().for_each(|cell| odds[cell] = UNCLEAR);
    }
    Roles { entry: odds.map(sigmoid), unknown: false }
}

/// The log odds of handwriting that the page's other digits add: on a page that nobody has
/// written on, a smudged digit is print.
fn page_prior(cells: &Cells, others: CellSet) -> f32 {
    let by_hand: f32 = others.iter().map(|cell| sigmoid(cells.readings[cell].hand - 2.0)).sum();
    ((by_hand + 0.15) / 4.0).min(1.0).ln()
}
