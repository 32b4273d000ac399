//! Lessons on paper: a technique, its example, positions to practise on, and their answers.

use std::io::Write;

use super::Exhibit;
use crate::generate::{practice, practice_question};
use crate::logic::{self, Step, Technique};
use crate::render::Paper;
use crate::render::backdrop::{Backdrop, Purpose};
use crate::render::booklet::{Booklet, Leaf, PRINT_CELL, TEXT_SIZE};
use crate::render::caption::Block;
use crate::render::plates::{unworked, worked};
use crate::wording::Message;
use crate::{Error, Lang};

/// One page of them, whose candidates are still large enough to read.
const EXERCISES: u32 = 4;

/// Writes a PDF with a lesson on each of the `techniques`.
pub(crate) fn lessons(
    techniques: &[Technique],
    paper: Paper,
    lang: Lang,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let title = match techniques {
        [technique] => Message::new("render-lesson-on").with("technique", technique.message()),
        _ => Message::new("render-lessons"),
    };
    let mut booklet = Booklet::new(paper, title.text(lang), lang);
    techniques.iter().try_for_each(|&technique| add_lesson(&mut booklet, technique))?;
    booklet.finish(&title.text(lang), out)
}

fn add_lesson(booklet: &mut Booklet, technique: Technique) -> Result<(), Error> {
    let (lesson, lang) = (logic::lesson(technique), booklet.lang);
    let say = |key| Message::new(key).with("technique", technique.message()).text(lang);
    let backdrop =
        Backdrop::clean(&[lesson.example.position().rules().size()], Purpose::Document(PRINT_CELL));

    booklet.turn_page();
    booklet.add_section(lesson.title(lang));
    booklet.add_words(&Vec::from_iter(lesson.paragraphs(lang).into_iter().map(Block::Text)));
    let example = worked(&lesson.example, Block::title(say("render-example")), lang)?;
    booklet.add([Leaf::Filling(example)], &backdrop)?;

    let answers: Vec<Step> = (0..EXERCISES).filter_map(|n| practice(technique, n)).collect();
    let Some(first) = answers.first() else { return Ok(()) };
    let label = |index: usize| Message::new("render-exercise").with("number", index + 1).text(lang);
    let (mut exercises, mut solved) = (Vec::new(), Vec::new());
    for (index, answer) in answers.iter().enumerate() {
        let (scene, size) = (unworked(answer)?, answer.position().rules().size());
        exercises.push(Exhibit {
            label: label(index),
            aside: None,
            scene,
            size,
            is_numbered: true,
        });
        solved.push(Leaf::Small(worked(answer, Block::title(label(index)), lang)?));
    }
    booklet.turn_page();
    booklet.add_section(say("render-practice"));
    booklet.add_words(&[
        Block::Text(practice_question(first).text(lang)),
        Block::Note(say("render-other-answers")),
    ]);
    booklet.add_exhibits(&exercises, [2, 2], 0.9 * TEXT_SIZE);

    booklet.turn_page();
    booklet.add_section(say("render-answers"));
    booklet.add(solved, &backdrop)
}
