//! Reads a killer's cages and sums, in one way after another until they have a solution.

use super::examiner::Examiner;
use super::refusal::Refusal;
use crate::recognize::kinds::{
    Cages, Dashes, Erasure, FineGrid, Outlines, Regions, Sums, Tints, settle_sums, with_sums_raised,
};

/// This many numbers with an operator make a KenKen; one or two may be misread. Set by trial.
const SOME_OPERATORS: usize = 3;
/// A grid with doubts about more than one cage in this many is not worth asking about.
const CAGES_PER_DOUBT: usize = 2;

/// A killer whose rules have been read, and whose digits have not.
pub(super) struct Killer {
    /// Upright.
    pub grid: FineGrid,
    pub erasure: Erasure,
    pub tints: Tints,
    pub rules: Regions,
}

/// A reading, and whether its cages have a solution.
type Attempt = (Killer, bool);

impl Killer {
    /// `None` if the grid has no numbers in the corners of its cells.
    pub fn find(examiner: Examiner<'_>, grid: &FineGrid) -> Option<Result<Self, Refusal>> {
        let found = Self::as_usual(examiner, grid);
        if matches!(found, Some(Ok(_) | Err(Refusal::UnknownRules))) {
            return found;
        }
        let raised = with_sums_raised(examiner.photo, grid).and_then(|raised| {
            Self::attempt(examiner, &raised, None, &Sums::read(&raised, examiner.parallel))
        });
        raised.filter(|&(_, is_solvable)| is_solvable).map(|(killer, _)| Ok(killer)).or(found)
    }

    /// With each sum at the top left of its cage.
    fn as_usual(examiner: Examiner<'_>, grid: &FineGrid) -> Option<Result<Self, Refusal>> {
        let (grid, sums) = Sums::find(grid, examiner.parallel)?;
        if sums.numbered.len() < grid.size() {
            return None;
        }
        let operators = sums.with_operators().len();
        if operators >= SOME_OPERATORS && 5 * operators >= sums.numbered.len() {
            return Some(Err(Refusal::UnknownRules));
        }
        let faults = |(killer, is_solvable): &Attempt| (!is_solvable, killer.rules.doubts.len());
        let mut best: Option<Attempt> = None;
        for outlines in [Outlines::Paired, Outlines::Lone] {
            let attempt = Self::with_outlines(examiner, &grid, &sums, outlines);
            best = best.into_iter().chain(attempt).min_by_key(faults);
            if best.as_ref().is_some_and(|&(_, is_solvable)| is_solvable) {
                break;
            }
        }
        Some(best.map(|(killer, _)| killer).ok_or(Refusal::Killer))
    }

    fn with_outlines(
        examiner: Examiner<'_>,
        grid: &FineGrid,
        sums: &Sums,
        outlines: Outlines,
    ) -> Option<Attempt> {
        let dashes = Dashes::find(grid, sums, outlines);
        let Some(map) = dashes.as_ref().and_then(|dashes| dashes.mended_mesh(grid)) else {
            return Self::attempt(examiner, grid, dashes.as_ref(), sums);
        };
        let mended = FineGrid::new(examiner.pyramid, &map);
        let sums = Sums::read(&mended, examiner.parallel);
        Self::attempt(examiner, &mended, Dashes::find(&mended, &sums, outlines).as_ref(), &sums)
    }

    fn attempt(
        Examiner { photo, fixes, .. }: Examiner<'_>,
        grid: &FineGrid,
        dashes: Option<&Dashes>,
        sums: &Sums,
    ) -> Option<Attempt> {
        let tints = Tints::new(photo, grid);
        let cages = Cages::find(grid, dashes, &tints, sums, fixes)?;
        // Dashes add to the weight of the lines, so the usual boxes are tried first.
        let drawn = std::iter::once_with(|| Regions::drawn(grid, &tints, &[])).flatten();
        let mut readings = Regions::usual(grid.size())
            .into_iter()
            .chain(drawn.filter(|regions| regions.rules.is_jigsaw()))
            .filter_map(|regions| settle_sums(&regions.rules, &cages, sums, fixes));
        let first = readings.next()?;
        let settled = if first.is_solvable {
            first
        } else {
            readings.find(|s| s.is_solvable).unwrap_or(first)
        };
        if settled.doubts.len() * CAGES_PER_DOUBT > settled.rules.cages().len() {
            return None;
        }
        let erasure = Erasure::of_cages(grid, &cages, sums);
        let rules = Regions { rules: settled.rules, doubts: settled.doubts };
        Some((Self { grid: grid.clone(), erasure, tints, rules }, settled.is_solvable))
    }
}
