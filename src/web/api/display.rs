//! What the page needs to show a report: its sentences, and its scenes.
//!
//! It is made from the report alone, so it cannot tell more than the report does.

use serde::Serialize;

use super::sheet::PageSheet;
use super::subject::Subject;
use super::{Named, making};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid, Sheet};
use crate::coach::{Hint, Offer};
use crate::logic::{Line, Step, Technique};
use crate::render::marks;
use crate::render::scene::Scene;
use crate::report::{Answer, Solve};
use crate::vision::{self, FLAT_CELL, GridMap, Photo};
use crate::wording::Message;
use crate::{Lang, Report, Request};

/// As many as a player would want to jump between.
const KEY_STEPS: usize = 8;

#[derive(Default, Serialize)]
pub(super) struct Display {
    /// The verdict first.
    pub(super) text: Vec<String>,
    /// Marks only: the page draws the lines and the large digits.
    pub(super) scene: Scene,
    pub(super) frames: Vec<Frame>,
    /// The cells of the solution that took a guess.
    pub(super) guessed: CellSet,
    pub(super) technique: Option<Named>,
    /// Whether a hint has a step to tell of; and whether a mistake stands in its way.
    pub(super) leads_on: bool,
    pub(super) mistaken: bool,
    pub(super) offers: Vec<Offered>,
    pub(super) reading: Option<Reading>,
}

/// One step, and the position before it.
#[derive(Serialize)]
pub(super) struct Frame {
    technique: Named,
    text: String,
    /// A chain, a link to a line.
    links: Vec<String>,
    scene: Scene,
    givens: Grid,
    digits: Grid,
    guessed: CellSet,
    candidates: Vec<DigitSet>,
    key: bool,
}

/// Givens that a setter could add or take away.
#[derive(Serialize)]
pub(super) struct Offered {
    pub(super) label: String,
    pub(super) add: Vec<Candidate>,
    pub(super) remove: CellSet,
}

/// What the page starts a game from.
#[derive(Serialize)]
pub(super) struct Reading {
    sheet: PageSheet,
    history: Vec<PageSheet>,
    grid: usize,
    grids: usize,
    pages: usize,
    same_puzzle: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<Whereabouts>,
}

#[derive(Serialize)]
struct Whereabouts {
    mesh: GridMap,
    size: [u32; 2],
    /// Light digits on a dark screen.
    dark: bool,
}

impl Display {
    /// With `candidates`, the scene of a step has them all, and not just those that matter to it.
    pub(super) fn of(report: &Report, candidates: bool) -> Self {
        let Report { lang, ref sheet, .. } = *report;
        match &report.answer {
            Answer::Read => Self { text: worded(remarks(report), lang), ..Self::default() },
            Answer::Solve(solve) => Self::of_solve(solve, sheet, candidates, lang),
            Answer::Check(check) => {
                let (text, scene) = (indented(check.lines(), lang), marks::check(check, sheet));
                Self { text, scene, ..Self::default() }
            }
            Answer::Hint(hint) => Self::of_hint(hint, sheet, candidates, lang),
            Answer::Design(design) => making::display_of(design, &sheet.givens, lang),
            Answer::Grade(_) | Answer::Count(_) => Self::default(),
        }
    }

    fn of_solve(solve: &Solve, sheet: &Sheet, candidates: bool, lang: Lang) -> Self {
        let all = solve.path.as_ref().map_or(&[][..], |path| path.steps());
        let guesses = all.iter().filter(|step| step.guess().is_some());
        let guessed: CellSet =
            guesses.flat_map(Step::placements).map(|placed| placed.cell).collect();
        let keys = solve.path.as_ref().map(|path| path.key_steps(KEY_STEPS)).unwrap_or_default();
        let frames = solve.shown_steps().unwrap_or_default().iter().map(|step| Frame {
            guessed: guessed - step.position().empty_cells(),
            key: keys.iter().any(|&index| std::ptr::eq(&all[index], step)),
            ..Frame::of(step, candidates, lang)
        });
        let (text, scene) = (worded(solve.sentences(), lang), marks::flaws(solve, sheet));
        Self { text, scene, frames: frames.collect(), guessed, ..Self::default() }
    }

    fn of_hint(hint: &Hint, sheet: &Sheet, candidates: bool, lang: Lang) -> Self {
        let technique = hint.clues.first().and_then(|clue| clue.technique);
        Self {
            text: worded(hint.sentences(), lang),
            scene: marks::hint(hint, sheet),
            frames: hint.steps().map(|step| Frame::of(step, candidates, lang)).collect(),
            technique: technique.map(|technique| named(technique, lang)),
            leads_on: hint.offer == Offer::Next,
            mistaken: hint.check.mistake_count > 0,
            ..Self::default()
        }
    }
}

impl Frame {
    pub(super) fn of(step: &Step, candidates: bool, lang: Lang) -> Self {
        let position = step.position();
        Self {
            technique: named(step.technique(), lang),
            text: step.text(lang),
            links: step.lines(lang),
            scene: marks::step(step, candidates),
            givens: position.grid().only(position.given_cells()),
            digits: *position.grid(),
            guessed: CellSet::EMPTY,
            candidates: Cell::all().map(|cell| position.candidates(cell)).collect(),
            key: false,
        }
    }
}

impl Reading {
    pub(super) fn of(subject: &Subject, request: &Request) -> Self {
        let Report { sheet, location, .. } = &subject.report;
        let history = subject.history.iter().map(|earlier| {
            PageSheet::from(&Sheet {
                entries: earlier.entries,
                notes: earlier.notes,
                ..sheet.clone()
            })
        });
        let photo = subject.photo.as_ref().zip(location.as_ref()).map(|(photo, location)| {
            let (mesh, size) = (location.map.clone(), [photo.width(), photo.height()]);
            Whereabouts { dark: is_dark(photo, &mesh), mesh, size }
        });
        Self {
            sheet: sheet.into(),
            history: history.collect(),
            grid: 1 + location.as_ref().map_or(request.grid.unwrap_or(0), |found| found.index),
            grids: subject.puzzles,
            pages: subject.pages,
            same_puzzle: subject.is_known,
            photo,
        }
    }
}

fn is_dark(photo: &Photo, map: &GridMap) -> bool {
    let scale = photo.luma().width() as f32 / photo.width() as f32;
    vision::has_light_ink(&vision::flatten(
        photo.luma(),
        &map.mapped(|at| at * scale),
        FLAT_CELL,
        0,
    ))
}

/// What the page cannot show by marking cells.
fn remarks(report: &Report) -> Vec<Message> {
    let mut remarks = report.flaw_sentences();
    if report.location.as_ref().is_some_and(|location| location.is_printed_solution()) {
        remarks.push(Message::new("web-review-printed-solution"));
    }
    remarks
}

pub(super) fn named(technique: Technique, lang: Lang) -> Named {
    Named { id: technique.id(), name: technique.name(lang) }
}

pub(super) fn worded(messages: Vec<Message>, lang: Lang) -> Vec<String> {
    messages.iter().map(|message| message.text(lang)).collect()
}

fn indented(lines: Vec<Line>, lang: Lang) -> Vec<String> {
    lines.iter().map(|line| "  ".repeat(line.depth) + &line.message.text(lang)).collect()
}
