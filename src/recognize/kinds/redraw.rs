//! Makes a classic-looking grid of any other, for the networks that read digits.
//!
//! Dashes, sums and diagonals are rubbed out. A small grid is repeated until it fills nine cells
//! each way, so that whatever is measured of a page as a whole, such as its ink, still holds.

use std::ops::Range;

use image::{GrayImage, ImageBuffer, Pixel};

use super::cages::Cages;
use super::diagonal_line::rub_out;
use super::extras::Strokes;
use super::fine_grid::{CELL, FineGrid, MARGIN, corner};
use super::small_print;
use super::sums::Sums;
use crate::board::{Cell, CellSet};
use crate::recognize::network::tiles::{darkness, paper_of, quantile_of};
use crate::recognize::statistics::median;
use crate::vision::find::quantile;
use crate::vision::{GridMap, Point};

/// Dashes are rubbed out this far past their middle, in cells: half a heavy one, and its blur.
const PAST_DASHES: f32 = 0.06;
/// With no dashes, a sum starts no nearer to the lines than this.
const PAST_LINES: f32 = 0.07;
/// A sum ends where its ink falls to this share of its peak; and this much more is rubbed out.
const SUM_EDGE: f32 = 0.25;
const PAST_SUMS: f32 = 0.04;
/// The furthest that a sum reaches down and across, as its tile does.
const SUM_REACH: [f32; 2] = [0.5, 0.62];
/// How much of the paper's light the lines that are drawn anew leave.
const NEW_LINES: f32 = 0.35;

/// Parts of cells that are to be painted with their paper. Each is a range across and one down,
/// from 0 to 1.
#[derive(Clone, Default)]
pub(crate) struct Erasure(Vec<(Cell, [Range<f32>; 2])>);

impl Erasure {
    /// A killer's dashes and sums.
    pub fn of_cages(grid: &FineGrid, cages: &Cages, sums: &Sums) -> Self {
        let band = cages.inset.map_or(PAST_LINES, |inset| inset + PAST_DASHES);
        let firsts: CellSet = cages.cells.iter().filter_map(|cage| cage.first()).collect();
        let (long, short): (Vec<Cell>, Vec<Cell>) =
            firsts.iter().partition(|&cell| sums.corners[cell].likeliest() >= 10);
        let [long, short] = [long, short].map(CellSet::from_iter);
        let others = grid.cells() - firsts;
        let bottom = sum_ends(grid, [firsts, others], band, 0, band + 2.0 * PAST_LINES);

        let mut parts = Vec::new();
        for cells in [long, short] {
            let right = sum_ends(grid, [cells, others], band, 1, bottom);
            parts.extend(cells.iter().map(|cell| (cell, [0.0..right, 0.0..bottom])));
        }
        let (near, far, whole) = (0.0..band, 1.0 - band..1.0, 0.0..1.0);
        for (cage, cell) in cages.cells.iter().flat_map(|cage| cage.iter().map(move |c| (cage, c)))
        {
            // The outline also turns in the corners between two open sides.
            let spans = [(-1, &near), (0, &whole), (1, &far)];
            for ((down, rows), (right, columns)) in
                spans.iter().flat_map(|&a| spans.map(|b| (a, b)))
            {
                let row = cell.row().wrapping_add_signed(down);
                let next = Cell::new(row, cell.column().wrapping_add_signed(right));
                if !next.is_some_and(|next| cage.contains(next)) {
                    parts.push((cell, [columns.clone(), rows.clone()]));
                }
            }
        }
        Self(parts)
    }

    /// Paints the parts out of a flat grid, whose cells are `side` pixels wide.
    pub fn apply<P: Pixel<Subpixel = u8>>(
        &self,
        flat: &mut ImageBuffer<P, Vec<u8>>,
        side: u32,
        margin: u32,
    ) {
        let pixels = |cell: Cell, [across, down]: [Range<f32>; 2]| {
            let span = move |n: usize, shares: &Range<f32>| {
                let at = |share: f32| margin + ((n as f32 + share) * side as f32).round() as u32;
                at(shares.start)..at(shares.end)
            };
            span(cell.row(), &down)
                .flat_map(move |y| span(cell.column(), &across).map(move |x| (x, y)))
        };
        for cell in self.0.iter().map(|part| part.0).collect::<CellSet>() {
            let middle: Vec<P> =
                pixels(cell, [0.2..0.8, 0.2..0.8]).step_by(3).map(|at| flat[at]).collect();
            let mut paper = middle[0];
            for (channel, level) in paper.channels_mut().iter_mut().enumerate() {
                *level = paper_of(middle.iter().map(|pixel| &pixel.channels()[channel]));
            }
            let parts = self.0.iter().filter(|part| part.0 == cell);
            parts.flat_map(|part| pixels(cell, part.1.clone())).for_each(|at| flat[at] = paper);
        }
    }
}

/// How far the sums reach, down (on axis 0) or across, in cells. Their ink is what the cells that
/// have one hold more than the others, between `start` and `end` on the other axis.
fn sum_ends(
    grid: &FineGrid,
    [with, without]: [CellSet; 2],
    start: f32,
    axis: usize,
    end: f32,
) -> f32 {
    let (pixels, to_pixels) = (grid.pixels(), |share: f32| (share * CELL as f32) as usize);
    let (first, last) = (to_pixels(start), to_pixels(SUM_REACH[axis]));
    let inks = |cell: Cell| -> Vec<f32> {
        let (top, left) = corner(cell);
        let at = |n: usize, m: usize| {
            pixels[if axis == 0 { [top + n, left + m] } else { [top + m, left + n] }]
        };
        let middle = (CELL / 4..CELL * 3 / 4).step_by(2);
        let paper =
            quantile_of(middle.clone().flat_map(|n| middle.clone().map(move |m| at(n, m))), 3, 5);
        let darkest = |n| (first..to_pixels(end).max(first + 1)).map(|m| at(n, m)).min();
        (first..last).map(|n| darkness(darkest(n).unwrap_or(paper), paper)).collect()
    };
    let [with, without] = [with, without].map(|cells| Vec::from_iter(cells.iter().map(inks)));
    let usual =
        |cells: &[Vec<f32>], n: usize| median(cells.iter().map(|inks| inks[n])).unwrap_or(0.0);
    let excess: Vec<f32> =
        (0..last - first).map(|n| usual(&with, n) - usual(&without, n)).collect();
    let edge = (SUM_EDGE * excess.iter().copied().fold(0.0, f32::max)).max(SUM_EDGE * SUM_EDGE);
    // Two digits have a gap between them, so the sum ends at the first gap that is wider than that.
    let begins = excess.iter().position(|&ink| ink >= edge).filter(|&n| n < CELL / 8).unwrap_or(0);
    let after =
        excess[begins..].windows(CELL / 16).position(|run| run.iter().all(|&ink| ink < edge));
    let ends = after.map_or(excess.len(), |n| begins + n);
    (first + ends) as f32 / CELL as f32 + PAST_SUMS
}

/// A picture of a 9×9 grid with dark ink, and nothing in it but what a classic puzzle has.
pub(crate) struct Redrawn {
    pub picture: GrayImage,
    /// The share of the paper's light that the page's print takes, if its digits may not show that.
    pub ink: Option<f32>,
}

impl Redrawn {
    pub fn new(grid: &FineGrid, erasure: &Erasure, strokes: Strokes) -> Self {
        let is_killer = !erasure.0.is_empty();
        // Rubbing out paints with one grey for each cell, which would show under a shadow. Other
        // kinds keep their light, since what looks like a shadow may be a thumb over a given.
        let mut clean = if is_killer { &grid.grey } else { &grid.as_lit }.clone();
        for is_rising in [false, true].into_iter().filter(|&way| strokes.drawn[usize::from(way)]) {
            rub_out(&mut clean, grid.size(), is_rising, strokes.legible);
        }
        if is_killer {
            erasure.apply(&mut clean, CELL as u32, MARGIN as u32);
            small_print::enlarge(&mut clean, grid.cells());
            rule(&mut clean);
        }
        let (period, side) = (grid.size() * CELL, 9 * CELL + 2 * MARGIN);
        let source = |n: usize| {
            n.checked_sub(MARGIN + period).map_or(n, |past| MARGIN + past % period) as u32
        };
        let picture = match grid.size() {
            9 => clean,
            _ => GrayImage::from_fn(side as u32, side as u32, |x, y| {
                clean[(source(x as usize), source(y as usize))]
            }),
        };
        Self { picture, ink: is_killer.then(|| print_ink(grid)) }
    }

    /// Where the grid is in the picture.
    pub fn map() -> GridMap {
        let at = |n: usize| (MARGIN + n * CELL) as f32;
        GridMap::from_fn(|x, y| Point::new(at(x), at(y)))
    }
}

/// The darkest ink that most cells have, which in a killer is that of its lines, dashes and sums.
fn print_ink(grid: &FineGrid) -> f32 {
    /// The digits of a classic page seldom take more than this, once they are flattened.
    const MOST: f32 = 0.6;
    let pixels = grid.pixels();
    let deepest = |cell: Cell| {
        let (top, left) = corner(cell);
        let own = pixels.slice(ndarray::s![top..top + CELL;2, left..left + CELL;2]);
        darkness(own.iter().copied().min().unwrap_or(0), paper_of(own.iter()))
    };
    quantile(grid.cells().iter().map(deepest), 0.5).min(MOST)
}

/// Draws the cells' lines anew, since they were rubbed out with the dashes.
fn rule(flat: &mut GrayImage) {
    let is_line = |n: u32| (n as usize + CELL + 1 - MARGIN) % CELL < 2;
    for (x, y, pixel) in flat.enumerate_pixels_mut() {
        if is_line(x) || is_line(y) {
            pixel[0] = (f32::from(pixel[0]) * NEW_LINES) as u8;
        }
    }
}
