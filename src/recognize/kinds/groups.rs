//! Cells that are joined, a pair at a time, into regions or cages.

use super::sides::Side;
use super::tints::Tints;
use crate::board::{Cell, CellSet, RuleFix};

/// For each cell, those that it has been joined with, itself included.
pub(super) struct Groups {
    of: [CellSet; 81],
    /// No region or cage has more cells than the grid has rows.
    largest: usize,
}

impl Groups {
    pub fn new(size: usize) -> Self {
        Self { of: std::array::from_fn(|n| Cell::from_index(n).into()), largest: size }
    }

    /// The patches of one colour. `None` if any has too many cells to be a region or a cage.
    pub fn of_one_colour(size: usize, tints: &Tints, fixes: &[RuleFix]) -> Option<Self> {
        let is_open = |&&(side, level): &&(Side, f32)| !side.told(fixes).unwrap_or(level > 0.5);
        let levels = tints.levels();
        let neighbours = || levels.iter().filter(is_open).map(|(side, _)| side.cells());
        let mut groups = Self::new(size);
        neighbours().for_each(|pair| groups.join(pair));
        let is_cut_up = neighbours().any(|pair| groups.are_apart(pair));
        (!is_cut_up).then_some(groups)
    }

    /// Joins what the full groups leave of `cells`, if that makes just one more.
    pub fn join_pieces(&mut self, cells: CellSet) {
        let pieces: CellSet = cells.iter().filter(|&c| self.of[c].len() < self.largest).collect();
        if pieces.len() == self.largest {
            pieces.iter().for_each(|cell| self.of[cell] = pieces);
        }
    }

    pub fn of(&self, cell: Cell) -> CellSet {
        self.of[cell]
    }

    /// Joins the groups of two cells, unless that would make one too large.
    pub fn join(&mut self, [one, other]: [Cell; 2]) {
        let joined = self.of[one] | self.of[other];
        if joined.len() <= self.largest {
            joined.iter().for_each(|cell| self.of[cell] = joined);
        }
    }

    pub fn are_apart(&self, [one, other]: [Cell; 2]) -> bool {
        !self.of[one].contains(other)
    }

    /// The groups that start among `cells`, in the order of their first cells.
    pub fn among(&self, cells: CellSet) -> Vec<CellSet> {
        let firsts = cells.iter().filter(|&cell| self.of[cell].first() == Some(cell));
        firsts.map(|cell| self.of[cell]).collect()
    }
}
