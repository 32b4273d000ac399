//! The colour and weight of a cell's digit.

use image::RgbImage;

use crate::board::Cell;
use crate::recognize::network::tiles::{CELL, corner, quantile_of};
use crate::vision::COLOUR_INSET;

const INSET: usize = COLOUR_INSET as usize;
/// The side of the part of a cell that is measured.
const SIDE: usize = CELL - 2 * INSET;
/// The pixels that give a digit's colour: about the core of a thin 1.
const CORE_PIXELS: usize = 16;
/// Ink is taken to differ from its paper by at least this many levels, or noise would have a hue.
const MIN_DEPTH: f32 = 20.0;
/// The sine of 60 degrees, which sets red, green and blue at equal distances on the plane of hues.
const HUE_SINE: f32 = 0.87;
/// A pixel starts to count as ink at this share of the ink's depth, and counts in full this much
/// further on. That leaves out the paper's grain and the ink's own. Set by trial.
const COVER_START: f32 = 0.15;
const COVER_RANGE: f32 = 0.7;

pub(super) type Colour = [f32; 3];

/// How a digit is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DigitInk {
    pub colour: Colour,
    /// What lies behind it.
    pub paper: Colour,
    /// The width of its strokes, in pixels.
    pub weight: f32,
}

impl DigitInk {
    pub(super) fn measure(flat: &RgbImage, cell: Cell) -> Self {
        let (left, top) = corner(cell);
        let rows = flat.as_raw().as_chunks().0.chunks_exact(flat.width() as usize);
        let inside = rows.skip(top + INSET).take(SIDE).map(|row| &row[left + INSET..][..SIDE]);
        let pixels: Vec<[u8; 3]> = Vec::from_iter(inside).concat();
        let paper = typical(pixels.iter().copied().step_by(3));
        let depths: Vec<f32> = pixels.iter().map(|p| distance(p.map(f32::from), paper)).collect();

        // Floats that are not negative sort as their bits do, so inverted bits put the deepest
        // first.
        let mut deepest: Vec<(u32, [u8; 3])> =
            depths.iter().map(|depth| !depth.to_bits()).zip(pixels).collect();
        deepest.select_nth_unstable_by_key(CORE_PIXELS, |&(rank, _)| rank);
        let colour = typical(deepest[..CORE_PIXELS].iter().map(|&(_, pixel)| pixel));
        Self { colour, paper, weight: stroke_width(&depths, distance(colour, paper)) }
    }

    /// The ink's hue and saturation, as a point that does not move as its strokes fade or blur.
    /// Black, grey and white are at 0, and a pure colour about 1 from there.
    pub(super) fn tint(&self) -> [f32; 2] {
        let mean = |colour: Colour| colour.iter().sum::<f32>() / 3.0;
        let depth = distance(self.colour, self.paper).max(MIN_DEPTH);
        // Ink lets through a share of the paper's own colour, which is not its own.
        let share = (mean(self.colour) / mean(self.paper).max(1.0)).min(1.0);
        let [red, green, blue] =
            [0, 1, 2].map(|n| (self.colour[n] - share * self.paper[n]) / depth);
        [(red - green) * HUE_SINE, (red + green) / 2.0 - blue]
    }

    /// How far its tint is from grey.
    pub(super) fn saturation(&self) -> f32 {
        let [red, yellow] = self.tint();
        red.hypot(yellow)
    }

    /// The share of the paper's light that the ink takes: negative for light on dark.
    pub(super) fn strength(&self) -> f32 {
        let [ink, paper] = [self.colour, self.paper].map(|colour| colour.iter().sum::<f32>());
        (paper - ink) / paper.max(ink).max(1.0)
    }
}

/// The root mean square difference of the channels.
pub(super) fn distance(a: Colour, b: Colour) -> f32 {
    (a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>() / 3.0).sqrt()
}

/// The median of each channel.
fn typical(pixels: impl Iterator<Item = [u8; 3]> + Clone) -> Colour {
    [0, 1, 2].map(|n| f32::from(quantile_of(pixels.clone().map(|pixel| pixel[n]), 1, 2)))
}

/// Twice the area over the outline, which for a stroke is its width.
fn stroke_width(depths: &[f32], full: f32) -> f32 {
    let cover = |depth: &f32| ((depth / full.max(1.0) - COVER_START) / COVER_RANGE).clamp(0.0, 1.0);
    let covers: Vec<f32> = depths.iter().map(cover).collect();
    let (mut area, mut outline) = (0.0, 0.0);
    for (row, below) in covers.chunks_exact(SIDE).zip(covers.chunks_exact(SIDE).skip(1)) {
        for ((here, right), below) in row.iter().zip(&row[1..]).zip(below) {
            area += here;
            outline += ((right - here).powi(2) + (below - here).powi(2)).sqrt();
        }
    }
    2.0 * area / f32::max(outline, 1.0)
}
