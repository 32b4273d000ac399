//! Turns a rough guess at a grid into a fitted and judged one.

use super::mesh::Mesh;
use super::probe::{Polarity, Probe};
use super::pyramid::Pyramid;
use super::structure::Structure;
use super::surface::{Match, Perspective};
use crate::vision::{GridMap, Point};

// How far off its lines, in cells, a map is expected to be. Set by trial.
/// One that the user has outlined.
const OUTLINE_SPREAD: f32 = 0.25;
/// One from a lattice.
const ROUGH_SPREAD: f32 = 0.2;
/// One that has been fitted once.
const FITTED_SPREAD: f32 = 0.1;

/// Text and texture cover under 0.6 of a mesh's sides, so below this no second round is tried.
const MIN_COVERAGE: f32 = 0.58;
/// A whole mesh with boxes and this coverage is in the right place. Set by trial.
const SETTLED_COVERAGE: f32 = 0.85;
/// Merits closer than this are a tie. A mesh one cell off its grid loses about a tenth.
const TIE: f32 = 0.02;
/// How many cells a mesh may be moved: the width of a box.
const MAX_MOVES: usize = 3;

/// Something ruled like a grid. Whether it is a sudoku depends on what is written in it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    /// In pixels of the pyramid's base. Only the digits can tell at which corner it starts.
    pub map: GridMap,
    pub structure: Structure,
}

/// Fits a mesh, and moves it by whole cells while that fits better. `None` if it fits as well
/// in two places with no boxes to choose by: it is then a piece of some larger ruling.
pub(super) fn settle(probe: Probe<'_>, rough: &GridMap) -> Option<Candidate> {
    let first = fit(probe, rough, ROUGH_SPREAD)?;
    let mut best = refine(probe, &first)?;
    // The second round looks so closely that it can lose faint lines between a killer's dashes.
    if !best.structure.is_whole && first.structure.is_grid() && first.structure.has_boxes() {
        best = first;
    }
    // A bend is mostly the page's own. But strokes of a pen can lure the lattice off faint lines.
    let unbent =
        unbent(&best.map).and_then(|flat| refine(probe, &fit(probe, &flat, ROUGH_SPREAD)?));
    if let Some(unbent) = unbent.filter(|unbent| unbent.structure.merit() > best.structure.merit())
    {
        best = unbent;
    }
    for _ in 0..MAX_MOVES {
        let own = best.structure;
        if own.has_boxes() && own.is_whole && own.coverage > SETTLED_COVERAGE {
            break;
        }
        let shifts = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]].map(Point::from);
        let moved = shifts.into_iter().filter_map(|shift| {
            let place = |x: usize, y: usize| Point::new(x as f32, y as f32) + shift;
            fit(probe, &GridMap::from_fn(|x, y| best.map.to_photo(place(x, y))), FITTED_SPREAD)
        });
        // Without boxes, as in a jigsaw, chance emphasis must not draw a good mesh off its grid.
        let is_good = own.is_whole && own.is_well_fitted();
        let moved = moved.filter(|moved| moved.structure.is_whole || !is_good);
        let Some(rival) = moved.max_by(|a, b| a.structure.merit().total_cmp(&b.structure.merit()))
        else {
            break;
        };
        let is_tie =
            rival.structure.is_whole && (rival.structure.merit() - own.merit()).abs() < TIE;
        if is_tie && own.is_whole && !own.has_boxes() && !rival.structure.has_boxes() {
            return None;
        }
        if rival.structure.merit() <= own.merit() {
            break;
        }
        best = refine(probe, &rival)?;
    }
    Some(best)
}

/// The flat page that most of a mesh lies on, if some of it strays far from that.
fn unbent(map: &GridMap) -> Option<GridMap> {
    /// In cells. Within this, a round of fitting would find the lines by itself.
    const FAR: f32 = 0.3;
    /// The page is fitted to the two thirds of the crossings that lie nearest to it, so many times.
    const KEPT_CROSSINGS: usize = 66;
    const ROUNDS: usize = 3;
    let place = |x: usize, y: usize| Point::new(x as f32, y as f32);
    let mut matches: Vec<Match> = map.crossings().collect();
    let miss = |page: &Perspective, &(place, seen): &Match| page.to_grid(seen).distance(place);
    let mut page = Perspective::fit(&matches)?;
    for _ in 0..ROUNDS {
        matches.sort_by(|a, b| miss(&page, a).total_cmp(&miss(&page, b)));
        page = Perspective::fit(&matches[..KEPT_CROSSINGS])?;
    }
    let strays = matches.iter().any(|each| miss(&page, each) > FAR);
    strays.then(|| GridMap::from_fn(|x, y| page.to_picture(place(x, y))))
}

/// One round of fitting; `None` if too few lines are there to be worth another.
fn fit(probe: Probe<'_>, rough: &GridMap, spread: f32) -> Option<Candidate> {
    let mesh = Mesh::fit(probe, rough, spread)?;
    let structure = Structure::of(&mesh);
    (structure.coverage > MIN_COVERAGE).then_some(Candidate { structure, map: mesh.map })
}

/// Fits a mesh of fewer than nine cells a side, which its lattice has already put in place.
pub(super) fn settle_small(probe: Probe<'_>, rough: &GridMap) -> Option<Candidate> {
    refine(probe, &fit(probe, rough, ROUGH_SPREAD)?).filter(|fit| fit.structure.is_grid())
}

fn refine(probe: Probe<'_>, rough: &Candidate) -> Option<Candidate> {
    fit(probe, &rough.map, FITTED_SPREAD)
}

/// Pulls a grid that the user has outlined onto its lines, where they can be seen.
pub(crate) fn snap(pyramid: &Pyramid<'_>, outline: &GridMap) -> Option<Candidate> {
    let fits = [Polarity::Dark, Polarity::Light].into_iter().filter_map(|polarity| {
        let probe = Probe::new(pyramid, outline.cell_size(), polarity);
        refine(probe, &fit(probe, &Mesh::fit(probe, outline, OUTLINE_SPREAD)?.map, ROUGH_SPREAD)?)
    });
    let best = fits.max_by(|a, b| a.structure.coverage.total_cmp(&b.structure.coverage));
    best.filter(|fit| fit.structure.is_grid())
}

/// Pulls a mesh onto its lines again, after the grid has moved a little.
pub(crate) fn refit(pyramid: &Pyramid<'_>, rough: &GridMap) -> Option<Candidate> {
    [Polarity::Dark, Polarity::Light, Polarity::Either].into_iter().find_map(|polarity| {
        let probe = Probe::new(pyramid, rough.cell_size(), polarity);
        refine(probe, &fit(probe, rough, ROUGH_SPREAD)?).filter(|fit| fit.structure.is_grid())
    })
}
