//! Reads a picture's brightness at points between its pixels.
//!
//! imageproc interpolates only while it warps a whole picture, and the search wants short lines.

use image::GrayImage;

use super::Point;

/// Coordinates are whole numbers of this many binary places, which is twice as fast as floats.
const PLACES: u32 = 16;

/// The brightness at `start` and at each `step` after it.
pub(super) fn sample_line<const N: usize>(
    image: &GrayImage,
    start: Point,
    step: Point,
) -> [f32; N] {
    let mut samples = [0.0; N];
    add_samples(image, start, step, &mut samples);
    samples
}

/// Adds to each sum the brightness at `start`, and at each `step` after it, interpolated between
/// the four nearest pixels. Beyond the frame, its edge pixels repeat.
#[inline]
pub(super) fn add_samples(image: &GrayImage, start: Point, step: Point, sums: &mut [f32]) {
    let (width, height) = (image.width() as usize, image.height() as usize);
    if width < 2 || height < 2 {
        return;
    }
    // The clamp keeps a wild point from overflowing as it is stepped along.
    let fixed = |value: f32| (value.clamp(-1e6, 1e6) * (1 << PLACES) as f32) as i64;
    let first = [fixed(start.x - 0.5), fixed(start.y - 0.5)];
    let step = [fixed(step.x), fixed(step.y)];
    let limit = [width, height].map(|side| ((side as i64 - 1) << PLACES) - 1);
    let at = |n: usize| [0, 1].map(|axis| first[axis] + n as i64 * step[axis]);
    let is_inside = |at: [i64; 2]| (0..2).all(|axis| (0..=limit[axis]).contains(&at[axis]));

    // Nearly every line lies within the frame, and is spared the clamping.
    if is_inside(first) && is_inside(at(sums.len())) {
        sums.iter_mut().enumerate().for_each(|(n, sum)| *sum += interpolate(image, at(n)));
    } else {
        for (n, sum) in sums.iter_mut().enumerate() {
            *sum += interpolate(image, [0, 1].map(|axis| at(n)[axis].clamp(0, limit[axis])));
        }
    }
}

#[inline(always)]
fn interpolate(image: &GrayImage, at: [i64; 2]) -> f32 {
    let width = image.width() as usize;
    let [left, top] = at.map(|at| (at >> PLACES) as usize);
    let [across, down] = at.map(|at| (at >> (PLACES - 8)) as i32 & 0xff);
    let block = &image.as_raw()[top * width + left..][..width + 2];
    let mix = |a: i32, b: i32, share: i32| (a << 8) + (b - a) * share;
    let upper = mix(block[0].into(), block[1].into(), across);
    let lower = mix(block[width].into(), block[width + 1].into(), across);
    mix(upper, lower, down) as f32 / 65536.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixel_centres_are_at_halves_and_edges_repeat() {
        let image = GrayImage::from_raw(2, 2, vec![0, 100, 0, 100]).unwrap();
        let samples: [f32; 5] = sample_line(&image, Point::new(0.0, 1.0), Point::new(0.5, 0.0));
        assert_eq!(samples.map(f32::round), [0.0, 0.0, 50.0, 100.0, 100.0]);
    }
}
