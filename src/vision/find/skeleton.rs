//! Guesses at grids of which only the heavy lines are left, after glare or a black-and-white scan.
//!
//! No lattice grows without thin lines. But the heavy ones still hang together, and close in the
//! middle box.

use image::GrayImage;
use imageproc::geometric_transformations::Projection;

use super::mesh::Mesh;
use super::probe::{Polarity, Probe};
use super::pyramid::Pyramid;
use super::seeds;
use crate::vision::{GridMap, Point};

/// How many of the largest outlines, and of the largest patches of paper, are tried.
const OUTLINES: usize = 3;
const BOXES: usize = 10;
/// The rounds of fitting. Each has how far off its lines the map is expected to be, in cells, and
/// the share of the four lines between boxes that must then show.
const ROUNDS: [(f32, f32); 4] = [(0.25, 0.4), (0.25, 0.5), (0.15, 0.55), (FITTED_SPREAD, 0.6)];
const FITTED_SPREAD: f32 = 0.1;
/// A mesh that is a box off its grid shows five sixths of those lines at most.
const WHOLE: f32 = 0.9;
/// Meshes whose sizes differ by this ratio are not on the same grid.
const LARGER: f32 = 1.4;

/// A mesh, and the share of the four lines between its boxes that was seen.
struct Skeleton {
    map: GridMap,
    seen: f32,
}

/// Meshes on the largest grid whose box lines are there. `mask` is the picture's ink, at `scale`.
/// `part` is a mesh over a lattice that may be a part of the grid.
pub(super) fn guesses(
    pyramid: &Pyramid<'_>,
    mask: &GrayImage,
    scale: f32,
    part: Option<&GridMap>,
    min_cell: f32,
) -> Vec<GridMap> {
    let outlines = seeds::rulings(mask, scale).into_iter().take(OUTLINES);
    let outlines = outlines.filter_map(|seed| GridMap::from_corners(seed.corners));
    let mut patches = seeds::find(mask, scale);
    patches.sort_by(|a, b| b.size.total_cmp(&a.size));
    let around_boxes = patches.iter().take(BOXES).filter_map(|seed| around(seed.corners));

    let mut best: Option<Skeleton> = None;
    let roughs = outlines.chain(around_boxes).chain(part.and_then(|map| slid(pyramid, map)));
    for rough in roughs.filter(|map| map.cell_size() >= min_cell) {
        // Any cell of a ruling looks like a middle box, so a larger grid always wins.
        let zoom = best.as_ref().map_or(f32::MAX, |old| rough.cell_size() / old.map.cell_size());
        let to_beat = best.as_ref().filter(|_| zoom < LARGER).map_or(0.0, |old| old.seen);
        if to_beat <= WHOLE && zoom > 1.0 / LARGER {
            let new = fit(pyramid, rough.as_photographed()).map(|new| centred(pyramid, new));
            best = new.filter(|new| new.seen > to_beat).or(best);
        }
    }
    let both_ways = |Skeleton { map, .. }| [on_thin_lines(pyramid, &map), Some(map)];
    best.into_iter().flat_map(both_ways).flatten().collect()
}

/// A rough mesh pulled onto the lines of its boxes, if they are there.
pub(super) fn on_box_lines(pyramid: &Pyramid<'_>, rough: &GridMap) -> Option<GridMap> {
    fit(pyramid, rough.clone()).map(|skeleton| skeleton.map)
}

/// The mesh pulled onto what is left of the thin lines too, starting again from its middle box.
/// That is better where they left a trace, or text has lured a border, and worse elsewhere.
fn on_thin_lines(pyramid: &Pyramid<'_>, map: &GridMap) -> Option<GridMap> {
    let probe = Probe::new(pyramid, map.cell_size(), Polarity::Dark);
    let fitted = |map: GridMap| Some(Mesh::fit(probe, &map, FITTED_SPREAD)?.map);
    fitted(fitted(around([(3, 3), (6, 3), (6, 6), (3, 6)].map(|(x, y)| map.crossing(x, y)))?)?)
}

/// Moves a mesh by whole boxes while more of its lines then show: the box that it grew from need
/// not be the middle one.
fn centred(pyramid: &Pyramid<'_>, mut best: Skeleton) -> Skeleton {
    for axis in [Point::new(3.0, 0.0), Point::new(0.0, 3.0)] {
        let from = best.map.clone();
        for shift in [axis, axis * -1.0] {
            if best.seen <= WHOLE
                && let Some(rival) = fit(pyramid, moved(&from, shift))
                && rival.seen > best.seen
            {
                best = rival;
            }
        }
    }
    best
}

/// The place, up to a box from where a mesh is, in which the most lines of boxes show.
fn slid(pyramid: &Pyramid<'_>, map: &GridMap) -> Option<GridMap> {
    let shifts = (0..49).map(|n| Point::new((n % 7 - 3) as f32, (n / 7 - 3) as f32));
    let tried = shifts.filter_map(|shift| round(pyramid, &moved(map, shift), ROUNDS[0]));
    tried.max_by(|a, b| a.seen.total_cmp(&b.seen)).map(|best| best.map)
}

fn moved(map: &GridMap, cells: Point) -> GridMap {
    GridMap::from_fn(|x, y| map.to_photo(Point::new(x as f32, y as f32) + cells))
}

/// The grid whose middle box has these corners.
fn around(corners: [Point; 4]) -> Option<GridMap> {
    let places = [(3.0, 3.0), (6.0, 3.0), (6.0, 6.0), (3.0, 6.0)];
    let projection = Projection::from_control_points(places, corners.map(|at| (at.x, at.y)))?;
    let outer = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)].map(|place| projection * place);
    GridMap::from_corners(outer.map(|(x, y)| Point::new(x, y)))
}

fn fit(pyramid: &Pyramid<'_>, rough: GridMap) -> Option<Skeleton> {
    let start = Skeleton { map: rough, seen: 0.0 };
    ROUNDS.into_iter().try_fold(start, |last, limits| round(pyramid, &last.map, limits))
}

fn round(pyramid: &Pyramid<'_>, map: &GridMap, (spread, least): (f32, f32)) -> Option<Skeleton> {
    let probe = Probe::new(pyramid, map.cell_size(), Polarity::Dark);
    let Mesh { map, lines } = Mesh::fit_boxes(probe, map, spread)?;
    let inner = lines.iter().flat_map(|lines| [lines.row(3), lines.row(6)]).flatten();
    let seen = inner.map(|edge| edge.presence).sum::<f32>() / 36.0;
    (seen > least).then_some(Skeleton { map, seen })
}
