//! One step of a solve.

use std::slice;
use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::argument::Argument;
use super::single::Single;
use super::{Guess, Marks, Objection, Proof, Rating, Technique, checker};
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

/// One line of a step's reasoning.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    /// How far to indent it: the number of suppositions that it lies within.
    pub depth: usize,
    pub message: Message,
}

impl Step {
    #[inline]
    pub(super) fn single(position: &Position, single: Single) -> Self {
        let (technique, tenths) = single.kind(position);
        let rating = Rating::from_tenths(tenths);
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

    pub(super) fn rated(self, tenths: u8) -> Self {
        Self { rating: Rating::from_tenths(tenths), ..self }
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
            Reason::Argued(argument) => argument.lines(),
            Reason::Guess(guess) => guess.lines(),
        }
    }

    /// The step as it is written in JSON, with its sentences in `lang`.
    pub fn worded(&self, lang: Lang) -> WordedStep<'_> {
        WordedStep { step: self, lang }
    }
}

/// A step and a language, to be serialised. See [`Step::worded`].
#[derive(Clone, Copy, Debug)]
pub struct WordedStep<'a> {
    step: &'a Step,
    lang: Lang,
}

impl Serialize for WordedStep<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { step, lang } = *self;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("technique", &step.technique)?;
        if step.guess().is_none() {
            map.serialize_entry("rating", &step.rating)?;
        }
        map.serialize_entry("placements", step.placements())?;
        map.serialize_entry("eliminations", step.eliminations())?;
        map.serialize_entry("text", &step.text(lang))?;
        let lines = step.lines(lang);
        if !lines.is_empty() {
            map.serialize_entry("lines", &lines)?;
        }
        map.serialize_entry("proof", &step.proof())?;
        if let Some(guess) = step.guess() {
            let failed: Vec<_> = guess.failed.iter().map(|failure| failure.worded(lang)).collect();
            map.serialize_entry("level", &guess.level)?;
            map.serialize_entry("failed", &failed)?;
        }
        map.end()
    }
}
