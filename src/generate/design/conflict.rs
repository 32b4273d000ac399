//! Why a puzzle has no solution, in words.

use crate::board::Rules;
use crate::logic::tell_clashes;
use crate::search::Conflict;
use crate::wording::{Arg, Message};

pub(crate) fn tell_conflict(conflict: &Conflict, rules: &Rules) -> Vec<Message> {
    let Conflict { cells, clashes, cages } = conflict;
    if !clashes.is_empty() {
        return tell_clashes(clashes);
    }
    let key = match (cells.is_empty(), cages.is_empty()) {
        (false, true) => "report-conflict",
        (false, false) => "kinds-conflict-both",
        (true, false) => "kinds-conflict-cages",
        (true, true) => "kinds-conflict-houses",
    };
    let named = Arg::all(cages.iter().copied());
    let message = Message::new(key).with("cells", *cells).with("cages", named);
    let is_short = cages.len() <= MOST_CAGES_NAMED;
    let many = || Message::new("kinds-conflict-many").with("count", cages.len());
    let message = if is_short { message.with("count", cages.len()) } else { many() };
    wrong_total(rules).into_iter().chain([message]).collect()
}

/// More are better seen on the grid than read in a list.
const MOST_CAGES_NAMED: usize = 8;

/// The plainest sign of a miscopied sum.
fn wrong_total(rules: &Rules) -> Option<Message> {
    let caged: usize = rules.cages().iter().map(|cage| cage.cells().len()).sum();
    let total: usize = rules.cages().iter().map(|cage| usize::from(cage.total())).sum();
    let wanted = rules.size() * rules.digits().total();
    (caged == rules.cells().len() && total != wanted)
        .then(|| Message::new("kinds-conflict-total").with("wanted", wanted).with("total", total))
}
