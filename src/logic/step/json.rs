//! A step as it is written in JSON.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{FailedGuess, Step};
use crate::Lang;
use crate::board::Candidate;
use crate::logic::proof::unit::Unit;

impl Step {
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

impl FailedGuess {
    fn worded(&self, lang: Lang) -> WordedFailure<'_> {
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

#[derive(serde::Serialize)]
struct WordedFailure<'a> {
    level: usize,
    hypothesis: Candidate,
    text: String,
    steps: Vec<WordedStep<'a>>,
    contradiction: Unit,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    failed: Vec<Self>,
}
