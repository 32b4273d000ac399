//! A grid's boxes or regions, from its heavy lines or its colours.
//!
//! No threshold says which sides are walls. Cells are joined across the lightest sides first, for
//! as long as no region grows too large; and the reading counts only if that leaves every region
//! with just as many cells as the grid has rows.

use super::fine_grid::FineGrid;
use super::groups::Groups;
use super::sides::Side;
use super::tints::Tints;
use crate::board::{Cell, CellSet, RuleDoubt, RuleFix, Rules};
use crate::recognize::statistics::median;
use crate::vision::find::quantile;

/// A side is weighed in these stretches, and the middle weight counts: a pen seldom spoils two.
const STRETCHES: [f32; 4] = [0.2, 0.4, 0.6, 0.8];
/// Focus and light change across a page, so a side is weighed against the thin ones within this
/// many cells. Over half of the sides are thin, so this quantile is one of them.
const NEARBY: usize = 2;
const THIN_QUANTILE: f32 = 0.25;
/// Thin lines may not show at all, so this share of a heavy one is added to them.
const HEAVY_QUANTILE: f32 = 0.85;
const HEAVY_SHARE: f32 = 0.3;
/// Walls must have this many times the ink of the other sides, or they are chance. Set by trial.
const MIN_EMPHASIS: f32 = 1.2;
/// What a plain change of colour adds to a side, about as much as a heavy line has over a thin one.
const COLOUR_WEIGHT: f32 = 1.5;

/// The regions of a grid, as rules.
#[derive(Clone)]
pub(crate) struct Regions {
    pub rules: Rules,
    pub doubts: Vec<RuleDoubt>,
}

impl Regions {
    /// The regions that are drawn, if any can be made out.
    pub fn drawn(grid: &FineGrid, tints: &Tints, fixes: &[RuleFix]) -> Option<Self> {
        let is_jigsaw = |regions: &Self| regions.rules.is_jigsaw();
        let weights = weights(grid);
        let lines = by_weights(grid, weights.clone(), false, fixes);
        if lines.as_ref().is_some_and(|lines| lines.doubts.is_empty()) {
            return lines;
        }
        // Colours that repeat are told apart by nothing, so they are the second choice. Where
        // neither is clear enough alone, the two may be together.
        let together = || {
            let add = |(&(side, weight), (_, level)): (&(Side, f32), (Side, f32))| {
                (side, weight + COLOUR_WEIGHT * level)
            };
            by_weights(grid, weights.iter().zip(tints.levels()).map(add).collect(), true, fixes)
        };
        let coloured = by_colours(grid, tints, fixes).filter(is_jigsaw).or_else(|| {
            let most_doubts = lines.as_ref().map_or(grid.size() / 2, |lines| lines.doubts.len());
            together().filter(|both| is_jigsaw(both) && both.doubts.len() < most_doubts)
        });
        coloured.or(lines)
    }

    /// The usual boxes, which are wider than they are tall, and then those that are taller.
    pub fn usual(size: usize) -> Vec<Self> {
        let Ok(wide) = Rules::of_size(size) else { return Vec::new() };
        let turned = wide
            .cells()
            .iter()
            .map(|cell| wide.houses_of(Cell::at(cell.column(), cell.row()))[0].number());
        let tall = Rules::of_regions(turned).ok().filter(|tall| *tall != wide);
        let all = [wide].into_iter().chain(tall);
        all.map(|rules| Self { rules, doubts: Vec::new() }).collect()
    }
}

/// Joins cells across the lightest sides first. A region is in pieces only where colour shows it.
fn by_weights(
    grid: &FineGrid,
    mut weights: Vec<(Side, f32)>,
    has_colour: bool,
    fixes: &[RuleFix],
) -> Option<Regions> {
    for (side, weight) in &mut weights {
        *weight = side.told(fixes).map_or(*weight, |wall| if wall { f32::MAX } else { 0.0 });
    }
    weights.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut groups = Groups::new(grid.size());
    // A side between cells that lighter ones have already joined decides nothing.
    let mut deciding = Vec::new();
    for &(side, weight) in
        weights.iter().filter(|(side, _)| side.told(fixes).is_none_or(|wall| !wall))
    {
        if groups.are_apart(side.cells()) {
            deciding.push((side, weight));
            groups.join(side.cells());
        }
    }
    if has_colour {
        groups.join_pieces(grid.cells());
    }
    let rules = rules_of(&groups, grid.cells())?;

    let typical = |wall: bool| {
        let sides = weights.iter().filter(|(side, _)| groups.are_apart(side.cells()) == wall);
        median(sides.map(|&(_, weight)| weight))
    };
    let (thin, heavy) = (typical(false)?, typical(true)?);
    let doubt = |&(side, weight): &(Side, f32)| {
        side.doubt((weight - thin) / (heavy - thin), groups.are_apart(side.cells()))
    };
    let doubts: Vec<RuleDoubt> = deciding.iter().filter_map(doubt).collect();
    (heavy > MIN_EMPHASIS * thin && doubts.len() <= grid.size())
        .then_some(Regions { rules, doubts })
}

/// Each side's ink, as a share of that of the thin sides near it.
fn weights(grid: &FineGrid) -> Vec<(Side, f32)> {
    let weigh = |side: Side| {
        let stretches = STRETCHES.windows(2).map(|ends| side.profile(grid, ends[0]..ends[1]));
        let inks = stretches.map(|cut| cut.weight);
        (side, median(inks).unwrap_or_default())
    };
    let inks: Vec<(Side, f32)> = Side::all(grid.size()).map(weigh).collect();
    let least = HEAVY_SHARE * quantile(inks.iter().map(|&(_, ink)| ink), HEAVY_QUANTILE);
    let relative = |&(side, ink): &(Side, f32)| {
        let nearby = inks.iter().filter(|(other, _)| {
            let apart = other.line.abs_diff(side.line).max(other.band.abs_diff(side.band));
            other.is_upright == side.is_upright && apart <= NEARBY
        });
        let thin = quantile(nearby.map(|&(_, ink)| ink), THIN_QUANTILE);
        (side, ink / (thin + least).max(f32::EPSILON))
    };
    inks.iter().map(relative).collect()
}

fn by_colours(grid: &FineGrid, tints: &Tints, fixes: &[RuleFix]) -> Option<Regions> {
    let mut groups = Groups::of_one_colour(grid.size(), tints, fixes)?;
    groups.join_pieces(grid.cells());
    Some(Regions { rules: rules_of(&groups, grid.cells())?, doubts: Vec::new() })
}

/// The groups as regions, if they all have the right size. Shaded rows or columns are no regions.
fn rules_of(groups: &Groups, cells: CellSet) -> Option<Rules> {
    let rules = Rules::of_regions(cells.iter().map(|cell| groups.of(cell))).ok()?;
    let is_striped = [rules.rows(), rules.columns()].into_iter().any(|lines| {
        lines.iter().zip(rules.regions()).all(|(line, region)| line.cells() == region.cells())
    });
    (!is_striped).then_some(rules)
}
