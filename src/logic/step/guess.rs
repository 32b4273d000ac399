//! The words and marks of a guess, which is made where the allowed logic stalls.

use super::{FailedGuess, Guess};
use crate::board::Position;
use crate::logic::argument::marks::Marks;
use crate::logic::argument::phrase::{Line, about, contradiction};
use crate::logic::proof::unit::Unit;
use crate::wording::{Arg, Message};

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
    pub(super) fn message(&self) -> Message {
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
}
