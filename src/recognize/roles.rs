//! Whose each digit is, decided for the page as a whole.

use std::cell::LazyCell;

use image::RgbImage;

use super::cell::{median, sigmoid};
use super::cells::Cells;
use super::ink::Ink;
use super::{print, screen};
use crate::board::{Cell, CellSet};

/// With fewer printed digits than this beside the handwriting, no puzzle was printed.
const MIN_PRINTED: usize = 8;
/// Below these log odds of handwriting in every cell, the ink need not be looked at.
const PLAINLY_PRINT: f32 = -4.0;
/// Where there may be handwriting, pixels never settle a role beyond these log odds.
const MAX_ODDS: f32 = 8.0;
/// A crease or a hair can make a printed digit look handwritten. So with this few entries,
/// the model alone earns only these log odds, and the rest must come from the ink.
const FEW_ENTRIES: usize = 4;
const LONE_ENTRY: f32 = 3.0;
/// The model takes clean print for a screen and the reverse, so a little suspicion is enough.
const MAYBE_SCREEN: f32 = 0.15;
/// But a full grid needs more: printed solutions, too, set their givens apart.
const SURELY_SCREEN: f32 = 0.8;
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
    let printed = |odds: &[f32; 81]| written.iter().filter(|&c| odds[c] < 0.0).collect::<CellSet>();
    let alone = cells.readings.each_ref().map(|reading| reading.hand);
    if printed(&alone).len() < MIN_PRINTED.min(written.len().div_ceil(2)) {
        return Roles { entry: [0.0; 81], unknown: true };
    }

    let inks = LazyCell::new(|| {
        let flat = colour();
        std::array::from_fn(|index| Ink::measure(&flat, Cell::from_index(index)))
    });
    let mut odds = alone;
    if written.iter().any(|cell| alone[cell] > PLAINLY_PRINT) {
        // The second round starts from a cleaner idea of the print.
        for _ in 0..2 {
            let evidence =
                print::evidence(cells, &inks, printed(&odds)).map(|e| e.iter().sum::<f32>());
            let is_barely_used = (written - printed(&odds)).len() <= FEW_ENTRIES;
            odds = std::array::from_fn(|index| {
                let most =
                    if is_barely_used { LONE_ENTRY + evidence[index].max(0.0) } else { MAX_ODDS };
                (alone[index] + evidence[index]).clamp(-MAX_ODDS, most.min(MAX_ODDS))
            });
        }
    }
    if printed(&odds) == written && may_be_screen(cells) {
        let split = screen::split(&cells.digits(), &inks);
        split.entries.iter().for_each(|cell| odds[cell] = CLEAR);
        split.unclear.iter().for_each(|cell| odds[cell] = UNCLEAR);
    }
    Roles { entry: odds.map(sigmoid), unknown: false }
}

fn may_be_screen(cells: &Cells) -> bool {
    let needed = if cells.written() == CellSet::ALL { SURELY_SCREEN } else { MAYBE_SCREEN };
    median(cells.readings.iter().map(|reading| reading.screen)).is_some_and(|p| p > needed)
}
