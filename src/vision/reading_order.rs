//! The order in which a reader meets the grids of a page.

use super::{GridMap, Point};

/// Sorts grids into rows from the top, and each row from the left, as `upright` faces.
pub(crate) fn sort_in_reading_order<T>(
    grids: &mut [T],
    map: impl Fn(&T) -> &GridMap,
    upright: &GridMap,
) {
    let [first, second, third, fourth] = upright.corners();
    let (right, down) = (second - first + third - fourth, fourth - first + third - second);
    let scale = 1.0 / right.cross(down);
    let column = |grid: &T| map(grid).centre().cross(down) * scale;
    let row = |point: Point| right.cross(point) * scale;
    grids.sort_by(|a, b| row(map(a).centre()).total_cmp(&row(map(b).centre())));

    let mut rest = grids;
    while let Some(highest) = rest.first() {
        let foot = map(highest).corners().map(row).into_iter().fold(f32::MIN, f32::max);
        let top = |grid: &T| map(grid).corners().map(row).into_iter().fold(f32::MAX, f32::min);
        let is_beside =
            |grid: &&T| row(map(grid).centre()) < foot || top(grid) < row(map(highest).centre());
        let count = 1 + rest[1..].iter().take_while(is_beside).count();
        let (same_row, below) = rest.split_at_mut(count);
        same_row.sort_by(|a, b| column(a).total_cmp(&column(b)));
        rest = below;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A grid at (`x`, `y`) on a page that the photo shows upside down.
    fn upside_down(x: f32, y: f32, side: f32) -> GridMap {
        let corners = [[x, y], [x + side, y], [x + side, y + side], [x, y + side]];
        GridMap::from_corners(corners.map(|[x, y]| Point::new(999.0 - x, 999.0 - y))).unwrap()
    }

    #[test]
    fn reading_order_follows_the_page_and_not_the_photo() {
        let in_order = [
            upside_down(0.0, 20.0, 300.0),
            upside_down(400.0, 0.0, 100.0),
            upside_down(0.0, 410.0, 300.0),
            upside_down(400.0, 400.0, 300.0),
        ];
        let mut shuffled = [3, 1, 2, 0].map(|index| in_order[index].clone());
        sort_in_reading_order(&mut shuffled, |map| map, &in_order[0]);
        assert_eq!(shuffled, in_order);
    }
}
