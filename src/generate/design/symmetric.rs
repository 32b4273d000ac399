//! The advice for a draft whose givens form a pattern: clues come and go in whole groups.

use serde::Serialize;

use super::removals::Removal;
use crate::board::{Candidate, CellSet, Grid};
use crate::generate::Symmetry;
use crate::generate::dig::{is_unique, thinned, without};
use crate::search::{Searcher, Status};

/// Enough to give the setter a choice.
const ALTERNATIVES: usize = 8;
/// Fewer givens than this are symmetric by chance as often as by design.
const MIN_PATTERN: usize = 4;

/// Changes that keep a draft's symmetry. Each list holds alternatives.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Symmetric {
    #[serde(serialize_with = "by_name")]
    pub symmetry: Symmetry,
    /// Each leaves one solution, where there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub additions: Vec<Vec<Candidate>>,
    /// Each mends a draft that has no solution, or can be spared by a sound one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removals: Vec<Removal>,
    /// Givens that a sound draft can spare all together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removable: Option<CellSet>,
}

fn by_name<S: serde::Serializer>(symmetry: &Symmetry, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(symmetry.name())
}

impl Symmetric {
    /// No advice yet, and the groups of cells; or `None` if the givens have no pattern.
    fn start(searcher: &Searcher, givens: &Grid) -> Option<(Self, Vec<CellSet>)> {
        let cells = Some(givens.filled()).filter(|cells| cells.len() >= MIN_PATTERN)?;
        let (symmetry, orbits) = Symmetry::of(cells, searcher.rules())?;
        let (additions, removals) = (Vec::new(), Vec::new());
        Some((Self { symmetry, additions, removals, removable: None }, orbits))
    }

    /// Widens each of the smallest `removals` to whole groups.
    pub(super) fn mending(
        searcher: &Searcher,
        givens: &Grid,
        removals: &[Removal],
    ) -> Option<Self> {
        let (advice, orbits) = Self::start(searcher, givens)?;
        let widen = |removal: &Removal| {
            let cells = union(touching(&orbits, removal.cells));
            Removal { cells, status: searcher.solve(&without(*givens, cells)).status() }
        };
        let mut removals: Vec<Removal> = removals.iter().map(widen).collect();
        removals.sort_by_cached_key(|set| {
            (set.status != Status::Unique, set.cells.len(), Vec::from_iter(set.cells))
        });
        removals.dedup_by_key(|set| set.cells);
        Some(Self { removals, ..advice })
    }

    /// Widens each of the `additions` to whole groups, less any that are then needless.
    pub(super) fn completing(
        searcher: &Searcher,
        givens: &Grid,
        additions: &[Vec<Candidate>],
    ) -> Option<Self> {
        let (advice, orbits) = Self::start(searcher, givens)?;
        let widen = |clues: &Vec<Candidate>| {
            let clues: Grid = clues.iter().map(|clue| (clue.cell, clue.digit)).collect();
            let solution = searcher.solve(&givens.merged(&clues)).unique()?;
            let groups = touching(&orbits, clues.filled());
            let fuller = givens.merged(&solution.only(union(groups.clone())));
            let added = thinned(searcher, fuller, groups).only(!givens.filled());
            Some(added.digits().map(|(cell, digit)| Candidate::new(cell, digit)).collect())
        };
        let mut additions: Vec<Vec<Candidate>> = additions.iter().filter_map(widen).collect();
        additions.sort_by_key(|clues| (clues.len(), clues.clone()));
        additions.dedup();
        additions.truncate(ALTERNATIVES);
        Some(Self { additions, ..advice })
    }

    /// The groups that a sound draft can do without.
    pub(super) fn thinning(searcher: &Searcher, givens: &Grid) -> Option<Self> {
        let (advice, orbits) = Self::start(searcher, givens)?;
        let is_spare = |&group: &CellSet| is_unique(searcher, &without(*givens, group));
        let spare: Vec<CellSet> = touching(&orbits, givens.filled()).filter(is_spare).collect();
        let removable =
            Some(givens.differences(&thinned(searcher, *givens, spare.iter().copied())));
        let removal = |cells| Removal { cells, status: Status::Unique };
        Some(Self { removals: spare.into_iter().map(removal).collect(), removable, ..advice })
    }

    /// The givens that some removal takes out.
    pub(super) fn removed(&self) -> CellSet {
        union(self.removals.iter().map(|removal| removal.cells))
    }
}

fn touching(orbits: &[CellSet], cells: CellSet) -> impl Iterator<Item = CellSet> + Clone {
    orbits.iter().copied().filter(move |orbit| orbit.intersects(cells))
}

fn union(groups: impl Iterator<Item = CellSet>) -> CellSet {
    groups.fold(CellSet::EMPTY, |all, group| all | group)
}
