//! Following a false candidate, by singles alone, to the contradiction that it leads to.

use super::prune::{self, Wanted};
use crate::board::{Candidate, Position};
use crate::logic::{Step, Unit, all_singles};

/// The singles that follow from `candidate`, and the unit that they leave with nothing.
/// `None` if singles run out first.
///
/// All the singles of a position are made before any that follow from them, so the nearest
/// contradiction is met first. Those that it does not need are then dropped.
pub(crate) fn refute_by_singles(
    position: &Position,
    candidate: Candidate,
) -> Option<(Vec<Step>, Unit)> {
    let mut position = position.clone();
    position.place(candidate);
    let (mut steps, mut round) = (Vec::new(), Vec::new().into_iter());
    loop {
        if let Some(unit) = Unit::broken_in(&position) {
            prune::keep_for(&mut steps, Wanted::unit(unit));
            return Some((steps, unit));
        }
        if round.len() == 0 {
            round = all_singles(&position).into_iter();
        }
        // This single still holds: had an earlier one of the round removed its candidate, its
        // unit would be empty, and we would have returned above.
        let mut single: Step = round.next()?;
        single.move_to(&position);
        single.apply(&mut position);
        steps.push(single);
    }
}
