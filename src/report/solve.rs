//! The answer to `solve`.

use super::{MAX_LISTED, Shown};
use crate::board::{CellSet, Grid};
use crate::search::{self, Conflict, Outcome};
use crate::wording::Message;

/// A puzzle's solution, or why it has not exactly one.
#[derive(Clone, Debug)]
pub(crate) struct Solve {
    pub(crate) outcome: Outcome,
    /// Why there is no solution, if there is none.
    pub(crate) conflict: Option<Conflict>,
    pub(crate) shown: Shown,
}

impl Solve {
    pub(super) fn new(givens: &Grid, shown: Shown) -> Self {
        let outcome = search::solve(givens);
        let conflict = if outcome == Outcome::None { search::conflict(givens) } else { None };
        Self { outcome, conflict, shown }
    }

    /// The cells where two of several solutions differ.
    pub(crate) fn differences(&self) -> CellSet {
        match &self.outcome {
            Outcome::Multiple([first, second]) => first.differences(second),
            _ => CellSet::EMPTY,
        }
    }

    /// The result in a sentence, and then its reasons.
    pub(crate) fn sentences(&self) -> Vec<Message> {
        let differences = self.differences();
        match (&self.outcome, &self.conflict) {
            (Outcome::Unique(_), _) => vec![Message::new("report-unique")],
            (_, Some(conflict)) => no_solution(conflict),
            _ if differences.len() > MAX_LISTED => vec![
                Message::new("report-multiple"),
                Message::new("report-differ-widely").with("count", differences.len()),
            ],
            _ => vec![
                Message::new("report-multiple"),
                Message::new("report-differ").with("cells", differences),
            ],
        }
    }
}

fn no_solution(conflict: &Conflict) -> Vec<Message> {
    /// A grid of random digits has dozens of clashes, and a few make the point.
    const MAX_CLASHES: usize = 5;
    let mut sentences = vec![Message::new("report-none")];
    sentences.extend(conflict.clashes.iter().take(MAX_CLASHES).map(|clash| {
        Message::new("report-clash")
            .with("digit", clash.digit)
            .with("house", clash.house)
            .with("cells", CellSet::from_iter(clash.cells))
    }));
    match conflict.clashes.len() {
        0 => sentences.push(Message::new("report-conflict").with("cells", conflict.cells)),
        1..=MAX_CLASHES => {}
        all => sentences.push(Message::new("report-more-clashes").with("count", all - MAX_CLASHES)),
    }
    sentences
}
