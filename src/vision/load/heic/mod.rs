//! HEIC, as iPhones save their photos.
//!
//! The decoder gives the pixels. Cropping, turning and mirroring are done here, since it knows only
//! one of them at a time; and so are the checks for damage that it paints over.

mod coded_size;
mod container;

use hpvcd::{DecodeError, HeicSettings, ImageInfo, ParseLimits, Primaries};
use image::{RgbImage, imageops};

use self::container::{Container, Part, named, take};
use super::colour_space::ColourSpace;
use super::fault::Fault;
use super::{MAX_PIXELS, MAX_SIDE, check_size};

const TRANSFORMS: [&[u8; 4]; 3] = [b"clap", b"irot", b"imir"];

pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), Fault> {
    let info = checked_info(bytes, &Container::open(bytes)?)?;
    Ok((info.width, info.height))
}

pub(super) fn decode(bytes: &[u8]) -> Result<RgbImage, Fault> {
    let container = Container::open(bytes)?;
    let info = checked_info(bytes, &container)?;
    let item = container.primary().ok_or(Fault::Damaged)?;

    // In a copy, the transforms get the name of a box that means nothing.
    let mut plain = bytes.to_vec();
    for part in container.all_properties().iter().filter(|part| TRANSFORMS.contains(&&part.name)) {
        plain[part.name_at..][..4].copy_from_slice(b"free");
    }
    let mut image = pixels(&plain)?;
    if let Some(tiles) = container.tiles(item).filter(|tiles| may_lack_a_tile(&image, tiles.len()))
    {
        // Decoded as the main picture, a bad tile gives an error.
        let place = container.primary_place().ok_or(Fault::Damaged)?;
        for tile in tiles {
            plain[place.clone()].copy_from_slice(&tile.to_be_bytes()[4 - place.len()..]);
            pixels(&plain).map_err(|_| Fault::Damaged)?;
        }
    }

    for part in container.properties(item).unwrap_or_default() {
        image = transformed(image, &part, container.body(&part)).ok_or(Fault::Damaged)?;
    }
    let is_p3 = info.color.cicp.is_some_and(|cicp| cicp.primaries == Primaries::Smpte432);
    let space = match &info.color.icc {
        Some(icc) => ColourSpace::of_profile(icc),
        None => is_p3.then(ColourSpace::display_p3).flatten(),
    };
    space.inspect(|space| space.to_srgb(&mut image));
    Ok(image)
}

fn checked_info(bytes: &[u8], container: &Container<'_>) -> Result<ImageInfo, Fault> {
    // The header is read without limits, so that the refusal can name the size.
    let info = hpvcd::read_heic_info_with_limits(bytes, &limits(u32::MAX, u64::MAX))?;
    check_size(info.width, info.height)?;

    // The decoder would stretch the last row and column over whatever is declared and not there.
    let item = container.primary().ok_or(Fault::Damaged)?;
    let tiles = container.tiles(item).unwrap_or_else(|| vec![item]);
    let coded = tiles.iter().find_map(|&tile| {
        coded_size::of(container.body(named(&container.properties(tile)?, b"hvcC")?))
    });
    let [width, height] = coded.filter(|sides| !sides.contains(&0)).ok_or(Fault::Damaged)?;
    let needed =
        info.coded_width.div_ceil(width) as usize * info.coded_height.div_ceil(height) as usize;
    if needed > tiles.len() { Err(Fault::Damaged) } else { Ok(info) }
}

fn pixels(bytes: &[u8]) -> Result<RgbImage, Fault> {
    let settings = HeicSettings::new().with_threads(1).with_limits(limits(MAX_SIDE, MAX_PIXELS));
    let image = hpvcd::decode_heic_rgb8_with_settings(bytes, &settings)?;
    check_size(image.width, image.height)?;
    RgbImage::from_raw(image.width, image.height, image.pixels).ok_or(Fault::Damaged)
}

fn limits(max_dimension: u32, max_pixels: u64) -> ParseLimits {
    ParseLimits { max_dimension, max_pixels, ..ParseLimits::new() }
}

/// The decoder leaves a tile that fails pure black, which hardly any of a photo is. A tile at the
/// edge may be mostly cropped away, so a twentieth of one is enough to look closer.
fn may_lack_a_tile(image: &RgbImage, tiles: usize) -> bool {
    let black = image.pixels().filter(|pixel| pixel.0 == [0; 3]).count();
    black.saturating_mul(20 * tiles) >= image.pixels().len()
}

fn transformed(mut image: RgbImage, part: &Part, mut body: &[u8]) -> Option<RgbImage> {
    match (&part.name, body.first().map(|byte| byte & 3)) {
        (b"irot", Some(1)) => image = imageops::rotate270(&image),
        (b"irot", Some(2)) => imageops::rotate180_in_place(&mut image),
        (b"irot", Some(3)) => image = imageops::rotate90(&image),
        (b"imir", Some(0)) => imageops::flip_vertical_in_place(&mut image),
        (b"imir", Some(1)) => imageops::flip_horizontal_in_place(&mut image),
        (b"clap", _) => {
            // Four fractions: the size to keep, and how far its middle is from the picture's.
            let mut fraction =
                || Some(f64::from(take(&mut body, 4)? as i32) / f64::from(take(&mut body, 4)?));
            let [width, height, right, down] = [fraction()?, fraction()?, fraction()?, fraction()?];
            let start = |whole: u32, kept: f64, shift: f64| {
                ((f64::from(whole) - kept) / 2.0 + shift) as u32
            };
            let (x, y) = (start(image.width(), width, right), start(image.height(), height, down));
            image = imageops::crop_imm(&image, x, y, width as u32, height as u32).to_image();
        }
        _ => {}
    }
    (!image.is_empty()).then_some(image)
}

impl From<DecodeError> for Fault {
    fn from(error: DecodeError) -> Self {
        match error {
            DecodeError::TruncatedBox(_) => Self::CutOff,
            DecodeError::AllocationFailed { .. } => Self::TooHeavy,
            DecodeError::Unsupported(_)
            | DecodeError::UnsupportedItemType(_)
            | DecodeError::UnsupportedChroma(_)
            | DecodeError::UnsupportedBitDepth(_) => Self::Unsupported,
            _ => Self::Damaged,
        }
    }
}
