//! The grid warped flat, from which the tiles are cut.

use image::{GrayImage, RgbImage};

use super::sampling::add_samples;
use super::{GridMap, Photo, Point};
use crate::board::{Cell, CellSet};

/// The side of a cell in a flat grid, in pixels.
pub(crate) const FLAT_CELL: u32 = 40;
/// The paper kept around a flat grid, so that tiles at the edge have margins and can be shifted.
pub(crate) const FLAT_MARGIN: u32 = 8;
/// The side of a flat grid, margins included.
pub(crate) const FLAT_SIDE: u32 = 9 * FLAT_CELL + 2 * FLAT_MARGIN;
/// How far from a cell's lines its colour is taken.
pub(crate) const COLOUR_INSET: u32 = 6;
/// Shrinking by 1.65 or more takes two samples each way, by 2.65 three, and so on. Set by trial.
const ROUND_UP: f32 = 0.35;
const MAX_SAMPLES: usize = 4;

/// Warps the grid flat, with `cell` pixels to a cell and `margin` around it.
///
/// `map` is in the pixels of `image`. Beyond the frame, its edge pixels repeat. imageproc's
/// `warp_with` takes one sample for each pixel, and would lose thin strokes when it shrinks.
pub(crate) fn flatten(image: &GrayImage, map: &GridMap, cell: u32, margin: u32) -> GrayImage {
    flatten_square(image, map, Cell::at(0, 0), map.size(), cell, margin)
}

/// Like [`flatten`], for the square of `span` cells each way that starts at `first`.
pub(super) fn flatten_square(
    image: &GrayImage,
    map: &GridMap,
    first: Cell,
    span: usize,
    cell: u32,
    margin: u32,
) -> GrayImage {
    let side = span * cell as usize + 2 * margin as usize;
    // Several samples to a pixel when shrinking, or thin strokes would fall between them.
    let samples = ((map.cell_size() / cell as f32 + ROUND_UP) as usize).clamp(1, MAX_SAMPLES);
    let to_grid = |n: usize| ((n as f32 + 0.5) / samples as f32 - margin as f32) / cell as f32;
    let origin = Point::new(first.column() as f32, first.row() as f32);
    // The mesh is straight within a cell, so each row of samples is a few straight runs.
    let run_start = |column: usize| match column {
        0 => 0,
        _ if column == span => side * samples,
        _ => (margin as usize + column * cell as usize) * samples,
    };

    let mut flat = GrayImage::new(side as u32, side as u32);
    let mut sums = vec![0.0; side * samples];
    for (y, row) in flat.chunks_exact_mut(side).enumerate() {
        sums.fill(0.0);
        for line in y * samples..(y + 1) * samples {
            for column in 0..span {
                let run = run_start(column)..run_start(column + 1);
                let at = |n: usize| map.to_photo(origin + Point::new(to_grid(n), to_grid(line)));
                let (first, last) = (at(run.start), at(run.end - 1));
                let step = (last - first) * (1.0 / (run.len() - 1) as f32);
                add_samples(image, first, step, &mut sums[run]);
            }
        }
        for (pixel, sums) in row.iter_mut().zip(sums.chunks_exact(samples)) {
            *pixel = (sums.iter().sum::<f32>() / (samples * samples) as f32 + 0.5) as u8;
        }
    }
    flat
}

/// The flat grid in colour. The nearest pixel is taken, which keeps the colour of thin strokes.
///
/// `map` is in the pixels of the photo's working copy. All but the insides of `cells` is black.
pub(crate) fn flatten_colour(photo: &Photo, map: &GridMap, cells: CellSet) -> RgbImage {
    let (width, height) = photo.luma().dimensions();
    let mut flat = RgbImage::new(FLAT_SIDE, FLAT_SIDE);
    let inside = COLOUR_INSET..FLAT_CELL - COLOUR_INSET;
    let shares = Vec::from_iter(inside.clone().map(|n| (n as f32 + 0.5) / FLAT_CELL as f32));
    let pixels = flat.as_chunks_mut().0;
    for cell in cells {
        let (left, top) = (cell.column() as u32, cell.row() as u32);
        for (down, share) in inside.clone().zip(&shares) {
            let side = |x: u32| map.to_photo(Point::new(x as f32, top as f32 + share));
            let (start, end) = (side(left), side(left + 1));
            let x = FLAT_MARGIN + left * FLAT_CELL + COLOUR_INSET;
            let y = FLAT_MARGIN + top * FLAT_CELL + down;
            for (pixel, &share) in pixels[(y * FLAT_SIDE + x) as usize..].iter_mut().zip(&shares) {
                let at = start.lerp(end, share);
                let (x, y) = ((at.x as u32).min(width - 1), (at.y as u32).min(height - 1));
                *pixel = photo.colour_at(x, y).0;
            }
        }
    }
    flat
}

/// Whether the digits of a flat grid are lighter than their cells, as in a dark theme.
///
/// Most of a cell is background, so the ink is on the side where brightness strays furthest.
/// `side` and `margin` are those that it was flattened with.
pub(crate) fn has_light_ink(flat: &GrayImage, side: u32, margin: u32) -> bool {
    let size = (flat.width() - 2 * margin) / side;
    let mut balance = 0;
    for cell in 0..size * size {
        let pixels = |inset: u32| {
            let inside = move |n: u32| {
                let start = margin + n * side;
                (start + inset..start + side - inset).step_by(2)
            };
            inside(cell / size)
                .flat_map(move |y| inside(cell % size).map(move |x| i64::from(flat[(x, y)][0])))
        };
        // Very bold type fills over half of the middle, so the background is taken from further out.
        let mut wide: Vec<i64> = pixels(side / 10).collect();
        let middle = wide.len() / 2;
        let background = *wide.select_nth_unstable(middle).1;
        balance += pixels(side / 5).map(|pixel| pixel - background).sum::<i64>();
    }
    balance > 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn very_heavy_type_is_not_taken_for_light_ink() {
        let mut flat = GrayImage::from_fn(FLAT_SIDE, FLAT_SIDE, |x, y| {
            let [x, y] = [x, y].map(|at| (at + FLAT_CELL - FLAT_MARGIN) % FLAT_CELL);
            [if (11..29).contains(&x) && (9..31).contains(&y) { 20 } else { 200 }].into()
        });
        assert!(!has_light_ink(&flat, FLAT_CELL, FLAT_MARGIN));
        image::imageops::invert(&mut flat);
        assert!(has_light_ink(&flat, FLAT_CELL, FLAT_MARGIN));
    }
}
