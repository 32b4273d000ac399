//! Looks for a stretch of line near where one is expected.
//!
//! Brightness is averaged along the stretch before anything is decided, so a line too faint
//! or too dotted for any threshold still shows.

use super::pyramid::Level;
use crate::vision::Point;
use crate::vision::sampling::sample_line;

/// Steps across a line to one cell.
pub(super) const STEPS_PER_CELL: f32 = 30.0;
/// How many steps to each side a line is looked for: under a third of a cell, clear of the digits.
const REACH: usize = 9;
/// The paper beside a line is within this many steps of its middle, even for a heavy, blurred one.
const FLANK: usize = 5;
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
    pub level: Level<'a>,
    pub polarity: Polarity,
}

impl Probe<'_> {
    pub fn sees(&self, point: Point) -> bool {
        let Point { x, y } = point * self.level.scale;
        let (width, height) = self.level.image.dimensions();
        (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y)
    }

    /// The ridge of the stretch from `start` to `end`. `across` is one cell, sideways.
    pub fn ridge(&self, start: Point, end: Point, across: Point) -> Ridge {
        const ALONG: usize = 3;
        /// A line is as dark as its average; a row of small digits, only as its gaps.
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
            valleys(&std::array::from_fn(|i| 0.25 * (along[i] + 2.0 * along[i + 1] + along[i + 2])))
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
    /// Keeps noise in deep shadow from counting as contrast.
    const BLACK_LEVEL: f32 = 25.0;
    let mut brightest = [0.0; OFFSETS + FLANK + 1];
    for shift in 0..FLANK {
        brightest.iter_mut().zip(&profile[shift..]).for_each(|(a, &b)| *a = larger(*a, b));
    }
    Ridge(std::array::from_fn(|i| {
        let paper = -larger(-brightest[i], -brightest[i + FLANK + 1]);
        larger(paper - profile[i + FLANK], 0.0) / (paper + BLACK_LEVEL)
    }))
}

impl Ridge {
    pub fn zip(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self(std::array::from_fn(|i| join(self.0[i], other.0[i])))
    }

    /// High only where both stretches show a line, which a digit's stroke is too short to do.
    pub fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| (a * b).sqrt())
    }

    /// The offset, in cells, of the likeliest line, given that it is expected within `spread`.
    ///
    /// Contrast beyond `enough` counts for little, so a heavy frame does not outbid a nearer line.
    pub fn peak(&self, spread: f32, enough: f32) -> f32 {
        let merit =
            |i: usize| self.0[i] / (self.0[i] + enough) / (1.0 + (offset(i) / spread).powi(2));
        let mut top = (0..OFFSETS).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(REACH);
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
        self.near(at, 1.5).fold(0.0, f32::max)
    }

    /// The amount of ink in a line at about `at`: its contrast times its width.
    pub fn weight(&self, at: f32) -> f32 {
        self.near(at, 3.5).sum()
    }

    /// The contrast that is usual in the stretch: low on paper, high in text and texture.
    pub fn clutter(&self, line_at: f32) -> f32 {
        let beside = (0..OFFSETS).filter(|&i| (offset(i) - line_at).abs() * STEPS_PER_CELL > 3.5);
        let (sum, count) =
            beside.fold((0.0, 0.0), |(sum, count), i| (sum + self.0[i], count + 1.0));
        sum / count
    }

    fn near(&self, at: f32, steps: f32) -> impl Iterator<Item = f32> {
        (0..OFFSETS)
            .filter(move |&i| (offset(i) - at).abs() * STEPS_PER_CELL <= steps)
            .map(|i| self.0[i])
    }
}

fn offset(index: usize) -> f32 {
    (index as f32 - REACH as f32) / STEPS_PER_CELL
}

/// `f32::max` without its care for NaN, which keeps loops from using vector instructions.
#[inline]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
