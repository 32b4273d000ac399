//! The way from a position to something short of the solution: a digit, or a candidate gone.

use super::prune::{self, Wanted};
use super::shorten::shorten;
use super::{Solver, Watch};
use crate::board::{Candidate, Cell, Position};
use crate::logic::find::Purpose;
use crate::logic::{Ladder, Step, all_singles};

/// Where a way is to lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    AnyDigit,
    /// The digit of this cell.
    Cell(Cell),
    /// This candidate, ruled out.
    Against(Candidate),
}

impl Goal {
    fn is_reached(self, start: &Position, now: &Position) -> bool {
        match self {
            Self::AnyDigit => now.empty_cells() != start.empty_cells(),
            Self::Cell(cell) => !now.empty_cells().contains(cell),
            Self::Against(wrong) => {
                !now.has(wrong) && now.grid().get(wrong.cell) != Some(wrong.digit)
            }
        }
    }

    /// Drops the steps that it does not rest on.
    fn prune(self, steps: &mut Vec<Step>) {
        match self {
            Self::AnyDigit => prune::keep_placements(steps),
            Self::Cell(cell) => prune::keep_for(steps, Wanted::digit_in(cell)),
            Self::Against(wrong) => prune::keep_for(steps, Wanted::candidate(wrong)),
        }
    }
}

impl Ladder {
    /// The easiest way to a digit that can be written in: the eliminations that it needs,
    /// and last the step that places it. `None` if that takes a guess, or the watch breaks.
    pub fn steps_to_placement(&self, position: &Position, watch: Watch<'_>) -> Option<Vec<Step>> {
        self.way_to(Goal::AnyDigit, position, &[], watch).ok()
    }

    /// The steps that `goal` needs, and no others. None of them has an effect of one of the
    /// `avoided`. If there is no such way, the error is the position in which the steps ran out.
    pub(crate) fn way_to(
        &self,
        goal: Goal,
        start: &Position,
        avoided: &[Step],
        watch: Watch<'_>,
    ) -> Result<Vec<Step>, Box<Position>> {
        let mut solver = Solver { avoided, ..Solver::new(self, Purpose::Teaching, watch) };
        let is_reached = |now: &Position| goal.is_reached(start, now);
        let (mut position, mut steps) = (start.clone(), Vec::new());
        while !is_reached(&position) {
            let mut round = solver.round_of_singles(&position, is_reached);
            if round.is_empty() {
                round.push(solver.leading_step(&position).ok_or_else(|| position.clone())?);
            }
            for mut step in round {
                // Only in a position with no solution does one single undo another.
                if step.placements().iter().all(|&placed| position.has(placed)) {
                    step.move_to(&position);
                    step.apply(&mut position);
                    steps.push(step);
                }
            }
        }
        goal.prune(&mut steps);
        // Shortening takes whichever singles it finds.
        if avoided.iter().all(|step| step.placements().is_empty())
            && shorten(&mut steps, self, is_reached)
        {
            goal.prune(&mut steps);
        }
        Ok(steps)
    }
}

impl Solver<'_> {
    /// The easiest single that reaches the goal; or else all that there are. Making those before
    /// any that follow from them keeps the way to the goal direct.
    fn round_of_singles(
        &self,
        now: &Position,
        is_reached: impl Fn(&Position) -> bool,
    ) -> Vec<Step> {
        let mut singles = all_singles(now);
        singles.retain(|single| self.may_take(single));
        let ends_it = |single: &Step| {
            let mut after = now.clone();
            single.apply(&mut after);
            is_reached(&after)
        };
        match singles.iter().position(ends_it) {
            Some(last) => vec![singles.swap_remove(last)],
            None => singles,
        }
    }
}
