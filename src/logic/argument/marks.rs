//! What to draw for a step, in terms that know no technique.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::proof::unit::{Unit, spread};

/// The cause of a step, to be drawn. Its effect is the step's placements and eliminations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// The houses that the reasoning is about.
    pub houses: Vec<House>,
    /// The cells that make the pattern. Some may be filled.
    pub cells: CellSet,
    /// The candidates that make the pattern.
    pub candidates: Vec<Candidate>,
    /// Parts of the pattern that each get their own colour, in the order in which the
    /// sentence names them: almost locked sets, the colours of a colouring, fins.
    pub sets: Vec<MarkedSet>,
    /// For a single, the placed digits that shut out the other possibilities.
    pub blockers: Vec<Blocker>,
    /// The links of a chain, in the order in which they are read.
    pub links: Vec<Link>,
    /// Where a supposition breaks down.
    pub dead_end: Option<Unit>,
}

/// The candidates for `digits` in `cells`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarkedSet {
    /// The cells.
    pub cells: CellSet,
    /// The digits. Not every cell need have every one.
    pub digits: DigitSet,
}

/// A placed digit, and the empty cells that it keeps that digit out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blocker {
    /// Where the digit stands.
    pub cell: Cell,
    /// The cells that it blocks. All of them share one house with it.
    pub blocked: CellSet,
}

/// A digit in a cell, or in one of a group of cells of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Node {
    /// One cell, or the group.
    pub cells: CellSet,
    /// The digit.
    pub digit: Digit,
}

/// One implication of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The cause.
    pub from: Node,
    /// The effect.
    pub to: Node,
    /// A strong link says that `from` is false, so `to` is true. A weak one says that
    /// `from` is true, so `to` is false.
    pub strong: bool,
}

impl Marks {
    /// These candidates, and their cells.
    pub(in crate::logic) fn of(candidates: impl IntoIterator<Item = Candidate>) -> Self {
        let mut candidates: Vec<Candidate> = candidates.into_iter().collect();
        candidates.sort_unstable();
        candidates.dedup();
        let cells = candidates.iter().map(|candidate| candidate.cell).collect();
        Self { cells, candidates, ..Self::default() }
    }
}

impl Node {
    pub(in crate::logic) fn candidates(self) -> impl Iterator<Item = Candidate> + Clone {
        spread(self.cells, self.digit)
    }

    /// Whether the two cannot both be true.
    #[inline]
    pub(in crate::logic) fn clashes_with(self, position: &Position, other: Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(position.common_peers(self.cells))
        } else {
            self.cells == other.cells && self.cells.single().is_some()
        }
    }
}

impl From<Candidate> for Node {
    fn from(candidate: Candidate) -> Self {
        Self { cells: candidate.cell.into(), digit: candidate.digit }
    }
}
