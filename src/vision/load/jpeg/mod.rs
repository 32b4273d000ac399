//! JPEG, which is what cameras make, and so where the time goes.
//!
//! A JPEG stores brightness and colour as separate planes. They are shrunk a strip at a time
//! as they leave the decoder, which skips the conversion to RGB and never fills a full-size
//! buffer: little remains but the entropy decoding. `strips` does that, on two threads where `cut`
//! can part the file; `planes` keeps the full size for drawing on.

mod bits;
mod cut;
mod huffman;
mod planes;
mod strips;

use std::sync::{Arc, Mutex};

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, Rgb, RgbImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

pub(crate) use self::planes::Planes;
use super::colour_space::ColourSpace;
use super::fault::Fault;
use super::reduce::{self, same_place};
use super::{ColourSource, Decoding, Photo, check_size};

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

/// Even a blank block of 8×8 pixels takes a bit.
const MOST_PIXELS_PER_BYTE: usize = 64 * 8;

/// What is kept of a JPEG, to give its colours later.
pub(super) struct Jpeg {
    bytes: Arc<Vec<u8>>,
    orientation: Orientation,
    /// Cb and Cr, reduced and upright. `None` in a grey photo.
    chroma: Option<[GrayImage; 2]>,
    /// Its ICC profile. Reading needs no true colours, so it is looked at only for drawing.
    profile: Option<Vec<u8>>,
    /// The planes at full size, if they were kept. The first drawing takes them.
    kept: Mutex<Option<Vec<GrayImage>>>,
}

pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), Fault> {
    open(bytes).map(|(_, size)| size)
}

pub(super) fn decode(mut bytes: Arc<Vec<u8>>, decoding: Decoding) -> Result<Photo, Fault> {
    // Some cameras leave the end marker out. If more is missing, the decoder runs into this one.
    let has_end = bytes.ends_with(&END_OF_IMAGE);
    if !has_end {
        bytes = Arc::new([&bytes[..], &END_OF_IMAGE].concat());
    }
    decode_whole(bytes, decoding).map_err(|fault| match fault {
        Fault::Damaged if !has_end => Fault::CutOff,
        other => other,
    })
}

fn decode_whole(bytes: Arc<Vec<u8>>, decoding: Decoding) -> Result<Photo, Fault> {
    let (mut decoder, (width, height)) = open(&bytes)?;
    let exif = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let orientation = exif.unwrap_or(Orientation::NoTransforms);
    let profile = decoder.icc_profile();
    if !has_luma_plane(&mut decoder) {
        return full_size(decoder, (width, height), orientation).map(Photo::from_rgb);
    }
    let factor = reduce::factor(width, height);
    let factors: &[usize] =
        if decoding.keeps_planes && factor > 1 { &[factor, 1] } else { &[factor] };
    let mut sets = strips::planes(&bytes, factors, decoding.parallel)?;
    let (stored, kept) = (sets.remove(0).into_iter(), Mutex::new(sets.pop()));
    let mut planes: Vec<_> = stored.map(|plane| upright(plane, orientation).into_luma8()).collect();
    let luma = planes.remove(0);
    let size = if turns_on_side(orientation) { (height, width) } else { (width, height) };
    let jpeg = Jpeg { bytes, orientation, chroma: planes.try_into().ok(), profile, kept };
    Ok(Photo::new(size, luma, ColourSource::Jpeg(jpeg)))
}

impl Jpeg {
    /// Decodes the file again, with every pixel.
    pub(super) fn to_rgb(&self) -> Result<RgbImage, Fault> {
        // There may be no room for both.
        drop(self.take_kept());
        let (decoder, size) = open(&self.bytes)?;
        let mut image = full_size(decoder, size, self.orientation)?;
        self.bring_to_srgb(&mut image);
        Ok(image)
    }

    /// Decodes the file again, unless its planes were kept.
    pub(super) fn to_planes(&self, parallel: bool) -> Result<Option<Planes>, Fault> {
        let stored = match self.take_kept() {
            Some(kept) => kept,
            None => strips::planes(&self.bytes, &[1], parallel)?.remove(0),
        };
        Ok(Planes::new(stored, self.orientation, self.colour_space()))
    }

    fn take_kept(&self) -> Option<Vec<GrayImage>> {
        self.kept.lock().ok()?.take()
    }

    fn colour_space(&self) -> Option<ColourSpace> {
        self.profile.as_deref().and_then(ColourSpace::of_profile)
    }

    pub(super) fn bring_to_srgb(&self, image: &mut RgbImage) {
        if let Some(space) = self.colour_space() {
            space.to_srgb(image);
        }
    }

    /// The colour of one pixel of the photo's working copy.
    #[inline]
    pub(super) fn colour_at(&self, luma: &GrayImage, x: u32, y: u32) -> Rgb<u8> {
        let [grey] = luma[(x, y)].0;
        let Some([blue, red]) = &self.chroma else { return Rgb([grey; 3]) };
        let at = same_place((x, y), luma.dimensions(), blue.dimensions());
        Rgb(rgb_of(grey, blue[at][0], red[at][0]))
    }
}

/// Reads the headers leniently, since cameras bend their rules, and leaves the decoder strict:
/// a lenient one paints whatever is missing grey and says nothing.
fn open(bytes: &[u8]) -> Result<(Decoder<'_>, (u32, u32)), Fault> {
    let options = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder =
        Decoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false));
    decoder.decode_headers()?;
    decoder.set_options(options.set_strict_mode(true));
    let (width, height) = decoder.dimensions().ok_or(Fault::Damaged)?;
    check_size(width as u32, height as u32)?;
    if width * height / MOST_PIXELS_PER_BYTE > bytes.len() {
        return Err(Fault::CutOff);
    }
    Ok((decoder, (width as u32, height as u32)))
}

/// Whether the first plane is brightness at full size, and any others are two of a kind.
/// It is so in all but CMYK, RGB and oddly sampled files.
fn has_luma_plane(decoder: &mut Decoder<'_>) -> bool {
    let (space, size) = (decoder.input_colorspace(), decoder.dimensions());
    let raw = decoder.raw_output();
    let Some(layout) = raw.layout() else { return false };
    let [luma, blue, red, _] = layout.map(|plane| (plane.width, plane.height));
    match (space, raw.num_components()) {
        (Some(ColorSpace::Luma), Some(1)) => Some(luma) == size,
        (Some(ColorSpace::YCbCr), Some(3)) => Some(luma) == size && blue == red,
        _ => false,
    }
}

fn full_size(
    mut decoder: Decoder<'_>,
    (width, height): (u32, u32),
    orientation: Orientation,
) -> Result<RgbImage, Fault> {
    let pixels = decoder.decode()?;
    drop(decoder);
    let stored = RgbImage::from_raw(width, height, pixels).ok_or(Fault::Unsupported)?;
    Ok(upright(stored, orientation).into_rgb8())
}

fn upright(stored: impl Into<DynamicImage>, orientation: Orientation) -> DynamicImage {
    let mut image = stored.into();
    image.apply_orientation(orientation);
    image
}

fn turns_on_side(orientation: Orientation) -> bool {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH)
}

#[inline]
pub(super) fn rgb_of(luma: u8, blue: u8, red: u8) -> [u8; 3] {
    shifts_of(blue, red).map(|shift| (i16::from(luma) + shift).clamp(0, 255) as u8)
}

/// What a colour adds to the brightness in red, green and blue. JFIF's weights are in 256ths.
#[inline]
fn shifts_of(blue: u8, red: u8) -> [i16; 3] {
    let [blue, red] = [blue, red].map(|chroma| i32::from(chroma) - 128);
    [359 * red, -88 * blue - 183 * red, 454 * blue].map(|shift| ((shift + 128) >> 8) as i16)
}

impl From<DecodeErrors> for Fault {
    fn from(error: DecodeErrors) -> Self {
        match error {
            DecodeErrors::Unsupported(_) => Self::Unsupported,
            error if error.is_recoverable_eof() => Self::CutOff,
            _ => Self::Damaged,
        }
    }
}
