//! From a file to flat grids: load the photo, find its grids, and fit a mesh to each.

pub(crate) mod find;
mod flat;
pub(crate) mod follow;
mod geometry;
mod grid_map;
mod load;
mod reading_order;
mod sampling;
mod two_tone;

pub(crate) use flat::{
    COLOUR_INSET, FLAT_CELL, FLAT_MARGIN, FLAT_SIDE, flatten, flatten_colour, has_light_ink,
};
pub use geometry::Point;
pub(crate) use geometry::{clockwise, parse_corners};
pub use grid_map::GridMap;
pub use load::Photo;
#[cfg(any(feature = "site", test))]
pub(crate) use load::decoder_error;
pub(crate) use load::hush_decoders;
pub(crate) use load::{Decoding, Planes, large};
pub(crate) use reading_order::sort_in_reading_order;

/// The largest grid of a photo as the model sees it, but not turned upright. It is there for
/// the training tools, and is no part of the stable interface.
#[doc(hidden)]
pub fn flatten_largest(photo: &Photo) -> Option<image::GrayImage> {
    let pyramid = find::Pyramid::new(photo.luma());
    let mut search = find::Search::new(&pyramid);
    let largest = find::Pass::ALL.into_iter().find_map(|pass| {
        search.run(pass).into_iter().max_by(|a, b| a.map.cell_size().total_cmp(&b.map.cell_size()))
    })?;
    Some(pyramid.flatten(&largest.map))
}
