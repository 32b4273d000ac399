//! The order in which the entries were written, where a game's history tells it.

use super::Check;
use super::causes;
use super::judge::Judgement;
use crate::board::{Cell, CellSet, Grid, Sheet};
use crate::search::Searcher;

/// For each cell, the move that wrote its entry. Those that were there from the start have 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Turns(pub(crate) Vec<usize>);

impl Turns {
    /// `earlier` holds the entries after each move before the present one, oldest first.
    pub(crate) fn of(earlier: &[Grid], now: &Grid) -> Self {
        let last_other = |cell| earlier.iter().rposition(|then| then.get(cell) != now.get(cell));
        Self(Cell::all().map(|cell| last_other(cell).map_or(0, |index| index + 1)).collect())
    }

    pub(super) fn at(&self, cell: Cell) -> usize {
        self.0.get(cell.index()).copied().unwrap_or(0)
    }

    /// Those of `cells` that nothing else among them is known to precede.
    pub(super) fn earliest(&self, cells: CellSet) -> CellSet {
        let first = cells.iter().map(|cell| self.at(cell)).min();
        cells.iter().filter(|&cell| Some(self.at(cell)) == first).collect()
    }
}

impl Check {
    /// Sorts the mistakes of `sheet` into causes and consequences again, so that none follows
    /// from one that was written after it.
    pub(crate) fn put_in_order(&mut self, sheet: &Sheet, turns: &Turns) {
        let wrong = self.mistake_cells();
        let earliest = turns.earliest(wrong);
        if earliest == wrong {
            return;
        }
        let entries = sheet.entries.only(!sheet.uncertain());
        let searcher = Searcher::new(&sheet.rules);
        let outcome = searcher.solve(&sheet.givens);
        let Some(judgement) = Judgement::new(&searcher, &sheet.givens, &outcome, &entries) else {
            return;
        };
        let families = causes::families(&judgement, turns);
        for mistake in &mut self.mistakes {
            let family = families.iter().find(|family| family.followers.contains(mistake.cell));
            mistake.follows_from = family.map(|family| family.first);
            mistake.could_be_first = family.is_some_and(|f| f.also_first.contains(mistake.cell));
        }
        self.written_first = earliest.single();
    }
}
