//! What a finder makes of a pattern: its effect, its proof, its marks and its words.

use super::{Claim, Marks, Proof, Unit, phrase};
use crate::board::{Candidate, Position};
use crate::wording::Message;

/// The whole of a step that is neither a single nor a guess.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Argument {
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub proof: Proof,
    pub marks: Marks,
    /// The reasoning, without its effect.
    pub reason: Message,
}

impl Argument {
    /// The argument whose effect is the last claim of `proof`.
    pub fn new(proof: Proof, marks: Marks, reason: Message) -> Self {
        let (placements, mut eliminations) = match proof.0.last().map(|last| &last.claim) {
            Some(Claim::OneOf(placed)) => (placed.clone(), Vec::new()),
            Some(Claim::NoneOf(gone)) => (Vec::new(), gone.clone()),
            None => (Vec::new(), Vec::new()),
        };
        eliminations.sort_unstable();
        Self { placements, eliminations, proof, marks, reason }
    }

    /// The argument that `needs` use up `limits`, which leaves no room for `targets`.
    pub fn counting(
        position: &Position,
        needs: Vec<Unit>,
        limits: Vec<Unit>,
        targets: Vec<Candidate>,
        reason: Message,
    ) -> Self {
        let mut marks = Marks::default();
        marks.candidates.extend(needs.iter().flat_map(|need| need.open(position)));
        marks.cells = marks.candidates.iter().map(|candidate| candidate.cell).collect();
        for house in needs.iter().chain(&limits).filter_map(|unit| unit.house()) {
            if !marks.houses.contains(&house) {
                marks.houses.push(house);
            }
        }
        Self::new(Proof::counting(Claim::NoneOf(targets), needs, limits), marks, reason)
    }

    pub fn message(&self) -> Message {
        let message = match self.placements.first() {
            Some(&placed) => phrase::about("step-so-place", placed),
            None => Message::new("step-so-remove")
                .with("removals", phrase::removals(&self.eliminations)),
        };
        message.with("reason", self.reason.clone())
    }
}
