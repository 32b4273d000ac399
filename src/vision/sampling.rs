//! Reads a picture's brightness at points between its pixels.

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
    let (mut x, mut y) = (fixed(start.x - 0.5), fixed(start.y - 0.5));
    let (step_x, step_y) = (fixed(step.x), fixed(step.y));
    let [last_x, last_y] = [width, height].map(|side| ((side as i64 - 1) << PLACES) - 1);
    let split = |at: i64| ((at >> PLACES) as usize, (at >> (PLACES - 8)) as i32 & 0xff);
    for sum in sums {
        let ((left, across), (top, down)) =
            (split(x.max(0).min(last_x)), split(y.max(0).min(last_y)));
        let block = &image.as_raw()[top * width + left..][..width + 2];
        let mix = |a: i32, b: i32, share: i32| (a << 8) + (b - a) * share;
        let upper = mix(block[0].into(), block[1].into(), across);
        let lower = mix(block[width].into(), block[width + 1].into(), across);
        *sum += mix(upper, lower, down) as f32 / 65536.0;
        (x, y) = (x + step_x, y + step_y);
    }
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
