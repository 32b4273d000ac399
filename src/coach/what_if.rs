//! A digit by supposing, for a player who lacks the technique that would give it.

use crate::board::{Candidate, Cell, Position};
use crate::logic::{self, Step, Unit};

/// About as many digits as can be held in the head without writing them down.
const MOST_SINGLES: usize = 6;

/// Suppose a candidate: singles lead to a dead end. Without the candidate, there is a single.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WhatIf {
    pub(crate) supposed: Candidate,
    pub(crate) singles: Vec<Step>,
    pub(crate) dead_end: Unit,
    /// The single that is left.
    pub(crate) then: Step,
}

impl WhatIf {
    /// The shortest that gives a digit, in `cell` if one is wanted. Those against one of the
    /// `targets` come first, since they do the very job of the technique.
    pub(super) fn find(
        position: &Position,
        cell: Option<Cell>,
        targets: &[Candidate],
    ) -> Option<Self> {
        let open = position.empty_cells().iter().flat_map(|cell| {
            position.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit))
        });
        // A single that is there anyway owes nothing to a what-if.
        let anyway = logic::all_singles(position);
        let gives_digit = |single: &Step| {
            anyway.iter().all(|other| other.placements() != single.placements())
                && single.placements().iter().any(|at| cell.is_none_or(|cell| at.cell == cell))
        };
        let what_if = |supposed| {
            let mut without = position.clone();
            without.eliminate(supposed);
            let then = logic::all_singles(&without).into_iter().find(gives_digit)?;
            let (singles, dead_end) = logic::refute_by_singles(position, supposed)?;
            (singles.len() <= MOST_SINGLES).then_some(Self { supposed, singles, dead_end, then })
        };
        open.filter_map(what_if)
            .min_by_key(|it| (!targets.contains(&it.supposed), it.singles.len()))
    }
}
