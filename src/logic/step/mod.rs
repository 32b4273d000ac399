//! One step of a solve.

mod guess;
mod json;

use std::slice;
use std::sync::Arc;

pub use json::WordedStep;

use super::argument::Argument;
use super::argument::marks::Marks;
use super::argument::phrase::Line;
use super::argument::single::Single;
use super::catalogue::{Form, Rating, Technique};
use super::proof::Proof;
use super::proof::checker::{self, Objection};
use super::proof::unit::Unit;
use crate::Lang;
use crate::board::{Candidate, DigitSet, Position};
use crate::wording::Message;

/// One deduction, or one guess, with the position in which it is made.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    technique: Technique,
    rating: Rating,
    position: Position,
    pub(super) reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reason {
    Single(Single),
    Argued(Arc<Argument>),
    Guess(Arc<Guess>),
}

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

impl Step {
    #[inline]
    pub(super) fn single(position: &Position, single: Single) -> Self {
        let (technique, form) = single.kind(position);
        let rating = technique.rating_as(form);
        Self { technique, rating, position: position.clone(), reason: Reason::Single(single) }
    }

    pub(super) fn argued(position: &Position, technique: Technique, argument: Argument) -> Self {
        let reason = Reason::Argued(Arc::new(argument));
        Self { technique, rating: technique.rating(), position: position.clone(), reason }
    }

    pub(super) fn guessed(position: &Position, guess: Guess) -> Self {
        let reason = Reason::Guess(Arc::new(guess));
        Self {
            technique: Technique::Guess,
            rating: Rating::MAX,
            position: position.clone(),
            reason,
        }
    }

    pub(super) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    /// The step, rated as this form of its technique.
    pub(super) fn in_form(self, form: Form) -> Self {
        Self { rating: self.technique.rating_as(form), ..self }
    }

    /// Moves the step to a position in which its premises still hold.
    pub(super) fn move_to(&mut self, position: &Position) {
        match self.reason {
            Reason::Single(single) => *self = Self::single(position, single),
            _ => self.position = position.clone(),
        }
    }

    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard this step is.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The position just before the step.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The digits that it writes in.
    #[inline]
    pub fn placements(&self) -> &[Candidate] {
        match &self.reason {
            Reason::Single(single) => slice::from_ref(&single.placed),
            Reason::Argued(argument) => &argument.placements,
            Reason::Guess(guess) => slice::from_ref(&guess.chosen),
        }
    }

    /// The candidates that it rules out, but for those that follow at once from a placement.
    #[inline]
    pub fn eliminations(&self) -> &[Candidate] {
        match &self.reason {
            Reason::Argued(argument) => &argument.eliminations,
            Reason::Single(_) | Reason::Guess(_) => &[],
        }
    }

    /// The digits that it places or rules out.
    pub fn digits(&self) -> DigitSet {
        self.placements().iter().chain(self.eliminations()).map(|effect| effect.digit).collect()
    }

    /// Makes the step in `position`.
    #[inline]
    pub fn apply(&self, position: &mut Position) {
        self.placements().iter().for_each(|&placed| position.place(placed));
        self.eliminations().iter().for_each(|&gone| position.eliminate(gone));
    }

    /// What was tried, if the step is a guess.
    pub fn guess(&self) -> Option<&Guess> {
        match &self.reason {
            Reason::Guess(guess) => Some(guess),
            _ => None,
        }
    }

    /// Why the step is right. A guess has an empty proof.
    pub fn proof(&self) -> Proof {
        match &self.reason {
            Reason::Single(single) => single.proof(),
            Reason::Argued(argument) => argument.proof.clone(),
            Reason::Guess(_) => Proof::default(),
        }
    }

    /// Has the proof checker judge the step in `position`, without the solution. A guess
    /// never passes. `unique` says whether the puzzle is known to have just one solution.
    pub fn verify(&self, position: &Position, unique: bool) -> Result<(), Objection> {
        let judge = |proof: &Proof| {
            checker::verify(position, unique, proof, self.placements(), self.eliminations())
        };
        match &self.reason {
            Reason::Argued(argument) => judge(&argument.proof),
            _ => judge(&self.proof()),
        }
    }

    /// What to draw.
    pub fn marks(&self) -> Marks {
        match &self.reason {
            Reason::Single(single) => single.marks(&self.position),
            Reason::Argued(argument) => argument.marks.clone(),
            Reason::Guess(guess) => guess.marks(&self.position),
        }
    }

    /// The step in a few sentences, without the technique's name.
    pub fn text(&self, lang: Lang) -> String {
        self.message().text(lang)
    }

    pub(crate) fn message(&self) -> Message {
        match &self.reason {
            Reason::Single(single) => single.message(&self.position),
            Reason::Argued(argument) => argument.message(),
            Reason::Guess(guess) => guess.message(),
        }
    }

    /// What is too long for [`Step::text`]: a chain, a link to a line, or the hypotheses of
    /// a guess that failed. Lines are indented by two spaces within each supposition.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let indent = |line: Line| "  ".repeat(line.depth) + &line.message.text(lang);
        self.details().into_iter().map(indent).collect()
    }

    pub(crate) fn details(&self) -> Vec<Line> {
        match &self.reason {
            Reason::Single(_) => Vec::new(),
            Reason::Argued(argument) => argument.lines(&self.position),
            Reason::Guess(guess) => guess.lines(),
        }
    }
}
