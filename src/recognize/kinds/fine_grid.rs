//! A grid of any size, flattened finely enough for dashes and sums.

use image::{GrayImage, imageops};
use ndarray::{ArrayView2, s};

use super::even_light::evened;
use crate::board::{Cell, CellSet};
use crate::recognize::cells::Pose;
use crate::recognize::network::tiles::quantile_of;
use crate::vision::find::Pyramid;
use crate::vision::{GridMap, Point};

/// Pixels to a cell. The smallest sums, an eighth of a cell high, then have eight.
pub(super) const CELL: usize = 64;
/// The pixels kept around the grid: a quarter of a cell, more than any tile reaches out.
pub(super) const MARGIN: usize = 16;

/// A flat grid with dark ink.
#[derive(Clone)]
pub(crate) struct FineGrid {
    /// Without its shadows and tints.
    pub(super) grey: GrayImage,
    /// With them.
    pub(super) as_lit: GrayImage,
    /// Where it is, in pixels of the photo's working copy.
    pub map: GridMap,
    /// Whether the photo has light ink.
    pub is_inverted: bool,
}

impl FineGrid {
    pub fn new(pyramid: &Pyramid<'_>, map: &GridMap) -> Self {
        let grey = pyramid.flatten_at(map, CELL as u32, MARGIN as u32);
        let raw = Self { grey, as_lit: GrayImage::default(), map: map.clone(), is_inverted: false };
        let is_inverted = raw.has_light_ink();
        let mut as_lit = raw.grey;
        if is_inverted {
            imageops::invert(&mut as_lit);
        }
        Self { grey: evened(&as_lit), as_lit, map: raw.map, is_inverted }
    }

    /// Each cell votes for the side to which it strays furthest from its background. A killer has
    /// so little ink that in a plain sum the edge of one shadow would outweigh it.
    fn has_light_ink(&self) -> bool {
        const INSET: usize = CELL / 10;
        /// The most that one cell counts for, in grey levels.
        const MAX_VOTE: i32 = 30;
        let vote = |cell: Cell| {
            let (top, left) = corner(cell);
            let (rows, columns) =
                (top + INSET..top + CELL - INSET, left + INSET..left + CELL - INSET);
            let inside = self.pixels().slice_move(s![rows;2, columns;2]);
            let (least, most) =
                inside.fold((u8::MAX, 0), |(a, b), &pixel| (a.min(pixel), b.max(pixel)));
            let background = i32::from(quantile_of(inside.iter().copied(), 1, 2));
            (i32::from(least) + i32::from(most) - 2 * background).clamp(-MAX_VOTE, MAX_VOTE)
        };
        self.cells().iter().map(vote).sum::<i32>() > 0
    }

    /// The same grid set upright, if it lies in `pose`.
    pub fn undoing(&self, pose: Pose) -> Self {
        let [grey, as_lit] = [&self.grey, &self.as_lit].map(|picture| pose.undo(picture));
        Self { grey, as_lit, map: pose.undo_map(&self.map), ..*self }
    }

    /// The same grid, as if it had been photographed with no shadow on it.
    pub fn in_even_light(self) -> Self {
        Self { as_lit: self.grey.clone(), ..self }
    }

    pub fn size(&self) -> usize {
        self.map.size()
    }

    pub fn cells(&self) -> CellSet {
        Cell::all().filter(|cell| cell.row().max(cell.column()) < self.size()).collect()
    }

    /// Indexed by row, and then by column.
    pub(super) fn pixels(&self) -> ArrayView2<'_, u8> {
        let side = self.grey.width() as usize;
        ArrayView2::from_shape((side, side), self.grey.as_raw()).expect("a flat grid is square")
    }

    /// The brightness at a place in grid coordinates.
    pub(super) fn at(&self, place: Point) -> f32 {
        let pixel = |along: f32| (MARGIN as f32 + along * CELL as f32) as u32;
        f32::from(self.grey[(pixel(place.x), pixel(place.y))][0])
    }
}

/// The row and the column of a cell's top left pixel.
pub(super) fn corner(cell: Cell) -> (usize, usize) {
    (MARGIN + cell.row() * CELL, MARGIN + cell.column() * CELL)
}
