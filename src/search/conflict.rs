//! Why a puzzle has no solution.

use super::{Outcome, Searcher, candidates_of, stop_if};
use crate::board::{CellSet, Clash, Grid, House, Rules};

/// How long to try whether a conflict can do without a member, in questions whether to go on:
/// about a fiftieth of a second. With fewer cages, a killer can be far harder to refute.
const PATIENCE: u32 = 20;

/// The reason that a puzzle has no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// Givens that cannot all be right.
    ///
    /// With clashes, the cells of those. Otherwise a set that has no solution by
    /// itself, and in a classic puzzle has one as soon as any of its members is left out.
    pub cells: CellSet,
    /// The equal digits that see each other. Empty if the fault lies deeper.
    pub clashes: Vec<Clash>,
    /// The cages that cannot all add up, with those givens. If there are neither, the houses
    /// cannot be filled at all.
    pub cages: Vec<House>,
    /// Where the sums have the wrong total: each cage that leaves a solution if it alone makes up
    /// for that, with its new sum.
    pub(crate) mended: Vec<(House, u32)>,
}

impl Conflict {
    /// The givens, and the cells of the cages.
    pub(crate) fn area(&self) -> CellSet {
        self.cages.iter().fold(self.cells, |cells, cage| cells | cage.cells())
    }
}

/// What the sums come to and what they should, if cages cover the grid and those differ. It is
/// the plainest sign of a miscopied sum.
pub(crate) fn wrong_total(rules: &Rules) -> Option<[usize; 2]> {
    let caged: usize = rules.cages().iter().map(|cage| cage.cells().len()).sum();
    let total: usize = rules.cages().iter().map(|cage| usize::from(cage.total())).sum();
    let wanted = rules.size() * rules.digits().total();
    (caged == rules.cells().len() && total != wanted).then_some([total, wanted])
}

/// Why the `givens` of a classic puzzle have no solution; `None` if they have one.
pub fn conflict(givens: &Grid) -> Option<Conflict> {
    Searcher::default().conflict(givens)
}

impl Searcher {
    /// Why `givens` have no solution; `None` if they have one.
    pub fn conflict(&self, givens: &Grid) -> Option<Conflict> {
        let (clashes, cages) = (self.rules().clashes(givens), self.rules().broken_cages(givens));
        if !clashes.is_empty() {
            let cells = clashes.iter().flat_map(|clash| clash.cells).collect();
            return Some(Conflict { cells, clashes, ..Conflict::default() });
        }
        if !cages.is_empty() {
            let caged: CellSet = cages.iter().flat_map(|cage| cage.cells()).collect();
            return Some(Conflict { cells: caged & givens.filled(), cages, ..Conflict::default() });
        }
        self.first(givens).is_none().then(|| {
            let all = givens.filled();
            let cells = all.iter().fold(all, |kept, cell| {
                let fewer = kept.without(cell);
                if self.soon_refutes(&givens.only(fewer)) { fewer } else { kept }
            });
            let cages = self.cages_against(&givens.only(cells));
            Conflict { cells, clashes, cages, mended: self.mended(givens) }
        })
    }

    fn mended(&self, givens: &Grid) -> Vec<(House, u32)> {
        let Some([total, wanted]) = wrong_total(self.rules()) else { return Vec::new() };
        let mend = |&cage: &House| {
            let sum = (usize::from(cage.total()) + wanted).checked_sub(total)? as u32;
            let sum_of = |it: &House| if *it == cage { sum } else { it.total().into() };
            let cages = self.rules().cages().iter().map(|it| (sum_of(it), it.cells()));
            let searcher = self.under(&self.rules().with_cages(cages).ok()?);
            searcher.find_soon(givens, 1, PATIENCE)?.any().map(|_| (cage, sum))
        };
        self.rules().cages().iter().filter_map(mend).collect()
    }

    fn cages_against(&self, givens: &Grid) -> Vec<House> {
        let mut kept = self.rules().cages().to_vec();
        for cage in self.rules().cages() {
            let others = kept.iter().filter(|other| *other != cage);
            let fewer = self.rules().with_cages(others.map(|it| (it.total().into(), it.cells())));
            if fewer.is_ok_and(|rules| self.under(&rules).soon_refutes(givens)) {
                kept.retain(|other| other != cage);
            }
        }
        kept
    }

    fn soon_refutes(&self, givens: &Grid) -> bool {
        self.find_soon(givens, 1, PATIENCE) == Some(Outcome::None)
    }

    /// Like [`Searcher::find`], but gives up after `patience` thousandths of a second or so.
    /// That is counted in guesses, so the answer is the same on every machine.
    pub(crate) fn find_soon(
        &self,
        givens: &Grid,
        wanted: u8,
        mut patience: u32,
    ) -> Option<Outcome> {
        self.find(&candidates_of(givens), wanted, &mut || {
            patience -= 1;
            stop_if(patience == 0)
        })
    }
}
