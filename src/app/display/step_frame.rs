//! One step, as the page shows it.

use serde::Serialize;

use super::named::Named;
use crate::Lang;
use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::logic::Step;
use crate::render::marks;
use crate::render::scene::Scene;

/// One step, and the position before it.
#[derive(Serialize)]
pub(in crate::app) struct StepFrame {
    technique: Named,
    text: String,
    /// The links of a chain, each as a line of text.
    links: Vec<String>,
    /// That it rests on the player's notes, if it does.
    pub(super) rests_on: Option<String>,
    scene: Scene,
    givens: Grid,
    digits: Grid,
    pub(super) guessed: CellSet,
    candidates: Vec<DigitSet>,
    /// Whether it is one of the few steps that the solve turns on.
    pub(super) key: bool,
}

impl StepFrame {
    pub fn of(step: &Step, candidates: bool, lang: Lang) -> Self {
        let position = step.position();
        Self {
            technique: Named::technique(step.technique(), lang),
            text: step.text(lang),
            links: step.lines(lang),
            rests_on: None,
            scene: marks::step(step, candidates),
            givens: position.grid().only(position.given_cells()),
            digits: *position.grid(),
            guessed: CellSet::EMPTY,
            candidates: Cell::all().map(|cell| position.candidates(cell)).collect(),
            key: false,
        }
    }
}
