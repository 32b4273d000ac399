//! The commands that take a photo or a puzzle, and answer as the command line does.

use std::io;

use axum::extract::State;
use axum::http::{HeaderName, HeaderValue, StatusCode};
use jpeg_encoder::{ColorType, Encoder};
use serde::Serialize;

use super::display::{Display, Reading};
use super::options::Options;
use super::subject::{Subject, when_there_is_room};
use super::{Answered, Room, file, json};
use crate::render::{self, Style};
use crate::vision::Photo;
use crate::web::admission::Stop;
use crate::web::failure::Failure;
use crate::web::upload::Upload;
use crate::{Report, Task};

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

pub(super) async fn answer(
    State(room): Room,
    task: Task,
    options: Options,
    upload: Upload,
) -> Answered {
    when_there_is_room(&room, upload, options.export.is_some(), move |bytes, stop| {
        let request = options.request(task);
        let subject = Subject::read(bytes, &options, &request, stop)?;
        let wants_reading = options.display && matches!(request.task, Task::Read);
        let reading = wants_reading.then(|| Reading::of(&subject, &request));
        let report = subject.report.answered(&request, &mut |_| stop.flow())?;
        stop.heed()?;
        match options.export {
            Some(format) => export(report, subject.photo.as_ref(), format, &options, stop),
            None => {
                let display = options
                    .display
                    .then(|| Display { reading, ..Display::of(&report, options.candidates) });
                json(Displayed { report, display })
            }
        }
    })
    .await
}

fn export(
    report: Report,
    photo: Option<&Photo>,
    format: render::Format,
    options: &Options,
    stop: &Stop,
) -> Answered {
    let Options { view, candidates, paper, .. } = *options;
    let style = Style { view, candidates, paper };
    let mut out = Stoppable { bytes: Vec::new(), stop };
    render::export(&[report], photo, format, &style, &mut out)?;
    Ok(file(format.mime(), out.bytes))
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
pub(super) async fn preview(State(room): Room, options: Options, upload: Upload) -> Answered {
    when_there_is_room(&room, upload, false, move |bytes, _| {
        let photo = Photo::decode_page(bytes, options.page())?;
        let (image, mut jpeg) = (photo.colour(), Vec::new());
        // Loading refuses any side that is too long for a JPEG.
        let [width, height] = [image.width(), image.height()].map(|side| side as u16);
        Encoder::new(&mut jpeg, PREVIEW_QUALITY)
            .encode(image, width, height, ColorType::Rgb)
            .map_err(|_| Failure::new(StatusCode::INTERNAL_SERVER_ERROR, "internal"))?;
        let mut response = file("image/jpeg", jpeg);
        let size = HeaderValue::try_from(format!("{}x{}", photo.width(), photo.height()));
        response
            .headers_mut()
            .extend(size.map(|size| (HeaderName::from_static("photo-size"), size)));
        Ok(response)
    })
    .await
}
