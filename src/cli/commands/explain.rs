//! `explain`: a lesson on one technique, or a list of several.

use crate::Error;
use crate::app::operations::lessons::Entry;
use crate::cli::Exit;
use crate::cli::console::{Console, json_line};
use crate::logic::{self, Technique};
use crate::render::terminal;

/// Teaches a technique; or lists those of a family, or with no name all of them.
pub(crate) fn run(console: &Console, name: &str) -> Result<Exit, Error> {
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
