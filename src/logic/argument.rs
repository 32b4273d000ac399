//! What a finder makes of a pattern: its effect, its proof, its marks and its words.

use super::chain::{Chain, Strong};
use super::step::Line;
use super::{Claim, Marks, Proof, Unit, narrate, phrase};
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
    pub telling: Telling,
}

/// What follows the sentence of a step.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Telling {
    Nothing,
    /// A chain, a link to a line.
    Chain(Chain),
    /// One link for each digit of a cell.
    Petals(Vec<Strong>),
    /// The proof itself, an inference to a line.
    Proof,
}

impl Argument {
    /// The argument whose effects are the conclusions of `proof`.
    pub fn new(proof: Proof, marks: Marks, reason: Message) -> Self {
        let (mut placements, mut eliminations) = (Vec::new(), Vec::new());
        for conclusion in proof.conclusions() {
            match conclusion {
                Claim::OneOf(placed) => placements.extend(placed),
                Claim::NoneOf(gone) => eliminations.extend(gone),
            }
        }
        eliminations.sort_unstable();
        eliminations.dedup();
        Self { placements, eliminations, proof, marks, reason, telling: Telling::Nothing }
    }

    pub fn told(self, telling: Telling) -> Self {
        Self { telling, ..self }
    }

    pub fn lines(&self) -> Vec<Line> {
        match &self.telling {
            Telling::Nothing => Vec::new(),
            Telling::Chain(chain) => chain.lines(),
            Telling::Petals(petals) => petals.iter().map(Strong::as_petal).collect(),
            Telling::Proof => narrate::lines(&self.proof),
        }
    }

    /// The argument that `needs` use up `limits`, which leaves no room for `targets`.
    pub fn counting(
        position: &Position,
        needs: Vec<Unit>,
        limits: Vec<Unit>,
        targets: Vec<Candidate>,
        reason: Message,
    ) -> Self {
        let mut marks = Marks::of(needs.iter().flat_map(|need| need.open(position)));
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
