//! The player's entries and notes.
//!
//! These are read from pixels alone. Were the solution to pull a doubtful 1 towards a 7, the
//! very mistakes that a check is for would be hidden. It only has a say in what is asked about.

use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::recognize::cells::Cells;
use crate::recognize::network::output::CellReading;
use crate::recognize::statistics::likeliest;
use crate::recognize::weights::WEIGHTS;

// Set on the validation hands.
/// An entry is asked about if it is another digit more often than this.
const MAX_DIGIT_DOUBT: f32 = 0.15;
/// Most entries are right. So one that reads as a mistake is asked about if it has even this
/// chance of being the right digit.
const MAX_CHANCE_OF_RIGHT: f32 = 0.01;
/// Below that it is a mistake whichever digit it is, so the one that is read need only be likelier
/// than not.
const MAX_DOUBT_OF_MISTAKE: f32 = 0.5;

/// A cell is asked about if it is this likely to hold an entry that was not seen, or to lack one
/// that was.
const MAX_ENTRY_DOUBT: f32 = 0.1;
/// Nothing is judged by notes of which one digit is wrong more often than this.
const MAX_NOTE_DOUBT: f32 = 0.05;
/// The writer's other digits seldom outweigh a reading as clear as this, so they are not compared.
const BEYOND_DOUBT: f32 = 0.999;
/// A lone example may be a slip of the pen, so examples are averaged with this much of a neutral
/// one. In the validation hands anything from 0.3 to 2 does as well.
const NEUTRAL_EXAMPLES: f32 = 0.5;

/// Something read, and whether the user should confirm it.
pub(super) struct Read<T> {
    pub value: T,
    pub is_doubtful: bool,
}

/// The entry in a cell that holds no given. `by_player` is the chance that a digit there is one.
/// `right` finds the digit that belongs there, if only one does.
pub(super) fn entry(
    cells: &Cells,
    cell: Cell,
    by_player: f32,
    free: CellSet,
    right: impl FnOnce() -> Option<Digit>,
) -> Read<Option<Digit>> {
    let reading = &cells.readings[cell];
    let mut chances = reading.values;
    if reading.confidence() < BEYOND_DOUBT {
        chances = in_this_hand(cells, cell, free);
    }
    chances[1..].iter_mut().for_each(|chance| *chance *= by_player);
    let best = likeliest(&chances);
    let (any, total) = (chances[1..].iter().sum::<f32>(), chances.iter().sum::<f32>());
    let as_seen = if best == 0 { chances[0] } else { any };
    let value = Digit::new(best as u8);
    let is_doubtful = as_seen <= (1.0 - MAX_ENTRY_DOUBT) * total
        || value.is_some_and(|read| is_unclear(chances.map(|chance| chance / total), read, right));
    Read { value, is_doubtful }
}

/// Whether it is worth asking which digit an entry is.
fn is_unclear(chances: [f32; 10], read: Digit, right: impl FnOnce() -> Option<Digit>) -> bool {
    let chance_of = |digit: Digit| chances[usize::from(digit.get())];
    let doubt = 1.0 - chance_of(read);
    doubt > MAX_CHANCE_OF_RIGHT
        && match right().filter(|&right| right != read) {
            Some(right) => chance_of(right) > MAX_CHANCE_OF_RIGHT || doubt > MAX_DOUBT_OF_MISTAKE,
            None => doubt > MAX_DIGIT_DOUBT,
        }
}

/// The chances of each value, given how the same writer forms their other digits.
fn in_this_hand(cells: &Cells, cell: Cell, free: CellSet) -> [f32; 10] {
    let mut chances = cells.readings[cell].values;
    let examples = likeness_by_digit(cells, cell, free);
    for (chance, [likeness, trust]) in chances[1..].iter_mut().zip(examples) {
        *chance *= (WEIGHTS.likeness * trust * (likeness - WEIGHTS.neutral_likeness)).exp();
    }
    // Examples say which digit it is, and not whether there is one.
    let scale = (1.0 - chances[0]) / chances[1..].iter().sum::<f32>().max(f32::MIN_POSITIVE);
    chances[1..].iter_mut().for_each(|chance| *chance *= scale);
    chances
}

/// For each digit, how like the cell its examples `among` the others are, and how far that can be
/// trusted, from 0 to 1. A doubtful example counts for each digit that it may be.
pub(crate) fn likeness_by_digit(cells: &Cells, cell: Cell, among: CellSet) -> [[f32; 2]; 9] {
    let mut sums = [[0.0; 2]; 9];
    for other in (among & cells.written()).without(cell).iter().map(|at| &cells.readings[at]) {
        let likeness = cells.readings[cell].likeness(other);
        for ([alike, count], chance) in sums.iter_mut().zip(&other.values[1..]) {
            *alike += chance * likeness;
            *count += chance;
        }
    }
    sums.map(|[alike, count]: [f32; 2]| {
        [alike / count.max(f32::MIN_POSITIVE), count / (count + NEUTRAL_EXAMPLES)]
    })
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
