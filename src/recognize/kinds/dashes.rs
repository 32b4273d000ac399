//! Which sides have a cage's dashes beside them.
//!
//! Dashes differ from page to page in weight and in their distance from the lines, and blur to a
//! grey. But each page shows how its own look: a sum stands in its cage's first cell, so the sides
//! above it and to its left are certainly walls. Every other side is compared with those.

use std::ops::Range;

use super::fine_grid::{CELL, FineGrid};
use super::sides::{REACH, Side};
use super::sums::Sums;
use crate::board::Rules;
use crate::recognize::statistics::{likeliest, median};
use crate::vision::find::quantile;
use crate::vision::{GridMap, Point};

/// The two halves of the stretch of a side that is clear of the dashes that cross its ends. An
/// outline runs along both, and a pen seldom does. And what a sum leaves of that stretch.
const HALVES: [Range<f32>; 2] = [0.22..0.5, 0.5..0.78];
const PAST_A_SUM: Range<f32> = 0.53..0.82;
/// How much the ripple of dashes counts, beside their ink. Set by trial.
const RIPPLE_WEIGHT: f32 = 0.5;
/// Across a side, a quarter of the pixels and more are bare paper.
const PAPER_QUANTILE: f32 = 0.25;

// Places across a side are in half pixels, from where the mesh has its line.
/// Dashes lie from 4 to 17% of a cell inside its sides.
const INSETS: Range<isize> = 6..24;
/// A screen rounds each dash's place, and a heavy line may push it out, by up to this much.
const OUTWARDS: isize = 3;
/// Dashes are often darker than the lines, and can draw the mesh this far off.
const MAX_SHIFT: isize = 16;
const SHIFTS: usize = 2 * MAX_SHIFT as usize + 1;
/// A mesh is mended if one side in twenty is this far off its line.
const MAX_OFF: f32 = 4.5;

// Where a line runs. The line itself is worth up to 1 at each side. All were set by trial.
/// A thin line gains only this share of what it has beyond this many times the usual ink, since
/// more is a sign of dashes.
const BEYOND_THIN: f32 = 0.1;
const THIN: f32 = 1.3;
/// What each half pixel off the mesh costs, and a step of one from each side to the next.
const SHIFT_COST: f32 = 0.015;
const BEND_COST: f32 = 0.011;
/// What each half pixel of a shift costs, as a share of the symmetry that it finds.
const SYMMETRY_COST: f32 = 0.02;

/// About half of the thin sides are open, so this quantile is one of those. Of the heavy ones there
/// may be none, and what passes for one is then at least this share of a dash below the walls.
const OPEN_QUANTILE: f32 = 0.15;
const LEAST_HEAVY_DASH: f32 = 0.6;
/// Fewer walls than this do not show how a sort of side looks.
const FEW_WALLS: usize = 3;
/// Dashes that take less than this share of the paper's light are not there. Set by trial.
const MIN_DASH: f32 = 0.025;

/// What the walls of a grid are expected to look like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outlines {
    /// They have dashes on both sides, as they do where cages cover the grid.
    Paired,
    /// Some have them on one side, beside a cell that is in no cage.
    Lone,
}

impl Outlines {
    /// What the fainter and the darker flank of a line are worth, as signs of where it runs.
    fn worths(self, is_heavy: bool) -> [f32; 2] {
        match self {
            Self::Paired => [1.5, 0.0],
            // A heavy line shows by itself, and would pass for the one dash.
            Self::Lone if is_heavy => [0.0, 0.0],
            Self::Lone => [0.4, 1.0],
        }
    }
}

/// The dashes of a grid.
pub(crate) struct Dashes {
    pub(super) outlines: Outlines,
    /// How far inside its cell a dash is, in cells.
    pub(super) inset: f32,
    /// For each side, in each of its two cells: 0 for no dashes, and 1 for the usual ones.
    pub(super) levels: Vec<(Side, [f32; 2])>,
    /// For each side, how many half pixels past the mesh its line is.
    shifts: Vec<(Side, f32)>,
}

/// The ink across a side, and where in it the line is.
struct Cut {
    side: Side,
    ink: [f32; 2 * REACH],
    middle: isize,
    /// Whether a box's border runs here.
    is_heavy: bool,
    /// Whether the cell after it plainly has a sum.
    is_known_wall: bool,
}

impl Dashes {
    pub fn find(grid: &FineGrid, sums: &Sums, outlines: Outlines) -> Option<Self> {
        let boxes = Rules::of_size(grid.size()).ok();
        let cut = |side| Cut::new(grid, side, sums, boxes.as_ref());
        let mut cuts: Vec<Cut> = Side::all(grid.size()).map(cut).collect();
        let dash = |cuts: &[Cut], inset| {
            usual(cuts, inset, 1, |cut| !cut.is_heavy).map(|(open, wall)| wall - open)
        };
        let tried = INSETS.filter_map(|inset| Some((inset, dash(&cuts, inset)?)));
        let (inset, _) = tried.max_by(|a, b| a.1.total_cmp(&b.1))?;
        // Several insets take the dashes in, as each looks outwards too.
        let inset = sharpest(&cuts, inset..inset + OUTWARDS + 1)?;
        follow_lines(&mut cuts, grid.size(), inset, outlines);
        let dash = dash(&cuts, inset).filter(|&dash| dash > MIN_DASH)?;

        // A heavy line blurs into its flanks, and a shaken camera blurs one way only.
        let of_sort = |is_heavy: bool, is_upright: bool| {
            let is_alike = |cut: &Cut| cut.is_heavy == is_heavy;
            let is_parallel = |cut: &Cut| is_alike(cut) && cut.side.is_upright == is_upright;
            let (open, wall) = usual(&cuts, inset, FEW_WALLS, is_parallel)
                .or_else(|| usual(&cuts, inset, 1, is_alike))
                .or_else(|| usual(&cuts, inset, 1, |cut| !cut.is_heavy))?;
            Some((open.min(wall - LEAST_HEAVY_DASH * dash), wall))
        };
        let sorts = [false, true].map(|is_heavy| [false, true].map(|way| of_sort(is_heavy, way)));
        let level = |cut: &Cut| {
            let (open, wall) = sorts[usize::from(cut.is_heavy)][usize::from(cut.side.is_upright)]?;
            Some((cut.side, cut.flanks(inset).map(|ink| (ink - open) / (wall - open))))
        };
        Some(Self {
            outlines,
            inset: inset as f32 / (2 * CELL) as f32,
            levels: cuts.iter().map(level).collect::<Option<_>>()?,
            shifts: cuts.iter().map(|cut| (cut.side, cut.middle as f32)).collect(),
        })
    }

    /// The grid's mesh, moved onto its lines, if the dashes have drawn it off them.
    pub fn mended_mesh(&self, grid: &FineGrid) -> Option<GridMap> {
        let shift = |is_upright: bool, line: usize, crossing: usize| {
            let meeting = self.shifts.iter().filter(|(side, _)| {
                (side.is_upright, side.line) == (is_upright, line)
                    && (side.band..=side.band + 1).contains(&crossing)
            });
            let count = meeting.clone().count().max(1);
            meeting.map(|(_, halves)| halves).sum::<f32>() / (count * 2 * CELL) as f32
        };
        let moved = |x: usize, y: usize| {
            let place = Point::new(x as f32 + shift(true, x, y), y as f32 + shift(false, y, x));
            grid.map.to_photo(place)
        };
        let is_off = quantile(self.shifts.iter().map(|(_, halves)| halves.abs()), 0.95) > MAX_OFF;
        is_off.then(|| GridMap::of_size(grid.size(), moved))
    }
}

/// What an open side and a wall usually have at `inset`, among those of a sort, if at least
/// `fewest` of them are known to be walls.
fn usual(
    cuts: &[Cut],
    inset: isize,
    fewest: usize,
    is_of_sort: impl Fn(&Cut) -> bool,
) -> Option<(f32, f32)> {
    let alike = || cuts.iter().filter(|cut| is_of_sort(cut));
    let ink = |cut: &Cut| cut.flanks(inset).iter().sum::<f32>() / 2.0;
    let walls = || alike().filter(|cut| cut.is_known_wall);
    let wall = median(walls().map(ink)).filter(|_| walls().count() >= fewest)?;
    Some((quantile(alike().map(ink), OPEN_QUANTILE), wall))
}

/// The one of `insets` at which the thin walls have most ink beyond that of an open side.
fn sharpest(cuts: &[Cut], insets: Range<isize>) -> Option<isize> {
    let excess = |inset: isize| {
        let thin = || cuts.iter().filter(|cut| !cut.is_heavy);
        let ink = |cut: &Cut| cut.at(cut.middle - inset) + cut.at(cut.middle + inset);
        quantile(thin().filter(|cut| cut.is_known_wall).map(ink), 0.5)
            - quantile(thin().map(ink), OPEN_QUANTILE)
    };
    // Just short of that, so that a dash which lies a little further in is not missed.
    insets.max_by(|&a, &b| excess(a).total_cmp(&excess(b))).map(|inset| inset - 1)
}

/// Finds where each line runs. A side alone can mislead: a faint line between dashes looks like the
/// gap between a line and a pen's stroke. So the best smooth course along all its sides is taken.
fn follow_lines(cuts: &mut [Cut], size: usize, inset: isize, outlines: Outlines) {
    let shift = |n: usize| n as isize - MAX_SHIFT;
    let pair = |cut: &Cut, at: isize| cut.at(at - inset).min(cut.at(at + inset));
    let thin = || cuts.iter().filter(|cut| !cut.is_heavy);
    let usual_line = quantile(thin().map(|cut| cut.at(cut.middle)), 0.3);
    let walls = thin().filter(|cut| cut.is_known_wall);
    let usual_pair = quantile(walls.map(|cut| pair(cut, cut.middle)), 0.5);
    // Ink counts for less and less, so that a pen cannot outbid the print.
    let worth = |ink: f32, usual: f32| ink / (ink + usual.max(MIN_DASH));
    let merit = |cut: &Cut, at: isize| {
        let excess = if cut.is_heavy { 0.0 } else { (cut.at(at) - THIN * usual_line).max(0.0) };
        let [fainter, darker] = outlines.worths(cut.is_heavy);
        worth(cut.at(at) - (1.0 - BEYOND_THIN) * excess, usual_line)
            + fainter * worth(pair(cut, at), usual_pair)
            + darker * worth(cut.at(at - inset).max(cut.at(at + inset)), usual_pair)
            - SHIFT_COST * at.abs() as f32
    };
    let bends: [f32; SHIFTS] = std::array::from_fn(|step| BEND_COST * (step as f32).powf(1.5));
    let onwards = |totals: &[f32; SHIFTS], to: usize| -> [f32; SHIFTS] {
        std::array::from_fn(|from| totals[from] - bends[from.abs_diff(to)])
    };
    for line in cuts.chunks_mut(size) {
        // For each side and shift, the merit of the best course that ends there.
        let mut totals: Vec<[f32; SHIFTS]> = Vec::new();
        for cut in line.iter() {
            let so_far = |to| {
                totals
                    .last()
                    .map_or(0.0, |last| onwards(last, to).into_iter().fold(f32::MIN, f32::max))
            };
            let next = std::array::from_fn(|to| so_far(to) + merit(cut, shift(to)));
            totals.push(next);
        }
        let mut next = None;
        for (cut, totals) in line.iter_mut().zip(&totals).rev() {
            let best = likeliest(&next.map_or(*totals, |to| onwards(totals, to)));
            (cut.middle, next) = (shift(best), Some(best));
        }
    }
}

impl Cut {
    fn new(grid: &FineGrid, side: Side, sums: &Sums, boxes: Option<&Rules>) -> Self {
        let [before, after] = side.cells();
        let ink_along = |stretch: Range<f32>| -> [f32; 2 * REACH] {
            let profile = side.profile(grid, stretch);
            std::array::from_fn(|n| profile.ink[n] + RIPPLE_WEIGHT * profile.ripple[n])
        };
        let [one, other] = HALVES.map(ink_along);
        let mut ink: [f32; 2 * REACH] = std::array::from_fn(|n| one[n].min(other[n]));
        if sums.numbered.contains(after) {
            ink[REACH..].copy_from_slice(&ink_along(PAST_A_SUM)[REACH..]);
        }
        let grain = quantile(ink.into_iter(), PAPER_QUANTILE);
        let ink = ink.map(|ink| (ink - grain).max(0.0));
        Self {
            side,
            ink,
            middle: axis_of_symmetry(&ink),
            is_heavy: boxes.is_some_and(|b| b.houses_of(before)[0] != b.houses_of(after)[0]),
            is_known_wall: sums.clear.contains(after),
        }
    }

    fn at(&self, place: isize) -> f32 {
        let last = 2 * REACH as isize - 1;
        let halves = (last + place).clamp(0, 2 * last) as usize;
        (self.ink[halves / 2] + self.ink[halves.div_ceil(2)]) / 2.0
    }

    /// The ink at `inset`, or a little further, to each side of the line.
    fn flanks(&self, inset: isize) -> [f32; 2] {
        [-1, 1].map(|way| {
            let places = (inset..=inset + OUTWARDS).map(|aside| self.middle + way * aside);
            places.map(|place| self.at(place)).fold(0.0, f32::max)
        })
    }
}

/// Where the ink is most like its mirror image. A line, with or without dashes on both sides, is
/// symmetric about its middle, even if it is too faint to see.
fn axis_of_symmetry(ink: &[f32; 2 * REACH]) -> isize {
    // Two pixels mirror each other if their indexes add up to twice the axis.
    let symmetry = |shift: isize| {
        let twice = (2 * REACH - 1).saturating_add_signed(shift);
        let pairs =
            ink.iter().enumerate().filter_map(|(n, a)| Some(a * ink.get(twice.checked_sub(n)?)?));
        pairs.sum::<f32>() * (1.0 - SYMMETRY_COST * shift.abs() as f32)
    };
    let tried = (-MAX_SHIFT..=MAX_SHIFT).map(|shift| (shift, symmetry(shift)));
    tried.fold((0, 0.0), |best, each| if each.1 > best.1 { each } else { best }).0
}
