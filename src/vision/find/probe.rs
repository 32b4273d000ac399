//! Looks for a stretch of line near where one is expected.
//!
//! Brightness is averaged along the stretch before anything is decided, so a line too faint
//! or too dotted for any threshold still shows.

use super::pyramid::{Level, Pyramid};
use crate::vision::Point;
use crate::vision::sampling::sample_line;

/// Steps across a line to one cell.
const STEPS_PER_CELL: f32 = 30.0;
/// How many steps to each side a line is looked for: under a third of a cell, clear of the digits.
const REACH: usize = 9;
/// The paper beside a line is within this many steps of its middle, even for a heavy, blurred one.
const FLANK: usize = 5;
/// Keeps noise in deep shadow from counting as contrast.
const BLACK_LEVEL: f32 = 25.0;
/// Fainter than this, about three grey levels, is never a line.
pub(super) const MIN_CONTRAST: f32 = 0.012;
/// A level is sharp enough if a step is at least this many of its pixels. Set by trial.
const MIN_STEP_PIXELS: f32 = 0.8;
/// A line's ink lies within this many steps of its middle: a tenth of a cell, as a heavy one's
/// does.
const LINE_RADIUS: usize = 3;
const OFFSETS: usize = 2 * REACH + 1;
const SAMPLES: usize = OFFSETS + 2 * FLANK + 2;

/// How the lines stand out from the paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Polarity {
    Dark,
    Light,
    /// Some dark themes draw box lines lighter than the cells, and cell lines darker.
    Either,
}

/// How much a line stands out at each sideways offset, as a share of the paper's brightness.
#[derive(Clone, Copy)]
pub(super) struct Ridge([f32; OFFSETS]);

/// A picture to look for lines in. Points are in pixels of the pyramid's base.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    level: Level<'a>,
    polarity: Polarity,
}

impl<'a> Probe<'a> {
    /// A probe for cells `pitch` pixels wide. It looks where a step is about one pixel.
    pub fn new(pyramid: &'a Pyramid<'_>, pitch: f32, polarity: Polarity) -> Self {
        Self { level: pyramid.keeping(pitch, MIN_STEP_PIXELS * STEPS_PER_CELL), polarity }
    }

    pub fn sees(&self, point: Point) -> bool {
        let Point { x, y } = point * self.level.scale;
        let (width, height) = self.level.image.dimensions();
        (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y)
    }

    /// The ridge of the stretch from `start` to `end`. `across` is one cell, sideways.
    pub fn ridge(&self, start: Point, end: Point, across: Point) -> Ridge {
        /// How many cuts are made across the stretch.
        const ALONG: usize = 3;
        /// How far the mean of the cuts is moved towards the lightest. A line is dark in every cut,
        /// so it loses nothing; a row of small digits has gaps, and fades. Set by trial.
        const GAP_WEIGHT: f32 = 0.6;
        let step = across * (self.level.scale / STEPS_PER_CELL);
        let cuts: [[f32; SAMPLES]; ALONG] = std::array::from_fn(|along| {
            let middle = start.lerp(end, (along as f32 + 0.5) / ALONG as f32) * self.level.scale;
            sample_line(self.level.image, middle - step * (SAMPLES / 2) as f32, step)
        });
        let ridge = |[a, b, c]: [[f32; SAMPLES]; ALONG]| {
            let along: [f32; SAMPLES] = std::array::from_fn(|i| {
                let (mean, lightest) =
                    ((a[i] + b[i] + c[i]) / 3.0, larger(a[i], larger(b[i], c[i])));
                mean + GAP_WEIGHT * (lightest - mean)
            });
            let profile =
                std::array::from_fn(|i| 0.25 * (along[i] + 2.0 * along[i + 1] + along[i + 2]));
            valleys(&profile).zip(shade_changes(&profile), larger)
        };
        let dark = || ridge(cuts);
        let light = || ridge(cuts.map(|cut| cut.map(|brightness| 255.0 - brightness)));
        match self.polarity {
            Polarity::Dark => dark(),
            Polarity::Light => light(),
            Polarity::Either => dark().zip(light(), f32::max),
        }
    }
}

/// How far each place lies below the paper on both sides. The edge of a shadow has only one.
fn valleys(profile: &[f32; SAMPLES - 2]) -> Ridge {
    let mut brightest = [0.0; OFFSETS + FLANK + 1];
    for shift in 0..FLANK {
        brightest.iter_mut().zip(&profile[shift..]).for_each(|(a, &b)| *a = larger(*a, b));
    }
    Ridge(std::array::from_fn(|i| {
        let paper = smaller(brightest[i], brightest[i + FLANK + 1]);
        larger(paper - profile[i + FLANK], 0.0) / (paper + BLACK_LEVEL)
    }))
}

/// Where one even shade changes sharply to another. At the side of a highlighted cell, that is
/// all there is of the line.
fn shade_changes(profile: &[f32; SAMPLES - 2]) -> Ridge {
    /// A change counts for this share of its contrast, and as a faint line at most, so that a true
    /// line beside it wins. Set by trial.
    const WORTH: f32 = 0.6;
    const CEILING: f32 = 0.05;
    /// What it loses for each grey level by which the shades on its two sides are uneven.
    const UNEVENNESS_COST: f32 = 2.0;
    Ridge(std::array::from_fn(|i| {
        // The place itself is sample `FLANK`, the middle one of 0 to 10.
        let gap = |a: usize, b: usize| (profile[i + a] - profile[i + b]).abs();
        let (rise, unevenness) = (smaller(gap(4, 6), gap(0, 10)), gap(0, 3) + gap(7, 10));
        let contrast = (rise - UNEVENNESS_COST * unevenness) / (profile[i + FLANK] + BLACK_LEVEL);
        smaller(larger(WORTH * contrast, 0.0), CEILING)
    }))
}

impl Ridge {
    pub fn zip(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self(std::array::from_fn(|i| join(self.0[i], other.0[i])))
    }

    /// High only where both stretches show a line, which a digit's stroke is too short to do.
    pub fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| 2.0 * a * b / (a + b + 1e-6))
    }

    /// The offset, in cells, of the likeliest line, given that it is expected within `spread`.
    ///
    /// Contrast beyond `enough` counts for little, so a heavy frame does not outbid a nearer line.
    pub fn peak(&self, spread: f32, enough: f32) -> f32 {
        let merits: [f32; OFFSETS] = std::array::from_fn(|i| {
            self.0[i] / ((self.0[i] + enough) * (1.0 + (offset(i) / spread).powi(2)))
        });
        let mut top =
            (0..OFFSETS).fold(REACH, |top, i| if merits[i] > merits[top] { i } else { top });
        while let Some(higher) =
            [top.wrapping_sub(1), top + 1].into_iter().find(|&i| self.0.get(i) > Some(&self.0[top]))
        {
            top = higher;
        }
        // The middle of a heavy line is flat, so take the centroid of its upper half.
        let floor = 0.5 * self.0[top];
        let first = (0..top).rfind(|&i| self.0[i] <= floor).map_or(0, |i| i + 1);
        let hill = (first..OFFSETS).take_while(|&i| self.0[i] > floor);
        let (moment, mass) = hill.fold((0.0, 1e-9), |(moment, mass), i| {
            (moment + (self.0[i] - floor) * offset(i), mass + self.0[i] - floor)
        });
        moment / mass
    }

    /// The contrast of a line at about `at` cells to the side.
    pub fn contrast(&self, at: f32) -> f32 {
        self.near(at, 1).iter().copied().fold(0.0, larger)
    }

    /// The amount of ink in a line at about `at`: its contrast times its width.
    pub fn weight(&self, at: f32) -> f32 {
        self.near(at, LINE_RADIUS).iter().sum()
    }

    /// The contrast that is usual beside a line: low on paper, high in text and texture.
    pub fn clutter(&self, line_at: f32) -> f32 {
        let beside = OFFSETS - self.near(line_at, LINE_RADIUS).len();
        (self.0.iter().sum::<f32>() - self.weight(line_at)) / beside as f32
    }

    fn near(&self, at: f32, steps: usize) -> &[f32] {
        let middle = ((at * STEPS_PER_CELL + REACH as f32 + 0.5) as usize).min(OFFSETS - 1);
        &self.0[middle.saturating_sub(steps)..OFFSETS.min(middle + steps + 1)]
    }
}

fn offset(index: usize) -> f32 {
    (index as f32 - REACH as f32) / STEPS_PER_CELL
}

/// Like `f32::max`, whose care for NaN would keep these loops from using vector instructions.
#[inline]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
