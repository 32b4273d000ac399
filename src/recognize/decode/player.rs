//! The player's entries and notes.
//!
//! These are read from pixels alone. Were the solution to pull a doubtful 1 towards a 7, the
//! very mistakes that a check is for would be hidden.

use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::recognize::cells::Cells;
use crate::recognize::network::output::CellReading;
use crate::recognize::statistics::likeliest;

/// An entry, or an empty cell, is asked about if it is wrong more often than this.
const MAX_ENTRY_DOUBT: f32 = 0.1;
/// Nothing is judged by notes of which one digit is wrong more often than this.
const MAX_NOTE_DOUBT: f32 = 0.05;
/// The entries that stand as examples of the writer's hand are at least this clear.
const EXAMPLE_CONFIDENCE: f32 = 0.95;
/// How like the writer's nearest example a digit must be for that to speak for it, and the log
/// odds that each unit of likeness then adds. Fitted on validation writers.
const NEUTRAL_LIKENESS: f32 = 0.7;
const LIKENESS_WEIGHT: f32 = 4.0;

/// Something read, and whether the user should confirm it.
pub(super) struct Read<T> {
    pub value: T,
    pub is_doubtful: bool,
}

/// The entry in a cell that holds no given. `by_player` is the chance that a digit there is one.
pub(super) fn entry(
    cells: &Cells,
    cell: Cell,
    by_player: f32,
    free: CellSet,
) -> Read<Option<Digit>> {
    let reading = &cells.readings[cell];
    let mut chances = reading.values;
    if reading.confidence() < EXAMPLE_CONFIDENCE {
        chances = in_this_hand(reading, free.iter().map(|other| &cells.readings[other]));
    }
    chances[1..].iter_mut().for_each(|chance| *chance *= by_player);
    let best = likeliest(&chances);
    let is_doubtful = chances[best] <= (1.0 - MAX_ENTRY_DOUBT) * chances.iter().sum::<f32>();
    Read { value: Digit::new(best as u8), is_doubtful }
}

/// The chances of each value, given how the same writer forms their other digits.
fn in_this_hand<'a>(
    reading: &CellReading,
    others: impl Iterator<Item = &'a CellReading> + Clone,
) -> [f32; 10] {
    let examples = others.filter(|other| other.confidence() >= EXAMPLE_CONFIDENCE);
    let mut chances = reading.values;
    for digit in Digit::all() {
        let alike = examples.clone().filter(|example| example.digit() == Some(digit));
        if let Some(likeness) = alike.map(|other| reading.likeness(other)).max_by(f32::total_cmp) {
            chances[usize::from(digit.get())] *=
                (LIKENESS_WEIGHT * (likeness - NEUTRAL_LIKENESS)).exp();
        }
    }
    // Examples say which digit it is, and not whether there is one.
    let scale = (1.0 - chances[0]) / chances[1..].iter().sum::<f32>().max(f32::MIN_POSITIVE);
    chances[1..].iter_mut().for_each(|chance| *chance *= scale);
    chances
}

/// The notes in a cell with no large digit, if it has any.
pub(super) fn notes(reading: &CellReading) -> Option<Read<DigitSet>> {
    let value = reading.noted();
    let is_doubtful = |digit: Digit| {
        (f32::from(value.contains(digit)) - reading.notes[digit.index()]).abs() > MAX_NOTE_DOUBT
    };
    let is_doubtful = 1.0 - reading.has_notes > MAX_NOTE_DOUBT || Digit::all().any(is_doubtful);
    (reading.has_notes > 0.5).then_some(Read { value, is_doubtful })
}
