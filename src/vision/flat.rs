//! The grid warped flat, from which the tiles are cut.

use image::GrayImage;

use super::{GridMap, Point};

/// The side of a cell in a flat grid, in pixels.
pub(crate) const FLAT_CELL: u32 = 40;
/// The paper kept around a flat grid, so that tiles at the edge have margins and can be shifted.
pub(crate) const FLAT_MARGIN: u32 = 8;
/// The side of a flat grid, margins included.
pub(crate) const FLAT_SIDE: u32 = 9 * FLAT_CELL + 2 * FLAT_MARGIN;

/// Warps the grid flat, with `cell` pixels to a cell and `margin` around it.
///
/// `map` is in the pixels of `image`. Beyond the frame, its edge pixels repeat.
pub(crate) fn flatten(image: &GrayImage, map: &GridMap, cell: u32, margin: u32) -> GrayImage {
    let side = (9 * cell + 2 * margin) as usize;
    // Several samples to a pixel when shrinking, or thin strokes would fall between them.
    let samples = ((map.cell_size() / cell as f32 + 0.6) as usize).clamp(1, 4);
    let to_grid = |n: usize| ((n as f32 + 0.5) / samples as f32 - margin as f32) / cell as f32;
    let columns: Vec<(usize, f32)> = (0..side * samples)
        .map(|n| {
            let column = (to_grid(n) as usize).min(8);
            (column, to_grid(n) - column as f32)
        })
        .collect();

    let mut flat = GrayImage::new(side as u32, side as u32);
    let mut sums = vec![0.0; side];
    for (y, row) in flat.chunks_exact_mut(side).enumerate() {
        sums.fill(0.0);
        for line in y * samples..(y + 1) * samples {
            let stops: [Point; 10] =
                std::array::from_fn(|x| map.to_photo(Point::new(x as f32, to_grid(line))));
            for (sum, places) in sums.iter_mut().zip(columns.chunks_exact(samples)) {
                for &(column, share) in places {
                    *sum += sample(image, stops[column].lerp(stops[column + 1], share));
                }
            }
        }
        for (pixel, sum) in row.iter_mut().zip(&sums) {
            *pixel = (sum / (samples * samples) as f32 + 0.5) as u8;
        }
    }
    flat
}

/// The brightness at `point`, interpolated between the four nearest pixels.
#[inline]
pub(super) fn sample(image: &GrayImage, point: Point) -> f32 {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let x = (point.x - 0.5).max(0.0).min((width - 1) as f32);
    let y = (point.y - 0.5).max(0.0).min((height - 1) as f32);
    let (left, top) = (x as u32 as usize, y as u32 as usize);
    let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
    let pixels = image.as_raw();
    let along = |row: usize| {
        let (a, b) =
            (f32::from(pixels[row * width + left]), f32::from(pixels[row * width + right]));
        a + (b - a) * (x - left as f32)
    };
    let upper = along(top);
    upper + (along(bottom) - upper) * (y - top as f32)
}
