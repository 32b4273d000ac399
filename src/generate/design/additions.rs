//! Clues that leave one solution, where there are several.

use std::ops::ControlFlow;

use crate::board::{Candidate, Cell, DigitSet, Grid};
use crate::generate::dig::{is_unique, thinned};
use crate::search::Searcher;

/// Enough solutions to tell a digit that is rare in a cell from one that is common.
const SAMPLE: usize = 2_000;
/// The general search is slower, and a setter waits for this after each change.
const SAMPLE_OF_OTHER_KINDS: usize = 200;
/// Enough to give the setter a choice.
const ALTERNATIVES: usize = 3;
/// Different first clues to start from; the shortest results are kept.
const STARTS: usize = 12;

/// Every single clue that is enough; or, if none is, a few short lists of them.
pub(super) fn of(
    searcher: &Searcher,
    givens: &Grid,
    possibilities: &[DigitSet; 81],
) -> Vec<Vec<Candidate>> {
    let open = Cell::all().filter(|&cell| possibilities[cell].len() > 1);
    let clues =
        open.flat_map(|cell| possibilities[cell].iter().map(move |d| Candidate::new(cell, d)));
    let mut lists: Vec<Vec<Candidate>> = clues
        .filter(|&clue| is_unique(searcher, &with(*givens, clue)))
        .map(|clue| vec![clue])
        .collect();
    if lists.is_empty() {
        lists.extend(
            rarest(searcher, givens)
                .into_iter()
                .take(STARTS)
                .map(|first| completed(searcher, givens, first)),
        );
        lists.sort_by_key(|list| (list.len(), list.clone()));
        lists.dedup();
        lists.truncate(ALTERNATIVES);
    }
    lists
}

fn with(mut givens: Grid, clue: Candidate) -> Grid {
    givens.set(clue.cell, clue.digit);
    givens
}

/// From `first`, adds the clue that rules out most until one solution is left, and then
/// takes back those that later ones made needless.
fn completed(searcher: &Searcher, givens: &Grid, first: Candidate) -> Vec<Candidate> {
    let mut fuller = with(*givens, first);
    while let Some(&clue) = rarest(searcher, &fuller).first() {
        fuller = with(fuller, clue);
    }
    let added = givens.differences(&fuller);
    let needed = thinned(searcher, fuller, added.iter().map(Into::into)).only(added);
    needed.digits().map(|(cell, digit)| Candidate::new(cell, digit)).collect()
}

/// The digits that are in some of the solutions but not all, those in fewest first.
fn rarest(searcher: &Searcher, givens: &Grid) -> Vec<Candidate> {
    let sample = if searcher.rules().is_classic() { SAMPLE } else { SAMPLE_OF_OTHER_KINDS };
    let (mut tallies, mut total) = ([[0; 9]; 81], 0);
    searcher.list(givens, u64::MAX, |solution| {
        solution.digits().for_each(|(cell, digit)| tallies[cell][digit.index()] += 1);
        total += 1;
        if total < sample { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let tally = |clue: &Candidate| tallies[clue.cell][clue.digit.index()];
    let all =
        Cell::all().flat_map(|cell| DigitSet::ALL.iter().map(move |d| Candidate::new(cell, d)));
    let mut clues: Vec<Candidate> = all.filter(|clue| (1..total).contains(&tally(clue))).collect();
    clues.sort_by_key(tally);
    clues
}
