//! What scanners and fax machines put in a TIFF beyond what the `image` crate reads: more pages,
//! Group 3 coding, and JPEG in its own colours.

use std::borrow::Cow;

use hayro_ccitt::{DecodeSettings, DecoderContext, EncodingMode};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageFormat};

use super::fault::Fault;
use super::jpeg::rgb_of;
use super::{check_size, raster};

// Tags and their values, as the TIFF 6.0 standard numbers them.
const SUBFILE_TYPE: u64 = 254;
const WIDTH: u64 = 256;
const HEIGHT: u64 = 257;
const COMPRESSION: u64 = 259;
const PHOTOMETRIC: u64 = 262;
const FILL_ORDER: u64 = 266;
const STRIP_OFFSETS: u64 = 273;
const ORIENTATION: u64 = 274;
const ROWS_PER_STRIP: u64 = 278;
const STRIP_LENGTHS: u64 = 279;
const X_RESOLUTION: u64 = 282;
const Y_RESOLUTION: u64 = 283;
const GROUP_3_OPTIONS: u64 = 292;
const MODIFIED_HUFFMAN: u64 = 2;
const GROUP_3: u64 = 3;
const JPEG: u64 = 7;
const BLACK_IS_ZERO: u64 = 1;
const RGB: u64 = 2;
const YCBCR: u64 = 6;
const LOWEST_BIT_FIRST: u64 = 2;
const RATIONAL: u64 = 5;

/// Directories may be linked in a circle.
const MOST_DIRECTORIES: usize = 10_000;

pub(super) fn page_count(bytes: &[u8]) -> Result<usize, Fault> {
    check_whole(bytes)?;
    Ok(pages(bytes).count().max(1))
}

/// A link that leads out of the file means that pages have been lost.
fn check_whole(bytes: &[u8]) -> Result<(), Fault> {
    let leads_out = |page: Page<'_>| {
        let link = page.end().filter(|&at| page.number(at, page.word).is_some_and(|to| to > 0));
        link.is_some_and(|at| page.linked_at(at).is_none())
    };
    if pages(bytes).any(leads_out) { Err(Fault::CutOff) } else { Ok(()) }
}

/// The size of the largest page.
pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), Fault> {
    let sizes = pages(bytes).map(|page| page.size()).collect::<Result<Vec<_>, _>>()?;
    let largest = sizes.into_iter().max_by_key(|&(w, h)| u64::from(w) * u64::from(h));
    largest.map_or_else(|| raster::size(bytes, ImageFormat::Tiff), Ok)
}

pub(super) fn decode(bytes: &[u8], index: usize) -> Result<DynamicImage, Fault> {
    let count = page_count(bytes)?;
    let Some(page) = pages(bytes).nth(index) else {
        return match index {
            // The decoder can tell best what is wrong with it.
            0 => raster::decode(bytes, ImageFormat::Tiff),
            _ => Err(Fault::NoSuchPage { page: index, count }),
        };
    };
    // The decoder makes room for all of a field's values before it finds that they are not there.
    if page.fields().any(|field| field.count > bytes.len() as u64) {
        return Err(Fault::Damaged);
    }
    let image = match page.value(COMPRESSION) {
        Some(MODIFIED_HUFFMAN | GROUP_3) => page.fax()?,
        _ => page.by_the_decoder()?,
    };
    page.with_square_pixels(image)
}

/// The directory of one picture.
#[derive(Clone, Copy)]
struct Page<'a> {
    bytes: &'a [u8],
    start: usize,
    /// The length of an offset, which is 8 in a BigTIFF.
    word: usize,
}

struct Field {
    tag: u64,
    kind: u64,
    count: u64,
    /// Where its value is, or the offset of its values if they are longer than that.
    at: usize,
}

/// The pictures that are not thumbnails of others.
fn pages(bytes: &[u8]) -> impl Iterator<Item = Page<'_>> {
    let header = Page { bytes, start: 0, word: if bytes[2..4].contains(&b'+') { 8 } else { 4 } };
    let mut seen = std::collections::HashSet::new();
    std::iter::successors(header.linked_at(header.word), |page| page.linked_at(page.end()?))
        .take(MOST_DIRECTORIES)
        .take_while(move |page| seen.insert(page.start))
        .filter(|page| page.value(SUBFILE_TYPE).is_none_or(|flags| flags & 1 == 0))
}

impl<'a> Page<'a> {
    fn number(self, at: usize, length: usize) -> Option<u64> {
        let digits = self.bytes.get(at..)?.get(..length)?.iter();
        let append = |number, &byte| number << 8 | u64::from(byte);
        Some(if self.bytes[0] == b'M' { digits.fold(0, append) } else { digits.rfold(0, append) })
    }

    fn offset(self, at: usize) -> Option<usize> {
        usize::try_from(self.number(at, self.word)?).ok().filter(|&at| at < self.bytes.len())
    }

    fn linked_at(self, at: usize) -> Option<Self> {
        let page = Self { start: self.offset(at).filter(|&start| start > 0)?, ..self };
        page.end().map(|_| page)
    }

    fn first_field(self) -> usize {
        self.start + if self.word == 8 { 8 } else { 2 }
    }

    fn field_length(self) -> usize {
        4 + 2 * self.word
    }

    /// Where the fields end, if they are all in the file.
    fn end(self) -> Option<usize> {
        let count =
            u16::try_from(self.number(self.start, self.first_field() - self.start)?).ok()?;
        Some(self.first_field() + usize::from(count) * self.field_length())
            .filter(|&end| end <= self.bytes.len())
    }

    fn fields(self) -> impl Iterator<Item = Field> + 'a {
        let starts = (self.first_field()..self.end().unwrap_or(0)).step_by(self.field_length());
        starts.filter_map(move |at| {
            let (tag, kind) = (self.number(at, 2)?, self.number(at + 2, 2)?);
            Some(Field {
                tag,
                kind,
                count: self.number(at + 4, self.word)?,
                at: at + 4 + self.word,
            })
        })
    }

    /// A field's whole numbers. A fraction gives two.
    fn values(self, tag: u64) -> impl Iterator<Item = u64> + 'a {
        self.fields().find(|field| field.tag == tag).into_iter().flat_map(move |field| {
            let length = match field.kind {
                3 => 2,
                4 | RATIONAL => 4,
                16 => 8,
                _ => 1,
            };
            let count = field.count.min(self.bytes.len() as u64) as usize;
            let count = if field.kind == RATIONAL { 2 * count } else { count };
            let first =
                if count * length > self.word { self.offset(field.at) } else { Some(field.at) };
            (0..count).map_while(move |n| self.number(first? + n * length, length))
        })
    }

    fn value(self, tag: u64) -> Option<u64> {
        self.values(tag).next()
    }

    fn size(self) -> Result<(u32, u32), Fault> {
        let side =
            |tag| self.value(tag).and_then(|side| side.try_into().ok()).ok_or(Fault::Damaged);
        let (width, height) = (side(WIDTH)?, side(HEIGHT)?);
        check_size(width, height).map(|()| (width, height))
    }

    /// Overwrites a number in a copy of the file.
    fn patch(self, file: &mut Cow<'_, [u8]>, at: usize, length: usize, number: u64) {
        if self.number(at, length).is_some_and(|old| old != number) {
            let place = &mut file.to_mut()[at..at + length];
            place.copy_from_slice(&number.to_le_bytes()[..length]);
            if self.bytes[0] == b'M' {
                place.reverse();
            }
        }
    }

    /// The decoder reads only a first page, and knows no YCbCr. So it is given a file whose first
    /// page is this one, and which calls its three planes RGB.
    fn by_the_decoder(self) -> Result<DynamicImage, Fault> {
        let mut file = Cow::Borrowed(self.bytes);
        self.patch(&mut file, self.word, self.word, self.start as u64);
        let is_ycbcr = [COMPRESSION, PHOTOMETRIC].map(|t| self.value(t)) == [JPEG, YCBCR].map(Some);
        let Some(field) = self.fields().find(|field| is_ycbcr && field.tag == PHOTOMETRIC) else {
            return raster::decode(&file, ImageFormat::Tiff);
        };
        self.patch(&mut file, field.at, 2, RGB);
        raster::decode_with(&file, ImageFormat::Tiff, |image| {
            image.pixels_mut().for_each(|pixel| pixel.0 = rgb_of(pixel[0], pixel[1], pixel[2]));
        })
    }

    fn fax(self) -> Result<DynamicImage, Fault> {
        let (width, height) = self.size()?;
        let is_group_3 = self.value(COMPRESSION) == Some(GROUP_3);
        let is_2d = is_group_3 && self.value(GROUP_3_OPTIONS).is_some_and(|flags| flags & 1 == 1);
        let paper = if self.value(PHOTOMETRIC) == Some(BLACK_IS_ZERO) { 0 } else { u8::MAX };
        let per_strip = self.value(ROWS_PER_STRIP).unwrap_or(u64::MAX).clamp(1, height.into());
        let mut rows = FaxRows { pixels: Vec::new(), width: width as usize, paper };

        let tops = (0..height).step_by(per_strip as usize);
        let strips = self.values(STRIP_OFFSETS).zip(self.values(STRIP_LENGTHS));
        for (top, (start, length)) in tops.zip(strips) {
            let rest = self.bytes.get(start as usize..).unwrap_or_default();
            let mut coded = rest.get(..length as usize).ok_or(Fault::CutOff)?.to_vec();
            if self.value(FILL_ORDER) == Some(LOWEST_BIT_FIRST) {
                coded.iter_mut().for_each(|byte| *byte = byte.reverse_bits());
            }
            let mut context = DecoderContext::new(DecodeSettings {
                columns: width,
                rows: (height - top).min(per_strip as u32),
                end_of_block: true,
                end_of_line: is_group_3,
                rows_are_byte_aligned: !is_group_3,
                encoding: if is_2d { EncodingMode::Group3_2D } else { EncodingMode::Group3_1D },
                strict: true,
            });
            hayro_ccitt::decode(&coded, &mut rows, &mut context).map_err(|_| Fault::Damaged)?;
        }
        let mut image: DynamicImage =
            GrayImage::from_raw(width, height, rows.pixels).ok_or(Fault::Damaged)?.into();
        image.apply_orientation(self.orientation());
        Ok(image)
    }

    fn orientation(self) -> Orientation {
        let code = self.value(ORIENTATION).and_then(|code| code.try_into().ok());
        code.and_then(Orientation::from_exif).unwrap_or(Orientation::NoTransforms)
    }

    /// A fax of standard quality has half as many rows to the inch as columns.
    fn with_square_pixels(self, image: DynamicImage) -> Result<DynamicImage, Fault> {
        let resolution = |tag| {
            let mut parts = self.values(tag);
            Some(parts.next()? as f64 / parts.next()? as f64)
        };
        let ratio = resolution(X_RESOLUTION).zip(resolution(Y_RESOLUTION)).map(|(x, y)| x / y);
        let is_upright = self.orientation() == Orientation::NoTransforms;
        match image {
            DynamicImage::ImageLuma8(grey) if is_upright && ratio.map(f64::round) == Some(2.0) => {
                let (width, height) = (grey.width(), 2 * grey.height());
                check_size(width, height)?;
                Ok(GrayImage::from_fn(width, height, |x, y| grey[(x, y / 2)]).into())
            }
            other => Ok(other),
        }
    }
}

struct FaxRows {
    pixels: Vec<u8>,
    width: usize,
    paper: u8,
}

impl hayro_ccitt::Decoder for FaxRows {
    fn push_row(&mut self, changes: &[u32]) {
        let (start, mut colour) = (self.pixels.len(), self.paper);
        for end in changes.iter().map(|&at| at as usize).chain([self.width]) {
            self.pixels.resize(start + end, colour);
            colour = !colour;
        }
    }
}
