//! Where the colour of the paper changes from one cell to the next.
//!
//! Light changes across a page by more than a pale tint does. But a tint changes just at a side,
//! and all along it. So colours are compared close to each side, at many places, and most of those
//! must agree.

use super::fine_grid::FineGrid;
use super::sides::Side;
use crate::board::CellSet;
use crate::vision::Photo;
use crate::vision::find::quantile;

/// A side is looked at in this many places, which keep this far from its ends.
const PLACES: usize = 12;
const CLEAR_OF_ENDS: f32 = 0.14;
/// The paper beside it is the least inked of the points this far away. All are in cells.
const ASIDE: [f32; 3] = [0.11, 0.16, 0.21];
/// Added to a channel's level, so that noise in the dark is not taken for a change of colour.
const BLACK_LEVEL: f32 = 30.0;
/// The least step that is a change of colour: about three levels in every channel.
const MIN_STEP: f32 = 0.012;
/// What a change of brightness counts for, beside one of hue. Set by trial.
const BRIGHTNESS_WEIGHT: f32 = 0.4;
/// At least two fifths of the sides are within one cage or region, so the step at this quantile
/// is noise. A change of colour is this many times that. Set by trial.
const NOISE_QUANTILE: f32 = 0.3;
const OVER_NOISE: f32 = 3.5;
/// Cells are shaded if this share of their outline has this share of its usual step. Noise and
/// shadows go either way, and so reach about half. Set by trial.
const SHADED_OUTLINE: f32 = 0.78;
const SHARE_OF_STEP: f32 = 0.35;

/// By what share each channel rises across a side.
type Step = [f32; 3];

/// The changes of colour in a grid.
pub(crate) struct Tints {
    steps: Vec<(Side, Step)>,
}

impl Tints {
    pub fn new(photo: &Photo, grid: &FineGrid) -> Self {
        Self { steps: Side::all(grid.size()).map(|side| (side, step(photo, grid, side))).collect() }
    }

    /// For each side, from 0 where the colour stays to 1 where it plainly changes. Above a half,
    /// the change is more than noise.
    pub(super) fn levels(&self) -> Vec<(Side, f32)> {
        self.levels_with(BRIGHTNESS_WEIGHT)
    }

    /// The same, but blind to shadows, and so to shades of one colour too.
    pub(super) fn levels_of_hue(&self) -> Vec<(Side, f32)> {
        self.levels_with(0.0)
    }

    fn levels_with(&self, brightness_weight: f32) -> Vec<(Side, f32)> {
        let size = |step: Step| {
            let brightness = step.iter().sum::<f32>() / 3.0;
            let step = step.map(|rise| rise - (1.0 - brightness_weight) * brightness);
            overlap(step, step).sqrt()
        };
        let noise = quantile(self.steps.iter().map(|&(_, step)| size(step)), NOISE_QUANTILE);
        let change = (OVER_NOISE * noise).max(BRIGHTNESS_WEIGHT * MIN_STEP);
        self.steps.iter().map(|&(side, step)| (side, size(step) / (size(step) + change))).collect()
    }

    /// Whether the colour changes, and in the same way, on the way into `cells` from all around.
    pub(super) fn is_shaded(&self, cells: CellSet) -> bool {
        let inwards = |&(side, step): &(Side, Step)| match side.cells().map(|c| cells.contains(c)) {
            [false, true] => Some(step),
            [true, false] => Some(step.map(|rise| -rise)),
            _ => None,
        };
        let outline: Vec<Step> = self.steps.iter().filter_map(inwards).collect();
        let usual = [0, 1, 2].map(|n| quantile(outline.iter().map(|step| step[n]), 0.5));
        let least =
            quantile(outline.iter().map(|&step| overlap(step, usual)), 1.0 - SHADED_OUTLINE);
        overlap(usual, usual).sqrt() > MIN_STEP && least > SHARE_OF_STEP * overlap(usual, usual)
    }
}

fn overlap(one: Step, other: Step) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>() / 3.0
}

fn step(photo: &Photo, grid: &FineGrid, side: Side) -> Step {
    let (width, height) = photo.luma().dimensions();
    let paper = |along: f32, way: f32| {
        let places = ASIDE.map(|aside| side.place(along, way * aside));
        let lighter = |a, b| if grid.at(b) > grid.at(a) { b } else { a };
        let at = grid.map.to_photo(places.into_iter().fold(places[0], lighter));
        let colour = photo.colour_at((at.x as u32).min(width - 1), (at.y as u32).min(height - 1));
        colour.0.map(f32::from)
    };
    let steps: [Step; PLACES] = std::array::from_fn(|n| {
        let along = CLEAR_OF_ENDS + (1.0 - 2.0 * CLEAR_OF_ENDS) * n as f32 / (PLACES - 1) as f32;
        let [before, after] = [-1.0, 1.0].map(|way| paper(along, way));
        [0, 1, 2].map(|n| (after[n] - before[n]) / (after[n].max(before[n]) + BLACK_LEVEL))
    });
    // The mean of the middle third, which neither a digit nor the edge of a shadow reaches.
    [0, 1, 2].map(|channel| {
        let mut rises = steps.map(|step| step[channel]);
        rises.sort_by(f32::total_cmp);
        rises[PLACES / 3..2 * PLACES / 3].iter().sum::<f32>() / (PLACES / 3) as f32
    })
}
