//! Why a puzzle has no solution.

use super::{candidates_of, first_within};
use crate::board::{CellSet, Clash, Grid};

/// The reason that a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// Givens that cannot all be right.
    ///
    /// With clashes, the cells of those. Otherwise a set that has no solution by
    /// itself, and has one as soon as any of its members is left out.
    pub cells: CellSet,
    /// The equal digits that see each other. Empty if the fault lies deeper.
    pub clashes: Vec<Clash>,
}

/// Why `givens` have no solution; `None` if they have one.
pub fn conflict(givens: &Grid) -> Option<Conflict> {
    let clashes = givens.clashes();
    if !clashes.is_empty() {
        let cells = clashes.iter().flat_map(|clash| clash.cells).collect();
        return Some(Conflict { cells, clashes });
    }
    let impossible = |cells| first_within(&candidates_of(&givens.only(cells))).is_none();
    let all = givens.filled();
    impossible(all).then(|| {
        let cells = all.iter().fold(all, |kept, cell| {
            if impossible(kept.without(cell)) { kept.without(cell) } else { kept }
        });
        Conflict { cells, clashes }
    })
}
