//! Finding the steps behind eliminations that someone else has made.

use std::ops::ControlFlow;

use super::{Solver, Watch};
use crate::board::{Candidate, Position};
use crate::logic::find::{self, Purpose, Rung, Study};
use crate::logic::{Ladder, Rating, Step};

/// Up to plain chains, all the steps of a position can be listed in a few milliseconds.
const HARDEST_LISTED: Rating = Rating::from_tenths(70);

/// Removes from `position` those of the `claimed` that steps rule out, and places nothing.
/// `taken` tells which of a step's eliminations count.
pub(crate) fn retrace(
    position: &mut Position,
    claimed: &[Candidate],
    taken: impl Fn(&Step) -> Vec<Candidate>,
    watch: Watch<'_>,
) {
    let ladder = Ladder::default().up_to(HARDEST_LISTED);
    let mut solver = Solver::new(&ladder, Purpose::Teaching, watch);
    while claimed.iter().any(|&candidate| position.has(candidate)) {
        let gone = {
            let study = Study::new(position);
            find::RUNGS
                .iter()
                .filter(|rung| rung.serves(Purpose::Teaching, &ladder))
                .filter(|rung| solver.may_try(rung, position))
                .map(|rung| ruled_out_by(rung, &study, &taken))
                .find(|gone| !gone.is_empty())
        };
        let Some(gone) = gone else { return };
        gone.into_iter().for_each(|candidate| position.eliminate(candidate));
    }
}

fn ruled_out_by(
    rung: &Rung,
    study: &Study<'_>,
    taken: impl Fn(&Step) -> Vec<Candidate>,
) -> Vec<Candidate> {
    let mut gone = Vec::new();
    rung.each_step(study, &mut |step| {
        let more = taken(&step);
        if more.iter().any(|candidate| !gone.contains(candidate)) && rung.accepts(&step) {
            gone.extend(more);
        }
        ControlFlow::Continue(())
    });
    gone
}
