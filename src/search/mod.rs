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

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "the instructions can be reached in no other way")]
mod avx2;
mod conflict;
mod engine;
mod lanes;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

pub use self::conflict::{Conflict, conflict};
use self::engine::{Cells, Visit};
use crate::board::{Cell, DigitSet, Grid};

/// The digits allowed in each cell.
pub(crate) type Candidates = [DigitSet; 81];

/// Solutions between two reports of progress: a few milliseconds' worth.
const PROGRESS_INTERVAL: u64 = 1 << 14;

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

/// Solves a puzzle, and proves whether the solution is the only one.
pub fn solve(givens: &Grid) -> Outcome {
    let mut outcome = Outcome::None;
    let _ = search(&Cells::of_givens(givens), &mut |solution| {
        outcome = match outcome {
            Outcome::Unique(first) => Outcome::Multiple([first, solution.grid()]),
            _ => Outcome::Unique(solution.grid()),
        };
        stop_if(outcome.status() == Status::Multiple)
    });
    outcome
}

/// A solution in which each cell takes one of its candidates, with no proof that it is alone.
pub(crate) fn first_within(candidates: &Candidates) -> Option<Grid> {
    let mut first = None;
    let _ = search(&Cells::of_candidates(candidates), &mut |solution| {
        first = Some(solution.grid());
        ControlFlow::Break(())
    });
    first
}

/// About two seconds' counting. An empty grid has 6.7 × 10²¹ solutions, so there must be one.
#[cfg(feature = "cli")]
pub(crate) const DEFAULT_LIMIT: u64 = 10_000_000;

/// Counts the solutions, up to `limit`.
pub fn count(givens: &Grid, limit: u64) -> Count {
    count_with_progress(givens, limit, |_| ControlFlow::Continue(()))
}

/// Like [`count`], telling `progress` the number so far every few milliseconds.
/// It may cancel the search, which leaves the count incomplete.
pub(crate) fn count_with_progress(
    givens: &Grid,
    limit: u64,
    mut progress: impl FnMut(u64) -> ControlFlow<()>,
) -> Count {
    let mut count = 0;
    let flow = search(&Cells::of_givens(givens), &mut |_| {
        stop_if(count == limit)?;
        if count > 0 && count % PROGRESS_INTERVAL == 0 {
            progress(count)?;
        }
        count += 1;
        ControlFlow::Continue(())
    });
    Count { count, complete: flow.is_continue() }
}

/// Hands each solution to `visit` until it breaks, in constant memory.
pub(crate) fn for_each(
    givens: &Grid,
    mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    search(&Cells::of_givens(givens), &mut |solution| visit(&solution.grid()))
}

/// Hands up to `limit` solutions to `visit` until it breaks, in constant memory, and counts them.
///
/// The order is the same on every run and every processor.
pub fn list(givens: &Grid, limit: u64, mut visit: impl FnMut(&Grid) -> ControlFlow<()>) -> Count {
    let mut count = 0;
    let flow = for_each(givens, |solution| {
        stop_if(count == limit)?;
        count += 1;
        visit(solution)
    });
    Count { count, complete: flow.is_continue() }
}

/// The digits that each cell takes over all the solutions, however many there are.
///
/// A cell with several is still open. With no solution, every set is empty.
pub fn possibilities(givens: &Grid) -> [DigitSet; 81] {
    let mut seen = [DigitSet::EMPTY; 81];
    let mut candidates = candidates_of(givens);
    for cell in Cell::all() {
        loop {
            let mut unseen = candidates;
            unseen[cell] -= seen[cell];
            let Some(solution) = first_within(&unseen) else { break };
            solution.digits().for_each(|(cell, digit)| seen[cell].insert(digit));
        }
        candidates[cell] = seen[cell];
    }
    seen
}

/// A given's own digit in its cell, and all nine in an empty one.
pub(crate) fn candidates_of(givens: &Grid) -> Candidates {
    std::array::from_fn(|i| givens.get(Cell::from_index(i)).map_or(DigitSet::ALL, DigitSet::from))
}

/// Searches with the fastest instructions that this processor has.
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
