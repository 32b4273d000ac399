//! A second opinion on handwriting, and the digits of notes, from a larger tile and a network of
//! its own. `models/train/close_tiles.py` prepares the tile the same way, to the number.

use std::ops::Range;

use image::GrayImage;

use super::readings::Cells;
use crate::board::{Cell, CellSet};
use crate::recognize::network::model::{CLOSE, Classifier, Tile};
use crate::recognize::network::output::{CellReading, Content};
use crate::recognize::network::tiles::{darkness, levels, paper_of, side_by_side};
use crate::recognize::statistics::{sigmoid, softmax};
use crate::recognize::weights::WEIGHTS;
use crate::vision::GridMap;
use crate::vision::find::Pyramid;

/// The sides of a cell and of its tile, in pixels. A note is then about 16 high.
const CELL: u32 = 56;
const TILE: usize = 64;
/// Grid lines stay this far from the tile's edge, even under a loose mesh.
const INSET: usize = 12;
/// Below this contrast there is no ink to stretch.
const MIN_CONTRAST: f32 = 0.06;

// The scores, as `models/train/close_network.py` lays them out. The value 0 means notes.
const VALUE: Range<usize> = 0..10;
const NOTES: Range<usize> = 10..19;

/// Handwriting that the first network reads more surely than this needs no second opinion.
const BEYOND_DOUBT: f32 = 0.999;
/// How much each network's log odds count, in telling notes from an entry: more than a half, since
/// their faults differ.
const WEIGHT: f32 = 0.55;

/// An upright grid in its photo, from which tiles are cut.
#[derive(Clone, Copy)]
pub(crate) struct CloseUps<'a> {
    pub pyramid: &'a Pyramid<'a>,
    pub map: &'a GridMap,
    pub is_inverted: bool,
}

impl CloseUps<'_> {
    /// Reads again the cells that a player has written in, and says which they were.
    pub fn look(self, cells: &mut Cells, parallel: bool) -> CellSet {
        let wanted = cells.matching(is_worth_a_look);
        if !wanted.is_empty() {
            let listed = Vec::from_iter(wanted);
            let outputs = CLOSE.classify(listed.len(), &|n| self.cut(listed[n]), parallel);
            for (cell, scores) in wanted.iter().zip(outputs) {
                reconsider(&mut cells.readings[cell], &scores);
            }
        }
        wanted
    }

    /// The network's log odds for each digit in one cell.
    pub fn digit_scores(self, cell: Cell) -> Vec<f32> {
        CLOSE.classify(1, &|_| self.cut(cell), false).concat()[VALUE][1..].to_vec()
    }

    /// The tiles of `cells` exactly as the network is given them.
    pub fn model_input(self, cells: CellSet) -> GrayImage {
        side_by_side(TILE, cells.iter().map(|cell| (cell, self.cut(cell))))
    }

    fn cut(self, cell: Cell) -> Tile {
        let mut pixels = self.pyramid.flatten_cell(self.map, cell, CELL, (TILE as u32 - CELL) / 2);
        if self.is_inverted {
            image::imageops::invert(&mut pixels);
        }
        prepare(&pixels)
    }
}

fn is_worth_a_look(reading: &CellReading) -> bool {
    let is_handwriting = reading.digit().is_some() && reading.hand > 0.0;
    let is_open =
        reading.has_notes > 0.5 || (is_handwriting && reading.confidence() < BEYOND_DOUBT);
    is_open && reading.chance_of(Content::Ordinary) > 0.5
}

/// Paper becomes 0, and the tile's own deepest ink 1, which brings faint pencil out.
fn prepare(pixels: &GrayImage) -> Tile {
    let rows = pixels.as_raw().chunks_exact(TILE).skip(INSET).take(TILE - 2 * INSET);
    let inner = rows.flat_map(|row| &row[INSET..TILE - INSET]);
    let paper = paper_of(inner.clone());
    let extremes = [inner.clone().min(), inner.max()].into_iter().flatten();
    let contrast = extremes.map(|&pixel| darkness(pixel, paper).abs()).fold(MIN_CONTRAST, f32::max);
    let levels = levels(paper, contrast);
    pixels.iter().map(|&pixel| levels[usize::from(pixel)]).collect()
}

/// Joins the two opinions on what the ink is. Whether there is any is left to the first: a tile
/// that is stretched to its own contrast cannot tell a rubbed-out ghost from an entry.
fn reconsider(reading: &mut CellReading, scores: &[f32]) {
    let mut inked = reading.values;
    inked[0] = reading.has_notes.min(reading.values[0]);
    let is_inked: f32 = inked.iter().sum();
    let joined = |first: f32, close: f32| -> [f32; 10] {
        std::array::from_fn(|n| {
            first * inked[n].max(f32::MIN_POSITIVE).ln() + close * scores[VALUE][n]
        })
    };
    let is_notes = softmax::<10>(&joined(WEIGHT, WEIGHT))[0];
    let digits: [f32; 9] = softmax(&joined(WEIGHTS.first_look, WEIGHTS.close_look)[1..]);

    reading.has_notes = is_inked * is_notes;
    reading.values[0] = reading.has_notes + (1.0 - is_inked).max(0.0);
    reading.values[1..].copy_from_slice(&digits.map(|chance| chance * is_inked * (1.0 - is_notes)));
    reading.notes = std::array::from_fn(|n| sigmoid(scores[NOTES][n]));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Digit;
    use crate::recognize::network::model::tests::{assert_near, fixture, rows};
    use crate::recognize::network::output::{FEATURES, SCORES};

    #[test]
    fn tiles_and_scores_are_those_of_training() {
        let (picture, side) = (fixture(), TILE as u32);
        let square = |at: u32| image::imageops::crop_imm(&picture, at, at, side, side).to_image();
        let expected = rows(include_str!("../../../models/close-fixture.txt"));
        let found = CLOSE.classify(7, &|n| prepare(&square(40 * n as u32)), false);
        assert_near(&found.concat(), &expected.concat());
    }

    /// The reading of a cell that the first look gave `chances`, and the second took for `value`.
    fn joined(chances: &[(usize, f32)], value: usize) -> CellReading {
        let mut reading = CellReading::new(&[0.0; SCORES + FEATURES]);
        (reading.values, reading.has_notes) = ([0.0; 10], 0.0);
        chances.iter().for_each(|&(value, chance)| reading.values[value] = chance);
        let mut scores = [0.0; NOTES.end];
        scores[value] = 8.0;
        reconsider(&mut reading, &scores);
        reading
    }

    #[test]
    fn a_second_opinion_settles_a_doubt_or_raises_one() {
        let settled = joined(&[(3, 0.55), (9, 0.45)], 9);
        assert_eq!(settled.digit(), Digit::new(9));
        assert!(settled.confidence() > 0.9);
        assert!(joined(&[(3, 0.9999), (9, 0.0001)], 9).confidence() < 0.9);
    }

    #[test]
    fn a_note_that_passed_for_an_entry_becomes_a_note() {
        let mut reading = joined(&[(0, 0.3), (5, 0.7)], 5);
        (reading.values[0], reading.has_notes) = (0.3, 0.3);
        reconsider(&mut reading, &[&[9.0], &[0.0; 9][..], &[-9.0; 4], &[9.0], &[-9.0; 4]].concat());
        assert_eq!((reading.digit(), reading.noted().to_string()), (None, "5".into()));
        assert!(reading.has_notes > 0.95);
    }

    #[test]
    fn it_does_not_make_an_entry_of_what_may_be_a_ghost() {
        assert_near(&joined(&[(0, 0.4), (5, 0.6)], 5).values[..1], &[0.4]);
    }
}
