//! A JPEG at full size, as the planes that it stores. They take half the memory of RGB, and any
//! part can be brought to RGB by itself: on any thread, and while it is in the cache.

use std::ops::Range;

use image::metadata::Orientation;
use image::{GrayImage, RgbImage};

use super::{shifts_of, turns_on_side, upright};
use crate::vision::load::colour_space::ColourSpace;

/// Every pixel of a photo.
pub(crate) struct Planes {
    luma: GrayImage,
    /// Cb and Cr. `None` in a grey photo.
    chroma: Option<[GrayImage; 2]>,
    /// How many pixels share one sample of colour, across and down.
    steps: [u32; 2],
    orientation: Orientation,
    space: Option<ColourSpace>,
}

impl Planes {
    /// `None` unless a whole number of pixels shares each sample of colour.
    pub(super) fn new(
        mut stored: Vec<GrayImage>,
        orientation: Orientation,
        space: Option<ColourSpace>,
    ) -> Option<Self> {
        let step = |side: fn(&GrayImage) -> u32| {
            let (pixels, samples) = (side(stored.first()?), side(stored.last()?));
            Some(pixels.div_ceil(samples)).filter(|&step| pixels.div_ceil(step) == samples)
        };
        let steps = [step(GrayImage::width)?, step(GrayImage::height)?];
        let luma = stored.remove(0);
        Some(Self { luma, chroma: stored.try_into().ok(), steps, orientation, space })
    }

    /// The width and height of the upright photo.
    pub(crate) fn size(&self) -> [u32; 2] {
        let (width, height) = self.luma.dimensions();
        if turns_on_side(self.orientation) { [height, width] } else { [width, height] }
    }

    /// These columns and rows of the upright photo, in sRGB. They must lie within it.
    ///
    /// Colour is repeated and not blended, so an encoder that halves it again gets back the
    /// photo's own samples.
    pub(crate) fn part(&self, columns: Range<u32>, rows: Range<u32>) -> RgbImage {
        use Orientation::{
            FlipHorizontal, FlipVertical, Rotate90, Rotate180, Rotate270, Rotate270FlipH,
        };
        let turn = self.orientation;
        let (mut columns, mut rows) =
            if turns_on_side(turn) { (rows, columns) } else { (columns, rows) };
        if matches!(turn, FlipHorizontal | Rotate180 | Rotate270 | Rotate270FlipH) {
            columns = self.luma.width() - columns.end..self.luma.width() - columns.start;
        }
        if matches!(turn, FlipVertical | Rotate180 | Rotate90 | Rotate270FlipH) {
            rows = self.luma.height() - rows.end..self.luma.height() - rows.start;
        }
        let mut part = upright(self.stored_part(columns, rows), turn).into_rgb8();
        if let Some(space) = &self.space {
            space.to_srgb(&mut part);
        }
        part
    }

    fn stored_part(&self, columns: Range<u32>, rows: Range<u32>) -> RgbImage {
        let [across, down] = self.steps;
        let samples = columns.start / across..columns.end.div_ceil(across);
        let sample_rows = rows.start / down..rows.end.div_ceil(down);
        let luma = crop(&self.luma, &columns, &rows);
        let chroma = self.chroma.iter().flatten().map(|plane| crop(plane, &samples, &sample_rows));
        let chroma = Vec::from_iter(chroma);

        let mut part = RgbImage::new(columns.len() as u32, rows.len() as u32);
        // What colour adds to the brightness in each channel, for the rows that share it.
        let mut shifts = vec![[0; 3]; samples.len() * across as usize];
        let first_shift = (columns.start % across) as usize;
        let (mut greys, width) = (vec![[0; 3]; columns.len()], columns.len().max(1));
        let lines = luma.chunks_exact(width).zip(part.chunks_exact_mut(3 * width));
        for (y, (luma, row)) in rows.clone().zip(lines) {
            if let [blue, red] = &chroma[..]
                && (y == rows.start || y.is_multiple_of(down))
            {
                let start = (y / down - sample_rows.start) as usize * samples.len();
                spread_shifts(&blue[start..], &red[start..], across as usize, &mut shifts);
            }
            for (grey, &luma) in greys.iter_mut().zip(luma) {
                *grey = [luma; 3];
            }
            let terms = greys.as_flattened().iter().zip(shifts[first_shift..].as_flattened());
            for (value, (&grey, &shift)) in row.iter_mut().zip(terms) {
                *value = (i16::from(grey) + shift).clamp(0, 255) as u8;
            }
        }
        part
    }
}

/// Gives each sample's shifts to the `across` pixels that share it.
fn spread_shifts(blue: &[u8], red: &[u8], across: usize, shifts: &mut [[i16; 3]]) {
    let samples = blue.iter().zip(red).map(|(&blue, &red)| shifts_of(blue, red));
    if across == 2 {
        // As from every camera. A constant spares the inner loop.
        shifts.as_chunks_mut().0.iter_mut().zip(samples).for_each(|(pair, it)| *pair = [it; 2]);
    } else {
        shifts.chunks_exact_mut(across).zip(samples).for_each(|(run, it)| run.fill(it));
    }
}

/// A strip of a photo that lies on its side misses the cache in every stored row. Copied first, in
/// a loop with nothing else in it, many of those misses are waited for at once.
fn crop(plane: &GrayImage, columns: &Range<u32>, rows: &Range<u32>) -> Vec<u8> {
    let mut part = Vec::with_capacity(columns.len() * rows.len());
    for row in plane.chunks_exact(plane.width() as usize).skip(rows.start as usize).take(rows.len())
    {
        part.extend(&row[columns.start as usize..columns.end as usize]);
    }
    part
}
