//! Trial and error, for where the allowed logic stalls. It is always called what it is.

use serde::Serialize;

use super::phrase::{about, the, within};
use super::step::Line;
use super::{Marks, Step, Unit, WordedStep};
use crate::Lang;
use crate::board::{Candidate, Cell, DigitSet, Position};
use crate::wording::{Arg, Message};

/// A digit that was tried and led on to a solution, and those tried before it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// 1 for the first guess, 2 for one made on top of that, and so on.
    pub level: usize,
    /// The hypothesis that stands.
    pub chosen: Candidate,
    /// The cell's candidates.
    pub options: DigitSet,
    /// The hypotheses for the same cell that failed first.
    pub failed: Vec<FailedGuess>,
}

/// A hypothesis that led to a contradiction.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FailedGuess {
    /// The level of the hypothesis.
    pub level: usize,
    /// What was tried.
    pub hypothesis: Candidate,
    /// The steps that followed from it, less those that the contradiction does not need.
    pub steps: Vec<Step>,
    /// The cell left with no digit, or the digit left with no place.
    pub contradiction: Unit,
    /// Where it took further hypotheses to empty that cell, how each of them failed.
    pub failed: Vec<FailedGuess>,
}

/// Hypotheses below this depth are in the JSON, but too many to be read as lines.
const MAX_DEPTH_TOLD: usize = 3;

impl Guess {
    pub(super) fn message(&self) -> Message {
        let message = match self.failed.len() {
            0 if self.options.len() == 1 => about("step-guess-forced", self.chosen),
            0 => about("step-guess", self.chosen),
            count => about("step-guess-after-failures", self.chosen)
                .with("failed", Arg::all(self.failed.iter().map(|f| f.hypothesis.digit)))
                .with("count", count),
        };
        message.with("level", self.level).with("options", Arg::any(self.options))
    }

    pub(super) fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        self.failed.iter().for_each(|failure| failure.tell(0, &mut lines));
        lines
    }

    pub(super) fn marks(&self, position: &Position) -> Marks {
        let cell = self.chosen.cell;
        let candidates = Unit::Cell(cell).open(position).collect();
        Marks { cells: cell.into(), candidates, ..Marks::default() }
    }
}

impl FailedGuess {
    fn message(&self) -> Message {
        let outcome = match self.contradiction {
            Unit::Cell(cell) if !self.failed.is_empty() => {
                Message::new("step-every-digit-fails").with("cell", cell)
            }
            unit => contradiction(unit),
        };
        about("step-hypothesis-fails", self.hypothesis)
            .with("level", self.level)
            .with("count", self.steps.len())
            .with("outcome", outcome)
    }

    fn tell(&self, depth: usize, lines: &mut Vec<Line>) {
        lines.push(Line { depth, message: self.message() });
        if depth == 0 {
            lines.extend(self.steps.iter().map(|step| Line { depth: 1, message: step.message() }));
        }
        if depth < MAX_DEPTH_TOLD {
            self.failed.iter().for_each(|failure| failure.tell(depth + 1, lines));
        }
    }

    pub(super) fn worded(&self, lang: Lang) -> WordedFailure<'_> {
        WordedFailure {
            level: self.level,
            hypothesis: self.hypothesis,
            text: self.message().text(lang),
            steps: self.steps.iter().map(|step| step.worded(lang)).collect(),
            contradiction: self.contradiction,
            failed: self.failed.iter().map(|failure| failure.worded(lang)).collect(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct WordedFailure<'a> {
    level: usize,
    hypothesis: Candidate,
    text: String,
    steps: Vec<WordedStep<'a>>,
    contradiction: Unit,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    failed: Vec<Self>,
}

/// "r1c2 has no digit left"
pub(crate) fn contradiction(unit: Unit) -> Message {
    match unit {
        Unit::Cell(cell) => Message::new("step-no-digit").with("cell", cell),
        Unit::Digit(house, digit) => {
            Message::new("step-no-place").with("digit", the(digit)).with("house", within(house))
        }
    }
}

/// The cell to guess in: the first of those with the fewest candidates.
pub(super) fn best_cell(position: &Position) -> Option<Cell> {
    position.empty_cells().iter().min_by_key(|&cell| position.candidates(cell).len())
}
