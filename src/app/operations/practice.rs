//! An exercise on a technique: for the page, and as the JSON of `practice`.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::Serialize;

use crate::app::call::{Call, Reply};
use crate::app::display::StepFrame;
use crate::board::{Cell, DigitSet, Grid};
use crate::error::Shell;
use crate::generate::{practice, practice_question};
use crate::logic::{Step, Technique, WordedStep};
use crate::render::marks;
use crate::render::scene::Scene;
use crate::report::SCHEMA;
use crate::wording::Message;
use crate::{Error, Lang};

/// A position in which to find a technique.
pub(crate) struct Exercise {
    pub(crate) number: NonZeroU32,
    /// Its position is the one to show.
    pub(crate) answer: Step,
}

#[derive(Serialize)]
pub(crate) struct Fields<'a> {
    schema: u32,
    technique: Technique,
    number: NonZeroU32,
    question: String,
    grid: &'a Grid,
    candidates: BTreeMap<Cell, DigitSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<WordedStep<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    display: Option<Shown>,
}

/// For the page: the candidates to search among, and the answer.
#[derive(Serialize)]
struct Shown {
    before: Scene,
    answer: StepFrame,
}

pub(super) fn exercise(Call { options, topic, lang, .. }: &Call) -> Result<Reply, Error> {
    let exercise = Exercise::on(topic.as_deref().unwrap_or_default(), options.number)?;
    // A single is looked for among the digits alone.
    let (step, has_candidates) = (&exercise.answer, !exercise.answer.technique().is_single());
    let display = options.display.then(|| Shown {
        before: if has_candidates { marks::candidates(step.position()) } else { Scene::default() },
        answer: StepFrame::of(step, false, *lang),
    });
    Reply::json(Fields { display, ..exercise.fields(options.answer, *lang) })
}

impl Exercise {
    /// By default the first. Exercises on a family take its techniques in turn.
    pub(crate) fn on(name: &str, number: Option<NonZeroU32>) -> Result<Self, Error> {
        let (techniques, number) = (Technique::named(name)?, number.unwrap_or(NonZeroU32::MIN));
        let index = number.get() - 1;
        let answer = practice(techniques[index as usize % techniques.len()], index);
        answer.map(|answer| Self { number, answer }).ok_or_else(|| {
            Error::new("bad-technique", Message::new("lesson-practice-none").with("name", name))
                .with_help_for(Shell::CommandLine, Message::new("lesson-practice-none-help"))
        })
    }

    pub(crate) fn fields(&self, with_answer: bool, lang: Lang) -> Fields<'_> {
        let position = self.answer.position();
        let open = position.empty_cells().iter().map(|cell| (cell, position.candidates(cell)));
        Fields {
            schema: SCHEMA,
            technique: self.answer.technique(),
            number: self.number,
            question: practice_question(&self.answer).text(lang),
            grid: position.grid(),
            candidates: open.collect(),
            step: with_answer.then(|| self.answer.worded(lang)),
            display: None,
        }
    }
}
