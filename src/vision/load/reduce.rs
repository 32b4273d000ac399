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
    ((2 * x + 1) * to.0 / (2 * from.0), (2 * y + 1) * to.1 / (2 * from.1))
}

/// Brightness as JPEG defines it, so that a picture reads the same in any format.
#[inline]
pub(super) fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue) + 128) >> 8) as u8
}

/// The grey copy, at the working size, of a picture in 8-bit grey or RGB.
pub(super) fn working_copy(full: &DynamicImage) -> GrayImage {
    let (width, height) = (full.width() as usize, full.height() as usize);
    let mut reducer = Reducer::new(width, height, factor(full.width(), full.height()));
    if full.color().has_color() {
        let mut grey = vec![0; width];
        for row in full.as_bytes().as_chunks::<3>().0.chunks_exact(width.max(1)) {
            grey.iter_mut().zip(row).for_each(|(grey, &pixel)| *grey = brightness(pixel));
            reducer.push(&grey);
        }
    } else {
        full.as_bytes().chunks_exact(width.max(1)).for_each(|row| reducer.push(row));
    }
    reducer.finish()
}

/// Averages boxes of pixels. What is left at the right and the bottom, less than a box, is dropped.
pub(super) struct Reducer {
    box_width: usize,
    box_height: usize,
    /// For each column of the input, the sum of the rows since the last row of output.
    /// The limit on a side keeps the factor under 27, so a whole box fits in 18 bits.
    sums: Vec<u16>,
    rows_summed: usize,
    rows_done: usize,
    output: GrayImage,
}

impl Reducer {
    pub(super) fn new(width: usize, height: usize, factor: usize) -> Self {
        let [box_width, box_height] = [width, height].map(|side| factor.min(side).max(1));
        let output = GrayImage::new((width / box_width) as u32, (height / box_height) as u32);
        Self { box_width, box_height, sums: vec![0; width], rows_summed: 0, rows_done: 0, output }
    }

    /// Takes the next row of the input.
    pub(super) fn push(&mut self, row: &[u8]) {
        let width = self.output.width() as usize;
        let start = self.rows_done * width;
        let Some(output) = (*self.output).get_mut(start..start + width) else { return };
        if self.box_width * self.box_height == 1 {
            output.copy_from_slice(row);
            self.rows_done += 1;
            return;
        }
        self.sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u16::from(value));
        self.rows_summed += 1;
        if self.rows_summed == self.box_height {
            average(&self.sums, self.box_width, self.box_height, output);
            self.sums.fill(0);
            self.rows_summed = 0;
            self.rows_done += 1;
        }
    }

    pub(super) fn finish(self) -> GrayImage {
        self.output
    }
}

fn average(sums: &[u16], box_width: usize, box_height: usize, output: &mut [u8]) {
    if (box_width, box_height) == (2, 2) {
        // Phone photos of 6 to 20 megapixels. Constants let the compiler use vector instructions.
        for (mean, [left, right]) in output.iter_mut().zip(sums.as_chunks::<2>().0) {
            *mean = ((left + right + 2) / 4) as u8;
        }
        return;
    }
    let share = 1.0 / (box_width * box_height) as f32;
    for (mean, columns) in output.iter_mut().zip(sums.chunks_exact(box_width)) {
        let sum: u32 = columns.iter().copied().map(u32::from).sum();
        *mean = (sum as f32 * share + 0.5) as u8;
    }
}
