//! Shows the model the 81 cells of a grid, and the doubtful ones again.

use ndarray::{Array1, aview1};

use super::readings::Cells;
use super::{faint_writing, skip_unmarked};
use crate::board::{Cell, CellSet};
use crate::recognize::network::looks::Looks;
use crate::recognize::network::model::Output;
use crate::recognize::network::output::{CellReading, Content};
use crate::recognize::network::tiles::Shift;
use crate::recognize::statistics::{median, sigmoid};

/// Where else a doubtful cell is looked at from, in pixels.
const SHIFTS: [Shift; 4] = [(-2, -1), (1, -2), (2, 1), (-1, 2)];
/// A cell is looked at again if its first reading is wrong more often than this.
const SECOND_LOOK_DOUBT: f32 = 0.01;
/// Bounds the time that a very blurred picture takes.
const MAX_SECOND_LOOKS: usize = 24;
/// What a rubber leaves of a note is fainter than this share of the page's ink, and pencil is
/// not. The model takes some such ghosts for notes, so they are never more likely than this.
const GHOST_INK: f32 = 0.28;
const GHOST_NOTES: f32 = 0.8;
/// A cell less likely than this to be a sudoku's gains nothing from a second look. Set by trial.
const MAYBE_ORDINARY: f32 = 0.1;
/// A misread digit matters this many times more than missed notes. Set by trial.
const DIGIT_OVER_NOTES: f32 = 10.0;

/// Reads an upright flat grid. `is_all_lined` says that no part of its ruling is hidden.
pub(crate) fn read_cells(looks: &mut Looks<'_>, is_all_lined: bool) -> Cells {
    let unmarked = skip_unmarked::unmarked_cells(&looks.tiles);
    let outputs =
        skip_unmarked::first_looks(looks, if is_all_lined { unmarked } else { CellSet::EMPTY });
    let tiles = &looks.tiles;
    let mut cells = Cells {
        readings: Box::new(std::array::from_fn(|index| CellReading::new(&outputs[index]))),
        paper: std::array::from_fn(|index| tiles.paper(Cell::from_index(index))),
        sharpness: 1.0,
        blotted: CellSet::EMPTY,
        unmarked,
        print_sized: None,
    };
    if !cells.census().is_hopeless() {
        look_again(&mut cells.readings, &outputs, looks);
        faint_writing::look_deeper(&mut cells, looks);
    }
    for (cell, reading) in Cell::all().zip(cells.readings.iter_mut()) {
        if tiles.ink(cell) < GHOST_INK && reading.screen < 0.5 {
            reading.has_notes = reading.has_notes.min(GHOST_NOTES);
        }
    }
    let written = cells.written();
    cells.blotted = (!written).iter().filter(|&cell| tiles.is_blotted(cell)).collect();
    cells.sharpness = median(written.iter().map(|cell| tiles.sharpness(cell))).unwrap_or(1.0);
    cells
}

/// Reads the most doubtful cells by the mean of their `first` look and some shifted ones.
fn look_again(readings: &mut [CellReading; 81], first: &[Output], looks: &Looks<'_>) {
    let mut doubtful: Vec<Cell> =
        Cell::all().filter(|&cell| doubt(&readings[cell]) > SECOND_LOOK_DOUBT).collect();
    doubtful.retain(|&cell| readings[cell].chance_of(Content::Ordinary) > MAYBE_ORDINARY);
    doubtful.sort_by(|&a, &b| doubt(&readings[b]).total_cmp(&doubt(&readings[a])));
    doubtful.truncate(MAX_SECOND_LOOKS);
    let views: Vec<_> = doubtful.iter().flat_map(|&cell| SHIFTS.map(|by| (cell, by))).collect();
    for (&cell, more) in doubtful.iter().zip(looks.shifted(&views).chunks(SHIFTS.len())) {
        let own = Array1::from(first[cell.index()].clone());
        let mean = more.iter().fold(own, |sum, look| sum + aview1(look)) / (1 + more.len()) as f32;
        readings[cell] = CellReading::new(&mean.to_vec());
    }
}

/// The chance that the digit, its role or the presence of notes is misread.
fn doubt(reading: &CellReading) -> f32 {
    let besides = match reading.digit() {
        Some(_) => sigmoid(-reading.hand.abs()),
        None => reading.has_notes.min(1.0 - reading.has_notes) / DIGIT_OVER_NOTES,
    };
    1.0 - reading.confidence() + besides
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recognize::network::model::tests::{Fake, fixture};
    use crate::recognize::network::model::{CELL, Classifier};
    use crate::recognize::network::output::{CONTENT, FEATURES, HAS_NOTES, SCORES};

    /// Cannot make out anything.
    fn baffled() -> Fake {
        Fake::saying(vec![0.0; SCORES + FEATURES])
    }

    fn read_by(classifier: &dyn Classifier, parallel: bool) -> Cells {
        read_cells(&mut Looks::new(classifier, &fixture(), parallel), true)
    }

    #[test]
    fn a_second_thread_changes_nothing() {
        let [alone, shared] = [false, true].map(|parallel| read_by(&*CELL, parallel));
        assert_eq!(format!("{alone:?}"), format!("{shared:?}"));
    }

    #[test]
    fn a_blurred_picture_gets_few_second_looks_and_a_crossword_none() {
        let (blurred, mut crossword) = (baffled(), baffled());
        crossword.0[CONTENT.start + Content::Foreign as usize] = 2.0;
        for (fake, more) in [(blurred, MAX_SECOND_LOOKS * SHIFTS.len()), (crossword, 0)] {
            read_by(&fake, false);
            assert_eq!(fake.1.get(), 81 + more);
        }
    }

    #[test]
    fn notes_too_faint_for_pencil_are_in_doubt() {
        let mut notes_on_paper = vec![-9.0; SCORES + FEATURES];
        (notes_on_paper[0], notes_on_paper[HAS_NOTES]) = (9.0, 9.0);
        let (flat, fake) = (fixture(), Fake::saying(notes_on_paper));
        let mut looks = Looks::new(&fake, &flat, false);
        let clear = read_cells(&mut looks, true).matching(|reading| reading.has_notes > 0.95);
        let inked: CellSet =
            Cell::all().filter(|&cell| looks.tiles.ink(cell) >= GHOST_INK).collect();
        assert!(clear == inked && !clear.is_empty() && clear != CellSet::ALL);
    }

    #[test]
    fn black_squares_are_foreign_but_a_shadow_is_not() {
        let foreign = |is_dark: fn(Cell) -> bool| {
            let mut cells = read_by(&baffled(), false);
            Cell::all().for_each(|cell| cells.paper[cell] = if is_dark(cell) { 50 } else { 200 });
            cells.census().foreign
        };
        assert_eq!(foreign(|cell| cell.row() % 2 == 1 && cell.column() % 2 == 1), 16);
        assert_eq!(foreign(|cell| cell.row() > cell.column()), 0);
    }
}
