//! The shortest reasoning that rules a wrong entry out.

use crate::board::{Candidate, Position};
use crate::logic::{self, Goal, Ladder, Rating, Step, Unit, Watch};

/// The wings. Once a run of singles has refuted an entry, nothing harder would read better,
/// and it could take far longer to find.
const WORTH_COMPARING: Rating = Rating::from_tenths(44);

/// Beyond plain chains, one step alone is a long read.
const HARDEST_SHORT: Rating = Rating::from_tenths(74);
/// A paragraph, which is as much as a player will read about one digit unasked.
const MOST_SHORT_LINES: usize = 10;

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
    /// No short reasoning was found. [`CheckOptions::unfold`](super::CheckOptions::unfold) asks
    /// for a long one.
    Long,
}

impl Why {
    /// With `may_be_long`, a reasoning of any length will do.
    pub(super) fn find(
        position: &Position,
        entry: Candidate,
        may_be_long: bool,
        watch: Watch<'_>,
    ) -> Self {
        if !position.has(entry) {
            return Self::Clash;
        }
        let will_do = |why: &Self| may_be_long || why.line_count() <= MOST_SHORT_LINES;
        let dead_end = logic::refute_by_singles(position, entry);
        let dead_end = dead_end.map(|(steps, unit)| Self::DeadEnd(steps, unit)).filter(will_do);
        let limit = match &dead_end {
            Some(why) if why.line_count() <= MOST_SHORT_LINES => WORTH_COMPARING,
            None if may_be_long => Rating::MAX,
            _ => HARDEST_SHORT,
        };
        let direct =
            Ladder::default().up_to(limit).way_to(Goal::Against(entry), position, &[], watch);
        let direct = direct.ok().map(Self::Steps).filter(will_do);
        // Of two as long, the first wins: it needs no supposing.
        let shortest = direct.into_iter().chain(dead_end).min_by_key(Self::length);
        shortest.unwrap_or(if may_be_long { Self::Search } else { Self::Long })
    }

    fn line_count(&self) -> usize {
        self.steps().iter().map(|step| 1 + step.details().len()).sum()
    }

    /// The steps of the reasoning, if it has any.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Steps(steps) | Self::DeadEnd(steps, _) => steps,
            Self::Clash | Self::Search | Self::Long => &[],
        }
    }

    /// In links of proof, of which a single has one, and so has a dead end.
    fn length(&self) -> usize {
        let links: usize = self.steps().iter().map(|step| step.proof().links()).sum();
        links + usize::from(matches!(self, Self::DeadEnd(..)))
    }
}
