//! A killer's cages, from its dashes or its colours. Each cage has one sum, in its first cell, and
//! that settles the sides that are unclear.

use super::dashes::{Dashes, Outlines};
use super::fine_grid::FineGrid;
use super::groups::Groups;
use super::sides::Side;
use super::sums::Sums;
use super::tints::Tints;
use crate::board::{CellSet, RuleDoubt, RuleFix};

// Levels run from 0 for a side that looks open to 1 for one that looks like a wall. Set by trial.
/// A side below this is open even if that leaves a number inside a cage: the number is a note.
const PLAINLY_OPEN: f32 = 0.2;
/// A side above this is a wall even if that leaves a cage with no sum.
const PLAINLY_WALL: f32 = 0.9;
/// Two sides whose levels differ by less than this cannot be told apart.
const NEAR_TIE: f32 = 0.1;
/// A cell with no outline has less than this on all its own sides.
const NO_OUTLINE: f32 = 0.35;
/// Below this chance, a corner has no sum, however faint.
const NO_SUM: f32 = 0.05;
/// A number less clear than this is often the corner of an outline, and keeps a side shut only if
/// that is above this level.
const VAGUE_SUM: f32 = 0.5;
const LIKELY_WALL: f32 = 0.68;
/// A reading is believed if it has no more than one fault for this many cages.
const CAGES_PER_FAULT: usize = 4;

/// The cages of a grid, without their sums.
pub(crate) struct Cages {
    /// In the order of their first cells.
    pub(super) cells: Vec<CellSet>,
    pub(super) doubts: Vec<RuleDoubt>,
    /// How far inside its cell a dash is, in cells, if there are dashes.
    pub(super) inset: Option<f32>,
    /// How many cages lack a sum, and how many walls are in doubt.
    faults: usize,
}

impl Cages {
    /// The cages that agree best with where the sums stand, if any do.
    pub fn find(
        grid: &FineGrid,
        dashes: Option<&Dashes>,
        tints: &Tints,
        sums: &Sums,
        fixes: &[RuleFix],
    ) -> Option<Self> {
        let outlined = dashes.map(|dashes| {
            // Ink on one side alone is more often a pen's than a cage's.
            let level = |[a, b]: [f32; 2]| (2.0 * a.min(b) + a.max(b)) / 3.0;
            let levels = dashes.levels.iter().map(|&(side, both)| (side, level(both)));
            let caged = grid.cells() - without_outline(dashes, grid.cells() - sums.clear);
            Self::of_levels(grid.size(), caged, levels.collect(), sums, fixes)
        });
        let coloured = [tints.levels(), tints.levels_of_hue()]
            .map(|levels| Self::of_levels(grid.size(), grid.cells(), levels, sums, fixes));

        let is_believed = |cages: &Self| {
            cages.cells.len() >= grid.size() && cages.faults * CAGES_PER_FAULT <= cages.cells.len()
        };
        let outlined = outlined.filter(is_believed);
        let inset = dashes.filter(|_| outlined.is_some()).map(|dashes| dashes.inset);
        let readings = outlined.into_iter().chain(coloured.into_iter().filter(is_believed));
        readings.min_by_key(|cages| cages.faults).map(|best| Self { inset, ..best })
    }

    #[cfg(test)]
    pub(super) fn of_cells(cells: Vec<CellSet>) -> Self {
        Self { cells, doubts: Vec::new(), inset: None, faults: 0 }
    }

    fn of_levels(
        size: usize,
        caged: CellSet,
        mut levels: Vec<(Side, f32)>,
        sums: &Sums,
        fixes: &[RuleFix],
    ) -> Self {
        levels.retain(|(side, _)| side.cells().iter().all(|&cell| caged.contains(cell)));
        for (side, level) in &mut levels {
            *level = side.told(fixes).map_or(*level, f32::from);
        }
        levels.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut groups = Groups::new(size);
        // A side between cells that clearer ones have already joined decides nothing.
        let (mut deciding, mut rivals) = (Vec::new(), Vec::new());
        for &(side, level) in &levels {
            if !groups.are_apart(side.cells()) {
                continue;
            }
            deciding.push((side, level));
            // Of two groups that are joined, the later one no longer starts a cage.
            let later =
                side.cells().map(|cell| groups.of(cell).first()).into_iter().max().flatten();
            let limit = match later {
                Some(cell) if sums.clear.contains(cell) => PLAINLY_OPEN,
                Some(cell) if sums.corners[cell].presence() < NO_SUM => PLAINLY_WALL,
                Some(cell) if sums.corners[cell].clarity() < VAGUE_SUM => LIKELY_WALL,
                _ => 0.5,
            };
            if level >= limit {
                continue;
            }
            // Cells with no sum must join some cage. If the side that they cross is hardly more
            // open than another of theirs, the total cannot tell which was right.
            if let Some(cell) = later.filter(|_| level > PLAINLY_OPEN) {
                let own = groups.of(cell);
                let is_rival = |&&(other, its_level): &&(Side, f32)| {
                    (level..level + NEAR_TIE).contains(&its_level)
                        && other.cells().iter().any(|&cell| own.contains(cell))
                };
                rivals.extend(levels.iter().filter(is_rival).map(|&(other, _)| other));
            }
            groups.join(side.cells());
        }

        let cells = groups.among(caged);
        let doubt =
            |&(side, level): &(Side, f32)| side.doubt(level, groups.are_apart(side.cells()));
        let is_tied = |side: &Side| rivals.contains(side) && groups.are_apart(side.cells());
        let tied = |side: Side| {
            is_tied(&side).then(|| RuleDoubt::Wall { cells: side.cells(), wall: true })
        };
        let doubts: Vec<RuleDoubt> =
            deciding.iter().filter_map(|each| doubt(each).or_else(|| tied(each.0))).collect();
        let firsts: CellSet = cells.iter().filter_map(|cage| cage.first()).collect();
        let faults = (firsts - sums.numbered).len() + doubts.len();
        Self { cells, doubts, inset: None, faults }
    }
}

/// Those of `cells` that are in no cage: they have no dashes, where their neighbours do.
fn without_outline(dashes: &Dashes, cells: CellSet) -> CellSet {
    let is_bare = |&cell: &_| {
        let sides = dashes.levels.iter().filter_map(|(side, levels)| {
            let own = side.cells().iter().position(|&other| other == cell)?;
            Some((levels[own], levels[1 - own]))
        });
        let bare = || sides.clone().filter(|&(own, _)| own < NO_OUTLINE);
        // Where such cells are expected, a heavy line may have been taken for dashes.
        (dashes.outlines == Outlines::Lone || bare().count() == sides.clone().count())
            && bare().filter(|&(_, facing)| facing > 1.0 - NO_OUTLINE).count() >= 2
    };
    cells.iter().filter(is_bare).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Rules};
    use crate::recognize::kinds::sums::Corner;

    /// A 4×4 grid of level dominoes, in which the side after r1c1 and that under it have these
    /// levels.
    fn dominoes(inside: f32, wall: f32, fixes: &[RuleFix]) -> Cages {
        let cells = Rules::of_size(4).unwrap().cells();
        let corner = |cell: Cell| {
            Corner::holding(if cell.column().is_multiple_of(2) { &[(5, 1.0)] } else { &[] })
        };
        let sums = Sums::of(cells, &Vec::from_iter(cells.iter().map(corner)));
        let levels = Side::all(4).map(|side| match (side.is_upright, side.line, side.band) {
            (true, 1, 0) => (side, inside),
            (false, 1, 0) => (side, wall),
            (is_upright, line, _) => (side, f32::from(!is_upright || line == 2)),
        });
        Cages::of_levels(4, cells, levels.collect(), &sums, fixes)
    }

    #[test]
    fn the_places_of_the_sums_settle_unclear_sides() {
        let cages = dominoes(0.6, 0.4, &[]);
        assert!(cages.cells.iter().all(|cage| cage.len() == 2) && cages.doubts.is_empty());
    }

    #[test]
    fn a_cell_that_could_as_well_be_in_another_cage_is_asked_about() {
        let cells = Rules::of_size(4).unwrap().cells();
        let has_sum = |cell: Cell| cell.column().is_multiple_of(2);
        let corner = |cell| Corner::holding(if has_sum(cell) { &[(5, 1.0)] } else { &[] });
        let sums = Sums::of(cells, &Vec::from_iter(cells.iter().map(corner)));
        let doubts = |above: f32| {
            let levels = Side::all(4).map(|side| match (side.is_upright, side.line, side.band) {
                (true, 1, 1) => (side, 0.5),
                (false, 1, 1) => (side, above),
                (is_upright, line, _) => (side, f32::from(!is_upright || line == 2)),
            });
            Cages::of_levels(4, cells, levels.collect(), &sums, &[]).doubts
        };
        let pair = [Cell::at(0, 1), Cell::at(1, 1)];
        assert_eq!(doubts(0.55), [RuleDoubt::Wall { cells: pair, wall: true }]);
        assert_eq!(doubts(0.8), []);
    }

    #[test]
    fn a_side_that_was_taken_against_its_looks_is_in_doubt_until_the_user_speaks() {
        let cages = dominoes(0.8, 0.25, &[]);
        assert_eq!((cages.cells.len(), cages.doubts.len()), (8, 2));
        let fixes = ["r1c1-r1c2=open", "r1c1-r2c1=open"].map(|fix| fix.parse().unwrap());
        let cages = dominoes(0.8, 0.25, &fixes);
        assert_eq!(cages.cells[0].len(), 4);
    }
}
