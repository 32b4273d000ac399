//! Cells that are joined, a pair at a time, into regions or cages.

use crate::board::{Cell, CellSet};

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
