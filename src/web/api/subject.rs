//! From the body of a request to what is on the page. The content tells its kind.

use std::sync::Arc;

use axum::http::StatusCode;

use super::earlier;
use super::options::Options;
use super::sheet::PageSheet;
use crate::formats::{Game, Reader, Snapshot};
use crate::vision::Photo;
use crate::web::admission::{Admission, MEGABYTE, Need, Stop};
use crate::web::failure::Failure;
use crate::web::upload::Upload;
use crate::{Report, Request, Source, recognize};

/// What loading promises for each pixel; and what reading takes whatever the photo's size.
const BYTES_PER_PIXEL: usize = 8;
const READING_BYTES: usize = 32 * MEGABYTE;
/// A canvas, its encoding, and a frame or page being built.
const EXPORT_BYTES: usize = 128 * MEGABYTE;
/// Nobody pages through more; the rest of a collection is for the command line.
const MOST_PUZZLES: usize = 10_000;

/// A puzzle that has been read, and not yet answered.
pub(super) struct Subject {
    pub(super) report: Report,
    pub(super) photo: Option<Photo>,
    /// The earlier positions of a saved game.
    pub(super) history: Vec<Snapshot>,
    /// How many grids the photo has, or puzzles the file.
    pub(super) puzzles: usize,
    pub(super) pages: usize,
    /// Whether it is the puzzle of the `known` option.
    pub(super) is_known: bool,
}

/// Runs `work` on an upload, once there is room for what its header says that it will take.
pub(super) async fn when_there_is_room<T: Send + 'static>(
    admission: &Admission,
    upload: Upload,
    draws: bool,
    work: impl FnOnce(&[u8], &Stop) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    let drawing = if draws { EXPORT_BYTES } else { 0 };
    let upload = Arc::new(upload);
    let need = if Photo::recognises(&upload.bytes) {
        let held = Arc::clone(&upload);
        let pixels =
            admission.run(Need::Moment, move |_| Ok(Photo::pixel_count(&held.bytes)?)).await?;
        Need::Photo {
            bytes: (pixels as usize).saturating_mul(BYTES_PER_PIXEL) + READING_BYTES + drawing,
        }
    } else if draws {
        Need::Photo { bytes: drawing }
    } else {
        Need::Search
    };
    admission.run(need, move |stop| work(&upload.bytes, stop)).await
}

impl Subject {
    pub(super) fn read(
        bytes: &[u8],
        options: &Options,
        request: &Request,
        stop: &Stop,
    ) -> Result<Self, Failure> {
        let mut subject = if Photo::recognises(bytes) {
            Self::of_photo(bytes, options.page(), request, stop)?
        } else {
            Self::of_text(bytes, request)?
        };
        let Report { sheet, source, .. } = &mut subject.report;
        source.name = options.source.as_str().into();
        if let Some(known) = options.known.clone().filter(|_| subject.photo.is_some()) {
            let confirmed = options.confirmed.iter().copied().collect();
            subject.is_known = earlier::carry_over(&known.into(), confirmed, sheet);
        }
        if let Some(replacement) = options.sheet.clone() {
            *sheet = replacement.into();
        }
        Ok(subject)
    }

    fn of_photo(
        bytes: &[u8],
        page: usize,
        request: &Request,
        stop: &Stop,
    ) -> Result<Self, Failure> {
        let (photo, pages) = (Photo::decode_page(bytes, page)?, Photo::page_count(bytes)?);
        stop.heed()?;
        let found = recognize::read(&photo, &request.read_options())?;
        stop.heed()?;
        let mut report = Report::reading_of_grid(&found, found.chosen, request)?;
        report.source.page = (pages > 1).then_some(page + 1);
        let (photo, puzzles) = (Some(photo), found.grids.len());
        Ok(Self { report, photo, history: Vec::new(), puzzles, pages, is_known: false })
    }

    fn of_text(bytes: &[u8], request: &Request) -> Result<Self, Failure> {
        let (game, puzzles) = match serde_json::from_slice::<PageSheet>(bytes) {
            Ok(sheet) => (Game::new(sheet.into()), 1),
            Err(_) => pick(bytes, request.grid.unwrap_or(0))?,
        };
        let mut report = Report::reading(game.sheet, request)?;
        let line = (puzzles > 1).then_some(game.line as usize);
        report.source = Source { line, title: game.name, ..Source::default() };
        Ok(Self { report, photo: None, history: game.history, puzzles, pages: 1, is_known: false })
    }
}

/// The puzzle at `index` in a file, and how many the file holds.
fn pick(bytes: &[u8], index: usize) -> Result<(Game, usize), Failure> {
    let mut games = Reader::new(bytes).take(MOST_PUZZLES);
    let missing = || Failure::new(StatusCode::UNPROCESSABLE_ENTITY, "no-such-puzzle");
    let game = games.nth(index).ok_or_else(missing)??;
    Ok((game, index + 1 + games.count()))
}
