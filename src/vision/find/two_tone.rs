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

/// Whether the picture steps from ink to paper with no grey between.
pub(super) fn is_two_tone(image: &GrayImage) -> bool {
    let (mut greys, mut steps) = (0, 0);
    for row in image.chunks_exact(image.width().max(1) as usize).step_by(ROW_STRIDE) {
        greys += row.iter().filter(|pixel| GREYS.contains(pixel)).count();
        steps += row.iter().zip(&row[1..]).filter(|(a, b)| a.abs_diff(**b) > 128).count();
    }
    greys * STEPS_PER_GREY < steps
}

/// Averages three pixels each way: more loses thin type. `imageops::blur` would add to a browser's
/// download.
pub(super) fn soften(image: &mut GrayImage) {
    let width = image.width() as usize;
    for stride in [1, width] {
        let old = image.as_raw().clone();
        let threes = old.iter().zip(&old[stride..]).zip(&old[2 * stride..]);
        for (pixel, ((&a, &b), &c)) in image.iter_mut().skip(stride).zip(threes) {
            *pixel = ((u16::from(a) + u16::from(b) + u16::from(c) + 1) / 3) as u8;
        }
    }
}
