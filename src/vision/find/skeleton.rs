//! Guesses at grids of which only the heavy lines are left, after glare or a black-and-white scan.
//!
//! No lattice grows without thin lines. But the heavy ones still hang together, and close in the
//! middle box.

use image::GrayImage;
use imageproc::geometric_transformations::Projection;

use super::mesh::{Lines, Mesh};
use super::probe::{Polarity, Probe};
use super::pyramid::Pyramid;
use super::seeds;
use crate::vision::{GridMap, Point};

/// How many of the largest outlines, and of the largest patches of paper, are tried.
const OUTLINES: usize = 3;
const BOXES: usize = 10;
/// How far off its lines, in cells, a map is expected to be: at first, and once it was fitted.
const ROUGH_SPREAD: f32 = 0.25;
const FITTED_SPREAD: f32 = 0.1;
/// Each line between boxes must show along this share of its length. A mesh that is a box off
/// its grid reaches two thirds.
const MIN_BOX_LINE: f32 = 0.72;

/// Meshes whose four inner box lines are there. `mask` is the ink of the picture, at `scale`.
pub(super) fn guesses(pyramid: &Pyramid<'_>, mask: &GrayImage, scale: f32) -> Vec<GridMap> {
    let outlines = seeds::rulings(mask, scale).into_iter().take(OUTLINES);
    let outlines = outlines.filter_map(|seed| GridMap::from_corners(seed.corners));
    let mut patches = seeds::find(mask, scale);
    patches.sort_by(|a, b| b.size.total_cmp(&a.size));
    let around_boxes = patches.iter().take(BOXES).filter_map(|seed| around(seed.corners));

    let mut found: Vec<GridMap> = Vec::new();
    for rough in outlines.chain(around_boxes).filter(|map| map.cell_size() >= super::MIN_CELL) {
        let is_known =
            |known: &GridMap| known.centre().distance(rough.centre()) < known.cell_size();
        if !found.iter().any(is_known) {
            found.extend(fit(pyramid, rough.as_photographed()));
        }
    }
    found
}

/// The grid whose middle box has these corners.
fn around(corners: [Point; 4]) -> Option<GridMap> {
    let places = [(3.0, 3.0), (6.0, 3.0), (6.0, 6.0), (3.0, 6.0)];
    let projection = Projection::from_control_points(places, corners.map(|at| (at.x, at.y)))?;
    let outer = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)].map(|place| projection * place);
    GridMap::from_corners(outer.map(|(x, y)| Point::new(x, y)))
}

fn fit(pyramid: &Pyramid<'_>, rough: GridMap) -> Option<GridMap> {
    let probe = Probe::new(pyramid, rough.cell_size(), Polarity::Dark);
    let has_boxes = |lines: &Lines| {
        let seen =
            |line: usize| lines.row(line).iter().map(|edge| edge.presence).sum::<f32>() / 9.0;
        seen(3).min(seen(6)) > MIN_BOX_LINE
    };
    let round = |map: GridMap, spread: f32| {
        let mesh = Mesh::fit(probe, &map, spread)?;
        mesh.lines.iter().all(has_boxes).then_some(mesh.map)
    };
    let first = round(Mesh::fit(probe, &rough, ROUGH_SPREAD)?.map, ROUGH_SPREAD)?;
    // Strokes of digits lure a line that is not there. So start again from the crossings of the
    // box lines, which are.
    let inner = [(3, 3), (6, 3), (6, 6), (3, 6)].map(|(x, y)| first.crossing(x, y));
    round(round(around(inner)?, FITTED_SPREAD)?, FITTED_SPREAD)
}
