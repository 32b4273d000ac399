//! Which of the steps that there are to take: one that leads on.

use std::ops::ControlFlow;

use super::Solver;
use crate::board::Position;
use crate::logic::find::{self, Rung, Study, singles};
use crate::logic::{Ladder, Rating, Step};

/// Comparing more of one rung's steps hardly shortens a path further.
const MOST_COMPARED: usize = 16;
/// Rungs above plain chains are too slow to search when there is a step already.
const HARDEST_DETOUR: Rating = Rating::from_tenths(70);

/// What a step brings: the digits that singles then give, and the candidates that it rules out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gain {
    digits: usize,
    eliminations: usize,
}

impl Solver<'_> {
    /// A single; or else the step of the easiest rung that gains most. If that gives no digit, a
    /// harder step that does is taken instead, provided that the path already has one as hard.
    pub(super) fn leading_step(&mut self, position: &Position) -> Option<Step> {
        let single = singles::any(position, self.ladder).map(|it| Step::single(position, it));
        if let Some(single) = single.filter(|single| !self.avoids(single)) {
            return Some(single);
        }
        let (study, ladder, purpose) = (Study::new(position), self.ladder, self.purpose);
        let mut best: Option<(Step, Gain)> = None;
        for rung in find::RUNGS.iter().filter(|rung| rung.serves(purpose, ladder)) {
            let is_too_hard = rung.rating > self.hardest.min(HARDEST_DETOUR);
            if best.as_ref().is_some_and(|(_, gain)| gain.digits > 0 || is_too_hard) {
                break;
            }
            if self.may_try(rung, position) {
                self.improve(&mut best, rung, &study);
            }
        }
        best.map(|(step, _)| step).inspect(|step| self.hardest = self.hardest.max(step.rating()))
    }

    /// Holds the first few steps of `rung` against the `best` so far.
    fn improve(&self, best: &mut Option<(Step, Gain)>, rung: &Rung, study: &Study<'_>) {
        let (mut compared, has_easier) = (0, best.is_some());
        let left = study.position.empty_cells().len();
        rung.each_step(study, &mut |step| {
            if !self.may_take(&step) {
                return ControlFlow::Continue(());
            }
            let gain = Gain::of(&step, self.ladder);
            let is_better = best.as_ref().is_none_or(|(chosen, most)| {
                // Against an easier step only a digit counts, and then only a finished puzzle.
                let is_worth_it = gain.digits > 0 && (most.digits == 0 || gain.digits == left);
                (if has_easier { is_worth_it } else { gain > *most })
                    && step.rating() <= self.hardest.max(chosen.rating())
            });
            if is_better && rung.accepts(&step) {
                *best = Some((step, gain));
            }
            compared += 1;
            match best {
                Some((_, gain)) if compared >= MOST_COMPARED || gain.digits == left => {
                    ControlFlow::Break(())
                }
                _ => ControlFlow::Continue(()),
            }
        });
    }
}

impl Gain {
    fn of(step: &Step, ladder: &Ladder) -> Self {
        let mut after = step.position().clone();
        step.apply(&mut after);
        while let Some(single) = singles::any(&after, ladder) {
            after.place(single.placed);
        }
        let digits = (step.position().empty_cells() - after.empty_cells()).len();
        Self { digits, eliminations: step.eliminations().len() }
    }
}
