//! The finders, one file to a family, and the order in which they are tried.
//!
//! A finder is a pure function that hands each step it sees to a callback, until that breaks.

mod als;
mod chains;
mod colouring;
mod fish;
mod forcing;
mod intersections;
mod killer;
mod lanes;
mod overlaps;
mod rungs;
mod single_digit;
pub(super) mod singles;
#[cfg(test)]
pub(super) mod sketch;
mod study;
mod subsets;
mod uniqueness;
mod wings;

use std::ops::ControlFlow;

pub(super) use rungs::RUNGS;
pub(super) use study::Study;

use super::{Ladder, Rating, Step, Technique};
use crate::board::Position;

/// Every digit that can be written in with no candidate ruled out first: by a single, or in a killer by
/// a sum that has one empty cell left. Each has its easiest reason.
pub(crate) fn digits_at_once(position: &Position) -> Vec<Step> {
    const BY_SUMS: [Technique; 3] = [Technique::CageRemainder, Technique::Innie, Technique::Outie];
    let (mut steps, study) = (singles::all_singles(position), Study::new(position));
    for rung in RUNGS.iter().filter(|rung| BY_SUMS.contains(&rung.technique())) {
        rung.each_step(&study, &mut |step| {
            let is_new = steps.iter().all(|known| known.placements() != step.placements());
            if is_new && !step.placements().is_empty() && rung.accepts(&step) {
                steps.push(step);
            }
            GO_ON
        });
    }
    steps
}

/// Whether to go on looking.
type Flow = ControlFlow<()>;
const GO_ON: Flow = ControlFlow::Continue(());

/// Takes the steps that a finder sees.
type Found<'a> = &'a mut dyn FnMut(Step) -> Flow;

/// What a solve is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To be read: the whole ladder.
    Teaching,
    /// To rate the puzzle: only what Sudoku Explainer has, in its order.
    Rating,
}

/// One place on the ladder.
pub(super) struct Rung {
    /// The lowest rating of the steps found here.
    pub rating: Rating,
    /// The names that the finder gives its results.
    pub techniques: &'static [Technique],
    purposes: &'static [Purpose],
    find: fn(&Study<'_>, Technique, Found<'_>) -> Flow,
}

impl Rung {
    pub fn technique(&self) -> Technique {
        self.techniques[0]
    }

    #[inline]
    pub fn serves(&self, purpose: Purpose, ladder: &Ladder) -> bool {
        self.purposes.contains(&purpose)
            && self.techniques.iter().any(|&technique| ladder.allows(technique, self.rating))
    }

    pub fn each_step(&self, study: &Study<'_>, found: Found<'_>) {
        if self.technique().suits(study.position.rules()) {
            let _ = (self.find)(study, self.technique(), found);
        }
    }

    /// The first step here that `is_wanted` and that the proof checker accepts.
    pub fn first(&self, study: &Study<'_>, is_wanted: impl Fn(&Step) -> bool) -> Option<Step> {
        let mut first = None;
        self.each_step(study, &mut |step| {
            first = Some(step).filter(|step| is_wanted(step) && self.accepts(step));
            if first.is_some() { ControlFlow::Break(()) } else { GO_ON }
        });
        first
    }

    /// Whether the proof checker accepts a step that was found here.
    pub fn accepts(&self, step: &Step) -> bool {
        let verdict = step.verify(step.position(), self.technique().assumes_uniqueness());
        // A user is better served by the next step than by a panic; a test is not.
        debug_assert!(verdict.is_ok(), "{verdict:?} in {step:?}");
        verdict.is_ok()
    }
}
