//! The techniques and their lessons: for the page, and as the JSON of `explain`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use crate::app::call::{Call, Reply};
use crate::app::display::{Layout, Named, StepFrame};
use crate::app::errors;
use crate::board::{Cell, DigitSet, Grid, Rules};
use crate::generate::has_practice;
use crate::logic::{self, Lesson, Rating, Technique, WordedStep};
use crate::report::{SCHEMA, schema_of};
use crate::{Error, Lang};

/// The techniques, by family.
pub(super) fn list(&Call { lang, .. }: &Call) -> Result<Reply, Error> {
    let all: Vec<Technique> = Technique::of_all_kinds().collect();
    let groups = all.chunk_by(|a, b| a.family() == b.family()).map(|members| {
        let techniques: Vec<_> = members.iter().map(|&it| Named::technique(it, lang)).collect();
        json!({ "name": members[0].family().name(lang), "techniques": techniques })
    });
    Reply::json(groups.collect::<Vec<_>>())
}

pub(super) fn lesson(call: &Call) -> Result<Reply, Error> {
    let technique = call.topic.as_ref().and_then(|id| id.parse().ok());
    let (lesson, lang) = (logic::lesson(technique.ok_or_else(errors::not_found)?), call.lang);
    let example = StepFrame::of(&lesson.example, false, lang);
    let rules = lesson.example.position().rules();
    Reply::json(json!({
        "name": lesson.title(lang),
        "text": lesson.paragraphs(lang),
        "example": example,
        "has_practice": has_practice(lesson.technique),
        "size": rules.size(),
        "layout": Layout::of(rules, lang),
    }))
}

/// A technique in JSON.
#[derive(Serialize)]
pub(crate) struct Entry<'a> {
    schema: u32,
    technique: Technique,
    name: String,
    family: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paragraphs: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<Example<'a>>,
}

#[derive(Serialize)]
struct Example<'a> {
    #[serde(skip_serializing_if = "Rules::is_classic")]
    rules: &'a Rules,
    grid: &'a Grid,
    candidates: BTreeMap<Cell, DigitSet>,
    step: WordedStep<'a>,
}

impl<'a> Entry<'a> {
    pub(crate) fn new(technique: Technique, lesson: Option<&'a Lesson>, lang: Lang) -> Self {
        let example = lesson.map(|Lesson { example, .. }| {
            let position = example.position();
            let open = position.empty_cells().iter().map(|cell| (cell, position.candidates(cell)));
            Example {
                rules: position.rules(),
                grid: position.grid(),
                candidates: open.collect(),
                step: example.worded(lang),
            }
        });
        Self {
            schema: example.as_ref().map_or(SCHEMA, |example| schema_of(example.rules)),
            technique,
            name: technique.name(lang),
            family: technique.family().id(),
            rating: (technique != Technique::Guess).then(|| technique.rating()),
            paragraphs: lesson.map(|lesson| lesson.paragraphs(lang)),
            example,
        }
    }
}
