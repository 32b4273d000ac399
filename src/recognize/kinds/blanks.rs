//! Spares the network most of a killer's cells, which are blank once its cages are rubbed out.

use crate::recognize::network::model::{Classifier, Cut, Output, Tile};
use crate::recognize::network::tiles::TILE;

/// The pixels left out along each side of a tile: its neighbours, and its lines.
const EDGE: usize = 8;
/// A tile is blank if no four pixels reach this share of the page's ink. Digits and notes do.
const MAX_DEPTH: f32 = 0.1;
/// One blank tile in this many is looked at all the same, and stands for those that follow it.
const SAMPLED: usize = 16;

/// A classifier that looks at few of the blank tiles.
pub(crate) struct SkippingBlanks<'a>(pub &'a dyn Classifier);

impl Classifier for SkippingBlanks<'_> {
    fn classify(&self, count: usize, cut: Cut<'_>, parallel: bool) -> Vec<Output> {
        let mut stand_ins: Vec<usize> = (0..count).collect();
        let blanks: Vec<usize> = (0..count).filter(|&n| is_blank(&cut(n))).collect();
        for run in blanks.chunks(SAMPLED) {
            run.iter().for_each(|&n| stand_ins[n] = run[0]);
        }
        let seen: Vec<usize> = (0..count).filter(|&n| stand_ins[n] == n).collect();
        let outputs = self.0.classify(seen.len(), &|n| cut(seen[n]), parallel);
        stand_ins.iter().map(|n| outputs[seen.partition_point(|other| other < n)].clone()).collect()
    }
}

fn is_blank(tile: &Tile) -> bool {
    let inner = || (EDGE..TILE - EDGE).step_by(2);
    let mut places = inner().flat_map(|y| inner().map(move |x| y * TILE + x));
    places.all(|n| (tile[n] + tile[n + 1] + tile[n + TILE] + tile[n + TILE + 1]) / 4.0 < MAX_DEPTH)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recognize::network::model::tests::Fake;

    #[test]
    fn each_marked_tile_is_looked_at_and_few_blank_ones() {
        let fake = Fake::saying(vec![1.0]);
        let cut = |n: usize| vec![if n < 5 { 0.2 } else { 0.0 }; TILE * TILE];
        assert_eq!(SkippingBlanks(&fake).classify(5 + 2 * SAMPLED, &cut, false).len(), 37);
        assert_eq!(fake.1.get(), 7);
    }
}
