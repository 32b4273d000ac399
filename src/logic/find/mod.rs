//! The finders, one file to a family, and the order in which they are tried.
//!
//! A finder is a pure function that hands each step it sees to a callback, until that breaks.

mod fish;
mod intersections;
mod rungs;
pub(super) mod singles;
mod study;
mod subsets;

use std::ops::ControlFlow;

pub(super) use rungs::{RATING, TEACHING};
pub(super) use study::Study;

use super::{Ladder, Rating, Step, Technique};

/// Whether to go on looking.
type Flow = ControlFlow<()>;
const GO_ON: Flow = ControlFlow::Continue(());

/// Takes the steps that a finder sees.
type Found<'a> = &'a mut dyn FnMut(Step) -> Flow;

/// One place on the ladder.
pub(super) struct Rung {
    pub technique: Technique,
    /// The lowest rating of the steps found here.
    pub rating: Rating,
    find: fn(&Study<'_>, Technique, Found<'_>) -> Flow,
}

impl Rung {
    /// The first step here that `ladder` allows.
    pub fn first(&self, study: &Study<'_>, ladder: &Ladder) -> Option<Step> {
        let mut first = None;
        let _ = (self.find)(study, self.technique, &mut |step| {
            if !ladder.allows(step.technique(), step.rating()) {
                return GO_ON;
            }
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }
}
