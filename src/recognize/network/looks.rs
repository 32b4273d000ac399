//! Runs the network on the cells of a flat grid. Each run on a tile is a *look*. Looks are most of
//! the time that a photo takes, so each is remembered.

use image::GrayImage;

use super::model::{Classifier, Output};
use super::tiles::{Shift, Tiles};
use crate::board::{Cell, CellSet};

/// A flat grid, and the network's output for each cell that it has seen.
pub(crate) struct Looks<'a> {
    pub tiles: Tiles<'a>,
    classifier: &'a dyn Classifier,
    parallel: bool,
    taken: [Option<Output>; 81],
}

impl<'a> Looks<'a> {
    pub fn new(classifier: &'a dyn Classifier, flat: &'a GrayImage, parallel: bool) -> Self {
        Self { tiles: Tiles::new(flat), classifier, parallel, taken: [const { None }; 81] }
    }

    /// How many threads look.
    pub fn threads(&self) -> usize {
        1 + usize::from(self.parallel)
    }

    /// The outputs for these cells.
    pub fn at(&mut self, cells: &[Cell]) -> Vec<Output> {
        let new: CellSet = cells.iter().copied().filter(|&c| self.taken[c].is_none()).collect();
        let views: Vec<(Cell, Shift)> = new.iter().map(|cell| (cell, (0, 0))).collect();
        for ((cell, _), output) in views.iter().zip(self.shifted(&views)) {
            self.taken[*cell] = Some(output);
        }
        cells.iter().filter_map(|&cell| self.taken[cell].clone()).collect()
    }

    /// The outputs for tiles whose ink is `gain` times as deep.
    pub fn with_more_contrast(&self, cells: CellSet, gain: f32) -> Vec<Output> {
        let (tiles, cells) = (self.tiles.with_more_contrast(gain), Vec::from_iter(cells));
        self.classifier.classify(cells.len(), &|n| tiles.cut(cells[n], (0, 0)), self.parallel)
    }

    /// The outputs for tiles that are cut a little aside.
    pub fn shifted(&self, views: &[(Cell, Shift)]) -> Vec<Output> {
        let tiles = &self.tiles;
        let cut = |n: usize| tiles.cut(views[n].0, views[n].1);
        self.classifier.classify(views.len(), &cut, self.parallel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recognize::network::model::CELL;
    use crate::recognize::network::model::tests::{Fake, assert_near, fixture, rows};
    use crate::recognize::network::output::SCORES;

    #[test]
    fn tiles_and_scores_are_those_of_training() {
        let (flat, cells) = (fixture(), Vec::from_iter(Cell::all()));
        let mut looks = Looks::new(&*CELL, &flat, false);
        let expected = rows(include_str!("../../../models/fixture.txt"));
        assert_eq!(expected.len(), 81);
        for (cell, output) in Cell::all().zip(looks.at(&cells)) {
            let tile = looks.tiles.cut(cell, (0, 0));
            let sum: f32 = tile.iter().enumerate().map(|(n, x)| x * (n % 97) as f32 / 97.0).sum();
            assert_near(&[&[sum], &output[..SCORES]].concat(), &expected[cell.index()]);
        }
    }

    #[test]
    fn a_cell_is_looked_at_once() {
        let (flat, cells, fake) = (fixture(), Vec::from_iter(Cell::all()), Fake::saying(vec![]));
        let mut looks = Looks::new(&fake, &flat, false);
        looks.at(&cells[10..20]);
        assert_eq!(looks.at(&cells).len(), 81);
        assert_eq!(fake.1.get(), 81);
    }
}
