//! An animated GIF. Frames are written as they come, each as its difference from the last.

use std::borrow::Cow;
use std::io::Write;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::RgbImage;

use super::bitmap::fit;
use super::unwritten;
use crate::Error;
use crate::render::palette::Colour;

/// The index that lets the last frame show through.
const UNCHANGED: u8 = 255;
/// The colours left to the photo and to the soft edges of marks; the rest are the inks'.
const LEARNT_COLOURS: usize = 200;

pub(in crate::render) struct Animation<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    colours: Colours,
    size: [u16; 2],
    shown: Vec<u8>,
}

impl<'a> Animation<'a> {
    /// Starts an animation whose frames are as large as `typical`, and coloured like it or in
    /// `inks`. One set of colours serves them all, so that the photo does not flicker.
    pub(in crate::render) fn new(
        typical: &RgbImage,
        inks: &[Colour],
        out: &'a mut dyn Write,
    ) -> Result<Self, Error> {
        let size = fit(typical, "GIF", u16::MAX)?;
        let colours = Colours::new(typical, inks);
        let mut table = colours.table.concat();
        table.resize(3 * 256, 0);
        let mut encoder = Encoder::new(out, size[0], size[1], &table).map_err(unwritten)?;
        encoder.set_repeat(Repeat::Infinite).map_err(unwritten)?;
        Ok(Self { encoder, colours, size, shown: vec![UNCHANGED; typical.len() / 3] })
    }

    pub(in crate::render) fn add(&mut self, image: &RgbImage, seconds: f32) -> Result<(), Error> {
        let changes = image.pixels().zip(&mut self.shown).map(|(pixel, shown)| {
            let index = self.colours.index_of(pixel.0);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        let frame = Frame {
            width: self.size[0],
            height: self.size[1],
            delay: (100.0 * seconds) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(changes.collect()),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(unwritten)
    }

    pub(in crate::render) fn finish(self) -> Result<(), Error> {
        self.encoder.into_inner().map(drop).map_err(unwritten)
    }
}

struct Colours {
    table: Vec<[u8; 3]>,
    /// The answers so far, by the top six bits of each channel.
    nearest: Vec<Option<u8>>,
}

impl Colours {
    fn new(typical: &RgbImage, inks: &[Colour]) -> Self {
        // An odd stride, so as not to keep in step with the grid's lines.
        let samples: Vec<u8> =
            typical.pixels().step_by(7).flat_map(|p| [p[0], p[1], p[2], u8::MAX]).collect();
        let learnt = NeuQuant::new(2, LEARNT_COLOURS, &samples).color_map_rgb();
        let mut table = learnt.as_chunks::<3>().0.to_vec();
        for ink in inks {
            // Inks vary a little with the paper beneath; one of each kind is enough.
            if table.iter().all(|&known| distance(known, ink.0) > 12 * 12) {
                table.push(ink.0);
            }
        }
        table.truncate(UNCHANGED.into());
        Self { table, nearest: vec![None; 1 << 18] }
    }

    fn index_of(&mut self, colour: [u8; 3]) -> u8 {
        let key = colour.iter().fold(0, |key, &value| key << 6 | usize::from(value >> 2));
        *self.nearest[key].get_or_insert_with(|| {
            (0..self.table.len()).min_by_key(|&i| distance(self.table[i], colour)).unwrap_or(0)
                as u8
        })
    }
}

/// The square of the distance between two colours.
fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    (0..3).map(|i| u32::from(a[i].abs_diff(b[i])).pow(2)).sum()
}
