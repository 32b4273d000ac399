//! Looks again, with more contrast, at a page whose writing is faint.
//!
//! The network takes a mark far fainter than the print for a rubbed-out ghost, or for the other side
//! of the leaf. That is right beside dark writing, and wrong where all the writing is as faint.

use super::readings::Cells;
use crate::board::{Cell, CellSet};
use crate::recognize::network::looks::Looks;
use crate::recognize::network::output::{CellReading, Content, POSE};
use crate::recognize::statistics::{likeliest, median};

// Depths are shares of the page's ink, as `Tiles::deepest_mark` gives them. They were set on the
// training photos, with hard pencil drawn on them.
/// The network begins to miss writing that is shallower than this.
const FAINT: f32 = 0.25;
/// Faint writing is brought up to this depth.
const LEGIBLE: f32 = 0.5;
/// A mark with less than this share of the writing's depth is a ghost or the paper's grain.
const GHOST_SHARE: f32 = 0.45;
/// One with this share that still shows no digit is asked about.
const TRACE_SHARE: f32 = 0.7;

/// This many handwritten digits show how deep the page's writing is.
const MIN_EXAMPLES: usize = 3;
/// Where the first look saw none, this many of the deepest traces are tried.
const TRIED: usize = 4;
/// How sure the network must then be of a digit.
const PLAIN_DIGIT: f32 = 0.9;
/// A reading that is this sure of a digit gains nothing from another look.
const SETTLED: f32 = 0.999;
/// The confidence that is left to a cell which should be asked about.
const UNSURE: f32 = 0.8;
/// The log odds that a trace among faint writing is the player's, and no given.
const BY_HAND: f32 = 8.0;

pub(super) fn look_deeper(cells: &mut Cells, looks: &Looks<'_>) {
    let depths: [f32; 81] = std::array::from_fn(|n| looks.tiles.deepest_mark(Cell::from_index(n)));
    let by_hand = cells.matching(is_handwriting);
    let open = cells.matching(|reading| {
        let is_open = reading.digit().is_none() || is_handwriting(reading);
        is_open && reading.has_notes < 0.5 && reading.chance_of(Content::Ordinary) > 0.5
    });
    let is_plainly_used = by_hand.len() >= MIN_EXAMPLES;
    let examples = if is_plainly_used { by_hand } else { deepest(open - cells.unmarked, &depths) };
    let Some(depth) = median(examples.iter().map(|cell| depths[cell])).filter(|&d| d < FAINT)
    else {
        return;
    };
    let deeper = |cells: CellSet| looks.with_more_contrast(cells, LEGIBLE / depth);
    let shows_writing = || deeper(examples).iter().filter(|o| is_upright_digit(o)).count();
    if !is_plainly_used && (examples.len() < TRIED || shows_writing() < MIN_EXAMPLES) {
        return;
    }

    let settled = by_hand & cells.matching(|reading| reading.confidence() > SETTLED);
    let is_as_faint = |&cell: &Cell| (GHOST_SHARE * depth..LEGIBLE).contains(&depths[cell]);
    let wanted: CellSet = (open - settled).iter().filter(is_as_faint).collect();
    for (cell, output) in wanted.iter().zip(deeper(wanted)) {
        let (reading, new) = (&mut cells.readings[cell], CellReading::new(&output));
        if is_handwriting(&new) {
            *reading = new;
        }
        let is_doubtful = match reading.digit() {
            // A page that only more contrast shows to be written on may have been rubbed out.
            Some(_) => !is_plainly_used,
            None => depths[cell] > TRACE_SHARE * depth,
        };
        if is_doubtful {
            leave_in_doubt(reading);
        }
    }
}

fn is_handwriting(reading: &CellReading) -> bool {
    reading.digit().is_some() && reading.hand > 0.0
}

/// What shows through from the other side of the leaf is mirrored.
fn is_upright_digit(output: &[f32]) -> bool {
    let reading = CellReading::new(output);
    is_handwriting(&reading) && reading.confidence() > PLAIN_DIGIT && likeliest(&output[POSE]) == 0
}

fn deepest(cells: CellSet, depths: &[f32; 81]) -> CellSet {
    let mut cells = Vec::from_iter(cells);
    cells.sort_by(|&a, &b| depths[b].total_cmp(&depths[a]));
    cells.into_iter().take(TRIED).collect()
}

/// Shares some of the cell's chances out evenly, as the player's.
fn leave_in_doubt(reading: &mut CellReading) {
    reading.values = reading.values.map(|chance| UNSURE * chance + (1.0 - UNSURE) / 10.0);
    reading.hand = reading.hand.max(BY_HAND);
}
