//! Tells thin strokes from paper, whatever the light.

use image::GrayImage;

use super::probe::Polarity;

/// Strokes up to twice this wide count as ink; anything broader is shade or shadow.
const STROKE_RADIUS: usize = 4;
/// The grain is measured on one pixel in this many: a prime, so as not to fall in step with a
/// ruling.
const GRAIN_STRIDE: usize = 61;
/// Grey levels added to the grain, since a screenshot has none. Set by trial.
const MIN_GRAIN: f32 = 2.0;

/// How much darker (or lighter) each pixel is than the paper beside it.
pub(super) struct StrokeMap {
    depth: GrayImage,
    /// The depth that the paper's own grain reaches.
    grain: f32,
}

impl StrokeMap {
    pub fn new(image: &GrayImage, polarity: Polarity) -> Self {
        let mut smooth = sweep(image, 1, |a, b| (u16::from(a) + u16::from(b)).div_ceil(2) as u8);
        if polarity == Polarity::Light {
            image::imageops::invert(&mut smooth);
        }
        // A morphological closing wipes out strokes but keeps the edges of shadows.
        let mut depth = sweep(&sweep(&smooth, STROKE_RADIUS, u8::max), STROKE_RADIUS, u8::min);
        for (paper, pixel) in depth.iter_mut().zip(smooth.iter()) {
            *paper = paper.saturating_sub(*pixel);
        }
        let mut sampled: Vec<u8> = depth.iter().step_by(GRAIN_STRIDE).copied().collect();
        // Most of a page is paper, so a little under the median is paper too.
        let middle = sampled.len() * 2 / 5;
        let grain = f32::from(*sampled.select_nth_unstable(middle).1);
        Self { depth, grain }
    }

    /// 255 where there is ink and 0 elsewhere. A higher `caution` keeps only the darker strokes.
    ///
    /// Strokes are thickened by a pixel, which joins up dotted and broken lines.
    pub fn mask(&self, caution: f32) -> GrayImage {
        let threshold = ((self.grain + MIN_GRAIN) * caution) as u8;
        let mut mask = sweep(&self.depth, 1, u8::max);
        mask.iter_mut().for_each(|pixel| *pixel = if *pixel > threshold { 255 } else { 0 });
        mask
    }
}

/// Folds each pixel with its neighbours up to `radius` away, along rows and then columns.
///
/// imageproc's grey morphology visits the whole square for each pixel, and is many times slower.
pub(super) fn sweep(image: &GrayImage, radius: usize, fold: impl Fn(u8, u8) -> u8) -> GrayImage {
    let width = image.width() as usize;
    let fold_into = |into: &mut [u8], from: &[u8]| {
        into.iter_mut().zip(from).for_each(|(a, &b)| *a = fold(*a, b));
    };
    let mut across = image.clone();
    for (into, from) in across.chunks_exact_mut(width).zip(image.chunks_exact(width)) {
        for shift in 1..=radius.min(width) {
            fold_into(into, &from[shift..]);
            fold_into(&mut into[shift..], from);
        }
    }
    let rows: Vec<&[u8]> = across.chunks_exact(width).collect();
    let mut result = across.clone();
    for (y, into) in result.chunks_exact_mut(width).enumerate() {
        for shift in 1..=radius {
            for row in [y + shift, y.wrapping_sub(shift)].into_iter().filter_map(|y| rows.get(y)) {
                fold_into(into, row);
            }
        }
    }
    result
}
