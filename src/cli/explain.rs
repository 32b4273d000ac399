//! `explain`: a lesson on one technique, or a list of several.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Exit;
use super::console::Console;
use super::printout::json_line;
use crate::board::{Cell, DigitSet, Grid};
use crate::logic::{self, Lesson, Rating, Technique, WordedStep};
use crate::render::terminal;
use crate::report::SCHEMA;
use crate::{Error, Lang};

/// Teaches a technique; or lists those of a family, or with no name all of them.
pub(super) fn run(console: &Console, name: &str) -> Result<Exit, Error> {
    let techniques =
        if name.is_empty() { Technique::all().collect() } else { Technique::named(name)? };
    let lesson =
        if let [technique] = techniques[..] { Some(logic::lesson(technique)) } else { None };
    let mut text = Vec::new();
    match &lesson {
        _ if console.json => techniques.iter().for_each(|&technique| {
            json_line(&mut text, &Entry::new(technique, lesson.as_ref(), console.lang()));
        }),
        Some(lesson) => text = terminal::lesson(lesson, console.out).into(),
        None => text = terminal::techniques(&techniques, console.out).into(),
    }
    Ok(console.print_all(&text))
}

/// A technique in JSON.
#[derive(Serialize)]
struct Entry<'a> {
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
    grid: &'a Grid,
    candidates: BTreeMap<Cell, DigitSet>,
    step: WordedStep<'a>,
}

impl<'a> Entry<'a> {
    fn new(technique: Technique, lesson: Option<&'a Lesson>, lang: Lang) -> Self {
        let example = lesson.map(|Lesson { example, .. }| {
            let position = example.position();
            let open = position.empty_cells().iter().map(|cell| (cell, position.candidates(cell)));
            Example {
                grid: position.grid(),
                candidates: open.collect(),
                step: example.worded(lang),
            }
        });
        Self {
            schema: SCHEMA,
            technique,
            name: technique.name(lang),
            family: technique.family().id(),
            rating: (technique != Technique::Guess).then(|| technique.rating()),
            paragraphs: lesson.map(|lesson| lesson.paragraphs(lang)),
            example,
        }
    }
}
