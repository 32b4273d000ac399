//! Making puzzles: new ones, advice on a draft, and its solutions.

use std::ops::ControlFlow;

use axum::extract::State;
use serde_json::json as object;

use super::display::{Display, Offered, worded};
use super::options::Options;
use super::play::sheet_in;
use super::{Answered, Room, json};
use crate::Lang;
use crate::board::{Candidate, CellSet, Grid};
use crate::generate::design::Design;
use crate::generate::{Recipe, Symmetry};
use crate::render::scene::{Face, Ink, Paint, Scene, Shape, note_centre};
use crate::search;
use crate::web::admission::Need;
use crate::web::upload::Upload;
use crate::wording::{Arg, Message};

/// How many solutions the page gets at a time.
const BATCH: usize = 50;
/// As many buttons as fit under the grid of a phone.
const MOST_OFFERS: usize = 4;
/// More clues than this do not fit on a button, and are counted instead.
const MOST_NAMED: usize = 2;
/// The most digits that an open cell shows.
const MOST_SHOWN: usize = 4;

pub(super) async fn generate(State(room): Room, options: Options) -> Answered {
    room.run(Need::Search, move |stop| {
        // Newspapers' puzzles have this symmetry.
        let recipe = Recipe::default().difficulty(options.difficulty).symmetry(Symmetry::HalfTurn);
        let seed = options.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let puzzle = recipe.make_with_progress(seed, 0, |_| stop.flow())?;
        json(object!({ "schema": 1, "givens": puzzle.givens, "seed": seed }))
    })
    .await
}

pub(super) async fn solutions(State(room): Room, options: Options, upload: Upload) -> Answered {
    room.run(Need::Search, move |stop| {
        let (mut to_skip, mut solutions) = (options.skip, Vec::new());
        let flow = search::for_each(&sheet_in(&upload)?.givens, |solution| {
            match to_skip.checked_sub(1) {
                Some(left) => to_skip = left,
                None if solutions.len() < BATCH => solutions.push(*solution),
                None => return ControlFlow::Break(()),
            }
            stop.flow()
        });
        json(object!({ "solutions": solutions, "more": flow.is_break() }))
    })
    .await
}

/// What the command line lists in sentences, the page marks on the grid and offers as buttons.
pub(super) fn display_of(design: &Design, givens: &Grid, lang: Lang) -> Display {
    let mut text: Vec<Message> = design.sentences().into_iter().take(2).collect();
    text.extend(design.grade().map(|grade| {
        Message::new("web-design-grade")
            .with("difficulty", grade.difficulty.message())
            .with("rating", grade.rating.to_string())
    }));
    let removal = |cells| removal(cells, givens, lang);
    let mut offers: Vec<Offered> = match design {
        Design::Broken { removals, .. } => {
            spread(&removals.sets).map(|set| removal(set.cells)).collect()
        }
        Design::Open { additions, .. } => {
            spread(additions).map(|clues| addition(clues, lang)).collect()
        }
        Design::Sound { redundant, removable, .. } => {
            let spare: Vec<CellSet> = redundant.iter().map(CellSet::from).collect();
            let together = Some(*removable).filter(|cells| cells.len() > MOST_NAMED);
            together
                .into_iter()
                .chain(spread(&spare).copied())
                .take(MOST_OFFERS)
                .map(removal)
                .collect()
        }
    };
    // Two buttons that say "Add 19 clues" are no choice.
    offers.dedup_by(|a, b| a.label == b.label);
    Display { text: worded(text, lang), scene: scene_of(design), offers, ..Display::default() }
}

/// A few from all over the list, where the first few would share a row.
fn spread<T>(choices: &[T]) -> impl Iterator<Item = &T> {
    choices.iter().step_by(choices.len().div_ceil(MOST_OFFERS).max(1))
}

fn addition(clues: &[Candidate], lang: Lang) -> Offered {
    let label = label(["web-design-add", "web-design-add-many"], clues).text(lang);
    Offered { label, add: clues.to_vec(), remove: CellSet::EMPTY }
}

fn removal(cells: CellSet, givens: &Grid, lang: Lang) -> Offered {
    let clues: Vec<_> =
        givens.only(cells).digits().map(|(at, digit)| Candidate::new(at, digit)).collect();
    let label = label(["web-design-drop", "web-design-drop-many"], &clues).text(lang);
    Offered { label, add: Vec::new(), remove: cells }
}

fn label([few, many]: [&'static str; 2], clues: &[Candidate]) -> Message {
    let worded = |clue: &Candidate| {
        Message::new("web-design-clue").with("digit", clue.digit).with("cell", clue.cell)
    };
    match clues.len() {
        ..=MOST_NAMED => Message::new(few).with("clues", Arg::all(clues.iter().map(worded))),
        count => Message::new(many).with("count", count),
    }
}

fn scene_of(design: &Design) -> Scene {
    let mut scene = Scene::default();
    for cell in design.cells() {
        let frame = Shape::around(cell, 0.08);
        match design {
            Design::Broken { .. } => scene.add(frame, Paint::line(0.06), Ink::Mistake),
            Design::Sound { .. } => scene.add(frame, Paint::dotted(0.05), Ink::Pair),
            // Long lists tell a setter nothing, and crowd the grid.
            Design::Open { possibilities, .. } if possibilities[cell].len() > MOST_SHOWN => {}
            Design::Open { possibilities, .. } => possibilities[cell].iter().for_each(|digit| {
                scene.write(digit, note_centre(cell, digit), 0.26, Face::Regular, Ink::Note);
            }),
        }
    }
    scene
}
