//! PNG, JPEG and WebP. They are made from bare pixels, so no metadata of the photo can get in.

use std::io::Write;
use std::ops::Range;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder, RgbImage};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use super::{jpeg_strips, unwritten};
use crate::Error;
use crate::error::Shell;
use crate::wording::Message;

/// Up to this many pixels, a picture is worth a slower, better encoding.
const SMALL: u64 = 4_000_000;
pub(super) const JPEG_QUALITY: u8 = 90;

pub(in crate::render) fn png(image: &RgbImage, out: &mut dyn Write) -> Result<(), Error> {
    let effort =
        if is_small(size(image)) { CompressionType::Default } else { CompressionType::Fast };
    PngEncoder::new_with_quality(out, effort, FilterType::Adaptive)
        .write_image(image, image.width(), image.height(), ExtendedColorType::Rgb8)
        .map_err(unwritten)
}

pub(in crate::render) fn webp(image: &RgbImage, out: &mut dyn Write) -> Result<(), Error> {
    fit(image, "WebP", 16_383)?;
    WebPEncoder::new_lossless(out)
        .write_image(image, image.width(), image.height(), ExtendedColorType::Rgb8)
        .map_err(unwritten)
}

pub(in crate::render) fn jpeg(
    image: &RgbImage,
    parallel: bool,
    out: &mut dyn Write,
) -> Result<(), Error> {
    // Halving the colour's resolution smears thin coloured strokes, unless they are large.
    if is_small(size(image)) {
        let file = encode_jpeg(image, JPEG_QUALITY, SamplingFactor::R_4_4_4)?;
        return out.write_all(&file).map_err(unwritten);
    }
    let strip = |rows: Range<u32>| {
        let stride = 3 * image.width() as usize;
        let bytes = image.as_raw()[rows.start as usize * stride..][..rows.len() * stride].to_vec();
        RgbImage::from_raw(image.width(), rows.len() as u32, bytes).expect("they are whole rows")
    };
    jpeg_strips::write(size(image), &strip, parallel, out)
}

/// A photo that a document draws its own sharp marks on.
pub(super) fn embedded_jpeg(image: &RgbImage) -> Result<Vec<u8>, Error> {
    encode_jpeg(image, 80, SamplingFactor::R_4_2_0)
}

fn encode_jpeg(image: &RgbImage, quality: u8, sampling: SamplingFactor) -> Result<Vec<u8>, Error> {
    let [width, height] = fit(image, "JPEG", u16::MAX)?;
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, quality);
    encoder.set_sampling_factor(sampling);
    encoder.encode(image, width, height, ColorType::Rgb).map_err(unwritten)?;
    Ok(bytes)
}

fn size(image: &RgbImage) -> [u32; 2] {
    image.dimensions().into()
}

pub(in crate::render) fn is_small([width, height]: [u32; 2]) -> bool {
    u64::from(width) * u64::from(height) <= SMALL
}

/// The picture's sides, if the format can hold them.
pub(super) fn fit(image: &RgbImage, format: &str, limit: u16) -> Result<[u16; 2], Error> {
    fit_size(size(image), format, limit)
}

pub(super) fn fit_size(sides: [u32; 2], format: &str, limit: u16) -> Result<[u16; 2], Error> {
    if sides.iter().any(|&side| side > limit.into()) {
        let message =
            Message::new("render-too-large").with("format", format).with("limit", u32::from(limit));
        return Err(Error::new("too-large", message)
            .with_help_for(Shell::CommandLine, Message::new("render-too-large-help")));
    }
    Ok(sides.map(|side| side as u16))
}
