//! The photo at every halving of its size, so that each job works on no more pixels than it needs.

use std::borrow::Cow;

use image::GrayImage;

use crate::board::Cell;
use crate::vision::flat::flatten_square;
use crate::vision::{FLAT_CELL, FLAT_MARGIN, GridMap, flatten, two_tone};

/// The smallest level worth keeping: a grid that fills it has cells of about 20 pixels.
const SMALLEST_SIDE: u32 = 180;
/// A level is flattened if its cells have this share of the pixels wanted: stretching by a tenth
/// loses little, and the next level has four times the pixels. Set by trial.
const SHARP_ENOUGH: f32 = 0.9;

/// A grey picture, then its half, its quarter and so on.
pub(crate) struct Pyramid<'a> {
    levels: Vec<Cow<'a, GrayImage>>,
    is_two_tone: bool,
}

/// One size of the picture.
#[derive(Clone, Copy)]
pub(crate) struct Level<'a> {
    pub image: &'a GrayImage,
    /// Its pixels to one pixel of the base: 1, 1/2, 1/4...
    pub scale: f32,
}

impl<'a> Pyramid<'a> {
    pub fn new(base: &'a GrayImage) -> Self {
        let mut levels = vec![Cow::Borrowed(base)];
        while let Some(last) =
            levels.last().filter(|l| l.width().min(l.height()) >= 2 * SMALLEST_SIDE)
        {
            levels.push(Cow::Owned(halve(last)));
        }
        Self { levels, is_two_tone: two_tone::is_two_tone(base) }
    }

    /// Whether the picture is black and white, with no greys.
    pub fn is_two_tone(&self) -> bool {
        self.is_two_tone
    }

    /// Level `index`, where 0 is the base; or the smallest there is.
    pub fn level(&self, index: usize) -> Level<'_> {
        let index = index.min(self.levels.len() - 1);
        Level { image: &self.levels[index], scale: 0.5_f32.powi(index as i32) }
    }

    /// The index of the largest level with at most `pixels` pixels, or of the smallest level.
    pub fn index_within(&self, pixels: usize) -> usize {
        self.levels.iter().position(|level| level.len() <= pixels).unwrap_or(self.levels.len() - 1)
    }

    /// The smallest level in which `length` pixels of the base are still `at_least` pixels.
    pub fn keeping(&self, length: f32, at_least: f32) -> Level<'_> {
        self.level((length / at_least).log2() as usize)
    }

    /// The grid warped flat, for its digits to be read.
    pub fn flatten(&self, map: &GridMap) -> GrayImage {
        self.smoothed(self.flatten_at(map, FLAT_CELL, FLAT_MARGIN))
    }

    /// The grid warped flat, with cells `size` pixels wide and `margin` around it.
    pub fn flatten_at(&self, map: &GridMap, size: u32, margin: u32) -> GrayImage {
        let (image, map) = self.sharp_enough(map, size);
        flatten(image, &map, size, margin)
    }

    /// One cell warped flat, `size` pixels wide with `margin` around it.
    pub fn flatten_cell(&self, map: &GridMap, cell: Cell, size: u32, margin: u32) -> GrayImage {
        let (image, map) = self.sharp_enough(map, size);
        self.smoothed(flatten_square(image, &map, cell, 1, size, margin))
    }

    fn smoothed(&self, mut flat: GrayImage) -> GrayImage {
        if self.is_two_tone {
            two_tone::soften(&mut flat);
        }
        flat
    }

    /// The smallest level that loses no detail of cells `size` pixels wide, and the grid in it.
    fn sharp_enough(&self, map: &GridMap, size: u32) -> (&GrayImage, GridMap) {
        let level = self.keeping(map.cell_size(), SHARP_ENOUGH * size as f32);
        (level.image, map.mapped(|point| point * level.scale))
    }
}

/// The mean of each four pixels. `imageops::resize` filters in floats, and rounds differently.
fn halve(image: &GrayImage) -> GrayImage {
    let width = image.width() as usize;
    let mut half = GrayImage::new(image.width() / 2, image.height() / 2);
    for (row, pair) in half.chunks_exact_mut(width / 2).zip(image.chunks_exact(2 * width)) {
        let (upper, lower) = pair.split_at(width);
        let add = |two: &[u8; 2]| {
            let both = u16::from_le_bytes(*two);
            (both & 0xff) + (both >> 8)
        };
        for (pixel, (a, b)) in
            row.iter_mut().zip(upper.as_chunks().0.iter().zip(lower.as_chunks().0))
        {
            *pixel = ((add(a) + add(b) + 2) / 4) as u8;
        }
    }
    half
}
