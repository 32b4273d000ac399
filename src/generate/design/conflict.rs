//! Why a puzzle has no solution, in words.

use crate::board::{House, Rules};
use crate::logic::tell_clashes;
use crate::search::{Conflict, wrong_total};
use crate::wording::{Arg, Message};

/// More are better seen on the grid than read in a list.
const MOST_CAGES_NAMED: usize = 8;
/// With more ways to mend a puzzle, none is likely enough to be worth naming.
const MOST_MENDINGS: usize = 3;

pub(crate) fn tell_conflict(conflict: &Conflict, rules: &Rules) -> Vec<Message> {
    let Conflict { cells, clashes, cages, mended } = conflict;
    if !clashes.is_empty() {
        return tell_clashes(clashes);
    }
    let key = match (cells.is_empty(), cages.len()) {
        (false, 0) => "report-conflict",
        (true, 0) => "kinds-conflict-houses",
        (false, 1..=MOST_CAGES_NAMED) => "kinds-conflict-both",
        (true, 1..=MOST_CAGES_NAMED) => "kinds-conflict-cages",
        _ => "kinds-conflict-many",
    };
    let named = Arg::all(cages.iter().copied());
    let fault = Message::new(key).with("cells", *cells).with("cages", named);
    let total = wrong_total(rules).map(|[total, wanted]| {
        Message::new("kinds-conflict-total").with("wanted", wanted).with("total", total)
    });
    let mending = |&(cage, sum): &(House, u32)| {
        Message::new("kinds-conflict-mended").with("cage", cage).with("sum", sum)
    };
    let mendings = mended.iter().filter(|_| mended.len() <= MOST_MENDINGS).map(mending);
    [fault.with("count", cages.len())].into_iter().chain(total).chain(mendings).collect()
}
