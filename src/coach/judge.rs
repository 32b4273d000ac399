//! Which entries are wrong. This knows the solution, and none of it leaves the coach uncut.

use std::cmp::Reverse;

use crate::board::{Cell, CellSet, DigitSet, Grid, Position, Rules};
use crate::search::{self, Outcome, Searcher};

/// A player's entries, held against every solution of a puzzle that has some.
pub(super) struct Judgement {
    pub rules: Rules,
    pub givens: Grid,
    /// Entries that some solution has all of.
    pub right: Grid,
    pub wrong: Grid,
    /// The wrong entries that some solution does have, but none together with the right ones.
    pub at_odds: CellSet,
    /// What each cell holds in the solutions that have the right entries.
    pub possible: [DigitSet; 81],
}

impl Judgement {
    /// `None` if `outcome`, which is that of `givens`, has no solution.
    pub fn new(
        searcher: &Searcher,
        givens: &Grid,
        outcome: &Outcome,
        entries: &Grid,
    ) -> Option<Self> {
        let fitting = |possible: &[DigitSet; 81]| -> Grid {
            entries.digits().filter(|&(cell, digit)| possible[cell].contains(digit)).collect()
        };
        let (right, at_odds, possible) = match outcome {
            Outcome::None => return None,
            Outcome::Unique(solution) => {
                let possible = search::candidates_of(solution);
                (fitting(&possible), CellSet::EMPTY, possible)
            }
            Outcome::Multiple(_) => {
                let plausible = fitting(&searcher.possibilities(givens));
                let right = most_that_agree(searcher, givens, &plausible);
                let possible = searcher.possibilities(&givens.merged(&right));
                (right, plausible.filled() - right.filled(), possible)
            }
        };
        Some(Self {
            rules: searcher.rules().clone(),
            givens: *givens,
            right,
            wrong: entries.only(!right.filled()),
            at_odds,
            possible,
        })
    }

    /// The player's position, with the mistakes rubbed out.
    pub fn position(&self) -> Position {
        Position::with_entries_under(&self.rules, &self.givens, &self.right)
    }

    /// Right entries that no solution shares with the entry in `cell`, with none to spare.
    pub fn rivals_of(&self, searcher: &Searcher, cell: Cell) -> CellSet {
        if !self.at_odds.contains(cell) {
            return CellSet::EMPTY;
        }
        let base = self.givens.merged(&self.wrong.only(cell.into()));
        self.right.filled().iter().fold(self.right.filled(), |rivals, spare| {
            let fewer = rivals.without(spare);
            if searcher.first(&base.merged(&self.right.only(fewer))).is_some() {
                rivals
            } else {
                fewer
            }
        })
    }
}

/// The last of a game's positions whose entries are all right: the place to go back to.
///
/// `history` holds the player's entries after each move, oldest first. `None` if no position
/// is right, as when the puzzle has no solution.
pub fn last_right_position(searcher: &Searcher, givens: &Grid, history: &[Grid]) -> Option<usize> {
    history.iter().rposition(|entries| searcher.first(&givens.merged(entries)).is_some())
}

/// As many of `entries` as we can find one solution for.
///
/// Each is kept if it agrees with those kept before it. Every entry gets a turn at being the
/// last, so wherever dropping one is enough, only one is dropped.
fn most_that_agree(searcher: &Searcher, givens: &Grid, entries: &Grid) -> Grid {
    if searcher.first(&givens.merged(entries)).is_some() {
        return *entries;
    }
    let count = entries.filled().len();
    let keep_from = |start: usize| {
        let (mut kept, mut witness) = (Grid::EMPTY, Grid::EMPTY);
        for (cell, digit) in entries.digits().cycle().skip(start).take(count) {
            kept.set(cell, digit);
            if witness.get(cell) != Some(digit) {
                match searcher.first(&givens.merged(&kept)) {
                    Some(solution) => witness = solution,
                    None => kept.set(cell, None),
                }
            }
        }
        kept
    };
    (0..count).map(keep_from).min_by_key(|kept| Reverse(kept.filled().len())).unwrap_or_default()
}
