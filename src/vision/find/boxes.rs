//! Last resorts, for grids whose lines make no one lattice: boxes set well apart, and boxes
//! with no lines inside them. Such lines prove little, so these guesses count only if their
//! digits make a proper puzzle.

use std::ops::Range;

use crate::vision::{GridMap, Point};

/// How far the middles of neighbouring boxes are apart, in box widths, gap included: from
/// touching, to a gap of a little over a cell.
const BOX_PITCH: Range<f32> = 0.95..1.4;
/// How far, in box widths, a box may stand out of its row or column. Set by trial.
const MAX_MISALIGNMENT: f32 = 0.2;
/// The size of a box beside that of the middle one, which perspective changes. Set by trial.
const BOX_SIZES: Range<f32> = 0.7..1.4;

/// Grids that the 3×3 rulings may be, or make up. Each ruling is a map over its whole square.
pub(super) fn guesses(rulings: &[&GridMap]) -> impl Iterator<Item = GridMap> {
    let joined = rulings.iter().find_map(|middle| join_around(middle, rulings));
    let largest = rulings.iter().max_by(|a, b| a.cell_size().total_cmp(&b.cell_size()));
    joined.into_iter().chain(largest.map(|&map| map.clone()))
}

/// The grid whose middle box is `middle`, if eight more stand round it. Lines between boxes
/// run down the middle of the gap.
fn join_around(middle: &GridMap, boxes: &[&GridMap]) -> Option<GridMap> {
    let in_boxes = |point: Point| (middle.to_grid(point) - Point::new(4.5, 4.5)) * (1.0 / 9.0);
    let is_at = |offset: f32, place: usize| match place {
        1 => offset.abs() < MAX_MISALIGNMENT,
        _ => BOX_PITCH.contains(&(offset * (place as f32 - 1.0))),
    };
    let mut sums = [[(Point::default(), 0.0); 10]; 10];
    for (column, row) in (0..9).map(|n| (n % 3, n / 3)) {
        let block = boxes.iter().find(|block| {
            let at = in_boxes(block.centre());
            let size = block.cell_size() / middle.cell_size();
            is_at(at.x, column) && is_at(at.y, row) && BOX_SIZES.contains(&size)
        })?;
        for crossing in (0..16).map(|n| block.crossing(n % 4 * 3, n / 4 * 3)) {
            // A box's map may start at any of its corners, so a crossing's place in the box is
            // told from where it lies: from -1.5 to 1.5 cells off the middle.
            let within = (in_boxes(crossing) - in_boxes(block.centre())) * 3.0;
            let [x, y] = [within.x, within.y].map(|cells| ((cells + 2.0) as usize).min(3));
            let (sum, count) = &mut sums[row * 3 + y][column * 3 + x];
            (*sum, *count) = (*sum + crossing, *count + 1.0);
        }
    }
    let map = GridMap::from_fn(|x, y| sums[y][x].0 * (1.0 / sums[y][x].1));
    map.is_untangled().then_some(map)
}
