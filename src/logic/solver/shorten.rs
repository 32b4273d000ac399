//! Dropping the steps that a path uses, but could do without.
//!
//! A single may rest on an elimination only because it was the first single found, while others
//! would get there as well. So each step in turn is left out, and the path is played again.

use std::cmp::Reverse;

use super::prune::Wanted;
use crate::board::Position;
use crate::logic::argument::single::Single;
use crate::logic::find::singles;
use crate::logic::{Ladder, Step};

/// Leaves out the steps beyond singles that the goal can be reached without, the hardest first.
/// Returns whether there were any. The path must hold no guess.
pub(super) fn shorten(
    steps: &mut Vec<Step>,
    ladder: &Ladder,
    is_reached: impl Fn(&Position) -> bool,
) -> bool {
    let Some(first) = steps.iter().position(|step| !step.technique().is_single()) else {
        return false;
    };
    let mut replay = Replay::of(&steps[first..], ladder, is_reached);
    let mut by_rating: Vec<usize> = (0..replay.moves.len()).collect();
    by_rating.sort_by_key(|&index| Reverse(replay.moves[index].0.rating()));
    for index in by_rating {
        replay.is_kept[index] = false;
        replay.is_kept[index] = !replay.run(|_, _| {});
    }
    if !replay.is_kept.contains(&false) {
        return false;
    }
    let mut shorter = replay.steps();
    steps.truncate(first);
    steps.append(&mut shorter);
    true
}

/// What is left of `steps` without the first `count`, which are no singles; and where that ends.
pub(super) fn replay_without(
    steps: &[Step],
    count: usize,
    ladder: &Ladder,
) -> (Vec<Step>, Position) {
    let mut replay = Replay::of(steps, ladder, Position::is_full);
    replay.is_kept[..count].fill(false);
    let (left, mut end) = (replay.steps(), replay.start.clone());
    left.iter().for_each(|step| step.apply(&mut end));
    (left, end)
}

/// Some of a path's steps, in their order, with all the singles that come between them.
struct Replay<'a, F> {
    start: &'a Position,
    /// Each with the candidates that must be gone before it.
    moves: Vec<(&'a Step, Wanted)>,
    is_kept: Vec<bool>,
    ladder: &'a Ladder,
    is_reached: F,
}

enum Made<'a> {
    Single(Single),
    Kept(&'a Step),
}

impl<'a, F: Fn(&Position) -> bool> Replay<'a, F> {
    fn of(steps: &'a [Step], ladder: &'a Ladder, is_reached: F) -> Self {
        let beyond_singles = steps.iter().filter(|step| !step.technique().is_single());
        let moves: Vec<_> = beyond_singles.map(|step| (step, Wanted::by(step))).collect();
        let is_kept = vec![true; moves.len()];
        Self { start: steps[0].position(), moves, is_kept, ladder, is_reached }
    }

    /// The steps that it makes, as far as it gets.
    fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::with_capacity(self.start.empty_cells().len() + self.moves.len());
        self.run(|position, made| {
            steps.push(match made {
                Made::Single(single) => Step::single(position, single),
                Made::Kept(step) => {
                    let mut step = step.clone();
                    step.move_to(position);
                    step
                }
            });
        });
        steps
    }

    /// Whether it reaches the goal.
    ///
    /// The solver made every single before each step. With fewer steps we never know more than
    /// it did there, so a step's pattern is still whole, and holds once its premises are met.
    fn run(&self, mut note: impl FnMut(&Position, Made<'_>)) -> bool {
        let mut position = self.start.clone();
        let mut moves = self.moves.iter().zip(&self.is_kept).filter(|(_, is_kept)| **is_kept);
        while !(self.is_reached)(&position) {
            if let Some(single) = singles::any(&position, self.ladder) {
                note(&position, Made::Single(single));
                position.place(single.placed);
                continue;
            }
            let Some(((step, _), _)) = moves.find(|((_, needs), _)| needs.is_met_in(&position))
            else {
                return false;
            };
            note(&position, Made::Kept(step));
            step.apply(&mut position);
        }
        true
    }
}
