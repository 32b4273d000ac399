//! The plates of a step that belongs to no solve: a lesson's example, or an exercise.

use std::slice;

use super::{Author, Telling};
use crate::board::Sheet;
use crate::logic::Step;
use crate::render::Style;
use crate::render::caption::Block;
use crate::render::picture::Plate;
use crate::render::scene::Scene;
use crate::{Error, Lang, Report, Request};

/// Lets `draw` work as the author of the step's own puzzle.
fn as_author<T>(step: &Step, lang: Lang, draw: impl FnOnce(Author) -> T) -> Result<T, Error> {
    let position = step.position();
    let sheet = Sheet::under(position.rules(), position.grid().only(position.given_cells()));
    let report = Report::reading(sheet, &Request { lang, ..Request::default() })?;
    Ok(draw(Author::new(&report, false, &Style::default())))
}

/// The step with its marks and its words, under `heading`.
pub(in crate::render) fn worked(step: &Step, heading: Block, lang: Lang) -> Result<Plate, Error> {
    as_author(step, lang, |author| {
        let mut plate = author.step(slice::from_ref(step), 0, Telling::Booklet);
        plate.caption[0] = heading;
        plate
    })
}

/// The position before the step, with no mark that would give it away. Candidates would give
/// a single away.
pub(in crate::render) fn unworked(step: &Step) -> Result<Scene, Error> {
    as_author(step, Lang::default(), |author| {
        let (mut markup, position) =
            (author.position_of(slice::from_ref(step), 0), step.position());
        for cell in position.empty_cells().iter().filter(|_| !step.technique().is_single()) {
            markup.notes(cell, position.candidates(cell));
        }
        markup.scene
    })
}
