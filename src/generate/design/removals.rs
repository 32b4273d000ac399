//! The fewest givens to take out of a puzzle that has no solution.
//!
//! Whatever is removed must include a member of every conflict. So the search finds one
//! conflict, tries each of its members in turn, and goes one level deeper each round.

use serde::Serialize;

use crate::board::{Cell, CellSet, Grid};
use crate::generate::dig::without;
use crate::search::{Searcher, Status};

/// About half a second. Only a grid with many faults at once uses it up.
const MAX_SEARCHES: u32 = 200_000;
/// A search under other rules takes about as long as this many classic ones.
const GENERAL_COST: u32 = 20;
/// More alternatives than anyone would read.
const MAX_SETS: usize = 50;

/// Ways to mend a puzzle, all of one size.
#[derive(Clone, Debug)]
pub(crate) struct Removals {
    /// Those that leave a single solution come first. Empty if the rules alone allow none.
    pub sets: Vec<Removal>,
    /// Whether it is proved that no smaller set will do.
    pub are_smallest: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Removal {
    pub cells: CellSet,
    /// What the puzzle has without them.
    pub status: Status,
}

impl Removals {
    pub(super) fn of(searcher: &Searcher, givens: &Grid) -> Self {
        if searcher.first(&Grid::EMPTY).is_none() {
            return Self { sets: Vec::new(), are_smallest: true };
        }
        let mut search = Search { searcher, givens, found: Vec::new(), searches: 0 };
        let mut size = 0;
        while search.found.is_empty() && !search.is_over() {
            size += 1;
            search.extend(CellSet::EMPTY, CellSet::EMPTY, size);
        }
        let mut are_smallest = true;
        if search.found.is_empty() {
            let greedy = search.greedy();
            are_smallest = greedy.len() == size;
            search.found.push(greedy);
        }
        let removal =
            |cells| Removal { cells, status: searcher.solve(&without(*givens, cells)).status() };
        let mut sets: Vec<Removal> = search.found.into_iter().map(removal).collect();
        sets.sort_by_key(|set| (set.status != Status::Unique, set.cells.first()));
        sets.truncate(MAX_SETS);
        Self { sets, are_smallest }
    }
}

struct Search<'a> {
    searcher: &'a Searcher,
    givens: &'a Grid,
    found: Vec<CellSet>,
    searches: u32,
}

impl Search<'_> {
    fn is_over(&self) -> bool {
        self.searches >= MAX_SEARCHES
    }

    fn is_solvable_without(&mut self, removed: CellSet) -> bool {
        self.searches += if self.searcher.rules().is_classic() { 1 } else { GENERAL_COST };
        !self.searcher.count(&without(*self.givens, removed), 0).complete
    }

    /// Finds the sets of `size` givens that include `removed` and none of `kept`.
    fn extend(&mut self, removed: CellSet, mut kept: CellSet, size: usize) {
        if self.is_solvable_without(removed) {
            return self.found.push(removed);
        }
        if removed.len() == size {
            return;
        }
        for cell in self.suspects(removed, kept) {
            if self.is_over() {
                return;
            }
            self.extend(removed.with(cell), kept, size);
            // Every set with this cell has now been seen.
            kept.insert(cell);
        }
    }

    /// A few givens, not among `kept`, of which one must go.
    fn suspects(&mut self, removed: CellSet, kept: CellSet) -> CellSet {
        let free = self.givens.filled() - removed - kept;
        let clashes = self.searcher.rules().clashes(&without(*self.givens, removed));
        let pairs = clashes.iter().map(|clash| CellSet::from_iter(clash.cells) & free);
        pairs.min_by_key(|pair| pair.len()).unwrap_or_else(|| {
            let innocent = free.iter().fold(removed, |gone, cell| {
                if self.is_solvable_without(gone.with(cell)) { gone } else { gone.with(cell) }
            });
            free - innocent
        })
    }

    /// A set with no member to spare: the givens that will not go back into an empty grid.
    fn greedy(&mut self) -> CellSet {
        let clashes = self.searcher.rules().clashes(self.givens);
        let mut cells: Vec<Cell> = self.givens.filled().iter().collect();
        cells.sort_by_key(|cell| clashes.iter().filter(|clash| clash.cells.contains(cell)).count());
        cells.into_iter().fold(self.givens.filled(), |removed, cell| {
            let fewer = removed.without(cell);
            if self.is_solvable_without(fewer) { fewer } else { removed }
        })
    }
}
