//! Spares the model most of the empty cells of a fresh puzzle, which are half its work.
//!
//! Glare, a cage and the faintest pencil look bare too. So cells are skipped only where all the
//! others show a proper puzzle, in print, with nothing else on it.

use super::cell::{CellReading, Content};
use super::looks::Looks;
use super::model::Output;
use super::rules::status;
use super::tiles::Tiles;
use crate::board::{Cell, CellSet, Grid};
use crate::search::Status;

/// A cell is bare if nothing in it reaches this share of the page's ink. On the training
/// photos every digit and note passes 0.1, and nine empty cells in ten stay under this.
const BARE: f32 = 0.08;
/// One bare cell in this many is looked at all the same, and stands for those that follow it.
const SAMPLED: usize = 8;
/// How sure the model must be that those are empty, and that they are ordinary cells.
const PLAINLY_EMPTY: f32 = 0.97;
const PLAINLY_ORDINARY: f32 = 0.8;

/// The cells in which nothing but even paper is to be seen.
pub(super) fn cells(tiles: &Tiles<'_>) -> CellSet {
    Cell::all().filter(|&cell| tiles.deepest_mark(cell) < BARE).collect()
}

/// An output for every cell, though perhaps not from a look at each that is `bare`.
pub(super) fn first_looks(looks: &mut Looks<'_>, bare: CellSet) -> Vec<Output> {
    let cells: Vec<Cell> = Cell::all().collect();
    let mut stand_ins = cells.clone();
    for run in Vec::from_iter(bare).chunks(SAMPLED) {
        run.iter().for_each(|cell| stand_ins[cell.index()] = run[0]);
    }
    let outputs = looks.at(&stand_ins);
    let readings: Vec<_> = outputs.iter().map(|output| CellReading::new(output)).collect();
    if is_fresh_puzzle(&readings, bare) { outputs } else { looks.at(&cells) }
}

fn is_fresh_puzzle(readings: &[CellReading], bare: CellSet) -> bool {
    let cells = || Cell::all().zip(readings);
    let is_plain = |(cell, reading): (Cell, &CellReading)| {
        let is_ordinary = reading.chance_of(Content::Ordinary);
        if bare.contains(cell) {
            is_ordinary > PLAINLY_ORDINARY && reading.values[0] - reading.has_notes > PLAINLY_EMPTY
        } else {
            let is_by_hand = reading.digit().is_some() && reading.hand > 0.0;
            is_ordinary > 0.5 && reading.has_notes < 0.5 && !is_by_hand
        }
    };
    let givens: Grid =
        cells().filter_map(|(cell, reading)| Some((cell, reading.digit()?))).collect();
    cells().all(is_plain) && status(&givens) == Status::Unique
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recognize::tests::{Page, cell, puzzle};

    fn is_fresh_after(change: impl Fn(&mut [CellReading; 81])) -> bool {
        let mut readings = Page::printed(&puzzle()).cells.readings;
        change(&mut readings);
        is_fresh_puzzle(&*readings, !puzzle().filled())
    }

    #[test]
    fn any_sign_of_more_than_a_puzzle_has_every_cell_looked_at() {
        let (given, empty) = (cell("r1c2"), cell("r1c1"));
        assert!(is_fresh_after(|_| ()));
        assert!(!is_fresh_after(|page| page[given].hand = 1.0));
        assert!(!is_fresh_after(|page| page[given].contents = [0.4, 0.0, 0.0, 0.6, 0.0]));
        assert!(!is_fresh_after(|page| page[given].values.swap(2, 7)));
        assert!(!is_fresh_after(|page| page[empty].has_notes = 0.1));
    }
}
