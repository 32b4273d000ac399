//! Resamples a photo, and evens out its light.

use image::RgbImage;

use crate::vision::Point;

/// A picture whose pixel at each point is the source's at `place(point)`. One new pixel spans
/// about `shrink` old ones.
pub(super) fn warp(
    source: &RgbImage,
    [width, height]: [u32; 2],
    shrink: f32,
    place: &dyn Fn(Point) -> Point,
) -> RgbImage {
    // Several samples to a pixel when shrinking, or thin lines would fall between them.
    let samples = ((shrink + 0.7) as usize).clamp(1, 4);
    let offset = |n: usize| (n as f32 + 0.5) / samples as f32;
    RgbImage::from_fn(width, height, |x, y| {
        let mut sum = [0.0; 3];
        for n in 0..samples * samples {
            let point = Point::new(x as f32 + offset(n % samples), y as f32 + offset(n / samples));
            let colour = sample(source, place(point));
            sum = [sum[0] + colour[0], sum[1] + colour[1], sum[2] + colour[2]];
        }
        sum.map(|value| (value / (samples * samples) as f32 + 0.5) as u8).into()
    })
}

/// The colour at `point`, between the four nearest pixels. Beyond the frame, its edge repeats.
#[inline]
pub(super) fn sample(image: &RgbImage, point: Point) -> [f32; 3] {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let x = (point.x - 0.5).max(0.0).min((width - 1) as f32);
    let y = (point.y - 0.5).max(0.0).min((height - 1) as f32);
    let (left, top) = (x as usize, y as usize);
    let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
    let pixels = image.as_raw();
    std::array::from_fn(|channel| {
        let at =
            |column: usize, row: usize| f32::from(pixels[3 * (row * width + column) + channel]);
        let along = |row| at(left, row) + (at(right, row) - at(left, row)) * (x - left as f32);
        along(top) + (along(bottom) - along(top)) * (y - top as f32)
    })
}

/// Takes shadows and the colour of the light out of a flat page with `cell` pixels to a cell.
pub(super) fn even_out(page: &mut RgbImage, cell: f32) {
    /// Just under white, so that the paper's grain is not all cut off.
    const PAPER: f32 = 250.0;
    let block = cell / 8.0;
    let size = [page.width(), page.height()].map(|side| (side as f32 / block).ceil() as u32);
    let small = warp(page, size, block, &|point| point * block);
    // Closing removes whatever is dark and under half a cell wide: the ink, but not a shadow.
    let closed = spread(&spread(&small, u8::max), u8::min);
    for (x, y, pixel) in page.enumerate_pixels_mut() {
        let paper = sample(&closed, Point::new(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / block));
        for (value, paper) in pixel.0.iter_mut().zip(paper) {
            let share = f32::from(*value) / paper.max(24.0);
            // Squaring gives grey print back the darkness that blur took from it.
            *value = (PAPER * share * share) as u8;
        }
    }
}

/// Gives each pixel the pick of the 5×5 around it.
fn spread(image: &RgbImage, pick: fn(u8, u8) -> u8) -> RgbImage {
    let near = |n: u32, side: u32| n.saturating_sub(2)..(n + 3).min(side);
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let mut picked = image[(x, y)];
        for row in near(y, image.height()) {
            for column in near(x, image.width()) {
                picked.0 = std::array::from_fn(|i| pick(picked[i], image[(column, row)][i]));
            }
        }
        picked
    })
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    #[test]
    fn evening_out_lifts_a_shadow_and_keeps_the_ink() {
        let mut page = RgbImage::from_fn(160, 80, |x, _| {
            let paper = if x < 80 { 220 } else { 90 };
            Rgb([if x % 40 / 4 == 5 { paper / 4 } else { paper }; 3])
        });
        even_out(&mut page, 40.0);
        for start in [0, 120] {
            assert!(page[(start + 8, 40)][0] > 235 && page[(start + 22, 40)][0] < 40);
        }
    }
}
