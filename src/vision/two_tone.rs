//! Pictures with no greys, from a scanner or a fax. Their strokes are ragged, and a slight blur
//! brings back the shapes that the threshold cut up.

use image::GrayImage;

/// The picture is judged by one row in this many: a prime, so as not to fall in step with a ruling.
const ROW_STRIDE: usize = 7;
/// The levels that are neither ink nor paper, even after JPEG.
const GREYS: std::ops::Range<u8> = 64..192;
/// The smooth edges of a screenshot's digits and lines leave several times more grey than this,
/// for each step between ink and paper.
const STEPS_PER_GREY: usize = 20;
/// Dithering steps between ink and paper at over 0.4 of the pixels, and small type at under 0.12.
const PIXELS_PER_DITHERED_STEP: usize = 5;
/// Dithering shows in any row, so fewer are looked at.
const DITHER_ROW_STRIDE: usize = 61;
/// Set on the training photos, dithered.
const UNDITHERING_BLURS: usize = 3;

/// Counts over some of a picture's rows.
#[derive(Default)]
struct Tones {
    pixels: usize,
    greys: usize,
    /// From ink to paper or back, between two neighbours.
    steps: usize,
}

impl Tones {
    fn of(image: &GrayImage, row_stride: usize) -> Self {
        let mut tones = Self::default();
        for row in image.chunks_exact(image.width().max(1) as usize).step_by(row_stride) {
            tones.pixels += row.len();
            tones.greys += row.iter().filter(|pixel| GREYS.contains(pixel)).count();
            tones.steps += row.iter().zip(&row[1..]).filter(|(a, b)| a.abs_diff(**b) > 128).count();
        }
        tones
    }

    fn are_two(&self) -> bool {
        self.greys * STEPS_PER_GREY < self.steps
    }
}

/// Whether the picture steps from ink to paper with no grey between.
pub(super) fn is_two_tone(image: &GrayImage) -> bool {
    Tones::of(image, ROW_STRIDE).are_two()
}

/// Brings back the greys of a picture that shows them as black dots, and says whether it did.
pub(super) fn undither(image: &mut GrayImage) -> bool {
    let tones = Tones::of(image, DITHER_ROW_STRIDE);
    let is_dithered = tones.are_two() && tones.steps * PIXELS_PER_DITHERED_STEP > tones.pixels;
    if is_dithered {
        (0..UNDITHERING_BLURS).for_each(|_| soften(image));
    }
    is_dithered
}

/// Averages three pixels each way: more loses thin type. `imageops::blur` would add to a browser's
/// download.
pub(super) fn soften(image: &mut GrayImage) {
    let width = image.width() as usize;
    for stride in [1, width] {
        let old = image.as_raw().clone();
        let from = |start: usize| old.get(start..).unwrap_or_default();
        let threes = old.iter().zip(from(stride)).zip(from(2 * stride));
        for (pixel, ((&a, &b), &c)) in image.iter_mut().skip(stride).zip(threes) {
            *pixel = ((u16::from(a) + u16::from(b) + u16::from(c) + 1) / 3) as u8;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dots_become_grey_and_stripes_stay() {
        let drawn = |width, height, period: u32| {
            GrayImage::from_fn(width, height, |x, y| [255 * ((x + y) / period % 2) as u8].into())
        };
        let (mut dots, mut stripes) = (drawn(40, 40, 1), drawn(40, 40, 8));
        assert!(undither(&mut dots) && dots[(20, 20)][0].abs_diff(128) < 4);
        assert!(!undither(&mut stripes) && stripes == drawn(40, 40, 8));
        assert!(undither(&mut drawn(40, 1, 1)));
    }
}
