//! Finds the grids in a photo by their structure.
//!
//! Patches of paper closed in by ink are *seeds*. From each, a *lattice* of crossings grows
//! along the lines. The best 9×9 square of a lattice is pulled onto the lines as a *mesh*,
//! and judged by its *structure*.

mod ink;
mod lattice;
mod least_squares;
mod mesh;
mod probe;
mod pyramid;
mod seeds;
mod structure;
mod surface;

use image::GrayImage;

use self::ink::Ink;
use self::lattice::{Lattice, place};
use self::mesh::Mesh;
use self::probe::{Polarity, Probe};
pub(crate) use self::pyramid::Pyramid;
use self::seeds::Seed;
pub(crate) use self::structure::Structure;
use super::{GridMap, Point};

/// The first search works on at most this many pixels, enough for a grid a fifth as wide.
const SEARCH_PIXELS: usize = 500_000;
/// Below this cell width, in pixels, no digit can be read.
const MIN_CELL: f32 = 8.0;
/// Lines are measured where a cell is between this wide and twice that.
const PROBE_CELL: f32 = 24.0;
/// The crossings that one pass may look for: about a dozen grids' worth. It bounds the time.
const PASS_EFFORT: usize = 2500;
/// Meshes on real grids cover over 0.8, and those on text and texture under 0.6.
const MIN_COVERAGE: f32 = 0.68;

/// One way of looking for seeds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass {
    /// Pyramid levels up from the first search's; negative is sharper.
    zoom: isize,
    polarity: Polarity,
    caution: f32,
}

impl Pass {
    /// Cheapest and likeliest first.
    pub const ALL: [Self; 7] = [
        Self { zoom: 0, polarity: Polarity::Dark, caution: 2.0 },
        Self { zoom: 0, polarity: Polarity::Light, caution: 2.0 },
        Self { zoom: 1, polarity: Polarity::Dark, caution: 1.5 },
        Self { zoom: 0, polarity: Polarity::Dark, caution: 6.0 },
        Self { zoom: -1, polarity: Polarity::Dark, caution: 2.5 },
        Self { zoom: 0, polarity: Polarity::Either, caution: 2.0 },
        Self { zoom: -1, polarity: Polarity::Light, caution: 2.5 },
    ];
}

/// Something ruled like a 9×9 grid. Whether it is a sudoku depends on what is written in it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    /// In pixels of the pyramid's base, starting from any corner.
    pub map: GridMap,
    pub structure: Structure,
}

/// A lattice that is not a whole 9×9 grid, kept to explain a refusal.
#[derive(Clone, Debug)]
pub(crate) struct Reject {
    /// Its width and height in cells.
    pub extent: [usize; 2],
    /// The 9×9 square that fits it best.
    pub map: GridMap,
    /// The share of its own extent's lines that were seen.
    pub coverage: f32,
}

/// A search that can be taken further, a pass at a time, while its finds do not satisfy.
pub(crate) struct Search<'a> {
    pyramid: &'a Pyramid<'a>,
    found: Vec<GridMap>,
    pub rejects: Vec<Reject>,
    /// The latest pass's ink mask.
    pub mask: GrayImage,
    /// The crossings of every lattice grown so far.
    pub crossings: Vec<Point>,
}

impl<'a> Search<'a> {
    pub fn new(pyramid: &'a Pyramid<'a>) -> Self {
        Self {
            pyramid,
            found: Vec::new(),
            rejects: Vec::new(),
            mask: GrayImage::default(),
            crossings: Vec::new(),
        }
    }

    /// The grids that `pass` finds and that no earlier pass has found.
    pub fn run(&mut self, pass: Pass) -> Vec<Candidate> {
        let Some(index) = self.pyramid.index_within(SEARCH_PIXELS).checked_add_signed(pass.zoom)
        else {
            return Vec::new();
        };
        let level = self.pyramid.level(index);
        self.mask = Ink::new(level.image, pass.polarity).mask(pass.caution);

        let mut candidates = Vec::new();
        let mut explored: Vec<(Point, f32)> = Vec::new();
        let mut effort = 0;
        for seed in seeds::find(&self.mask, level.scale) {
            for cells in readings_of(&seed) {
                let pitch = seed.size / cells as f32;
                let is_explored = |&(point, other): &(Point, f32)| {
                    (other - pitch).abs() < 0.25 * pitch && point.distance(seed.centre) < pitch
                };
                if effort > PASS_EFFORT || self.covers(&seed) || explored.iter().any(is_explored) {
                    continue;
                }
                let probe = Probe {
                    level: self.pyramid.keeping(pitch, PROBE_CELL),
                    polarity: pass.polarity,
                };
                let lattice = Lattice::grow(probe, &seed, cells);
                effort += lattice.as_ref().map_or(4, |lattice| lattice.effort);
                if let Some(lattice) = lattice.filter(|lattice| lattice.len() >= 8) {
                    explored.extend(lattice.points().map(|point| (point, pitch)));
                    self.crossings.extend(lattice.points());
                    candidates.extend(self.examine(probe, &lattice));
                }
            }
        }
        candidates
    }

    /// Whether the seed lies in a grid that has been found.
    fn covers(&self, seed: &Seed) -> bool {
        self.found.iter().any(|map| map.contains(seed.centre))
    }

    fn examine(&mut self, probe: Probe<'_>, lattice: &Lattice) -> Option<Candidate> {
        let extent = lattice.extent();
        // Three by three may be the boxes of a grid whose thin lines are lost among notes.
        let steps = if extent.iter().all(|cells| (2..=4).contains(cells)) { 3 } else { 9 };
        let (start, share) = lattice.best_square(steps);
        let rough = GridMap::from_fn(|x, y| {
            let within = Point::new(x as f32, y as f32) * (steps as f32 / 9.0);
            lattice.surface.frame(place(start) + within).origin
        });
        let probe = Probe { level: self.pyramid.keeping(rough.cell_size(), PROBE_CELL), ..probe };
        let is_larger = extent.iter().all(|&cells| cells > 10);
        let is_promising = share > 0.4 && !is_larger && rough.cell_size() >= MIN_CELL;
        let candidate = if is_promising { settle(probe, &rough) } else { None };
        match candidate.filter(|c| c.structure.is_whole && c.structure.coverage > MIN_COVERAGE) {
            Some(candidate)
                if !self.found.iter().any(|map| map.contains(candidate.map.centre())) =>
            {
                self.found.push(candidate.map.clone());
                Some(candidate)
            }
            Some(_) => None,
            None => {
                let side = extent[0].min(extent[1]).max(1);
                self.rejects.push(Reject {
                    extent,
                    map: rough,
                    coverage: lattice.best_square(side as i32).1,
                });
                None
            }
        }
    }
}

/// How many cells wide the seed may be: one; or three or nine, if thin lines went unseen.
fn readings_of(seed: &Seed) -> impl Iterator<Item = i32> + use<> {
    let Seed { size, company, .. } = *seed;
    [1, 3, 9].into_iter().filter(move |&cells| {
        // A small patch on its own is far more often part of a picture or a headline.
        let smallest = if company >= 2 { MIN_CELL } else { 2.0 * MIN_CELL };
        size / cells as f32 >= smallest && (cells < 9 || company < 2)
    })
}

/// Fits a mesh, and moves it by whole cells while that fits better.
fn settle(probe: Probe<'_>, rough: &GridMap) -> Option<Candidate> {
    let mut best = fit(probe, rough)?;
    for _ in 0..3 {
        let Structure { coverage, lines, box_emphasis, .. } = best.structure;
        let is_doubtful =
            |axis: usize| coverage < 0.9 || lines[axis] < 10 || box_emphasis[axis] < 0.1;
        if coverage < 0.6 {
            break;
        }
        let shifts = [(0, [1.0, 0.0]), (0, [-1.0, 0.0]), (1, [0.0, 1.0]), (1, [0.0, -1.0])];
        let moved =
            shifts.into_iter().filter(|shift| is_doubtful(shift.0)).filter_map(|(_, shift)| {
                let place =
                    |x: usize, y: usize| Point::new(x as f32, y as f32) + Point::from(shift);
                fit(probe, &GridMap::from_fn(|x, y| best.map.to_photo(place(x, y))))
            });
        match moved.max_by(|a, b| a.structure.merit().total_cmp(&b.structure.merit())) {
            Some(better) if better.structure.merit() > best.structure.merit() => best = better,
            _ => break,
        }
    }
    Some(best)
}

fn fit(probe: Probe<'_>, rough: &GridMap) -> Option<Candidate> {
    let first = Mesh::fit(probe, rough, 0.2).filter(|mesh| Structure::of(mesh).coverage > 0.5)?;
    let mesh = Mesh::fit(probe, &first.map, 0.1)?;
    Some(Candidate { structure: Structure::of(&mesh), map: mesh.map })
}

/// Pulls a grid that the user has outlined onto its lines, where they can be seen.
pub(crate) fn snap(pyramid: &Pyramid<'_>, outline: &GridMap) -> GridMap {
    let level = pyramid.keeping(outline.cell_size(), PROBE_CELL);
    let fits = [Polarity::Dark, Polarity::Light].into_iter().filter_map(|polarity| {
        let probe = Probe { level, polarity };
        fit(probe, &fit(probe, outline)?.map)
    });
    let best = fits.max_by(|a, b| a.structure.coverage.total_cmp(&b.structure.coverage));
    best.filter(|fit| fit.structure.coverage > MIN_COVERAGE)
        .map_or_else(|| outline.clone(), |fit| fit.map)
}

/// The value that `share` of `values` lie below; 0 if there are none.
fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.collect();
    if values.is_empty() {
        return 0.0;
    }
    let index = (values.len() as f32 * share) as usize;
    *values.select_nth_unstable_by(index, f32::total_cmp).1
}
