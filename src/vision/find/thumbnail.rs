//! Thumbnails of a samurai, whose cells are too small for a lattice to cross the heavy lines.

use image::imageops;

use super::{Pass, Pyramid, Search};

/// A picture no longer than this gives a samurai's 21 cells under 15 pixels each.
const MAX_SIDE: u32 = 315;

/// Whether the picture is a thumbnail that shows a samurai at twice its size. Nothing is read at
/// that size, which would only make blurred digits look trustworthy.
pub(crate) fn shows_tiny_samurai(pyramid: &Pyramid<'_>) -> bool {
    let picture = pyramid.level(0).image;
    let (width, height) = picture.dimensions();
    if width.max(height) > MAX_SIDE {
        return false;
    }
    let doubled = imageops::resize(picture, 2 * width, 2 * height, imageops::Triangle);
    let pyramid = Pyramid::new(&doubled);
    let mut search = Search::new(&pyramid);
    Pass::ALL.into_iter().any(|pass| {
        search.run(pass);
        !search.overlapping.is_empty()
    })
}
