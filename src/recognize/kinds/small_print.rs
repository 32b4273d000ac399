//! Enlarges a killer's givens, where they are printed so small that they would pass for notes.

use image::{GrayImage, imageops};

use super::fine_grid::{CELL, corner};
use crate::board::{Cell, CellSet};
use crate::recognize::statistics::median;

// In pixels of a cell.
/// The part along each side that its lines take; and that with what may remain of its dashes.
const LINES: usize = 6;
const EDGE: usize = 15;
/// Print that is lower than this is enlarged, to about half a cell.
const SMALL: f32 = 20.0;
const ZOOM: usize = 2;
/// A given's middle is within this of its cell's.
const OFF_CENTRE: usize = 5;
/// Pixels darker than this are ink.
const INK: u8 = 150;
/// Fewer marks than this may be in the middle by chance.
const FEWEST: usize = 2;

/// Enlarges the middle of each cell, if every mark on the page is one small digit there. Notes
/// stand all over their cells, and several together.
pub(super) fn enlarge(flat: &mut GrayImage, cells: CellSet) {
    let marks: Vec<_> = cells.iter().filter_map(|cell| Some((cell, extent(flat, cell)?))).collect();
    let is_lone_digit = |(_, [[left, right], [top, bottom]]): &(Cell, [[usize; 2]; 2])| {
        let is_centred = |twice_middle: usize| twice_middle.abs_diff(CELL) <= 2 * OFF_CENTRE;
        is_centred(left + right) && is_centred(top + bottom) && right - left <= bottom - top
    };
    let height = median(marks.iter().map(|(_, [_, [top, bottom]])| (bottom - top) as f32));
    if marks.len() < FEWEST || !marks.iter().all(is_lone_digit) || height >= Some(SMALL) {
        return;
    }
    let inner = CELL - 2 * LINES;
    let part = inner / ZOOM;
    for (cell, _) in marks {
        let (top, left) = corner(cell);
        let [x, y] = [left, top].map(|start| (start + (CELL - part) / 2) as u32);
        let middle = imageops::crop_imm(flat, x, y, part as u32, part as u32).to_image();
        let large = imageops::resize(&middle, inner as u32, inner as u32, imageops::Triangle);
        imageops::replace(flat, &large, (left + LINES) as i64, (top + LINES) as i64);
    }
}

/// The first and the last column of a cell that have ink, and then the same of its rows.
fn extent(flat: &GrayImage, cell: Cell) -> Option<[[usize; 2]; 2]> {
    let (top, left) = corner(cell);
    let places = (EDGE..CELL - EDGE).flat_map(|y| (EDGE..CELL - EDGE).map(move |x| [x, y]));
    let inked: Vec<[usize; 2]> =
        places.filter(|[x, y]| flat[((left + x) as u32, (top + y) as u32)][0] < INK).collect();
    let ends = |axis: usize| {
        let along = || inked.iter().map(|place| place[axis]);
        Some([along().min()?, along().max()?])
    };
    Some([ends(0)?, ends(1)?])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How high a stroke in the middle of r1c1 becomes, if r1c2 has one that starts at `top`.
    fn height_beside_one_at(top: u32) -> usize {
        let cells = CellSet::from(Cell::at(0, 0)).with(Cell::at(0, 1));
        let mut flat = GrayImage::from_fn(160, 96, |x, y| {
            let is_stroke =
                |left, top| (left..left + 4).contains(&x) && (top..top + 14).contains(&y);
            [if is_stroke(46, 41) || is_stroke(110, top) { 0 } else { 230 }].into()
        });
        enlarge(&mut flat, cells);
        (0..96).filter(|&y| flat[(48, y)][0] < INK).count()
    }

    #[test]
    fn small_digits_are_enlarged_unless_one_stands_like_a_note() {
        assert_eq!([41, 29].map(height_beside_one_at), [28, 14]);
    }
}
