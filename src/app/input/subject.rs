//! Reads one part of an input: the work that every command starts with.

use image::DynamicImage;

use super::parts::Content;
use crate::board::Grid;
use crate::coach::Turns;
use crate::formats::Snapshot;
use crate::vision::{Decoding, Photo};
use crate::{Error, Report, Request, Source, recognize};

/// A puzzle that has been read and not yet answered, or all the puzzles of one photo.
#[derive(Debug)]
pub(crate) struct Subject {
    /// What is on the page. Never empty.
    pub(crate) reports: Vec<Report>,
    /// Which of them the request names, or else the main one.
    pub(crate) chosen: usize,
    pub(crate) photo: Option<Photo>,
    /// The earlier positions of a saved game.
    pub(crate) history: Vec<Snapshot>,
}

/// What is wanted of a photo, beyond the grid that a request names.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wanted {
    pub(crate) all_grids: bool,
    /// It will be drawn on whole, as a JPEG. Knowing that spares decoding it twice.
    pub(crate) as_jpeg: bool,
}

impl Subject {
    /// Reads the grid that `request` names, and what else is `wanted`. A picture of each stage of
    /// reading a photo is added to `stages`, even if no grid is found.
    pub(crate) fn read(
        source: &Source,
        content: Content,
        request: &Request,
        wanted: Wanted,
        stages: Option<&mut Vec<(String, DynamicImage)>>,
    ) -> Result<Self, Error> {
        let mut subject = match content {
            Content::Typed(game) => {
                let reports = vec![Report::reading(game.sheet, request)?];
                Self { reports, chosen: 0, photo: None, history: game.history }
            }
            Content::Picture { file, page } => {
                let decoding =
                    Decoding { parallel: request.parallel, keeps_planes: wanted.as_jpeg };
                let photo = Photo::decode_shared(file, page, decoding, &request.stop)?;
                request.stop.heed()?;
                let page = recognize::read_in_stages(&photo, &request.read_options(), stages)?;
                request.stop.heed()?;
                let grids = if wanted.all_grids {
                    0..page.grids.len()
                } else {
                    page.chosen..page.chosen + 1
                };
                let chosen = page.chosen - grids.start;
                let reports = grids.map(|index| Report::reading_of_grid(&page, index, request));
                let reports = reports.collect::<Result<_, _>>()?;
                Self { reports, chosen, photo: Some(photo), history: Vec::new() }
            }
        };
        subject.reports.iter_mut().for_each(|report| report.source.clone_from(source));
        Ok(subject)
    }

    /// When each entry of a saved game was written.
    pub(crate) fn turns(&self) -> Turns {
        let earlier: Vec<Grid> = self.history.iter().map(|then| then.entries).collect();
        if earlier.is_empty() {
            return Turns::default();
        }
        Turns::of(&earlier, &self.reports[0].sheet.entries)
    }
}
