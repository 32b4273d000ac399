//! A large JPEG, made a strip at a time: two threads can share the work, and the whole picture
//! need never be held.
//!
//! After a restart marker, a JPEG's data owes nothing to what came before. So each strip is
//! encoded as a file of its own, and their data is joined by those markers under one header.

use std::io::Write;
use std::ops::Range;

use image::RgbImage;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use super::bitmap::{JPEG_QUALITY, fit_size};
use super::unwritten;
use crate::Error;
use crate::threads::share_out;

/// The side of the squares that are encoded together, with colour at half resolution.
const UNIT: u16 = 16;
/// A strip of a phone's photo then fits in a core's own cache.
const STRIP_HEIGHT: u16 = 2 * UNIT;

const FRAME_HEADER: u8 = 0xc0;
const SCAN_HEADER: u8 = 0xda;
const FIRST_RESTART: u8 = 0xd0;
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

/// Writes the picture of `size` whose rows `strip` gives. The file is the same with or without a
/// second thread.
pub(in crate::render) fn write(
    size: [u32; 2],
    strip: &(dyn Fn(Range<u32>) -> RgbImage + Sync),
    parallel: bool,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let [width, height] = fit_size(size, "JPEG", u16::MAX)?;
    let files = share_out(parallel, height.div_ceil(STRIP_HEIGHT).into(), |index| {
        let top = index as u16 * STRIP_HEIGHT;
        let rows = STRIP_HEIGHT.min(height - top);
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, JPEG_QUALITY);
        encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
        encoder.set_restart_interval(width.div_ceil(UNIT) * (STRIP_HEIGHT / UNIT));
        let pixels = strip(top.into()..(top + rows).into());
        encoder.encode(&pixels, width, rows, ColorType::Rgb).map(|()| file)
    });
    for (index, file) in files.into_iter().enumerate() {
        let mut file = file.map_err(unwritten)?;
        let start = if index == 0 {
            // After the marker, the length and the precision.
            let at = segment(&file, FRAME_HEADER).start + 5;
            file[at..at + 2].copy_from_slice(&height.to_be_bytes());
            0
        } else {
            out.write_all(&[0xff, FIRST_RESTART + ((index - 1) % 8) as u8]).map_err(unwritten)?;
            segment(&file, SCAN_HEADER).end
        };
        out.write_all(&file[start..file.len() - END_OF_IMAGE.len()]).map_err(unwritten)?;
    }
    out.write_all(&END_OF_IMAGE).map_err(unwritten)
}

/// Where the header with this marker lies, in a file that we have just encoded.
fn segment(file: &[u8], marker: u8) -> Range<usize> {
    let mut found = 0..2;
    while file[found.start + 1] != marker {
        let length = u16::from_be_bytes([file[found.end + 2], file[found.end + 3]]);
        found = found.end..found.end + 2 + usize::from(length);
    }
    found
}

#[cfg(test)]
mod tests {
    use image::{Rgb, imageops};

    use super::*;

    #[test]
    fn strips_make_the_picture_that_one_piece_does() {
        let mut random = fastrand::Rng::with_seed(1);
        // One strip; whole strips; and more than the eight that the markers count to.
        for (width, height) in [(1, 1), (48, 64), (37, 331)] {
            let noise = |_, _| Rgb([(); 3].map(|()| random.u8(..)));
            let picture = RgbImage::from_fn(width, height, noise);
            let strip = |rows: Range<u32>| {
                imageops::crop_imm(&picture, 0, rows.start, width, rows.len() as u32).to_image()
            };
            let [alone, shared] = [false, true].map(|parallel| {
                let mut file = Vec::new();
                write([width, height], &strip, parallel, &mut file).unwrap();
                file
            });
            assert!(alone == shared);

            let mut whole = Vec::new();
            let mut encoder = Encoder::new(&mut whole, JPEG_QUALITY);
            encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
            encoder.encode(&picture, width as u16, height as u16, ColorType::Rgb).unwrap();
            let [ours, theirs] = [alone, whole].map(|file| image::load_from_memory(&file).unwrap());
            assert!(ours == theirs, "{width}×{height}");
        }
    }
}
