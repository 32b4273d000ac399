//! Paints marks on pixels. A pixel that no mark covers is not touched.

use image::RgbImage;
use tiny_skia::{FillRule, IntRect, LineCap, LineJoin, Mask, Path, Stroke, StrokeDash, Transform};

use super::drawing::{Figure, Mark};
use super::palette::{Blend, Colour};

pub(super) fn paint(image: &mut RgbImage, marks: &[Mark]) {
    for mark in marks {
        let Colour(colour) = mark.colour;
        for path in outlines(&mark.figure) {
            match mark.blend {
                Blend::Over(opacity) => fill(image, &path, opacity, |_, channel| colour[channel]),
                Blend::Multiply(strength) => fill(image, &path, strength, |under, channel| {
                    (u16::from(under) * u16::from(colour[channel]) / 255) as u8
                }),
            };
        }
    }
}

/// The areas that a figure covers.
pub(super) fn outlines(figure: &Figure) -> Vec<Path> {
    match figure {
        Figure::Area(path) => vec![path.clone()],
        Figure::Line { path, width, dash } => {
            let dash = dash.and_then(|dash| StrokeDash::new(dash.to_vec(), 0.0));
            let dashed = dash.and_then(|dash| path.dash(&dash, 1.0));
            let stroke = Stroke {
                width: *width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            dashed.as_ref().unwrap_or(path).stroke(&stroke, 1.0).into_iter().collect()
        }
        Figure::Text { text, face, place } => {
            let mut place = *place;
            let glyphs = text.chars().map(|character| face.font().glyph(character));
            glyphs
                .filter_map(|glyph| {
                    let outline = glyph.outline.clone().and_then(|path| path.transform(place));
                    place = place.pre_translate(glyph.advance, 0.0);
                    outline
                })
                .collect()
        }
    }
}

/// Gives each channel under `path` the value `ink(its old value, its index)`, with soft edges.
/// `None` if the path misses the picture.
pub(super) fn fill(
    image: &mut RgbImage,
    path: &Path,
    opacity: f32,
    ink: impl Fn(u8, usize) -> u8,
) -> Option<()> {
    let frame = IntRect::from_xywh(0, 0, image.width(), image.height())?;
    let area = path.bounds().round_out()?.make_outset(1, 1)?.intersect(&frame)?;
    let mut mask = Mask::new(area.width(), area.height())?;
    let shift = Transform::from_translate(-area.x() as f32, -area.y() as f32);
    mask.fill_path(path, FillRule::Winding, true, shift);

    let strength = (opacity * 256.0) as u32;
    let stride = 3 * image.width() as usize;
    let rows = image.chunks_exact_mut(stride).skip(area.y() as usize);
    for (row, covers) in rows.zip(mask.data().chunks_exact(area.width() as usize)) {
        let pixels = row[3 * area.x() as usize..].chunks_exact_mut(3);
        for (pixel, &cover) in pixels.zip(covers).filter(|(_, cover)| **cover != 0) {
            let cover = (u32::from(cover) * strength) >> 8;
            for (channel, value) in pixel.iter_mut().enumerate() {
                let (under, over) = (u32::from(*value), u32::from(ink(*value, channel)));
                *value = ((under * (255 - cover) + over * cover + 127) / 255) as u8;
            }
        }
    }
    Some(())
}

/// Grows a picture to the right and downwards, in place: a photo may be too large to copy.
pub(super) fn extend(
    image: RgbImage,
    [width, height]: [u32; 2],
    Colour(paper): Colour,
) -> RgbImage {
    let (old_stride, stride) = (3 * image.width() as usize, 3 * width as usize);
    let old_height = image.height() as usize;
    let mut bytes = image.into_raw();
    bytes.reserve_exact(stride * height as usize - bytes.len());
    bytes.resize(stride * height as usize, 0);
    let blank = paper.repeat(width as usize);
    for row in (0..height as usize).rev() {
        let kept = if row < old_height { old_stride } else { 0 };
        if kept > 0 && stride != old_stride {
            bytes.copy_within(row * old_stride..(row + 1) * old_stride, row * stride);
        }
        bytes[row * stride + kept..(row + 1) * stride].copy_from_slice(&blank[kept..]);
    }
    RgbImage::from_raw(width, height, bytes).expect("the bytes were sized for these sides")
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    #[test]
    fn a_picture_keeps_its_pixels_when_it_grows() {
        let picture = RgbImage::from_fn(3, 2, |x, y| Rgb([x as u8, y as u8, 7]));
        let grown = extend(picture.clone(), [5, 4], Colour::WHITE);
        for (x, y, pixel) in grown.enumerate_pixels() {
            assert_eq!(pixel, picture.get_pixel_checked(x, y).unwrap_or(&Rgb([255; 3])));
        }
    }
}
