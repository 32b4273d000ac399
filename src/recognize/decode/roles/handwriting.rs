//! Tells print from handwriting by the rest of the page.
//!
//! The model sees one tile, and a neat 7 in black pen is much like a printed one. But a page's
//! print has one size, one weight and one ink, and its 7s are all the same 7. So each trait is
//! measured over what seems to be print and over what seems handwritten, and a digit is asked
//! which it is more like.

use super::digit_ink::DigitInk;
use crate::board::{Cell, CellSet};
use crate::recognize::cells::Cells;
use crate::recognize::statistics::median;
use crate::recognize::weights::WEIGHTS;

/// For each thing that is measured of a digit, the least spread to believe in: about the error of
/// the measurement.
const PRECISIONS: [f32; 6] = [
    0.03,  // red against green
    0.03,  // yellow against blue
    0.03,  // strength of the ink
    0.04,  // width of the strokes, as a logarithm
    0.012, // height
    0.2,   // unlikeness to its printed twin, as a logarithm
];
/// A digit this much taller or shorter than the print, in cells, is no example of it. Without this,
/// two neat 7s that were taken for print would each make the other look printed.
const ODD_HEIGHT: f32 = 0.08;
/// The traits of a cell that is less likely than this to hold a digit mean nothing.
const MAYBE_DIGIT: f32 = 0.02;
/// With fewer handwritten digits than this, all that is known of the hand is that it varies.
const MIN_EXAMPLES: usize = 4;
/// How many times more than print it is then taken to vary.
const UNKNOWN_HAND_SPREAD: f32 = 4.0;
/// However even a hand looks, it is taken to vary this many times more than print. Set by trial.
const MIN_HAND_SPREAD: f32 = 1.5;
/// The standard deviation of a normal spread is about this many times its median deviation.
const MEDIAN_TO_STANDARD: f32 = 1.5;
/// These keep logarithms finite: of a stroke with no width, and of a digit just like its twin.
const MIN_STROKE: f32 = 0.1;
const BEYOND_ALIKE: f32 = 1.005;

/// For each digit, the log odds of handwriting that the page adds, if `printed` is about right.
pub(super) fn evidence(cells: &Cells, inks: &[DigitInk; 81], printed: CellSet) -> [f32; 81] {
    let weighed = |odds: [f32; 6]| odds.iter().zip(WEIGHTS.traits).map(|(a, b)| a * b).sum();
    by_trait(cells, inks, printed).map(weighed)
}

/// The same, as each trait alone claims it.
pub(super) fn by_trait(cells: &Cells, inks: &[DigitInk; 81], printed: CellSet) -> [[f32; 6]; 81] {
    let by_hand = cells.written() - printed;
    let height = median(printed.iter().map(|cell| cells.readings[cell].height)).unwrap_or_default();
    let printed = printed & cells.matching(|reading| (reading.height - height).abs() < ODD_HEIGHT);
    // A faint mark is judged too, but only if there is enough handwriting to compare it with.
    let faint = cells.matching(|reading| 1.0 - reading.values[0] > MAYBE_DIGIT);
    let judged = if by_hand.len() < MIN_EXAMPLES { cells.written() } else { faint };

    let mut measures = [[None; 6]; 81];
    judged.iter().for_each(|cell| measures[cell] = measure(cells, &inks[cell], cell, printed));
    let mut odds = [[0.0; 6]; 81];
    for (n, precision) in PRECISIONS.iter().enumerate() {
        let over = |cells: CellSet| cells.iter().filter_map(|cell| measures[cell][n]).collect();
        let Some(print) = Spread::of(over(printed), *precision) else { continue };
        let hand = Spread::of(over(by_hand), print.width * MIN_HAND_SPREAD)
            .unwrap_or(Spread { width: print.width * UNKNOWN_HAND_SPREAD, ..print });
        for cell in judged {
            if let Some(value) = measures[cell][n] {
                odds[cell][n] = hand.log_density(value) - print.log_density(value);
            }
        }
    }
    odds
}

/// The digit's traits, in the order of [`PRECISIONS`].
fn measure(cells: &Cells, ink: &DigitInk, cell: Cell, printed: CellSet) -> [Option<f32>; 6] {
    let reading = &cells.readings[cell];
    let others = printed.without(cell).iter().map(|other| &cells.readings[other]);
    let twins = others.filter(|other| other.digit() == reading.digit());
    let likeness = twins.map(|twin| reading.likeness(twin)).max_by(f32::total_cmp);
    let [red, yellow] = ink.tint();
    [
        Some(red),
        Some(yellow),
        Some(ink.strength()),
        Some(ink.weight.max(MIN_STROKE).ln()),
        Some(reading.height),
        likeness.map(|likeness| (BEYOND_ALIKE - likeness).ln()),
    ]
}

/// Where some measures lie, in a way that a few wrong ones do not upset.
#[derive(Clone, Copy)]
struct Spread {
    middle: f32,
    width: f32,
}

impl Spread {
    fn of(values: Vec<f32>, least: f32) -> Option<Self> {
        let middle = median(values.iter().copied()).filter(|_| values.len() >= MIN_EXAMPLES)?;
        let deviation = median(values.iter().map(|value| (value - middle).abs()))?;
        Some(Self { middle, width: (MEDIAN_TO_STANDARD * deviation).max(least) })
    }

    /// Student's t with four degrees of freedom, whose long tails allow for a stain or a shadow.
    fn log_density(self, value: f32) -> f32 {
        -2.5 * (((value - self.middle) / self.width).powi(2) / 4.0).ln_1p() - self.width.ln()
    }
}
