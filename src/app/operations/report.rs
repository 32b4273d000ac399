//! The operations that take a photo or a puzzle, and answer as the command line does.

use std::io;
use std::sync::Arc;

use jpeg_encoder::{ColorType, Encoder};
use serde::Serialize;

use crate::app::call::{Call, Reply};
use crate::app::display::{Display, GameStart};
use crate::app::errors;
use crate::app::options::Options;
use crate::board::{CellSet, Grid};
use crate::logic::unwatched;
use crate::render::{self, Style};
use crate::vision::{Decoding, Photo};
use crate::{Error, Report, Stop, Task};

/// Faint pencil survives it.
const PREVIEW_QUALITY: u8 = 88;

/// A report, and what the page needs to show it if that was asked for.
#[derive(Serialize)]
struct Displayed {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    display: Option<Display>,
}

pub(super) fn answer(call: &Call, task: Task) -> Result<Reply, Error> {
    let (options, request) = (&call.options, call.request(task));
    let opened = call.open(&request)?;
    let starts_game = options.display && matches!(request.task, Task::Read);
    let reading = starts_game.then(|| GameStart::of(&opened, &request));
    let report = opened.report.answered(&request, &mut unwatched)?.in_order(&opened.turns);
    if let Some(format) = options.export {
        return export(call, report, opened.photo.as_ref(), format);
    }
    let display =
        options.display.then(|| Display { reading, ..Display::of(&report, options.candidates) });
    Reply::json(Displayed { report, display })
}

fn export(
    call: &Call,
    mut report: Report,
    photo: Option<&Photo>,
    format: render::Format,
) -> Result<Reply, Error> {
    let Options { view, candidates, paper, display: for_page, .. } = call.options;
    if for_page {
        leave_only_right_ink(&mut report);
    }
    let mut out = Stoppable { bytes: Vec::new(), stop: &call.stop };
    render::export(
        &[report],
        photo,
        format,
        &Style { view, candidates, paper, for_page, parallel: call.parallel },
        &mut out,
    )?;
    Ok(Reply::file(format.mime(), out.bytes))
}

/// The page shows a solution without judging the player: whatever the paper lacks, or has wrong,
/// is simply written.
fn leave_only_right_ink(report: &mut Report) {
    let Some(solution) = report.solution() else { return };
    let paper = report.location.as_ref().map_or(Grid::EMPTY, |location| location.paper.digits);
    let sheet = &mut report.sheet;
    let others = paper.differences(&solution) | sheet.givens.filled() | sheet.uncertain();
    sheet.entries = paper.only(!others);
    if let Some(doubts) = &mut sheet.doubts {
        doubts.entries = CellSet::EMPTY;
    }
}

/// Exports are written a frame or a page at a time, so a refused write ends one early.
struct Stoppable<'a> {
    bytes: Vec<u8>,
    stop: &'a Stop,
}

impl io::Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.stop.is_due() {
            Err(io::ErrorKind::BrokenPipe.into())
        } else {
            self.bytes.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Any photo that we read, as a reduced JPEG that a browser can show.
pub(super) fn preview(call: &Call) -> Result<Reply, Error> {
    let (file, page) = (Arc::clone(&call.input), call.options.page());
    let decoding = Decoding { parallel: call.parallel, ..Decoding::default() };
    let photo = Photo::decode_shared(file, page, decoding, &call.stop)?;
    let (image, mut jpeg) = (photo.colour(), Vec::new());
    // Loading refuses any side that is too long for a JPEG.
    let [width, height] = [image.width(), image.height()].map(|side| side as u16);
    Encoder::new(&mut jpeg, PREVIEW_QUALITY)
        .encode(image, width, height, ColorType::Rgb)
        .map_err(|_| errors::internal())?;
    let photo_size = Some([photo.width(), photo.height()]);
    Ok(Reply { photo_size, ..Reply::file("image/jpeg", jpeg) })
}
