//! Quick looks at a flat grid for what no classic puzzle has. Every photo pays for them, so they
//! use the grid that the digits were read from.

use std::ops::Range;

use image::GrayImage;

use super::sides::Side;
use crate::board::{Cell, CellSet};
use crate::recognize::network::tiles::{CELL, corner, darkness};
use crate::vision::{FLAT_MARGIN, Point};

/// A mark on a side is looked for at these places along it, and compared with these, counted from
/// either end.
const MIDDLE: [f32; 5] = [0.42, 0.46, 0.5, 0.54, 0.58];
const ENDS: [f32; 3] = [0.2, 0.23, 0.26];
/// A bar covers those too. These lie beyond it, but so near the next line that a heavy one misleads.
const BEYOND_A_BAR: [f32; 3] = [0.1, 0.12, 0.14];
/// A circle on a crossing passes through each of its four cells this far along their diagonals.
const FROM_CROSSING: [f32; 7] = [0.1, 0.125, 0.15, 0.175, 0.2, 0.225, 0.25];
/// It reaches this far from the line, in cells. Further in, a tall digit starts.
const ASIDE: [f32; 4] = [0.04, 0.065, 0.09, 0.115];
/// It takes this share of the light: the grey of a thermometer takes 0.15 and more. Set by trial.
const MIN_MARK: f32 = 0.1;

/// The part of a cell, in pixels each way, that a sum has ink in and a digit has not.
const CORNER: Range<usize> = 4..11;
/// The share of the light that a sum's ink takes there, at least. Set by trial.
const MIN_CORNER_INK: f32 = 0.25;
/// A killer has 20 sums and more. Some may be missed.
const MANY_CORNERS: usize = 12;
/// Notes and handwriting reach into corners too, but only sums share a cell with a given. About a
/// third of the givens have one, and it takes 17 givens to pass for a classic puzzle.
const BESIDE_GIVENS: usize = 3;

/// The pairs of neighbours with a mark across the middle of their shared side. Dots, signs and
/// letters stand there, and thermometers, arrows and lines pass there.
pub(crate) fn across_sides(flat: &GrayImage, size: usize) -> Vec<CellSet> {
    darker_than_ends(flat, size, ENDS)
}

/// Like [`across_sides`], with bars along sides and circles on crossings too. It raises more false
/// alarms, so it is for a puzzle that seems to lack a rule.
pub(crate) fn of_any_shape(flat: &GrayImage, size: usize) -> Vec<CellSet> {
    let is_circled = |&(row, column): &(usize, usize)| {
        [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].into_iter().all(|way| {
            let crossing = Point::new(column as f32, row as f32);
            let levels =
                FROM_CROSSING.map(|far| brightness(flat, crossing + Point::from(way) * far));
            let [ink, paper] = [f32::min, f32::max]
                .map(|pick| levels.into_iter().reduce(pick).unwrap_or_default());
            ink < (1.0 - MIN_CORNER_INK) * paper
        })
    };
    let around = |(row, column)| {
        CellSet::from_iter([0, 1, 2, 3].map(|n: usize| Cell::at(row - n / 2, column - n % 2)))
    };
    let crossings = (1..size).flat_map(|row| (1..size).map(move |column| (row, column)));
    let mut marked = across_sides(flat, size);
    let bars = darker_than_ends(flat, size, BEYOND_A_BAR);
    marked.retain(|pair| !bars.contains(pair));
    marked.into_iter().chain(bars).chain(crossings.filter(is_circled).map(around)).collect()
}

fn brightness(flat: &GrayImage, place: Point) -> f32 {
    let pixel = |along: f32| (FLAT_MARGIN as f32 + along * CELL as f32) as u32;
    f32::from(flat[(pixel(place.x), pixel(place.y))][0])
}

/// The pairs of neighbours whose shared side has more ink round its middle than at its `ends`.
fn darker_than_ends(flat: &GrayImage, size: usize, ends: [f32; 3]) -> Vec<CellSet> {
    let is_marked = |side: &Side| {
        let mean = |stretch: &[f32], aside: f32| {
            let all = stretch.iter().map(|&along| brightness(flat, side.place(along, aside)));
            all.sum::<f32>() / stretch.len() as f32
        };
        let is_inked = |aside: f32| {
            let beside = mean(&ends, aside).min(mean(&ends.map(|along| 1.0 - along), aside));
            mean(&MIDDLE, aside) < (1.0 - MIN_MARK) * beside
        };
        [-1.0, 1.0].iter().all(|way| ASIDE.iter().any(|aside| is_inked(way * aside)))
    };
    Side::all(size).filter(is_marked).map(|side| CellSet::from_iter(side.cells())).collect()
}

/// Whether many cells have ink in their top left corner and none in the opposite one, as those of a
/// killer with no dashes do. `paper` is each cell's brightness.
pub(crate) fn has_inked_corners(flat: &GrayImage, paper: &[u8; 81], givens: CellSet) -> bool {
    let is_inked = |cell: Cell, is_opposite: bool| {
        let (left, top) = corner(cell);
        let step = |n: usize| if is_opposite { CELL - 1 - n } else { n };
        let places = CORNER.flat_map(|y| CORNER.map(move |x| (left + step(x), top + step(y))));
        let darkest = places.map(|(x, y)| flat[(x as u32, y as u32)][0]).min();
        darkest.is_some_and(|pixel| darkness(pixel, paper[cell]) > MIN_CORNER_INK)
    };
    let inked: CellSet =
        Cell::all().filter(|&c| is_inked(c, false) && !is_inked(c, true)).collect();
    inked.len() >= MANY_CORNERS && (inked & givens).len() >= BESIDE_GIVENS
}
