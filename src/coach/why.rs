//! The shortest reasoning that rules a wrong entry out.

use crate::board::{Candidate, Position};
use crate::logic::{self, Ladder, Rating, Step, Unit, Watch};

/// The wings. Once a run of singles has refuted an entry, nothing harder would read better,
/// and it could take far longer to find.
const WORTH_COMPARING: Rating = Rating::from_tenths(44);

/// Why an entry is wrong, from the givens and the right entries alone.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Why {
    /// One of them is the same digit, in a house of its cell.
    Clash,
    /// These steps rule it out.
    Steps(Vec<Step>),
    /// Suppose it were right: these singles would follow, and leave this unit with nothing.
    DeadEnd(Vec<Step>, Unit),
    /// No reasoning was found. A search through every possibility rules it out.
    Search,
}

impl Why {
    pub(super) fn find(position: &Position, entry: Candidate, watch: Watch<'_>) -> Self {
        if !position.has(entry) {
            return Self::Clash;
        }
        let dead_end = logic::refute_by_singles(position, entry);
        let ladder = Ladder::default();
        let ladder = if dead_end.is_some() { ladder.up_to(WORTH_COMPARING) } else { ladder };
        let direct = ladder.steps_against(position, entry, watch).map(Self::Steps);
        let dead_end = dead_end.map(|(steps, unit)| Self::DeadEnd(steps, unit));
        // Of two as long, the first wins: it needs no supposing.
        direct.into_iter().chain(dead_end).min_by_key(Self::length).unwrap_or(Self::Search)
    }

    /// The steps of the reasoning, if it has any.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Steps(steps) | Self::DeadEnd(steps, _) => steps,
            Self::Clash | Self::Search => &[],
        }
    }

    /// In links of proof, of which a single has one, and so has a dead end.
    fn length(&self) -> usize {
        let links: usize = self.steps().iter().map(|step| step.proof().links()).sum();
        links + usize::from(matches!(self, Self::DeadEnd(..)))
    }
}
