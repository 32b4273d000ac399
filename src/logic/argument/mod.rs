//! What a finder makes of a pattern: its effect, its proof, its marks and its words.

pub(super) mod chain;
mod from_chain;
pub(super) mod marks;
pub(super) mod narrate;
pub(super) mod phrase;
pub(super) mod sight;
pub(super) mod single;
pub(super) mod sums;

use self::chain::{Chain, Strong, sets_among};
use self::marks::{Marks, Node};
use self::phrase::Line;
use super::proof::unit::Unit;
use super::proof::{Claim, Proof};
use crate::board::{Candidate, CellSet, Digit, Position};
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
    /// Two claims of which the reasoning shows one to be true, if that is what it comes to.
    pub ends: Option<[Node; 2]>,
    pub details: Details,
}

/// The lines that follow the sentence of a step.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Details {
    Nothing,
    /// The links of a chain, each as a line of text.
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
        Self {
            placements,
            eliminations,
            proof,
            marks,
            reason,
            ends: None,
            details: Details::Nothing,
        }
    }

    /// The argument, which shows that `digit` is in one of `cells`.
    pub fn leaving(self, digit: Digit, cells: CellSet) -> Self {
        Self { ends: Some([Node { cells, digit }; 2]), ..self }
    }

    pub fn with_details(self, details: Details) -> Self {
        Self { details, ..self }
    }

    pub fn lines(&self, position: &Position) -> Vec<Line> {
        match &self.details {
            Details::Nothing => Vec::new(),
            Details::Chain(chain) => chain.lines(position),
            Details::Petals(petals) => {
                let line = |index: usize| petals[index].as_petal(sets_among(&petals[..=index]));
                (0..petals.len()).map(line).collect()
            }
            Details::Proof => narrate::lines(&self.proof),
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
        let clash = self.ends.and_then(|ends| sight::of_ends(ends, &self.eliminations));
        let reason = clash.and_then(|clash| sight::sentences([self.reason.clone(), clash]));
        message.with("reason", reason.unwrap_or_else(|| self.reason.clone()))
    }
}
