//! Where a grid has gone since the last frame.
//!
//! Lines alone cannot say: a grid that has moved by one cell has lines in all the old places. So
//! a thumbnail of the grid, digits and all, is slid over the new frame first.

use image::GrayImage;
use imageproc::filter::box_filter;
use serde::{Deserialize, Serialize};

use super::{Relief, dot, miniature};
use crate::vision::find::{Pyramid, refit};
use crate::vision::{GridMap, Point};

/// Pixels to a cell of the thumbnail. Its best place is then within a tenth of a cell, from where
/// a mesh finds its lines.
const CELL: usize = 5;
/// How many of those pixels the grid may move between frames. Any faster, and it is all blur.
const REACH: usize = 8;
/// Contrast counts up to this many grey levels, so that a frame or a headline does not decide.
const AMPLE_CONTRAST: i16 = 16;

/// A grid's place in one frame.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Track {
    /// In pixels of the pyramid's base.
    pub map: GridMap,
    thumbnail: Relief,
}

impl Track {
    pub fn new(pyramid: &Pyramid<'_>, map: GridMap) -> Self {
        Self { thumbnail: relief(&miniature(pyramid, &map, CELL, 0)), map }
    }

    /// The same grid in a later frame, counted from the same corner; `None` if it is lost.
    pub fn follow(&self, pyramid: &Pyramid<'_>) -> Option<Self> {
        let around = miniature(pyramid, &self.map, CELL, REACH);
        let (width, around) = (around.width() as usize, relief(&around));
        let agreement = |&(x, y): &(usize, usize)| -> i32 {
            let rows =
                self.thumbnail.0.chunks(width - 2 * REACH).zip(around.0.chunks(width).skip(y));
            rows.map(|(old, new)| dot(old, &new[x..])).sum()
        };
        let places = (0..=2 * REACH).flat_map(|y| (0..=2 * REACH).map(move |x| (x, y)));
        let (x, y) = places.max_by_key(agreement)?;

        let [right, down] = [x, y].map(|at| (at as f32 - REACH as f32) / CELL as f32);
        let middle = self.map.centre();
        let shift = self.map.to_photo(self.map.to_grid(middle) + Point::new(right, down)) - middle;
        let fitted = refit(pyramid, &self.map.mapped(|point| point + shift))?;
        Some(Self::new(pyramid, fitted.map))
    }

    /// How many cells the corners have moved since `earlier`, whichever they are counted from.
    pub fn distance(&self, earlier: &Self) -> f32 {
        let before = earlier.map.corners();
        let moved = |now: Point| before.iter().map(|&c| c.distance(now)).fold(f32::MAX, f32::min);
        self.map.corners().map(moved).iter().sum::<f32>() / (4.0 * self.map.cell_size())
    }
}

/// What is left of a picture without its shadows and glare: the detail finer than a cell.
fn relief(picture: &GrayImage) -> Relief {
    let smooth = box_filter(picture, CELL as u32 / 2, CELL as u32 / 2);
    let detail = picture.iter().zip(smooth.iter()).map(|(&a, &b)| i16::from(a) - i16::from(b));
    Relief(detail.map(|detail| detail.clamp(-AMPLE_CONTRAST, AMPLE_CONTRAST) as i8).collect())
}
