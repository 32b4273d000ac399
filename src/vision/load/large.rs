//! The decoders of PDF and HEIC, which are large, seldom needed, and hard to keep within bounds.
//!
//! They are reached only through [`ask`]. So the program can run them in a process of their own.
//! And a WebAssembly module of the site that never calls [`link`] is built without them: a browser
//! fetches them when it first meets such a file.

use std::sync::OnceLock;

use image::RgbImage;
use serde::{Deserialize, Serialize};

pub(crate) use super::fault::Fault;
use super::{heic, pdf};
use crate::Stop;

/// What can be asked about a file.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Question {
    PdfPageCount,
    PdfPage(usize),
    HeicSize,
    HeicPicture,
}

/// As much of this as the question calls for.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub(crate) pages: usize,
    pub(crate) size: (u32, u32),
    /// Red, green and blue, row by row.
    #[serde(skip)]
    pub(crate) pixels: Vec<u8>,
}

pub(crate) type Decoder = fn(Question, &[u8], &Stop) -> Result<Answer, Fault>;

static DECODER: OnceLock<Decoder> = OnceLock::new();

/// Has every question answered in this process, unless another way was chosen before.
pub(crate) fn link() {
    delegate_to(|question, file, _| answer(question, file));
}

pub(crate) fn delegate_to(decoder: Decoder) {
    DECODER.get_or_init(|| decoder);
}

pub(crate) fn answer(question: Question, file: &[u8]) -> Result<Answer, Fault> {
    let picture =
        |image: RgbImage| Answer { pages: 1, size: image.dimensions(), pixels: image.into_raw() };
    Ok(match question {
        Question::PdfPageCount => Answer { pages: pdf::page_count(file)?, ..Answer::default() },
        Question::PdfPage(index) => picture(pdf::render(file, index)?),
        Question::HeicSize => Answer { size: heic::size(file)?, ..Answer::default() },
        Question::HeicPicture => picture(heic::decode(file)?),
    })
}

pub(super) fn ask(question: Question, file: &[u8], stop: &Stop) -> Result<Answer, Fault> {
    if cfg!(not(all(target_arch = "wasm32", feature = "site"))) {
        link();
    }
    DECODER.get().ok_or(Fault::Unsupported)?(question, file, stop)
}

pub(super) fn picture(question: Question, file: &[u8], stop: &Stop) -> Result<RgbImage, Fault> {
    let Answer { size: (width, height), pixels, .. } = ask(question, file, stop)?;
    super::check_size(width, height)?;
    RgbImage::from_raw(width, height, pixels).ok_or(Fault::Damaged)
}

#[cfg(any(feature = "site", test))]
pub(crate) fn are_needed_for(file: &[u8]) -> bool {
    use super::kind::Kind;
    matches!(Kind::of(file), Some(Kind::Pdf | Kind::Heic))
}
