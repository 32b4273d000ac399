//! PNG, WebP, TIFF, BMP and GIF, brought to opaque 8-bit grey or RGB.
//!
//! Each conversion works in place, so the deepest picture needs no more than its own 8 bytes
//! a pixel.

use std::error::Error;
use std::io::{self, Cursor};

use image::metadata::Orientation;
use image::{
    ColorType, DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    RgbImage,
};

use super::check_size;
use super::colour_space::ColourSpace;
use super::fault::Fault;
use super::reduce::brightness;

/// What a decoder may allocate for itself, beyond the pixels: profiles, text and row buffers.
const DECODER_ALLOWANCE: u64 = 64 << 20;

/// A dark theme's background: dark enough for any light ink.
const DARK_BACKDROP: u8 = 24;

/// Dark digits between pale lines make a sixth of all edges or more, and need a light backdrop.
const LEAST_DARK_INK_PERCENT: u64 = 5;

pub(super) fn size(bytes: &[u8], format: ImageFormat) -> Result<(u32, u32), Fault> {
    Ok(open(bytes, format)?.dimensions())
}

pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, Fault> {
    decode_with(bytes, format, |_| {})
}

/// Like [`decode`], for a file whose three samples need `to_rgb` before its profile applies.
pub(super) fn decode_with(
    bytes: &[u8],
    format: ImageFormat,
    to_rgb: fn(&mut RgbImage),
) -> Result<DynamicImage, Fault> {
    let mut decoder = open(bytes, format)?;
    let (width, height) = decoder.dimensions();
    decoder.set_limits(allowing(2 * decoder.total_bytes()))?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let space = decoder.icc_profile().ok().flatten().and_then(|icc| ColourSpace::of_profile(&icc));
    let colour = decoder.color_type();
    let length = usize::try_from(decoder.total_bytes());
    let mut samples = vec![0; length.map_err(|_| Fault::TooLarge { width, height })?];
    decoder.read_image(&mut samples)?;

    make_opaque_8_bit(&mut samples, colour);
    let image = if colour.has_color() {
        RgbImage::from_raw(width, height, samples).map(DynamicImage::from)
    } else {
        GrayImage::from_raw(width, height, samples).map(DynamicImage::from)
    };
    let mut image = image.ok_or(Fault::Damaged)?;
    image.as_mut_rgb8().into_iter().for_each(to_rgb);
    if let Some((space, pixels)) = space.zip(image.as_mut_rgb8()) {
        space.to_srgb(pixels);
    }
    image.apply_orientation(orientation);
    Ok(image)
}

fn open(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Fault> {
    if format == ImageFormat::WebP && riff_length(bytes) > Some(bytes.len() as u64) {
        return Err(Fault::CutOff);
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(allowing(0));
    let decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    Ok(decoder)
}

/// The length that a WebP's container states. Its decoder takes an early end for damage.
fn riff_length(bytes: &[u8]) -> Option<u64> {
    let length = *bytes.get(4..)?.first_chunk()?;
    Some(u64::from(u32::from_le_bytes(length)) + 8)
}

fn allowing(bytes: u64) -> Limits {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(bytes + DECODER_ALLOWANCE);
    limits
}

fn make_opaque_8_bit(samples: &mut Vec<u8>, colour: ColorType) {
    match colour.bytes_per_pixel() / colour.channel_count() {
        2 => narrow(samples, |sample| [(u16::from_ne_bytes(sample) >> 8) as u8]),
        4 => narrow(samples, |sample| [(f32::from_ne_bytes(sample) * 255.0) as u8]),
        _ => {}
    }
    if colour.has_alpha() && colour.has_color() {
        let pixels = samples.as_chunks::<4>().0.iter();
        let backdrop = backdrop(pixels.map(|&[r, g, b, alpha]| [brightness([r, g, b]), alpha]));
        narrow(samples, |[r, g, b, alpha]| [r, g, b].map(|ink| blend(ink, alpha, backdrop)));
    } else if colour.has_alpha() {
        let backdrop = backdrop(samples.as_chunks::<2>().0.iter().copied());
        narrow(samples, |[ink, alpha]| [blend(ink, alpha, backdrop)]);
    }
}

/// Replaces each run of `FROM` bytes by the fewer that `convert` gives.
fn narrow<const FROM: usize, const TO: usize>(
    bytes: &mut Vec<u8>,
    convert: impl Fn([u8; FROM]) -> [u8; TO],
) {
    let count = bytes.len() / FROM;
    for index in 0..count {
        let converted = convert(bytes.as_chunks().0[index]);
        bytes.as_chunks_mut().0[index] = converted;
    }
    bytes.truncate(count * TO);
    bytes.shrink_to_fit();
}

/// The grey to put behind pixels of this brightness and opacity, so that their ink shows.
///
/// Only what borders on transparency can be lost in it, so the edges of the opacity decide.
fn backdrop(pixels: impl Iterator<Item = [u8; 2]> + Clone) -> u8 {
    let (mut dark, mut all) = (0, 0);
    for ([left, left_alpha], [right, right_alpha]) in pixels.clone().zip(pixels.skip(1)) {
        let ink = if left_alpha > right_alpha { left } else { right };
        let edge = u64::from(left_alpha.abs_diff(right_alpha));
        all += edge;
        dark += if ink < 128 { edge } else { 0 };
    }
    if dark * 100 < all * LEAST_DARK_INK_PERCENT { DARK_BACKDROP } else { u8::MAX }
}

#[inline]
fn blend(ink: u8, alpha: u8, backdrop: u8) -> u8 {
    let [ink, alpha, backdrop] = [ink, alpha, backdrop].map(u16::from);
    ((ink * alpha + backdrop * (255 - alpha) + 127) / 255) as u8
}

impl From<ImageError> for Fault {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::Unsupported,
            ImageError::IoError(error) if is_early_end(&error) => Self::CutOff,
            ImageError::Decoding(error) if error.source().is_some_and(is_early_end) => Self::CutOff,
            _ => Self::Damaged,
        }
    }
}

fn is_early_end(error: &(dyn Error + 'static)) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    kind == Some(io::ErrorKind::UnexpectedEof)
        || matches!(error.downcast_ref(), Some(gif::DecodingError::UnexpectedEof))
        || error.source().is_some_and(is_early_end)
}
