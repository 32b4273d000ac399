//! Advice for someone who sets a puzzle by adding and removing digits.

mod additions;
mod conflict;
mod removals;
mod sentences;
mod symmetric;

use serde::ser::SerializeMap;

pub(crate) use self::conflict::tell_conflict;
use self::removals::Removals;
pub(crate) use self::sentences::counted;
use self::symmetric::Symmetric;
use super::dig::{is_unique, thinned, without};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid, Position, heads};
use crate::logic::{self, Grade, Ladder, Watch};
use crate::search::{Conflict, Count, Outcome, Searcher, Status};
use crate::wording::Message;

/// Beyond this, the number of solutions tells a setter nothing but "many".
const COUNT_LIMIT: u64 = 100_000;

/// What a draft of a puzzle lacks, or could do without. Where its givens form a pattern, it is
/// the `symmetric` advice that people are shown.
#[derive(Clone, Debug)]
pub(crate) enum Design {
    /// No solution.
    Broken {
        conflict: Conflict,
        removals: Removals,
        /// What is wrong with the rules, where no removal would help.
        reasons: Vec<Message>,
        symmetric: Option<Symmetric>,
    },
    /// Several solutions.
    Open {
        count: Count,
        /// The digits that each cell takes over all of them.
        possibilities: [DigitSet; 81],
        /// Alternatives, each of which leaves one solution. Never empty.
        additions: Vec<Vec<Candidate>>,
        symmetric: Option<Symmetric>,
    },
    /// One solution.
    Sound {
        /// The givens of which any one can go.
        redundant: CellSet,
        /// Some of those that can all go together.
        removable: CellSet,
        grade: Option<Grade>,
        symmetric: Option<Symmetric>,
    },
}

impl Design {
    pub(crate) fn of(
        searcher: &Searcher,
        givens: &Grid,
        ladder: &Ladder,
        watch: Watch<'_>,
    ) -> Self {
        match searcher.solve(givens) {
            Outcome::None => {
                let conflict = searcher.conflict(givens).unwrap_or_default();
                let removals = Removals::of(searcher, givens);
                let symmetric = Symmetric::mending(searcher, givens, &removals.sets)
                    .filter(|_| !removals.sets.is_empty());
                let reasons = if removals.sets.is_empty() {
                    tell_conflict(&conflict, searcher.rules())
                } else {
                    Vec::new()
                };
                Self::Broken { conflict, removals, reasons, symmetric }
            }
            Outcome::Multiple(_) => {
                let possibilities = searcher.possibilities(givens);
                let additions = additions::of(searcher, givens, &possibilities);
                let symmetric = Symmetric::completing(searcher, givens, &additions);
                let count = searcher.count(givens, COUNT_LIMIT);
                Self::Open { count, possibilities, additions, symmetric }
            }
            Outcome::Unique(solution) => {
                let start = Position::under(searcher.rules(), givens);
                let is_spare = |&cell: &Cell| is_unique(searcher, &without(*givens, cell.into()));
                let redundant: CellSet = givens.filled().iter().filter(is_spare).collect();
                let removable = givens.differences(&thinned(
                    searcher,
                    *givens,
                    redundant.iter().map(Into::into),
                ));
                Self::Sound {
                    redundant,
                    removable,
                    grade: logic::grade_of_sound(&start, solution, ladder, watch),
                    symmetric: Symmetric::thinning(searcher, givens),
                }
            }
        }
    }

    pub(crate) fn status(&self) -> Status {
        match self {
            Self::Broken { .. } => Status::None,
            Self::Open { .. } => Status::Multiple,
            Self::Sound { .. } => Status::Unique,
        }
    }

    pub(crate) fn grade(&self) -> Option<&Grade> {
        match self {
            Self::Sound { grade, .. } => grade.as_ref(),
            _ => None,
        }
    }

    pub(crate) fn symmetric(&self) -> Option<&Symmetric> {
        let (Self::Broken { symmetric, .. }
        | Self::Open { symmetric, .. }
        | Self::Sound { symmetric, .. }) = self;
        symmetric.as_ref()
    }

    /// The cells to point at: givens to remove, cells that are open, or givens to spare.
    pub(crate) fn cells(&self) -> CellSet {
        match self {
            Self::Broken { conflict, removals, .. } if removals.sets.is_empty() => conflict.area(),
            Self::Broken { symmetric: Some(advice), .. }
            | Self::Sound { symmetric: Some(advice), .. } => advice.removed(),
            Self::Broken { removals, .. } => {
                removals.sets.iter().fold(CellSet::EMPTY, |all, set| all | set.cells)
            }
            Self::Open { possibilities, .. } => {
                Cell::all().filter(|&cell| possibilities[cell].len() > 1).collect()
            }
            Self::Sound { redundant, .. } => *redundant,
        }
    }

    /// Its fields in a report, but for those of the grade.
    pub(crate) fn write_fields<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        if let Some(advice) = self.symmetric() {
            map.serialize_entry("symmetric", advice)?;
        }
        match self {
            Self::Broken { conflict, removals, .. } => {
                map.serialize_entry("conflict", &conflict.cells)?;
                if let Some(cages) = heads(&conflict.cages).nonempty() {
                    map.serialize_entry("conflict_cages", &cages)?;
                }
                map.serialize_entry("removals", &removals.sets)?;
                map.serialize_entry("smallest", &removals.are_smallest)
            }
            Self::Open { count, possibilities, additions, .. } => {
                let open = self.cells().iter().map(|cell| (cell, possibilities[cell]));
                map.serialize_entry("count", &count.count)?;
                map.serialize_entry("complete", &count.complete)?;
                map.serialize_entry("open", &open.collect::<std::collections::BTreeMap<_, _>>())?;
                map.serialize_entry("additions", additions)
            }
            Self::Sound { redundant, removable, .. } => {
                map.serialize_entry("redundant", redundant)?;
                map.serialize_entry("removable", removable)
            }
        }
    }
}
