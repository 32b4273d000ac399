//! Which sides have a cage's dashes beside them.
//!
//! Dashes differ from page to page in weight and in their distance from the lines, and blur to a
//! grey. But each page shows how its own look: a sum stands in its cage's first cell, so the sides
//! above it and to its left are certainly walls. Every other side is compared with those.

use std::ops::Range;

use super::fine_grid::{CELL, FineGrid};
use super::sides::{Profile, REACH, Side};
use super::sums::Sums;
use crate::board::Rules;
use crate::recognize::statistics::median;
use crate::vision::find::quantile;
use crate::vision::{GridMap, Point};

/// The stretch of a side that is clear of the dashes that cross its ends; and what a sum leaves.
const WHOLE: Range<f32> = 0.22..0.78;
const PAST_A_SUM: Range<f32> = 0.53..0.82;
/// Dashes lie from 4 to 17% of a cell inside its sides. In pixels.
const INSETS: Range<usize> = 3..12;
/// Dashes are often darker than the lines, and can draw the mesh this many pixels off.
const MAX_SHIFT: usize = 7;
/// What each pixel of such a shift costs, as a share of the symmetry that it finds. Set by trial.
const SHIFT_COST: f32 = 0.04;
/// How much the ripple of dashes counts, beside their ink. Set by trial.
const RIPPLE_WEIGHT: f32 = 0.7;
/// About half of the thin sides are open, so this quantile is one of those. Of the heavy ones there
/// may be none, and what passes for one is then at least this share of a dash below the walls.
const OPEN_QUANTILE: f32 = 0.15;
const LEAST_HEAVY_DASH: f32 = 0.6;
/// Dashes that take less than this share of the paper's light are not there. Set by trial.
const MIN_DASH: f32 = 0.025;
/// A side keeps its own middle if its dashes then show better by this share of a usual one.
const OWN_MIDDLE_GAIN: f32 = 0.4;
/// A mesh is mended if one side in twenty is this many pixels off its line.
const MAX_OFF: f32 = 1.6;

/// The dashes of a grid.
pub(super) struct Dashes {
    /// How far inside its cell a dash is, in cells.
    pub inset: f32,
    /// For each side, in each of its two cells: 0 for no dashes, and 1 for the usual ones.
    pub levels: Vec<(Side, [f32; 2])>,
    /// For each side, how many pixels past the mesh its line is.
    offsets: Vec<(Side, f32)>,
}

/// A side's profile, and where in it the line is.
struct Cut {
    side: Side,
    profile: Profile,
    middle: f32,
    /// Where it seems to be, with no regard to the rest of the line.
    own_middle: f32,
    /// Whether a box's border runs here.
    is_heavy: bool,
    /// Whether the cell after it plainly has a sum.
    is_known_wall: bool,
}

impl Dashes {
    pub fn find(grid: &FineGrid, sums: &Sums) -> Option<Self> {
        let mut cuts = cuts(grid, sums);
        let dash = |inset: f32| {
            let (open, wall) = usual(&cuts, false, inset)?;
            Some(wall - open)
        };
        let insets = (2 * INSETS.start..2 * INSETS.end).map(|halves| halves as f32 / 2.0);
        let tried = insets.filter_map(|inset| Some((inset, dash(inset)?)));
        let (inset, dash) =
            tried.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|best| best.1 > MIN_DASH)?;

        // Where dashes have drawn the mesh aside, it bends more sharply than the vote allows.
        for cut in &mut cuts {
            let fainter = |middle| cut.flanks_about(middle, inset).into_iter().fold(1.0, f32::min);
            if fainter(cut.own_middle) > fainter(cut.middle) + OWN_MIDDLE_GAIN * dash {
                cut.middle = cut.own_middle;
            }
        }
        let thin = usual(&cuts, false, inset)?;
        let heavy = usual(&cuts, true, inset)
            .map_or(thin, |(open, wall)| (open.min(wall - LEAST_HEAVY_DASH * dash), wall));
        let levels = cuts.iter().map(|cut| {
            let (open, wall) = if cut.is_heavy { heavy } else { thin };
            (cut.side, cut.flanks(inset).map(|ink| (ink - open) / (wall - open)))
        });
        let offsets = cuts.iter().map(|cut| (cut.side, cut.middle + 0.5 - REACH as f32)).collect();
        Some(Self { inset: inset / CELL as f32, levels: levels.collect(), offsets })
    }
}

/// The grid's mesh, moved onto its lines, if dashes have drawn it off them.
pub(crate) fn mended_mesh(grid: &FineGrid, sums: &Sums) -> Option<GridMap> {
    let offsets = Dashes::find(grid, sums)?.offsets;
    let offset = |is_upright: bool, line: usize, crossing: usize| {
        let meeting = offsets.iter().filter(|(side, _)| {
            (side.is_upright, side.line) == (is_upright, line)
                && (side.band..=side.band + 1).contains(&crossing)
        });
        let count = meeting.clone().count().max(1);
        meeting.map(|(_, pixels)| pixels).sum::<f32>() / (count * CELL) as f32
    };
    let moved = |x: usize, y: usize| {
        grid.map.to_photo(Point::new(x as f32 + offset(true, x, y), y as f32 + offset(false, y, x)))
    };
    let is_off = quantile(offsets.iter().map(|(_, pixels)| pixels.abs()), 0.95) > MAX_OFF;
    is_off.then(|| GridMap::of_size(grid.size(), moved))
}

/// What an open side and a wall usually have at `inset`, on heavy lines or on thin ones.
fn usual(cuts: &[Cut], is_heavy: bool, inset: f32) -> Option<(f32, f32)> {
    let alike = || cuts.iter().filter(|cut| cut.is_heavy == is_heavy);
    let ink = |cut: &Cut| cut.flanks(inset).iter().sum::<f32>() / 2.0;
    let wall = median(alike().filter(|cut| cut.is_known_wall).map(ink))?;
    Some((quantile(alike().map(ink), OPEN_QUANTILE), wall))
}

fn cuts(grid: &FineGrid, sums: &Sums) -> Vec<Cut> {
    let boxes = Rules::of_size(grid.size()).ok();
    let cut = |side: Side| {
        let [before, after] = side.cells();
        let is_known_wall = sums.clear.contains(after);
        let profile =
            side.profile(grid, if sums.numbered.contains(after) { PAST_A_SUM } else { WHOLE });
        let is_heavy =
            boxes.as_ref().is_some_and(|b| b.houses_of(before)[0] != b.houses_of(after)[0]);
        let middle = axis_of_symmetry(&profile.ink);
        Cut { side, middle, own_middle: middle, profile, is_heavy, is_known_wall }
    };
    let mut cuts: Vec<Cut> = Side::all(grid.size()).map(cut).collect();
    // A line is smooth, so what a digit or a missing outline does to one side is outvoted.
    for line in cuts.chunks_mut(grid.size()) {
        let middles: Vec<f32> = line.iter().map(|cut| cut.middle).collect();
        for (band, cut) in line.iter_mut().enumerate() {
            let first = band.saturating_sub(1).min(middles.len() - 3);
            cut.middle = median(middles[first..first + 3].iter().copied()).unwrap_or(cut.middle);
        }
    }
    cuts
}

/// Where a profile is most like its mirror image. A line, with or without dashes on both sides, is
/// symmetric about its middle, even if it is too faint to see.
fn axis_of_symmetry(ink: &[f32; 2 * REACH]) -> f32 {
    let unshifted = 2 * REACH - 1;
    // Two pixels mirror each other if their indexes add up to twice the axis.
    let symmetry = |twice: usize| {
        let pairs =
            ink.iter().enumerate().filter_map(|(n, a)| Some(a * ink.get(twice.checked_sub(n)?)?));
        pairs.sum::<f32>() * (1.0 - SHIFT_COST * twice.abs_diff(unshifted) as f32 / 2.0)
    };
    let tried = (unshifted - 2 * MAX_SHIFT..=unshifted + 2 * MAX_SHIFT).map(|n| (n, symmetry(n)));
    let best = tried.fold((unshifted, 0.0), |best, each| if each.1 > best.1 { each } else { best });
    best.0 as f32 / 2.0
}

impl Cut {
    /// The ink at `inset` pixels to each side of the line. A screen rounds each dash's place to a
    /// whole pixel, so one a little further out counts too.
    fn flanks(&self, inset: f32) -> [f32; 2] {
        self.flanks_about(self.middle, inset)
    }

    fn flanks_about(&self, middle: f32, inset: f32) -> [f32; 2] {
        let at = |place: f32| {
            let n = (place.round().max(0.0) as usize).min(2 * REACH - 1);
            self.profile.ink[n] + RIPPLE_WEIGHT * self.profile.ripple[n]
        };
        [-1.0, 1.0].map(|way| at(middle + way * inset).max(at(middle + way * (inset + 1.0))))
    }
}
