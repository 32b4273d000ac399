//! The answer to `solve`.

use super::{MAX_LISTED, Shown};
use crate::Error;
use crate::board::{CellSet, Position, Rules, Sheet};
use crate::error::Shell;
use crate::generate::design::tell_conflict;
use crate::logic::{Ladder, Path, Step, Watch};
use crate::search::{Conflict, Outcome, Searcher, Status};
use crate::wording::Message;

/// A puzzle's solution, or why it has not exactly one.
#[derive(Clone, Debug)]
pub(crate) struct Solve {
    pub(crate) outcome: Outcome,
    /// Why there is no solution, if there is none.
    pub(crate) conflict: Option<Conflict>,
    pub(crate) shown: Shown,
    /// The reasoning, unless there is no solution or only digits were asked for. With
    /// several solutions it leads to the first of the outcome's two.
    pub(crate) path: Option<Path>,
    /// Whether the givens can be relied on.
    is_sure: bool,
    pub(super) rules: Rules,
}

impl Solve {
    pub(super) fn new(
        sheet: &Sheet,
        searcher: &Searcher,
        shown: Shown,
        ladder: &Ladder,
        watch: Watch<'_>,
    ) -> Result<Self, Error> {
        let givens = &sheet.givens;
        let mut outcome = searcher.solve(givens);
        let (conflict, path) = match (outcome, shown) {
            (Outcome::None, _) => (searcher.conflict(givens), None),
            (_, Shown::Digits) => (None, None),
            _ => {
                let start = Position::under(&sheet.rules, givens);
                (None, ladder.solve_knowing(&start, Some(outcome), watch))
            }
        };
        if let (Outcome::Multiple([first, second]), Some(path)) = (outcome, &path) {
            let reached = *path.solution();
            outcome = Outcome::Multiple([reached, if reached == first { second } else { first }]);
        }
        if let (Shown::Step(index), Some(path)) = (shown, &path)
            && index >= path.steps().len()
        {
            let message = Message::new("report-no-such-step").with("number", index + 1);
            return Err(Error::new("no-such-step", message.with("count", path.steps().len()))
                .with_help_for(Shell::CommandLine, Message::new("report-no-such-step-help")));
        }
        Ok(Self {
            outcome,
            conflict,
            shown,
            path,
            is_sure: sheet.is_sure(),
            rules: sheet.rules.clone(),
        })
    }

    /// The steps that were asked for.
    pub(crate) fn shown_steps(&self) -> Option<&[Step]> {
        let steps = self.path.as_ref().map_or(&[][..], Path::steps);
        match self.shown {
            Shown::Steps => Some(steps),
            Shown::Step(index) => steps.get(index..=index),
            Shown::Digits | Shown::Solution => None,
        }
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
        let headline = match (self.outcome.status(), self.is_sure) {
            (Status::Unique, true) => "report-unique",
            (Status::Unique, false) => "report-unique-as-read",
            (Status::None, true) => "report-none",
            (Status::None, false) => "report-none-as-read",
            (Status::Multiple, true) => "report-multiple",
            (Status::Multiple, false) => "report-multiple-as-read",
        };
        let mut sentences = vec![Message::new(headline)];
        sentences
            .extend(self.conflict.iter().flat_map(|conflict| tell_conflict(conflict, &self.rules)));
        let cells = self.differences();
        match cells.len() {
            0 => {}
            1..=MAX_LISTED => sentences.push(Message::new("report-differ").with("cells", cells)),
            count => sentences.push(Message::new("report-differ-widely").with("count", count)),
        }
        if let Some(path) = self.path.as_ref().filter(|path| !path.steps().is_empty()) {
            let effort = Message::new("report-effort").with("steps", path.steps().len());
            sentences.push(effort.with("guesses", path.guesses()));
            sentences.extend(path.was_stopped().then(|| Message::new("report-stopped")));
        }
        sentences
    }
}
