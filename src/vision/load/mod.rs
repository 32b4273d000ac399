//! From a file's bytes to pixels, the way up that viewers show them.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageDecoder, ImageReader, RgbImage, imageops};

use crate::Error;
use crate::wording::Message;

/// The longest side that reading works on. A grid a tenth as wide still has legible cells.
const WORKING_SIDE: u32 = 2600;

/// A decoded picture.
#[derive(Debug)]
pub struct Photo {
    full: RgbImage,
    luma: GrayImage,
}

impl Photo {
    /// Decodes a picture of any supported kind, told from its content.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let open = || -> image::ImageResult<DynamicImage> {
            let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
            let mut decoder = reader.into_decoder()?;
            let orientation = decoder.orientation()?;
            let mut image = DynamicImage::from_decoder(decoder)?;
            image.apply_orientation(orientation);
            Ok(image)
        };
        let image = open().map_err(|_| Error::new("bad-image", Message::new("load-damaged")))?;
        Ok(Self::from_rgb(image.into_rgb8()))
    }

    pub(crate) fn from_rgb(full: RgbImage) -> Self {
        let factor = full.width().max(full.height()).div_ceil(WORKING_SIDE).max(1);
        let mut luma = imageops::grayscale(&full);
        if factor > 1 {
            let [width, height] = [full.width(), full.height()].map(|side| (side / factor).max(1));
            luma = imageops::thumbnail(&luma, width, height);
        }
        Self { full, luma }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.full.width()
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.full.height()
    }

    /// The whole photo in grey, reduced if it is longer than [`WORKING_SIDE`].
    pub(crate) fn luma(&self) -> &GrayImage {
        &self.luma
    }

    /// The whole photo in colour, at any size from that of [`Photo::luma`] up.
    pub(crate) fn colour(&self) -> &RgbImage {
        &self.full
    }

    /// Every pixel, to draw on.
    pub(crate) fn to_rgb(&self) -> Result<RgbImage, Error> {
        Ok(self.full.clone())
    }
}
