//! HEIC, as iPhones save their photos.

use hpvcd::{DecodeError, HeicSettings, ParseLimits};
use image::RgbImage;

use super::fault::Fault;
use super::{MAX_PIXELS, MAX_SIDE, check_size};

pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), Fault> {
    if is_cut_off(bytes) {
        return Err(Fault::CutOff);
    }
    // The header is read without limits, so that the refusal can name the size.
    let info = hpvcd::read_heic_info_with_limits(bytes, &limits(u32::MAX, u64::MAX))?;
    check_size(info.width, info.height)?;
    Ok((info.width, info.height))
}

pub(super) fn decode(bytes: &[u8]) -> Result<RgbImage, Fault> {
    size(bytes)?;
    let settings = HeicSettings::new().with_threads(1).with_limits(limits(MAX_SIDE, MAX_PIXELS));
    let image = hpvcd::decode_heic_rgb8_with_settings(bytes, &settings)?;
    check_size(image.width, image.height)?;
    RgbImage::from_raw(image.width, image.height, image.pixels).ok_or(Fault::Damaged)
}

fn limits(max_dimension: u32, max_pixels: u64) -> ParseLimits {
    ParseLimits { max_dimension, max_pixels, ..ParseLimits::new() }
}

/// Whether the file ends inside its pixels or their description. The decoder would leave
/// the missing tiles blank. The file is a row of boxes, each led by its length and name.
fn is_cut_off(mut rest: &[u8]) -> bool {
    while let Some((&[a, b, c, d, ref name @ ..], body)) = rest.split_first_chunk::<8>() {
        let length = match (u32::from_be_bytes([a, b, c, d]), body.first_chunk()) {
            (1, Some(&long)) => u64::from_be_bytes(long),
            (short, _) => short.into(),
        };
        match usize::try_from(length).ok().and_then(|length| rest.get(length..)) {
            None => return [b"ftyp", b"meta", b"mdat"].contains(&name),
            // A length of 0 means "to the end".
            Some(_) if length < 8 => return false,
            Some(next) => rest = next,
        }
    }
    false
}

impl From<DecodeError> for Fault {
    fn from(error: DecodeError) -> Self {
        match error {
            DecodeError::TruncatedBox(_) => Self::CutOff,
            DecodeError::Unsupported(_)
            | DecodeError::UnsupportedItemType(_)
            | DecodeError::UnsupportedChroma(_)
            | DecodeError::UnsupportedBitDepth(_) => Self::Unsupported,
            _ => Self::Damaged,
        }
    }
}
