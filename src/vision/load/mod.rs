//! From a file's bytes to pixels, the way up that viewers show them.
//!
//! Reading needs only a reduced grey copy, so that is all that is made at once.
//! Colour, and the full size, are made when they are asked for.

mod colour_space;
mod fault;
mod heic;
mod jpeg;
mod kind;
pub(crate) mod large;
mod pdf;
mod raster;
mod reduce;
#[cfg(test)]
mod tests;
mod tiff;

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use image::{DynamicImage, GrayImage, ImageFormat, Rgb, RgbImage, RgbaImage};

use self::fault::Fault;
use self::jpeg::Jpeg;
pub(crate) use self::jpeg::Planes;
use self::kind::Kind;
use self::large::Question;
use super::{Point, two_tone};
use crate::wording::Message;
use crate::{Error, Stop};

/// The longest side that reading works on. A grid a tenth as wide still has legible cells.
const WORKING_SIDE: u32 = 2600;

/// A quarter more than the largest phone sensors give.
const MAX_PIXELS: u64 = 260_000_000;

/// The most that a JPEG can hold. Without it, a picture one pixel wide could have more rows
/// than there is time for.
const MAX_SIDE: u32 = 65_535;

/// A decoded picture.
pub struct Photo {
    width: u32,
    height: u32,
    luma: GrayImage,
    /// If so, only `luma` has its greys.
    was_dithered: bool,
    source: ColourSource,
    colour: OnceLock<RgbImage>,
}

/// What can make decoding quicker. The photo is the same.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Decoding {
    /// Whether the work may be shared with a second thread.
    pub(crate) parallel: bool,
    /// Whether to spend memory on having [`Photo::to_planes`] ready.
    pub(crate) keeps_planes: bool,
}

/// Where the colour comes from.
enum ColourSource {
    /// Every pixel, upright, in 8-bit grey or RGB.
    Pixels(DynamicImage),
    Jpeg(Jpeg),
}

impl Photo {
    /// How many bytes from the start of a file [`Photo::recognises`] looks at.
    pub(crate) const SIGNATURE_LENGTH: usize = 512;

    /// Whether a file that starts with these bytes is a picture or a PDF, and not text.
    ///
    /// That includes kinds that [`Photo::decode`] refuses with advice on converting them.
    pub(crate) fn recognises(start: &[u8]) -> bool {
        Kind::of(start).is_some()
    }

    /// Decodes a JPEG, PNG, WebP, TIFF, BMP, GIF or HEIC, or the first page of a PDF.
    /// The kind is told from the content.
    ///
    /// A decoder's panic becomes an error, and a picture takes at most 8 bytes a pixel. But PDF and
    /// HEIC are decoded in the caller's process, where nothing bounds their time or memory: a tiny
    /// PDF can take gigabytes, and the HEIC decoder has `unsafe` code. Decode such files from
    /// strangers in a process of their own, as the `gridlens` program does.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        Self::decode_page(bytes, 0)
    }

    /// How many pages the file has: those of a PDF or a TIFF, and 1 for anything else.
    pub fn page_count(bytes: &[u8]) -> Result<usize, Error> {
        match Kind::of(bytes) {
            Some(Kind::Pdf) => guarded(Kind::Pdf, || {
                Ok(large::ask(Question::PdfPageCount, bytes, &Stop::default())?.pages)
            }),
            Some(kind @ Kind::Raster(ImageFormat::Tiff)) => {
                guarded(kind, || tiff::page_count(bytes))
            }
            _ => Ok(1),
        }
    }

    /// How many pixels decoding would give, from the header alone. A caller that decodes
    /// several at once can budget 8 bytes for each.
    pub fn pixel_count(bytes: &[u8]) -> Result<u64, Error> {
        let kind = Kind::of(bytes).ok_or_else(|| fault::not_a_picture(bytes))?;
        let (width, height) = guarded(kind, || match kind {
            Kind::Pdf => Ok((WORKING_SIDE, WORKING_SIDE)),
            Kind::Jpeg => jpeg::size(bytes),
            Kind::Raster(ImageFormat::Tiff) => tiff::size(bytes),
            Kind::Raster(format) => raster::size(bytes, format),
            Kind::Heic => Ok(large::ask(Question::HeicSize, bytes, &Stop::default())?.size),
            Kind::Foreign(_) => Err(Fault::Unsupported),
            Kind::Video => Err(Fault::Video),
        })?;
        Ok(u64::from(width) * u64::from(height))
    }

    /// Like [`Photo::decode`], for one page, counted from 0.
    pub fn decode_page(bytes: &[u8], page: usize) -> Result<Self, Error> {
        Self::decode_until(bytes, page, &Stop::default())
    }

    fn decode_until(bytes: &[u8], page: usize, stop: &Stop) -> Result<Self, Error> {
        let kind = Kind::of(bytes).ok_or_else(|| fault::not_a_picture(bytes))?;
        guarded(kind, || match kind {
            Kind::Pdf => large::picture(Question::PdfPage(page), bytes, stop).map(Self::from_rgb),
            Kind::Raster(ImageFormat::Tiff) => tiff::decode(bytes, page).map(Self::from_image),
            _ if page > 0 => Err(Fault::NoSuchPage { page, count: 1 }),
            Kind::Jpeg => jpeg::decode(Arc::new(bytes.to_vec()), Decoding::default()),
            Kind::Raster(format) => raster::decode(bytes, format).map(Self::from_image),
            Kind::Heic => large::picture(Question::HeicPicture, bytes, stop).map(Self::from_rgb),
            Kind::Foreign(_) => Err(Fault::Unsupported),
            Kind::Video => Err(Fault::Video),
        })
    }

    /// Like [`Photo::decode_page`]. A JPEG, whose bytes are kept, is then not copied.
    pub(crate) fn decode_shared(
        file: Arc<Vec<u8>>,
        page: usize,
        decoding: Decoding,
        stop: &Stop,
    ) -> Result<Self, Error> {
        match (Kind::of(&file), page) {
            (Some(Kind::Jpeg), 0) => guarded(Kind::Jpeg, || jpeg::decode(file, decoding)),
            _ => Self::decode_until(&file, page, stop)
                .map_err(|error| stop.heed().err().unwrap_or(error)),
        }
    }

    /// A photo from its pixels, such as a camera's frame: row by row from the top left, with
    /// one byte each (grey), three (RGB) or four (RGBA, whose alpha is ignored).
    ///
    /// ```
    /// let photo = gridlens::vision::Photo::from_pixels(3, 2, vec![255; 3 * 2 * 4])?;
    /// assert_eq!((photo.width(), photo.height()), (3, 2));
    /// assert!(gridlens::vision::Photo::from_pixels(3, 2, vec![255; 7]).is_err());
    /// # Ok::<(), gridlens::Error>(())
    /// ```
    pub fn from_pixels(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, Error> {
        let (count, length) = (u64::from(width) * u64::from(height), pixels.len() as u64);
        let channels = length.checked_div(count).filter(|channels| channels * count == length);
        let image: Option<DynamicImage> =
            match channels.filter(|_| check_size(width, height).is_ok()) {
                Some(1) => GrayImage::from_raw(width, height, pixels).map(Into::into),
                Some(3) => RgbImage::from_raw(width, height, pixels).map(Into::into),
                Some(4) => RgbaImage::from_raw(width, height, pixels)
                    .map(|rgba| DynamicImage::from(rgba).into_rgb8().into()),
                _ => None,
            };
        image.map(Self::from_image).ok_or_else(|| {
            let size = Message::new("load-bad-pixels").with("width", width).with("height", height);
            let help = Message::new("load-bad-pixels-help").with("side", MAX_SIDE);
            Error::new("bad-pixels", size.with("length", length))
                .with_help(help.with("megapixels", MAX_PIXELS / 1_000_000))
        })
    }

    pub(crate) fn from_rgb(full: RgbImage) -> Self {
        Self::from_image(full.into())
    }

    fn from_image(full: DynamicImage) -> Self {
        let size = (full.width(), full.height());
        Self::new(size, reduce::working_copy(&full), ColourSource::Pixels(full))
    }

    fn new((width, height): (u32, u32), mut luma: GrayImage, source: ColourSource) -> Self {
        let was_dithered = two_tone::undither(&mut luma);
        Self { width, height, luma, was_dithered, source, colour: OnceLock::new() }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The whole photo in grey, reduced if it is longer than [`WORKING_SIDE`].
    pub(crate) fn luma(&self) -> &GrayImage {
        &self.luma
    }

    /// Where a point of the photo lies in [`Photo::luma`].
    pub(crate) fn in_working_copy(&self, at: Point) -> Point {
        let [across, down] = self.working_zoom();
        Point::new(at.x * across, at.y * down)
    }

    /// Where a point of [`Photo::luma`] lies in the photo.
    pub(crate) fn at_full_size(&self, at: Point) -> Point {
        let [across, down] = self.working_zoom();
        Point::new(at.x / across, at.y / down)
    }

    fn working_zoom(&self) -> [f32; 2] {
        let (width, height) = self.luma.dimensions();
        [width as f32 / self.width as f32, height as f32 / self.height as f32]
    }

    /// The whole photo in colour, at any size from that of [`Photo::luma`] up.
    pub(crate) fn colour(&self) -> &RgbImage {
        match &self.source {
            ColourSource::Pixels(DynamicImage::ImageRgb8(full)) => full,
            _ => self.colour.get_or_init(|| {
                let (width, height) = self.luma.dimensions();
                let mut image = RgbImage::from_fn(width, height, |x, y| self.colour_at(x, y));
                if let ColourSource::Jpeg(jpeg) = &self.source {
                    jpeg.bring_to_srgb(&mut image);
                }
                image
            }),
        }
    }

    /// The colour at a pixel of [`Photo::luma`]. For part of a photo it is far cheaper than
    /// [`Photo::colour`].
    #[inline]
    pub(crate) fn colour_at(&self, x: u32, y: u32) -> Rgb<u8> {
        match &self.source {
            ColourSource::Pixels(DynamicImage::ImageRgb8(full)) if !self.was_dithered => {
                full[reduce::same_place((x, y), self.luma.dimensions(), full.dimensions())]
            }
            ColourSource::Pixels(_) => Rgb([self.luma[(x, y)][0]; 3]),
            ColourSource::Jpeg(jpeg) => jpeg.colour_at(&self.luma, x, y),
        }
    }

    /// Every pixel, to draw on.
    pub(crate) fn to_rgb(&self) -> Result<RgbImage, Error> {
        match &self.source {
            ColourSource::Pixels(full) => Ok(full.to_rgb8()),
            ColourSource::Jpeg(jpeg) => guarded(Kind::Jpeg, || jpeg.to_rgb()),
        }
    }

    /// Every pixel, to draw on a part at a time. Only an ordinary JPEG has them so.
    pub(crate) fn to_planes(&self, parallel: bool) -> Result<Option<Planes>, Error> {
        match &self.source {
            ColourSource::Pixels(_) => Ok(None),
            ColourSource::Jpeg(jpeg) => guarded(Kind::Jpeg, || jpeg.to_planes(parallel)),
        }
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Photo({}×{})", self.width, self.height)
    }
}

/// Runs a decoder. Decoders are other people's code, fed anyone's bytes, so one may panic.
fn guarded<T>(kind: Kind, decode: impl FnOnce() -> Result<T, Fault>) -> Result<T, Error> {
    DECODING.set(Some(kind));
    let decoded = catch_unwind(AssertUnwindSafe(decode));
    DECODING.set(None);
    decoded.unwrap_or(Err(Fault::Damaged)).map_err(|fault| fault.into_error(kind))
}

thread_local! {
    static DECODING: Cell<Option<Kind>> = const { Cell::new(None) };
}

/// For a panic hook: what the user is told, if the panic is a decoder's.
pub(crate) fn decoder_error() -> Option<Error> {
    DECODING.get().map(|kind| Fault::Damaged.into_error(kind))
}

/// Keeps a decoder's panic off the terminal: the user is told of it as a damaged file.
pub(crate) fn hush_decoders() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if decoder_error().is_none() {
            report(panic);
        }
    }));
}

/// Judges the size that a header claims, before anything is allocated for it.
fn check_size(width: u32, height: u32) -> Result<(), Fault> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Fault::Damaged),
        1..=MAX_PIXELS if width.max(height) <= MAX_SIDE => Ok(()),
        _ => Err(Fault::TooLarge { width, height }),
    }
}
