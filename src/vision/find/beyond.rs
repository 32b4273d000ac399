//! Whether a ruling goes on past a grid, which is then only a part of some larger puzzle.

use super::mesh::look_at_side;
use super::probe::{MIN_CONTRAST, Probe};
use super::quantile::quantile;
use crate::vision::GridMap;

/// A line beyond the grid needs this share of the contrast of a thin one inside. Set by trial.
const MIN_SHARE: f32 = 0.35;
/// How far off, in cells, such a line may be from where the mesh would carry on.
const SPREAD: f32 = 0.1;

/// Looks at the cells that would lie just outside a grid.
pub(super) struct Beyond<'a> {
    probe: Probe<'a>,
    map: &'a GridMap,
    threshold: f32,
}

impl<'a> Beyond<'a> {
    pub fn new(probe: Probe<'a>, map: &'a GridMap) -> Self {
        let inner = (1..map.size()).map(|n| contrast(probe, map, n % 2, [n as f32, n as f32]));
        Self { probe, map, threshold: (MIN_SHARE * quantile(inner, 0.4)).max(MIN_CONTRAST) }
    }

    /// Whether the grid shares a corner box with another, as those of a samurai do. The ruling then
    /// goes on past both sides of that box, and not past the middle of the grid's sides.
    pub fn shares_a_corner(&self) -> bool {
        [[false, false], [false, true], [true, false], [true, true]].into_iter().any(|is_far| {
            (0..2).all(|axis| {
                let is_ruled = |band| self.is_ruled(axis, is_far[axis], band);
                let mut of_box = if is_far[1 - axis] { 6..9 } else { 0..3 };
                of_box.all(is_ruled) && !(3..6).any(is_ruled)
            })
        })
    }

    /// Whether most of some side has cells beyond it.
    pub fn goes_on(&self) -> bool {
        let size = self.map.size();
        [(0, false), (0, true), (1, false), (1, true)].into_iter().any(|(axis, is_far)| {
            2 * (0..size).filter(|&band| self.is_ruled(axis, is_far, band)).count() > size
        })
    }

    /// Whether a cell lies beyond the near or the far end of a row (on axis 0) or a column.
    fn is_ruled(&self, axis: usize, is_far: bool, band: usize) -> bool {
        let (size, band) = (self.map.size() as f32, band as f32);
        let (cell, end) = if is_far { (size, size + 1.0) } else { (-1.0, -1.0) };
        [(1 - axis, [band, cell]), (1 - axis, [band + 1.0, cell]), (axis, [end, band])]
            .into_iter()
            .all(|(axis, side)| contrast(self.probe, self.map, axis, side) > self.threshold)
    }
}

fn contrast(probe: Probe<'_>, map: &GridMap, axis: usize, side: [f32; 2]) -> f32 {
    let (middle, _, ridge) = look_at_side(probe, map, axis, side);
    let offset = ridge.peak(SPREAD, MIN_CONTRAST);
    if probe.sees(middle) { ridge.contrast(offset) - ridge.clutter(offset) } else { 0.0 }
}
