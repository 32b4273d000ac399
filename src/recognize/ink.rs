//! The colour and weight of a cell's digit.

use image::RgbImage;

use super::cell::median;
use super::tiles::{CELL, corner};
use crate::board::Cell;

/// The part of a cell that is measured keeps this far from its lines.
const INSET: usize = 6;
const SIDE: usize = CELL - 2 * INSET;
/// The pixels that give a digit's colour: about the core of a thin 1.
const CORE_PIXELS: usize = 16;

pub(super) type Colour = [f32; 3];

/// How a digit is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ink {
    pub colour: Colour,
    /// What lies behind it.
    pub paper: Colour,
    /// The width of its strokes, in pixels.
    pub weight: f32,
}

impl Ink {
    pub(super) fn measure(flat: &RgbImage, cell: Cell) -> Self {
        let (left, top) = corner(cell);
        let pixel = |n: usize| {
            let (x, y) = (left + INSET + n % SIDE, top + INSET + n / SIDE);
            flat.get_pixel(x as u32, y as u32).0.map(f32::from)
        };
        let pixels: Vec<Colour> = (0..SIDE * SIDE).map(pixel).collect();
        let paper = typical(pixels.iter().copied().step_by(3));
        let depths: Vec<f32> = pixels.iter().map(|&pixel| distance(pixel, paper)).collect();

        let mut deepest: Vec<usize> = (0..pixels.len()).collect();
        deepest.select_nth_unstable_by(CORE_PIXELS, |&a, &b| depths[b].total_cmp(&depths[a]));
        let colour = typical(deepest[..CORE_PIXELS].iter().map(|&n| pixels[n]));
        Self { colour, paper, weight: stroke_width(&depths, distance(colour, paper)) }
    }

    /// The ink's hue and saturation, as a point that does not move as its strokes fade or blur.
    /// Black, grey and white are at 0, and a pure colour about 1 from there.
    pub(super) fn tint(&self) -> [f32; 2] {
        let mean = |colour: Colour| colour.iter().sum::<f32>() / 3.0;
        let depth = distance(self.colour, self.paper).max(20.0);
        // Ink lets through a share of the paper's own colour, which is not its own.
        let share = (mean(self.colour) / mean(self.paper).max(1.0)).min(1.0);
        let [red, green, blue] =
            [0, 1, 2].map(|n| (self.colour[n] - share * self.paper[n]) / depth);
        [(red - green) * 0.87, (red + green) / 2.0 - blue]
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

fn typical(colours: impl Iterator<Item = Colour> + Clone) -> Colour {
    [0, 1, 2].map(|n| median(colours.clone().map(|colour| colour[n])).unwrap_or_default())
}

/// Twice the area over the outline, which for a stroke is its width.
fn stroke_width(depths: &[f32], full: f32) -> f32 {
    let cover = |n: usize| ((depths[n] / full.max(1.0) - 0.15) / 0.7).clamp(0.0, 1.0);
    let inner = || (0..SIDE * (SIDE - 1)).filter(|n| n % SIDE < SIDE - 1);
    let area: f32 = inner().map(cover).sum();
    let edge = |n: usize| (cover(n + 1) - cover(n)).hypot(cover(n + SIDE) - cover(n));
    2.0 * area / inner().map(edge).sum::<f32>().max(1.0)
}
