//! The climb that rates a puzzle. Nobody reads its steps, and only the hardest counts.

use std::ops::ControlFlow;

use super::Solver;
use crate::board::Position;
use crate::logic::Rating;
use crate::logic::find::{self, Rung, Study, singles};

/// A finder that has seen this many steps has most likely begun to repeat their effects.
const MOST_AT_ONCE: usize = 16;

impl Solver<'_> {
    /// The hardest step that `position` needs before a guess, and whether it needs no guess.
    /// The climb ends at once if a step above `top_rung` is needed.
    pub(super) fn rate(&mut self, mut position: Position) -> (Rating, bool) {
        while !position.is_full() && self.hardest <= self.top_rung {
            if let Some(single) = singles::easiest(&position, self.ladder) {
                let (technique, form) = single.kind(&position);
                self.hardest = self.hardest.max(technique.rating_as(form));
                position.place(single.placed);
                continue;
            }
            let (study, ladder, purpose) = (Study::new(&position), self.ladder, self.purpose);
            let mut rungs = find::RUNGS.iter().filter(|rung| rung.serves(purpose, ladder));
            match rungs.find_map(|rung| {
                self.may_try(rung, &position).then(|| self.climb(rung, &study)).flatten()
            }) {
                Some(after) => position = after,
                None => break,
            }
        }
        (self.hardest, position.is_full() && self.hardest <= self.top_rung)
    }

    /// The position after the first step of `rung`, if it has one; and after its further steps
    /// that cannot raise the rating, which saves searching all the easier rungs again for each.
    fn climb(&mut self, rung: &Rung, study: &Study<'_>) -> Option<Position> {
        let (mut after, mut seen) = (None, 0);
        rung.each_step(study, &mut |step| {
            seen += 1;
            if after.is_some() && (step.rating() > self.hardest || seen > MOST_AT_ONCE) {
                return ControlFlow::Break(());
            }
            let now: &Position = after.as_ref().unwrap_or(study.position);
            let is_news =
                step.placements().iter().chain(step.eliminations()).any(|&it| now.has(it));
            if is_news && rung.accepts(&step) {
                self.hardest = self.hardest.max(step.rating());
                step.apply(after.get_or_insert_with(|| study.position.clone()));
            }
            ControlFlow::Continue(())
        });
        after
    }
}
