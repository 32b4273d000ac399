//! Shrinks a picture by a whole factor, a row at a time, so the full size need never be held.

use image::{DynamicImage, GrayImage};

use super::WORKING_SIDE;

/// The least whole factor that brings a picture down to the working size.
pub(super) fn factor(width: u32, height: u32) -> usize {
    width.max(height).div_ceil(WORKING_SIDE).max(1) as usize
}

/// The pixel of a picture of size `to` that lies at the middle of one in a picture of size `from`.
#[inline]
pub(super) fn same_place((x, y): (u32, u32), from: (u32, u32), to: (u32, u32)) -> (u32, u32) {
    // Nearly every JPEG is one of the first two cases, which need no division.
    let along = |at: u32, from: u32, to: u32| match from {
        _ if from == to => at,
        _ if from == 2 * to => at / 2,
        _ => (2 * at + 1) * to / (2 * from),
    };
    (along(x, from.0, to.0), along(y, from.1, to.1))
}

/// Brightness as JPEG defines it, so that a picture reads the same in any format.
#[inline]
pub(super) fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue) + 128) >> 8) as u8
}

/// The grey copy, at the working size, of a picture in 8-bit grey or RGB.
pub(super) fn working_copy(full: &DynamicImage) -> GrayImage {
    let (width, height) = (full.width() as usize, full.height() as usize);
    let factor = factor(full.width(), full.height());
    let mut copy = Reducer::blank(width, height, factor);
    let mut reducer = Reducer::new(width, height, factor, &mut copy);
    if full.color().has_color() {
        let mut grey = vec![0; width];
        for row in full.as_bytes().as_chunks::<3>().0.chunks_exact(width.max(1)) {
            grey.iter_mut().zip(row).for_each(|(grey, &pixel)| *grey = brightness(pixel));
            reducer.push(&grey);
        }
    } else {
        full.as_bytes().chunks_exact(width.max(1)).for_each(|row| reducer.push(row));
    }
    copy
}

/// Averages boxes of pixels. What is left at the right and the bottom, less than a box, is dropped.
pub(super) struct Reducer<'a> {
    box_width: usize,
    box_height: usize,
    /// For each column of the input, the sum of the rows since the last row of output.
    /// The limit on a side keeps the factor under 27, so a whole box fits in 18 bits.
    sums: Vec<u16>,
    rows_summed: usize,
    /// The rows that are still to be filled.
    output: &'a mut [u8],
}

impl<'a> Reducer<'a> {
    /// Room for a picture of this size, reduced.
    pub(super) fn blank(width: usize, height: usize, factor: usize) -> GrayImage {
        let [width, height] = [width, height].map(|side| (side / box_side(side, factor)) as u32);
        GrayImage::new(width, height)
    }

    /// `output` comes from [`Self::blank`].
    pub(super) fn new(width: usize, height: usize, factor: usize, output: &'a mut [u8]) -> Self {
        let [box_width, box_height] = [width, height].map(|side| box_side(side, factor));
        Self { box_width, box_height, sums: vec![0; width], rows_summed: 0, output }
    }

    /// Hands the input from this `row` down, where a box must start, to another reducer.
    pub(super) fn split_off(&mut self, row: usize) -> Self {
        let start = row / self.box_height * self.output_width();
        let output = self.output.split_off_mut(start..).unwrap_or_default();
        Self { sums: self.sums.clone(), output, ..*self }
    }

    /// Takes the next row of the input.
    pub(super) fn push(&mut self, row: &[u8]) {
        if self.box_width * self.box_height == 1 {
            if let Some(output) = self.output.split_off_mut(..row.len()) {
                output.copy_from_slice(row);
            }
            return;
        }
        if (self.box_width, self.box_height) == (2, 2) {
            return self.push_to_halve(row);
        }
        self.sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u16::from(value));
        self.rows_summed += 1;
        if self.rows_summed == self.box_height {
            let width = self.output_width();
            let output = self.output.split_off_mut(..width).unwrap_or_default();
            average(&self.sums, self.box_width, self.box_height, output);
            self.sums.fill(0);
            self.rows_summed = 0;
        }
    }

    /// For phone photos of 6 to 20 megapixels. Vector instructions can add neighbours as the two
    /// halves of one number, so here `sums` holds those of pairs.
    fn push_to_halve(&mut self, row: &[u8]) {
        let pairs = row.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
        let pairs = pairs.map(|both| (both & 0xff) + (both >> 8));
        if self.rows_summed == 0 {
            self.sums.iter_mut().zip(pairs).for_each(|(sum, pair)| *sum = pair);
        } else if let Some(output) = self.output.split_off_mut(..row.len() / 2) {
            for ((mean, above), pair) in output.iter_mut().zip(&self.sums).zip(pairs) {
                *mean = ((above + pair + 2) / 4) as u8;
            }
        }
        self.rows_summed = 1 - self.rows_summed;
    }

    fn output_width(&self) -> usize {
        self.sums.len() / self.box_width
    }
}

fn box_side(side: usize, factor: usize) -> usize {
    factor.min(side).max(1)
}

fn average(sums: &[u16], box_width: usize, box_height: usize, output: &mut [u8]) {
    let share = 1.0 / (box_width * box_height) as f32;
    for (mean, columns) in output.iter_mut().zip(sums.chunks_exact(box_width)) {
        let sum: u32 = columns.iter().copied().map(u32::from).sum();
        *mean = (sum as f32 * share + 0.5) as u8;
    }
}
