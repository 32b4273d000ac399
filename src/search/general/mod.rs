//! The search for every kind but the classic one: it follows whatever rules it is given.
//!
//! `model` turns the rules into constraints, and `sums` adds those that the rule of 45 implies.
//! `narrow` and `balance` apply them until none has more to say. Here we guess.

mod balance;
mod model;
mod narrow;
mod sums;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub(super) use self::model::Model;
use self::narrow::{DeadEnd, State};
use super::{Candidates, GoOn};
use crate::board::{Cell, DigitSet, Grid};

/// Guesses between two questions whether to go on: about a millisecond's worth.
const GUESSES_BETWEEN_QUESTIONS: u32 = 256;
/// What a cell of the constraint that failed is blamed, where the guessed cell is blamed 1.
/// This and the next were tuned on Tarek's killers.
const BYSTANDER_BLAME: f32 = 0.3;
/// Each dead end counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.001;
/// Blame is scaled down here, long before it would overflow.
const MOST_BLAME: f32 = 1e20;

/// Hands each solution to `visit`, until that or `go_on` breaks.
pub(super) fn search(
    model: &Model,
    candidates: &Candidates,
    go_on: GoOn<'_>,
    visit: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Ok(state) = State::start(model, candidates) else { return ControlFlow::Continue(()) };
    Descent { model, go_on, visit, blame: model.tightness(), unit: 1.0, guesses: 0 }.explore(state)
}

struct Descent<'a> {
    model: &'a Model,
    go_on: GoOn<'a>,
    visit: &'a mut dyn FnMut(&Grid) -> ControlFlow<()>,
    /// How often each cell has had a part in a dead end. Guessing there first ends a wrong
    /// branch soonest.
    blame: [f32; 81],
    /// What the next dead end counts.
    unit: f32,
    guesses: u32,
}

impl Descent<'_> {
    fn explore(&mut self, mut state: State) -> ControlFlow<()> {
        while let Some(cell) = self.cell_to_guess(&state) {
            self.guesses = self.guesses.wrapping_add(1);
            if self.guesses.is_multiple_of(GUESSES_BETWEEN_QUESTIONS) {
                (self.go_on)()?;
            }
            let lowest: DigitSet = state.candidates[cell].first().into_iter().collect();
            let mut guessed = state.clone();
            if self.suppose(&mut guessed, cell, lowest) {
                self.explore(guessed)?;
            }
            if !self.suppose(&mut state, cell, !lowest) {
                return ControlFlow::Continue(());
            }
        }
        (self.visit)(&state.grid())
    }

    fn cell_to_guess(&self, state: &State) -> Option<Cell> {
        let (mut best, mut best_score) = (None, -1.0);
        for cell in state.open {
            let score = self.blame[cell] / state.candidates[cell].len() as f32;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        best
    }

    /// Whether the rules hold, as far as narrowing can tell, with `cell` among `digits`.
    fn suppose(&mut self, state: &mut State, cell: Cell, digits: DigitSet) -> bool {
        let Err(DeadEnd(culprits)) = state.suppose(self.model, cell, digits) else { return true };
        self.blame[cell] += self.unit;
        for culprit in culprits {
            self.blame[culprit] += BYSTANDER_BLAME * self.unit;
        }
        self.unit *= GROWTH;
        if self.unit > MOST_BLAME {
            self.unit /= MOST_BLAME;
            self.blame = self.blame.map(|blame| blame / MOST_BLAME);
        }
        false
    }
}
