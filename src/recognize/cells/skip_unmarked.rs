//! Spares the model most of the empty cells of a fresh puzzle, which are half its work.
//!
//! Glare, a cage and the faintest pencil look unmarked too. So cells are skipped only where all the
//! others show a proper puzzle, in print, with nothing else on it.

use crate::board::{Cell, CellSet, Grid};
use crate::recognize::network::looks::Looks;
use crate::recognize::network::model::Output;
use crate::recognize::network::output::{CellReading, Content};
use crate::recognize::network::tiles::Tiles;
use crate::search::{self, Status};

/// A cell is unmarked if nothing in it reaches this share of the page's ink. On the training
/// photos every digit and note passes 0.1, and nine empty cells in ten stay under this.
const MAX_UNMARKED_DEPTH: f32 = 0.08;
/// One unmarked cell in this many is looked at all the same, and stands for those that follow it.
const SAMPLED: usize = 8;
/// How sure the model must be that those are empty, and that they are ordinary cells.
const PLAINLY_EMPTY: f32 = 0.97;
const PLAINLY_ORDINARY: f32 = 0.8;

/// The cells in which nothing but even paper is to be seen.
pub(super) fn unmarked_cells(tiles: &Tiles<'_>) -> CellSet {
    Cell::all().filter(|&cell| tiles.deepest_mark(cell) < MAX_UNMARKED_DEPTH).collect()
}

/// An output for every cell, though perhaps not from a look at each that is `unmarked`.
pub(super) fn first_looks(looks: &mut Looks<'_>, unmarked: CellSet) -> Vec<Output> {
    let cells: Vec<Cell> = Cell::all().collect();
    let mut stand_ins = cells.clone();
    for run in Vec::from_iter(unmarked).chunks(SAMPLED) {
        run.iter().for_each(|cell| stand_ins[cell.index()] = run[0]);
    }
    let outputs = looks.at(&stand_ins);
    let readings: Vec<_> = outputs.iter().map(|output| CellReading::new(output)).collect();
    if is_fresh_puzzle(&readings, unmarked) { outputs } else { looks.at(&cells) }
}

fn is_fresh_puzzle(readings: &[CellReading], unmarked: CellSet) -> bool {
    let cells = || Cell::all().zip(readings);
    let is_plain = |(cell, reading): (Cell, &CellReading)| {
        let is_ordinary = reading.chance_of(Content::Ordinary);
        if unmarked.contains(cell) {
            is_ordinary > PLAINLY_ORDINARY && reading.values[0] - reading.has_notes > PLAINLY_EMPTY
        } else {
            let is_by_hand = reading.digit().is_some() && reading.hand > 0.0;
            is_ordinary > 0.5 && reading.has_notes < 0.5 && !is_by_hand
        }
    };
    let givens: Grid =
        cells().filter_map(|(cell, reading)| Some((cell, reading.digit()?))).collect();
    cells().all(is_plain) && search::solve(&givens).status() == Status::Unique
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recognize::network::output::{CONTENT, FEATURES, SCORES};

    const PUZZLE: &str =
        "020071960040050003007809100780020009051000320900060078004902600200010040018530090";

    /// Whether the puzzle, clearly printed, still counts as fresh after `change`.
    fn is_fresh_after(change: impl Fn(&mut [CellReading; 81])) -> bool {
        let puzzle: Grid = PUZZLE.parse().unwrap();
        let mut readings = puzzle.values().map(|value| {
            let mut scores = [-20.0; SCORES + FEATURES];
            (scores[usize::from(value)], scores[CONTENT.start]) = (20.0, 20.0);
            CellReading::new(&scores)
        });
        change(&mut readings);
        is_fresh_puzzle(&readings, !puzzle.filled())
    }

    #[test]
    fn any_sign_of_more_than_a_puzzle_has_every_cell_looked_at() {
        let (given, empty) = (Cell::at(0, 1), Cell::at(0, 0));
        assert!(is_fresh_after(|_| ()));
        assert!(!is_fresh_after(|page| page[given].hand = 1.0));
        assert!(!is_fresh_after(|page| page[given].contents = [0.4, 0.0, 0.0, 0.6, 0.0]));
        assert!(!is_fresh_after(|page| page[given].values.swap(2, 7)));
        assert!(!is_fresh_after(|page| page[empty].has_notes = 0.1));
    }
}
