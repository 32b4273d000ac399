//! Tells a crossword by its black squares. They swallow the lines beside them, so that few of its
//! cells make seeds, and no lattice grows far.

use super::pyramid::{Level, Pyramid};
use super::seeds::{self, Seed};
use super::strokes::sweep;
use crate::vision::Point;

/// The picture is searched at no more than this many pixels, so that the squares of a crossword a
/// quarter as wide still have corners.
pub(super) const PIXELS: usize = 800_000;
/// A black square reflects less than this share of the paper's light, even in newsprint.
const BLACK: f32 = 0.6;
/// A white one reflects more than this share, though it may hold a letter.
const WHITE: f32 = 0.7;
/// Paper is looked for within this many pixels of the searched picture, which reaches out of a
/// square a sixteenth as wide as that.
const PAPER_REACH: f32 = 24.0;
/// A headline or a picture has a few square blots of one size, and a crossword has dozens.
const MIN_SQUARES: usize = 8;
/// How many of the others must lie close by, for a square to be part of a pattern.
const MIN_NEIGHBOURS: usize = 2;

/// How far the black squares spread, in pixels of the base, if level `index` shows a crossword.
pub(super) fn spread(pyramid: &Pyramid<'_>, index: usize) -> Option<f32> {
    let (level, coarse) = (pyramid.level(index), pyramid.level(index + 2));
    let shrink = (level.scale / coarse.scale) as u32;
    let papers = sweep(coarse.image, (PAPER_REACH / shrink as f32) as usize, u8::max);
    let paper = |x: u32, y: u32| {
        let at = ((x / shrink).min(papers.width() - 1), (y / shrink).min(papers.height() - 1));
        f32::from(papers[at][0])
    };
    let mut dark = level.image.clone();
    for (y, row) in dark.chunks_exact_mut(level.image.width() as usize).enumerate() {
        for (x, run) in row.chunks_mut(shrink as usize).enumerate() {
            let limit = (BLACK * paper(x as u32 * shrink, y as u32)) as u8;
            run.iter_mut().for_each(|pixel| *pixel = if *pixel < limit { 255 } else { 0 });
        }
    }
    // Thinning drops the lines, and parts the squares that touch at a corner.
    let dark = sweep(&dark, 1, u8::min);

    let is_white = |at: Point| {
        let (x, y) = ((at.x * level.scale) as u32, (at.y * level.scale) as u32);
        lightest_near(level, x, y) > WHITE * paper(x, y)
    };
    // The cells of a dark theme are dark squares too, but they lie side by side.
    let is_between_whites = |square: &Seed| {
        let [a, b, _, d] = square.corners;
        let beside = |step: Point| is_white(square.centre + step) && is_white(square.centre - step);
        beside(b - a) || beside(d - a)
    };
    let mut squares = seeds::blots(&dark, level.scale);
    squares.retain(|square| square.neighbours >= MIN_NEIGHBOURS && is_between_whites(square));
    let apart = squares.iter().flat_map(|a| squares.iter().map(|b| a.centre.distance(b.centre)));
    apart.max_by(f32::total_cmp).filter(|_| squares.len() >= MIN_SQUARES)
}

/// The lightest of a pixel and its neighbours, or 0 beyond the picture.
fn lightest_near(level: Level<'_>, x: u32, y: u32) -> f32 {
    let places = (0..9).map(|n| ((x + n % 3).saturating_sub(1), (y + n / 3).saturating_sub(1)));
    let pixels = places.filter_map(|(x, y)| level.image.get_pixel_checked(x, y));
    f32::from(pixels.map(|pixel| pixel[0]).max().unwrap_or(0))
}
