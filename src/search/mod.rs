//! Brute force: whether a puzzle has a solution, how many it has, and what they are.
//!
//! ```
//! use gridlens::search::{self, Outcome};
//!
//! let puzzle = "\
//!     ..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
//!     .parse()?;
//! assert!(matches!(search::solve(&puzzle), Outcome::Unique(_)));
//! # Ok::<(), gridlens::Error>(())
//! ```
//!
//! The functions here are for classic puzzles. A [`Searcher`] does the same under any rules.

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "the instructions can be reached in no other way")]
mod avx2;
mod conflict;
mod engine;
mod general;
mod lanes;
mod searcher;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

pub(crate) use self::conflict::wrong_total;
pub use self::conflict::{Conflict, conflict};
use self::engine::{Cells, Visit};
pub use self::searcher::Searcher;
use crate::board::{Cell, DigitSet, Grid};

/// The digits allowed in each cell.
pub(crate) type Candidates = [DigitSet; 81];

/// Asked about every millisecond of a long search whether to go on.
pub(crate) type GoOn<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// What a search for two solutions finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is no solution. [`conflict`] says why.
    None,
    /// There is this solution and no other.
    Unique(Grid),
    /// There are these two solutions, and perhaps more.
    Multiple([Grid; 2]),
}

/// How many solutions a puzzle has, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// No solution.
    None,
    /// Exactly one.
    Unique,
    /// More than one.
    Multiple,
}

/// The result of counting solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How many were counted.
    pub count: u64,
    /// Whether that is all of them. If the limit ended the search, there is at least one more.
    pub complete: bool,
}

impl Outcome {
    /// The outcome without its grids.
    pub const fn status(&self) -> Status {
        match self {
            Self::None => Status::None,
            Self::Unique(_) => Status::Unique,
            Self::Multiple(_) => Status::Multiple,
        }
    }

    /// The solution, if there is exactly one.
    pub const fn unique(&self) -> Option<Grid> {
        match self {
            Self::Unique(solution) => Some(*solution),
            _ => None,
        }
    }

    /// Any solution.
    pub const fn any(&self) -> Option<Grid> {
        match self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple([solution, _]) => Some(*solution),
        }
    }
}

impl Count {
    /// The count in a word. A limit of 0 cannot tell one solution from several.
    pub const fn status(&self) -> Status {
        match (self.count, self.complete) {
            (0, true) => Status::None,
            (1, true) => Status::Unique,
            _ => Status::Multiple,
        }
    }
}

/// Solves a classic puzzle, and proves whether the solution is the only one.
pub fn solve(givens: &Grid) -> Outcome {
    Searcher::default().solve(givens)
}

/// A classic solution in which each cell takes one of its candidates.
pub(crate) fn first_within(candidates: &Candidates) -> Option<Grid> {
    Searcher::default().first_within(candidates)
}

/// About two seconds' counting. An empty grid has 6.7 × 10²¹ solutions, so there must be one.
pub(crate) const DEFAULT_LIMIT: u64 = 10_000_000;

/// Counts the solutions of a classic puzzle, up to `limit`.
pub fn count(givens: &Grid, limit: u64) -> Count {
    Searcher::default().count(givens, limit)
}

/// Hands up to `limit` solutions to `visit` until it breaks, in constant memory, and counts them.
///
/// The order is the same on every run and every processor.
pub fn list(givens: &Grid, limit: u64, visit: impl FnMut(&Grid) -> ControlFlow<()>) -> Count {
    Searcher::default().list(givens, limit, visit)
}

/// The digits that each cell takes over all the solutions, however many there are.
///
/// A cell with several is still open. With no solution, every set is empty.
pub fn possibilities(givens: &Grid) -> [DigitSet; 81] {
    Searcher::default().possibilities(givens)
}

/// A given's own digit in its cell, and all nine in an empty one.
pub(crate) fn candidates_of(givens: &Grid) -> Candidates {
    std::array::from_fn(|i| givens.get(Cell::from_index(i)).map_or(DigitSet::ALL, DigitSet::from))
}

/// Searches a classic puzzle with the fastest instructions that this processor has.
fn search(start: &Cells, visit: Visit) -> ControlFlow<()> {
    #[cfg(target_arch = "x86_64")]
    if let Some(flow) = avx2::search(start, visit) {
        return flow;
    }
    engine::search::<lanes::Portable>(start, visit)
}

fn stop_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
