//! Reads the small number in the top left corner of each cell. `models/train/sum_tiles.py` prepares
//! the tile the same way, to the number.

use std::ops::Range;

use ndarray::{Array1, ArrayView2, aview1, s};

use super::fine_grid::{FineGrid, corner};
use crate::board::{Cell, CellSet};
use crate::recognize::cells::Pose;
use crate::recognize::network::model::{Classifier, Output, SUMS, Tile};
use crate::recognize::network::tiles::{darkness, levels, paper_of};
use crate::recognize::statistics::{sigmoid, softmax};

// As the network was trained: the tile, how far it starts outside its cell, and how far into it
// paper and ink are measured.
const WIDTH: usize = 48;
const HEIGHT: usize = 40;
const BEYOND: usize = 5;
const INSET: usize = 10;
const MIN_CONTRAST: f32 = 0.15;

// The scores, as `models/train/build_sums.py` lays them out.
const TENS: Range<usize> = 0..10;
const UNITS: Range<usize> = 10..20;
const OPERATOR: usize = 20;
/// Among the chances of the tens or the units, that of there being none.
const ABSENT: usize = 10;

/// Every cage that touches the top row has its sum there, so at least two stand in it.
const MIN_IN_TOP_ROW: f32 = 1.3;
/// With this many clear ones, the grid is upright and no other way up is tried. Set by trial.
const PLENTY_IN_TOP_ROW: f32 = 2.9;
/// A number is clear if it is this likely to be read right. Set by trial.
const CLEAR: f32 = 0.9;
/// The network steps four pixels at a time, and a small sum reads differently between its steps. So
/// an unclear corner is also cut this much further down and right, and the scores are averaged.
const SHIFTS: [[isize; 2]; 2] = [[1, 2], [2, -1]];
/// That is done where the first look is wrong more often than this, but for no more than so many.
const SECOND_LOOK_DOUBT: f32 = 0.05;
const MAX_SECOND_LOOKS: usize = 16;

/// What one corner holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    tens: [f32; 11],
    units: [f32; 11],
    /// The chance that one of KenKen's operators follows the number.
    operator: f32,
}

impl Corner {
    fn new(scores: &[f32]) -> Self {
        let chances = |digits: Range<usize>| softmax(&[&scores[digits], &[0.0]].concat());
        Self { tens: chances(TENS), units: chances(UNITS), operator: sigmoid(scores[OPERATOR]) }
    }

    /// The chance that it holds a number.
    pub fn presence(&self) -> f32 {
        1.0 - self.units[ABSENT]
    }

    /// The chance that it holds this number.
    pub fn chance_of(&self, sum: u8) -> f32 {
        let tens = if sum < 10 { ABSENT } else { usize::from(sum / 10) };
        self.tens[tens] * self.units[usize::from(sum % 10)]
    }

    /// The likeliest number that a cage could have.
    pub fn likeliest(&self) -> u8 {
        (1..=45).max_by(|&a, &b| self.chance_of(a).total_cmp(&self.chance_of(b))).unwrap_or(1)
    }

    /// The chance that it holds the likeliest number.
    pub fn clarity(&self) -> f32 {
        self.chance_of(self.likeliest())
    }

    /// A corner that holds these numbers with these chances, which must share their tens.
    #[cfg(test)]
    pub fn holding(sums: &[(u8, f32)]) -> Self {
        let mut corner = Self { tens: [1e-9; 11], units: [1e-9; 11], operator: 0.0 };
        corner.units[ABSENT] = f32::from(sums.is_empty());
        for &(sum, chance) in sums {
            corner.tens[if sum < 10 { ABSENT } else { usize::from(sum / 10) }] = 1.0;
            corner.units[usize::from(sum % 10)] = chance;
        }
        corner
    }
}

/// The corners of a grid's cells.
pub(crate) struct Sums {
    pub(super) corners: [Corner; 81],
    /// The cells that more likely than not have a number.
    pub numbered: CellSet,
    /// Those whose number is clear, and so is not the corner of a dotted outline.
    pub(super) clear: CellSet,
}

impl Sums {
    /// Reads a grid whose top row shows sums one way up or another, and gives it that way up.
    pub fn find(grid: &FineGrid, parallel: bool) -> Option<(FineGrid, Self)> {
        let top_row: Vec<Cell> = grid.cells().iter().take(grid.size()).collect();
        let mut best = (MIN_IN_TOP_ROW, None);
        let mut pixels = grid.pixels();
        for turns in 0..4 {
            let scores = look(pixels, &top_row, &[[0, 0]], parallel);
            let clear: f32 = scores.iter().map(|look| Corner::new(look).clarity().powi(4)).sum();
            if clear > best.0 {
                best = (clear, Some(turns));
            }
            if clear > PLENTY_IN_TOP_ROW {
                break;
            }
            // A quarter turn against the clock.
            pixels = pixels.reversed_axes().slice_move(s![..;-1, ..]);
        }
        let upright = grid.undoing(Pose { mirrored: false, turns: best.1? });
        let sums = Self::read(&upright, parallel);
        Some((upright, sums))
    }

    /// Reads an upright grid.
    pub fn read(grid: &FineGrid, parallel: bool) -> Self {
        let cells = Vec::from_iter(grid.cells());
        let first = look(grid.pixels(), &cells, &[[0, 0]], parallel);
        let mut corners: Vec<Corner> = first.iter().map(|scores| Corner::new(scores)).collect();

        let doubt = |n: usize| corners[n].presence().min(1.0 - corners[n].clarity());
        let mut unclear: Vec<usize> =
            (0..cells.len()).filter(|&n| doubt(n) > SECOND_LOOK_DOUBT).collect();
        unclear.sort_by(|&a, &b| doubt(b).total_cmp(&doubt(a)));
        unclear.truncate(MAX_SECOND_LOOKS);
        let again: Vec<Cell> = unclear.iter().map(|&n| cells[n]).collect();
        let more = look(grid.pixels(), &again, &SHIFTS, parallel);
        for (&n, more) in unclear.iter().zip(more.chunks(SHIFTS.len())) {
            let sum = more.iter().fold(Array1::from(first[n].clone()), |sum, it| sum + aview1(it));
            corners[n] = Corner::new(&(sum / (1 + more.len()) as f32).to_vec());
        }
        Self::of(grid.cells(), &corners)
    }

    /// `corners` are those of `cells`, in order.
    pub(super) fn of(cells: CellSet, corners: &[Corner]) -> Self {
        let mut all = [corners[0]; 81];
        cells.iter().zip(corners).for_each(|(cell, &corner)| all[cell] = corner);
        let numbered = cells.iter().filter(|&cell| all[cell].presence() > 0.5).collect();
        let is_clear = |&cell: &Cell| all[cell].clarity() > CLEAR;
        Self { corners: all, numbered, clear: cells.iter().filter(is_clear).collect() }
    }

    /// The cells whose number has an operator after it.
    pub fn with_operators(&self) -> CellSet {
        self.numbered.iter().filter(|&cell| self.corners[cell].operator > 0.5).collect()
    }
}

/// The scores of each cell's corner, at each of the `shifts`.
fn look(
    pixels: ArrayView2<'_, u8>,
    cells: &[Cell],
    shifts: &[[isize; 2]],
    parallel: bool,
) -> Vec<Output> {
    let cut = |n: usize| {
        let ((top, left), [down, right]) =
            (corner(cells[n / shifts.len()]), shifts[n % shifts.len()]);
        let top = (top - BEYOND).saturating_add_signed(down);
        let left = (left - BEYOND).saturating_add_signed(right);
        prepare(pixels.slice(s![top..top + HEIGHT, left..left + WIDTH]))
    };
    SUMS.classify(cells.len() * shifts.len(), &cut, parallel)
}

/// Paper becomes 0, and the tile's own deepest ink 1.
fn prepare(pixels: ArrayView2<'_, u8>) -> Tile {
    let inner = pixels.slice(s![INSET.., INSET..]);
    let paper = paper_of(inner.iter());
    let contrast = darkness(inner.fold(u8::MAX, |least, &pixel| least.min(pixel)), paper);
    let levels = levels(paper, contrast.max(MIN_CONTRAST));
    pixels.iter().map(|&pixel| levels[usize::from(pixel)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recognize::network::model::tests::{assert_near, fixture, rows};

    #[test]
    fn tiles_and_scores_are_those_of_training() {
        let picture = fixture();
        let side = picture.width() as usize;
        let pixels = ArrayView2::from_shape((side, side), picture.as_raw()).unwrap();
        let cut =
            |n: usize| prepare(pixels.slice(s![40 * n..40 * n + HEIGHT, 40 * n..40 * n + WIDTH]));
        let expected = rows(include_str!("../../../models/sums-fixture.txt"));
        assert_near(&SUMS.classify(7, &cut, false).concat(), &expected.concat());
    }
}
