//! Which of the candidates that notes rule out may be taken as gone.
//!
//! A note is evidence of a step that the player has made, and never a premise: it counts once
//! logic arrives at the same. So a wrong note cannot count, and no solution is needed to tell.

use super::notes::Note;
use crate::board::{Candidate, CellSet, Position};
use crate::logic::{self, Step, Watch};

/// The candidates that notes rule out, each with the cells of its note.
pub(super) struct Claims {
    /// However the notes were meant.
    sure: Vec<(Candidate, CellSet)>,
    /// If they are the lists that they seem to be.
    likely: Vec<(Candidate, CellSet)>,
}

impl Claims {
    pub fn new(sure: &[Note], likely: &[Note], position: &Position) -> Self {
        let by =
            |note: &Note| note.rules_out(position).into_iter().zip(std::iter::repeat(note.cells()));
        let [sure, likely] = [sure, likely].map(|notes| notes.iter().flat_map(by).collect());
        Self { sure, likely }
    }

    /// Removes from `position` those that a step bears out; and of the sure ones, those that lead
    /// by singles to a dead end, which is how a player tries a digit.
    pub fn confirm(&self, position: &mut Position, watch: Watch<'_>) {
        let claimed: Vec<Candidate> = self.all().map(|(gone, _)| gone).collect();
        loop {
            logic::retrace(position, &claimed, |step| self.borne_out_by(step), watch);
            let before = position.clone();
            for &(gone, _) in &self.sure {
                if position.has(gone) && logic::refute_by_singles(position, gone).is_some() {
                    position.eliminate(gone);
                }
            }
            if *position == before {
                return;
            }
        }
    }

    /// The eliminations of `step` that the player has made. Notes that show all of them are
    /// hardly guesses or corner marks, so only then do the likely ones count.
    pub fn borne_out_by(&self, step: &Step) -> Vec<Candidate> {
        let mut gone = step.eliminations().to_vec();
        if !gone.iter().all(|&it| self.all().any(|(claimed, _)| claimed == it)) {
            gone.retain(|&it| self.sure.iter().any(|&(claimed, _)| claimed == it));
        }
        gone
    }

    pub fn all(&self) -> impl Iterator<Item = (Candidate, CellSet)> {
        self.sure.iter().chain(&self.likely).copied()
    }
}
