//! From a file to flat grids: load the photo, find its grids, and fit a mesh to each.

mod flat;
mod geometry;
mod grid_map;
mod load;

pub(crate) use flat::{FLAT_CELL, FLAT_MARGIN, FLAT_SIDE, flatten};
pub use geometry::Point;
pub use grid_map::GridMap;
pub use load::Photo;
