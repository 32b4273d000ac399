//! How many solutions a reading has, found out without keeping the user waiting.

use std::ops::ControlFlow;

use crate::board::{Grid, Rules};
use crate::search::{self, Outcome, Searcher, Status};

/// How often one search may ask whether to go on, which it does about every millisecond. The
/// hardest killers that papers print take about ten.
const PATIENCE: u32 = 150;

/// How many solutions the givens have. A search that runs out of patience has not shown that there
/// is only one, nor that there is none.
pub(crate) fn status_under(rules: &Searcher, givens: &Grid) -> Status {
    patient_search(rules, givens).map_or(Status::Multiple, |outcome| outcome.status())
}

/// The solution, if the givens were shown to have just one.
pub(super) fn solution_under(rules: &Searcher, givens: &Grid) -> Option<Grid> {
    patient_search(rules, givens)?.unique()
}

/// Whether the givens were shown to have just one solution.
pub(super) fn is_proper(rules: &Searcher, givens: &Grid) -> bool {
    solution_under(rules, givens).is_some()
}

/// Like [`is_proper`], for a single question about these rules.
pub(crate) fn is_proper_under(rules: &Rules, givens: &Grid) -> bool {
    is_proper(&Searcher::new(rules), givens)
}

/// Whether the givens have just one solution, for all that is known. This is the question to ask
/// where a proper puzzle is a reason for doubt, so that a search that gives up ends none.
pub(crate) fn may_be_proper(rules: &Searcher, givens: &Grid) -> bool {
    patient_search(rules, givens).is_none_or(|outcome| outcome.unique().is_some())
}

fn patient_search(rules: &Searcher, givens: &Grid) -> Option<Outcome> {
    if rules.rules().is_classic() {
        return Some(search::solve(givens));
    }
    let mut left = PATIENCE;
    let mut go_on = || {
        left = left.saturating_sub(1);
        if left > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    rules.find(&search::candidates_of(givens), 2, &mut go_on)
}
