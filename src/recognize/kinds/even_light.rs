//! Takes shadows and tints out of a flat grid, and leaves its ink.
//!
//! The edge of a shadow looks like a cage's outline to whatever averages along a side, and like a
//! digit to the network that reads sums. A morphological closing follows such an edge exactly, and
//! passes over any stroke that is narrower than its window. What is left is the paper.

use image::GrayImage;

/// A window of 25 pixels spans a heavy line with blurred dashes on both sides. It is built up in
/// these steps, each of which at most triples it.
const STEPS: [usize; 3] = [1, 3, 8];
/// The brightness that paper gets. Its grain has room above.
pub(super) const PAPER: u8 = 230;

pub(super) fn evened(flat: &GrayImage) -> GrayImage {
    let width = flat.width() as usize;
    // The closing keeps the brightest grain, so that is smoothed first.
    let mean = |a: u8, b: u8, c: u8| ((u16::from(a) + u16::from(b) + u16::from(c)) / 3) as u8;
    let mut paper = flat.as_raw().clone();
    spread(&mut paper, width, &[1], mean);
    spread(&mut paper, width, &STEPS, |a, b, c| a.max(b).max(c));
    spread(&mut paper, width, &STEPS, |a, b, c| a.min(b).min(c));

    let mut even = flat.clone();
    for (pixel, paper) in even.iter_mut().zip(paper) {
        *pixel = (f32::from(*pixel) * f32::from(PAPER) / f32::from(paper.max(1))) as u8;
    }
    even
}

/// Joins each pixel with those a step to both sides, along the rows and then along the columns.
fn spread(pixels: &mut [u8], width: usize, steps: &[usize], join: impl Fn(u8, u8, u8) -> u8) {
    let mut padded = Vec::new();
    let mut along = |line: &mut [u8], step: usize| {
        padded.clear();
        [&line[..step], &*line, &line[line.len() - step..]]
            .iter()
            .for_each(|part| padded.extend_from_slice(part));
        for ((pixel, &before), &after) in line.iter_mut().zip(&padded).zip(&padded[2 * step..]) {
            *pixel = join(before, *pixel, after);
        }
    };
    for &step in steps {
        pixels.chunks_exact_mut(width).for_each(|row| along(row, step));
        along(pixels, step * width);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shadow_goes_and_a_line_through_it_stays() {
        let picture = GrayImage::from_fn(120, 120, |x, y| {
            let light = if x > 60 { 80 } else { 200 };
            [if (58..62).contains(&y) { light / 4 } else { light }].into()
        });
        let even = evened(&picture);
        for x in [20, 57, 64, 100] {
            assert_eq!([even[(x, 30)][0], even[(x, 60)][0]], [230, 57], "at {x}");
        }
    }
}
