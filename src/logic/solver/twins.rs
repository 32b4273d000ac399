//! Doing without steps that say nearly the same, one after the other.
//!
//! A stalled solver takes every variation of a chain before it tries anything harder. Often their
//! effects are used only much later, when something simpler would do.

use std::ops::Range;

use super::shorten::replay_without;
use super::{QUICK, Solver, tidy};
use crate::logic::{Rating, Step};

/// Above plain chains, looking for another ending would cost as much as the path itself.
const HARDEST_ENDING: Rating = Rating::from_tenths(70);

impl Solver<'_> {
    /// Leaves out each run of twins, where the path can then be ended in fewer steps and no harder
    /// ones. The path must hold no guess.
    pub(super) fn spare_twins(&mut self, steps: &mut Vec<Step>) {
        let mut from = 0;
        while let Some(twins) = next_twins(steps, from) {
            match self.ending_without(&steps[twins.start..], twins.len()) {
                Some(ending) => drop(steps.splice(twins.start.., ending)),
                None => from = twins.end,
            }
        }
    }

    /// A shorter way to the end than `steps`, which does not start with their first `count`.
    fn ending_without(&mut self, steps: &[Step], count: usize) -> Option<Vec<Step>> {
        let hardest = steps.iter().map(Step::rating).max()?;
        let (mut ending, mut position) = replay_without(steps, count, self.ladder);
        // If the twins are needed at once, a search would only find them again.
        if position.empty_cells() == steps[0].position().empty_cells() {
            return None;
        }
        (self.hardest, self.top_rung) = (hardest, hardest.min(HARDEST_ENDING));
        while !position.is_full() {
            let step = self.leading_step(&position).filter(|step| step.rating() <= hardest)?;
            step.apply(&mut position);
            ending.push(step);
        }
        tidy(&mut ending, self.ladder);
        (beyond_singles(&ending) < beyond_singles(steps)).then_some(ending)
    }
}

/// The first run, at `from` or later, of hard steps of one technique that share most of their cells.
fn next_twins(steps: &[Step], from: usize) -> Option<Range<usize>> {
    let is_twin_of_next = |&index: &usize| match &steps[index..] {
        [one, other, ..] if one.technique() == other.technique() && one.rating() > QUICK => {
            let [these, those] = [one, other].map(|step| step.marks().cells);
            2 * (these & those).len() > these.len().max(those.len())
        }
        _ => false,
    };
    let start = (from..steps.len()).find(is_twin_of_next)?;
    Some(start..start + 1 + (start..steps.len()).take_while(is_twin_of_next).count())
}

fn beyond_singles(steps: &[Step]) -> usize {
    steps.iter().filter(|step| !step.technique().is_single()).count()
}
