//! Last resorts, for grids whose lines make no one lattice: boxes set well apart, and boxes
//! with no lines inside them. Their ruling proves little, so their digits must.

use crate::vision::{GridMap, Point};

/// How far the middles of neighbouring boxes are apart, in box widths, gap included.
const BOX_PITCH: std::ops::Range<f32> = 0.95..1.4;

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
        1 => offset.abs() < 0.2,
        _ => BOX_PITCH.contains(&(offset * (place as f32 - 1.0))),
    };
    let mut sums = [[(Point::default(), 0.0); 10]; 10];
    for (column, row) in (0..9).map(|n| (n % 3, n / 3)) {
        let block = boxes.iter().find(|block| {
            let at = in_boxes(block.centre());
            let size = block.cell_size() / middle.cell_size();
            is_at(at.x, column) && is_at(at.y, row) && (0.7..1.4).contains(&size)
        })?;
        for crossing in (0..16).map(|n| block.crossing(n % 4 * 3, n / 4 * 3)) {
            // Each box was grown from a corner of its own, so place its crossings by eye.
            let within = (in_boxes(crossing) - in_boxes(block.centre())) * 3.0;
            let [x, y] = [within.x, within.y].map(|cells| ((cells + 2.0) as usize).min(3));
            let (sum, count) = &mut sums[row * 3 + y][column * 3 + x];
            (*sum, *count) = (*sum + crossing, *count + 1.0);
        }
    }
    let map = GridMap::from_fn(|x, y| sums[y][x].0 * (1.0 / sums[y][x].1));
    map.is_untangled().then_some(map)
}
