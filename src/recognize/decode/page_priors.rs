//! How much a page has been used, as evidence for each of its cells.
//!
//! The model was trained mostly on pages full of entries and notes, and expects them. On a
//! page with none, a smudged digit is print, a faint one is the other side of the leaf, and a
//! small one is no note.

use crate::board::Cell;
use crate::recognize::cells::Cells;
use crate::recognize::network::output::CellReading;
use crate::recognize::statistics::sigmoid;

/// How much of the model's expectation of entries, and of notes, is left on a page with none.
const UNUSED_ENTRIES: f32 = 0.04;
const UNUSED_NOTES: f32 = 0.02;
/// With this many others on the page, one more is no surprise.
const MANY_ENTRIES: f32 = 4.0;
const MANY_NOTES: f32 = 3.0;
/// Notes on a page of entries are this many times likelier than on an untouched one.
const NOTES_BESIDE_ENTRIES: f32 = 5.0;
/// What is ruled out as a note becomes a digit only if it was this likely to be one: a speck is
/// neither.
const MAYBE_DIGIT: f32 = 0.1;
/// A cell counts as use of the page by its chance to this power, so that many faint maybes do not
/// add up to a plain mark; and handwriting counts for half at these log odds. Set by trial.
const PLAINNESS_POWER: i32 = 4;
const PLAINLY_BY_HAND: f32 = 2.0;

/// The readings, each weighed by what the page's other cells hold.
pub(super) fn weighed(cells: &Cells) -> Cells {
    let entries = cells.readings.each_ref().map(plain_entry);
    let notes = cells.readings.each_ref().map(|reading| as_notes(reading).powi(PLAINNESS_POWER));
    let (all_entries, all_notes) = (entries.iter().sum::<f32>(), notes.iter().sum::<f32>());
    let mut weighed = cells.clone();
    for cell in Cell::all() {
        let used = ((all_entries - entries[cell]) / MANY_ENTRIES).clamp(0.0, 1.0);
        let noted = ((all_notes - notes[cell]) / MANY_NOTES).max(0.0);
        let unnoted = UNUSED_NOTES * NOTES_BESIDE_ENTRIES.powf(used);
        expect_notes(&mut weighed.readings[cell], (unnoted + noted).min(1.0));
        expect_entry(&mut weighed.readings[cell], (UNUSED_ENTRIES + used).min(1.0));
    }
    weighed
}

/// Near 1 for a handwritten digit, and near 0 for one that only might be.
fn plain_entry(reading: &CellReading) -> f32 {
    (1.0 - reading.values[0]).powi(PLAINNESS_POWER) * sigmoid(reading.hand - PLAINLY_BY_HAND)
}

/// The chance that the cell holds notes and no large digit.
fn as_notes(reading: &CellReading) -> f32 {
    reading.has_notes.min(reading.values[0])
}

fn expect_notes(reading: &mut CellReading, share: f32) {
    if 1.0 - reading.values[0] > MAYBE_DIGIT {
        reading.values[0] -= as_notes(reading) * (1.0 - share);
        normalise(&mut reading.values);
    }
    let weight = reading.has_notes * share;
    reading.has_notes = weight / (weight + (1.0 - reading.has_notes));
}

fn expect_entry(reading: &mut CellReading, share: f32) {
    let kept = 1.0 - sigmoid(reading.hand) * (1.0 - share);
    reading.values[1..].iter_mut().for_each(|chance| *chance *= kept);
    normalise(&mut reading.values);
    reading.hand += share.ln();
}

fn normalise(chances: &mut [f32]) {
    let total: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
}
