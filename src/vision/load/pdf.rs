//! PDFs, scanned or drawn, as a picture of one page at a time.

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::object::dict::keys::{HEIGHT, WIDTH};
use hayro::hayro_syntax::object::{Object, Stream};
use hayro::hayro_syntax::{Filter, LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::RgbImage;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::fault::Fault;
use super::{WORKING_SIDE, check_size};

/// More bytes than the drawing of any page, or any font, unpacks to.
const MOST_CHECKED: usize = 32 << 20;

pub(super) fn page_count(bytes: &[u8]) -> Result<usize, Fault> {
    Ok(open(bytes)?.pages().len())
}

/// Draws a page at the working size, whatever its paper: 222 dots an inch for A4.
pub(super) fn render(bytes: &[u8], index: usize) -> Result<RgbImage, Fault> {
    let pdf = open(bytes)?;
    let count = pdf.pages().len();
    let page = pdf.pages().get(index).ok_or(Fault::NoSuchPage { page: index, count })?;
    pdf.objects().into_iter().try_for_each(|object| check(&object))?;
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

/// Refuses a picture past the limit on size, and a drawing or font that is corrupt.
fn check(object: &Object<'_>) -> Result<(), Fault> {
    let Object::Stream(stream) = object else { return Ok(()) };
    match [WIDTH, HEIGHT].map(|side| stream.dict().get::<u32>(side)) {
        // Unpacking every scan of a book for each of its pages would take too long.
        [Some(width), Some(height)] => check_size(width.max(1), height.max(1)),
        _ if is_corrupt(stream) => Err(Fault::Damaged),
        _ => Ok(()),
    }
}

/// Whether a compressed stream fails its checksum. The renderer would go on without it, and a
/// page that lacks some digits looks like another puzzle.
fn is_corrupt(stream: &Stream<'_>) -> bool {
    if stream.filters().first() != Some(&Filter::FlateDecode) {
        return false;
    }
    decompress_to_vec_zlib_with_limit(&stream.raw_data(), MOST_CHECKED).is_err_and(|error| {
        matches!(error.status, TINFLStatus::Failed | TINFLStatus::Adler32Mismatch)
    })
}

fn open(bytes: &[u8]) -> Result<Pdf, Fault> {
    // The parser repairs what it can, and would draw half a page as if it were whole. So there must
    // be an end mark, and no object after the last one. Other stray bytes do no harm.
    let end = bytes.windows(5).rposition(|text| text == b"%%EOF").ok_or(Fault::CutOff)?;
    let is_object = |text: &[u8]| text[0].is_ascii_digit() && &text[1..] == b" obj";
    if bytes[end..].windows(5).any(is_object) || bytes.len() < declared_length(bytes).unwrap_or(0) {
        return Err(Fault::CutOff);
    }
    match Pdf::new(bytes.to_vec()) {
        Ok(pdf) if !pdf.pages().is_empty() => Ok(pdf),
        Err(LoadPdfError::Decryption(_)) => Err(Fault::Locked),
        _ => Err(Fault::Damaged),
    }
}

/// The length that a file laid out for the web gives at its start. It has an early end mark too.
fn declared_length(bytes: &[u8]) -> Option<usize> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]);
    let (_, rest) = start.split_once("/Linearized")?.1.split_once("/L ")?;
    let digits = rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
    // The last line break may be lost.
    Some(digits.parse::<usize>().ok()?.saturating_sub(2))
}
