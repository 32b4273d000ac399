//! Rubs out the line along a diagonal, and spares the digits that it runs through.

use image::GrayImage;

use super::extras::diagonal;
use super::fine_grid::{CELL, corner};
use crate::board::{Cell, CellSet};
use crate::vision::find::quantile;

// Places beside the diagonal are counted in pixels along the rows.
/// A line's blur ends within this many.
const REACH: i32 = 10;
/// A dashed or a faint line has no core to be measured, and is taken to reach this far.
const USUAL_RADIUS: i32 = 5;
/// Where a line leaves less than this share of the light, what lies under it is lost.
const CORE: f32 = 0.7;
/// Digits and the lines of the grid take up under half of a diagonal, so at this quantile of
/// brightness there is only the line. At the other there is only paper.
const BARE_QUANTILE: f32 = 0.6;
const PAPER_QUANTILE: f32 = 0.85;

/// Rubs it out of a flat grid of `size` cells a side, but for the cells that are `spared`.
pub(super) fn rub_out(flat: &mut GrayImage, size: usize, is_rising: bool, spared: CellSet) {
    let along = |cell: Cell| {
        let (top, left) = corner(cell);
        (0..CELL).map(move |n| {
            ((left + if is_rising { CELL - 1 - n } else { n }) as i32, (top + n) as i32)
        })
    };
    let at = |flat: &GrayImage, x: i32, y: i32| f32::from(flat[(x as u32, y as u32)][0]);
    let with_paper = |cell: Cell| {
        let band = along(cell).flat_map(|(x, y)| (x - REACH..=x + REACH).map(move |x| (x, y)));
        (cell, quantile(band.map(|(x, y)| at(flat, x, y)), PAPER_QUANTILE).max(1.0))
    };
    let papers: Vec<(Cell, f32)> = diagonal(size, is_rising).map(with_paper).collect();
    let places =
        || papers.iter().flat_map(|&(cell, paper)| along(cell).map(move |p| (cell, paper, p)));
    let light_left = |aside: i32| {
        let shares = places().map(|(_, paper, (x, y))| at(flat, x + aside, y) / paper);
        (aside, quantile(shares, BARE_QUANTILE).min(1.0))
    };
    let profile: Vec<(i32, f32)> = (-REACH..=REACH).map(light_left).collect();
    let core = || profile.iter().filter(|(_, left)| *left < CORE).map(|&(aside, _)| aside);
    let ends = core().min().zip(core().max());

    let rubbed = || places().filter(|(cell, ..)| !spared.contains(*cell));
    // Beside its core a solid line only dims the page, and that can be undone.
    let flanks = profile.iter().filter(|(_, left)| ends.is_some() && *left >= CORE);
    for &(aside, left) in flanks {
        for (_, paper, (x, y)) in rubbed() {
            let own = at(flat, x + aside, y);
            flat[((x + aside) as u32, y as u32)][0] = (own / left).min(paper.max(own)) as u8;
        }
    }
    let ends = ends.unwrap_or((-USUAL_RADIUS, USUAL_RADIUS));
    bridge(flat, rubbed().map(|(.., place)| place), ends, is_rising);
}

/// Lightens each pixel from `first` to `last` beside the `places` to what lies on both sides of
/// those. A digit that crosses the line is dark there too, and so stays whole.
fn bridge(
    flat: &mut GrayImage,
    places: impl Iterator<Item = (i32, i32)>,
    (first, last): (i32, i32),
    is_rising: bool,
) {
    let before = flat.clone();
    let way = if is_rising { 1 } else { -1 };
    for (x, y) in places {
        for aside in first..=last {
            // The line is crossed at right angles, and along the row and the column. The darkest
            // crossing is the likeliest to follow a stroke.
            let across = |(right, down): (i32, i32)| {
                // How many pixels further from the line, along the row, each step leads.
                let pace = right + way * down;
                let end = |steps: i32| {
                    let place = ((x + aside + steps * right) as u32, (y + steps * down) as u32);
                    before.get_pixel_checked(place.0, place.1).map_or(u8::MAX, |pixel| pixel[0])
                };
                end(-((aside - first) / pace + 1)).max(end((last - aside) / pace + 1))
            };
            let flanks = [(1, way), (1, 0), (0, way)].map(across).into_iter().min();
            let pixel = &mut flat[((x + aside) as u32, y as u32)][0];
            *pixel = (*pixel).max(flanks.unwrap_or(0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heavy_blurred_line_goes_and_a_stroke_across_it_stays() {
        let mut flat = GrayImage::from_fn(288, 288, |x, y| {
            let line = (25 * x.abs_diff(y)).min(200) as u8;
            [if (110..116).contains(&y) && (90..135).contains(&x) { 0 } else { line }].into()
        });
        rub_out(&mut flat, 4, false, CellSet::EMPTY);
        assert!((40..60).all(|x| flat[(x, 50)][0] > 190));
        assert!((100..125).all(|x| flat[(x, 112)][0] < 10));
    }
}
