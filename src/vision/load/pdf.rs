//! PDFs, scanned or drawn, as a picture of one page at a time.

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::RgbImage;

use super::fault::Fault;
use super::{WORKING_SIDE, check_size};

/// The standard puts `%%EOF` last. Readers look this far back for it, past any padding.
const END_MARK_RANGE: usize = 1024;

pub(super) fn page_count(bytes: &[u8]) -> Result<usize, Fault> {
    Ok(open(bytes)?.pages().len())
}

/// Draws a page at the working size, whatever its paper: 222 dots an inch for A4.
pub(super) fn render(bytes: &[u8], index: usize) -> Result<RgbImage, Fault> {
    let pdf = open(bytes)?;
    let count = pdf.pages().len();
    let page = pdf.pages().get(index).ok_or(Fault::NoSuchPage { page: index, count })?;
    let (width, height) = page.render_dimensions();
    let scale = WORKING_SIDE as f32 / width.max(height);
    check_size((width * scale) as u32, (height * scale) as u32)?;
    let pixmap = hayro::render(
        page,
        &RenderCache::new(),
        &InterpreterSettings::default(),
        &RenderSettings::default(),
        &PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE },
    );
    let pixels = pixmap.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
    RgbImage::from_raw(pixmap.width().into(), pixmap.height().into(), pixels).ok_or(Fault::Damaged)
}

fn open(bytes: &[u8]) -> Result<Pdf, Fault> {
    // The parser repairs what it can, and would draw half a page as if it were whole.
    let unpadded = bytes.windows(5).rev().skip_while(|window| window[4] == 0);
    if !unpadded.take(END_MARK_RANGE).any(|window| window == b"%%EOF") {
        return Err(Fault::CutOff);
    }
    match Pdf::new(bytes.to_vec()) {
        Ok(pdf) if !pdf.pages().is_empty() => Ok(pdf),
        Err(LoadPdfError::Decryption(_)) => Err(Fault::Locked),
        _ => Err(Fault::Damaged),
    }
}
