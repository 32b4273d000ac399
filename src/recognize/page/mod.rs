//! Reads every grid of a photo, and picks the main one.

mod collector;
mod debug_pictures;
mod examiner;
mod grid;
mod killer;
mod options;
mod refusal;
mod result;
mod ruling;

use image::DynamicImage;

use self::collector::GridCollector;
pub use self::options::ReadOptions;
pub(crate) use self::result::no_such_grid;
pub use self::result::{Page, Reading};
use crate::Error;
use crate::vision::Photo;
use crate::vision::find::{Pyramid, Search};

/// Finds and reads the sudokus in a photo.
pub fn read(photo: &Photo, options: &ReadOptions) -> Result<Page, Error> {
    read_in_stages(photo, options, None)
}

/// Like [`read`], and adds a named picture of each stage to `stages`, even if the reading fails.
pub(crate) fn read_in_stages(
    photo: &Photo,
    options: &ReadOptions,
    stages: Option<&mut Vec<(String, DynamicImage)>>,
) -> Result<Page, Error> {
    let pyramid = Pyramid::new(photo.luma());
    let mut search = Search::new(&pyramid);
    let mut collector = GridCollector::new(photo, &pyramid, options);
    match options.corners {
        Some(corners) => collector.outline(corners, &mut search)?,
        None => collector.search(&mut search),
    }
    let page = collector.page();
    if let Some(stages) = stages {
        let grid = page.as_ref().ok().map(|page| collector.seen(page.chosen));
        stages.extend(debug_pictures::pictures(&pyramid, &search, grid));
    }
    page
}
