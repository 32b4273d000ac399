//! Finds the grids in a photo by their structure.
//!
//! Patches of paper closed in by ink are *seeds*. From each, a *lattice* of crossings grows
//! along the lines. The best 9×9 square of a lattice is pulled onto the lines as a *mesh*,
//! and judged by its *structure*. A *pitch* is the width of a cell, in pixels. Whole lattices of
//! 4 to 8 cells a side get a mesh too, and are kept apart.

// Where the thresholds come from: a comment that gives a reason from geometry or from the game
// gives the constant's origin. Every other constant was set by trial, and none was fitted. After
// changing one, measure again as `docs/accuracy.md` describes.

mod beyond;
mod boxes;
mod candidate;
mod crossword;
mod lattice;
mod least_squares;
mod mesh;
mod patches;
mod probe;
mod pyramid;
mod quantile;
mod seeds;
mod skeleton;
mod strokes;
mod structure;
mod surface;
#[cfg(test)]
mod tests;
mod thumbnail;
mod unruled;

use std::cell::OnceCell;
use std::ops::Range;

use image::GrayImage;

use self::beyond::Beyond;
pub(crate) use self::candidate::{Candidate, refit, snap};
use self::lattice::{Lattice, place};
use self::probe::{Polarity, Probe};
pub(crate) use self::pyramid::Pyramid;
pub(crate) use self::quantile::quantile;
use self::seeds::Seed;
use self::strokes::StrokeMap;
pub(crate) use self::structure::Structure;
pub(crate) use self::thumbnail::shows_tiny_samurai;
use super::{GridMap, Point};

/// The first search works on at most this many pixels, enough for a grid a fifth as wide.
const SEARCH_PIXELS: usize = 500_000;
/// Below this cell width, in pixels, no digit can be read.
const MIN_CELL: f32 = 8.0;
/// How many crossings one pass, and all passes together, may look for in vain. A grid takes
/// about 130. These bound the time spent on a picture that has none.
const PASS_WASTE: usize = 1200;
const TOTAL_WASTE: usize = 4500;
/// The total for a picture so small that it is searched whole, and holds less clutter.
const SMALL_TOTAL_WASTE: usize = 2000;
/// A round of fitting a mesh takes about as long as looking for this many crossings.
const MESH_EFFORT: usize = 70;
/// And reading a grid's cells, this many.
const READING_EFFORT: usize = 600;
/// What is charged for a seed that has no crossing at one of its corners: half of the four.
const FALSE_SEED_EFFORT: usize = 2;
/// Settling a mesh takes about three rounds of fitting.
const SETTLING_EFFORT: usize = 3 * MESH_EFFORT;

// What a lattice is taken for. All were set by trial.
/// A lattice with fewer crossings than this, which is under three cells, is dropped unseen.
const MIN_CROSSINGS: usize = 8;
/// Two pitches that differ by less than this share belong to the same ruling.
const SAME_PITCH: f32 = 0.25;
/// A lattice of more cells than this each way is a larger ruling, and no sudoku with a stray row.
const MAX_SUDOKU_EXTENT: usize = 10;
/// A larger ruling with this share of its lines seen is plainly there, and is not grown again.
const PLAIN_RULING_COVERAGE: f32 = 0.93;
/// A 3×3 lattice with this share of its lines seen may be a box, or the nine boxes of a grid.
const BOX_COVERAGE: f32 = 0.8;
/// A mesh is fitted only to a square with this share of its lines seen.
const MIN_SQUARE_COVERAGE: f32 = 0.5;
/// A lattice is a whole puzzle of another size only with this share of its inner crossings' arms.
const WHOLE_SPAN_COVERAGE: f32 = 0.9;
/// The frame cuts a lattice if this many of its crossings are within a cell of it.
const CROSSINGS_AT_FRAME: usize = 4;
/// The black squares of a usual crossword spread over about this many cells, corner to corner.
const CROSSWORD_DIAGONAL: f32 = 15.0;
/// A seed with this many like it close by is one of many cells, and so is no whole grid.
const MANY_NEIGHBOURS: usize = 2;

/// One way of looking for seeds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass {
    /// Pyramid levels up from the first search's; negative is sharper.
    zoom: isize,
    polarity: Polarity,
    /// How many times the paper's grain a stroke must be, to count as ink.
    caution: f32,
}

impl Pass {
    /// Cheapest and likeliest first. The list and its order were set by trial.
    pub const ALL: [Self; 9] = [
        Self { zoom: 0, polarity: Polarity::Dark, caution: 2.0 },
        Self { zoom: 0, polarity: Polarity::Light, caution: 2.0 },
        Self { zoom: 0, polarity: Polarity::Dark, caution: 6.0 },
        Self { zoom: 1, polarity: Polarity::Dark, caution: 1.5 },
        Self { zoom: -1, polarity: Polarity::Dark, caution: 2.5 },
        Self { zoom: 0, polarity: Polarity::Dark, caution: 20.0 },
        Self { zoom: 0, polarity: Polarity::Either, caution: 2.0 },
        Self { zoom: -1, polarity: Polarity::Light, caution: 2.5 },
        Self { zoom: -2, polarity: Polarity::Dark, caution: 2.5 },
    ];
}

/// A lattice that is not a whole 9×9 grid, kept to explain a refusal.
#[derive(Clone, Debug)]
pub(crate) struct Reject {
    /// Its width and height in cells.
    pub extent: [usize; 2],
    /// The 9×9 square that fits it best; or, if it is about 3×3, its cells taken as boxes.
    pub map: GridMap,
    /// The share of the lines that were seen, in the largest square that it holds.
    pub coverage: f32,
    /// Whether it comes within a cell of the picture's frame.
    pub touches_frame: bool,
    /// Its side in cells, borderless ones included, if it is a square that has nearly all its
    /// lines.
    pub whole_side: Option<usize>,
}

/// A search that can be taken further, a pass at a time, until the caller has the grid it wants.
pub(crate) struct Search<'a> {
    pyramid: &'a Pyramid<'a>,
    /// Grids fitted so well that there is no need to look there again.
    settled: Vec<GridMap>,
    /// Crossings, with their spacing, from which no lattice of that spacing need grow again.
    explored: Vec<Explored>,
    /// The work spent so far on what was no grid, counted in crossings looked for.
    waste: usize,
    pub rejects: Vec<Reject>,
    /// Whole grids of 4 to 8 cells a side, in the order in which they were found.
    pub small: Vec<Candidate>,
    /// 9×9 grids that share a corner with another. They are not among the candidates.
    pub overlapping: Vec<GridMap>,
    /// The latest pass's ink mask.
    pub mask: GrayImage,
    crossword: OnceCell<Option<f32>>,
}

struct Explored {
    crossing: Point,
    pitch: f32,
    /// A lattice too large for a sudoku is too large in every pass; a small one may do better.
    is_final: bool,
}

impl<'a> Search<'a> {
    pub fn new(pyramid: &'a Pyramid<'a>) -> Self {
        let (settled, explored, rejects, small, overlapping, mask, crossword) = Default::default();
        Self { pyramid, settled, explored, waste: 0, rejects, small, overlapping, mask, crossword }
    }

    /// The grids that `pass` finds, outside those that earlier passes fitted well.
    pub fn run(&mut self, pass: Pass) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        let first = self.pyramid.index_within(SEARCH_PIXELS);
        let total = if first == 0 { SMALL_TOTAL_WASTE } else { TOTAL_WASTE };
        let index = first.checked_add_signed(pass.zoom);
        let Some(level) = index.filter(|_| self.waste < total).map(|i| self.pyramid.level(i))
        else {
            return candidates;
        };
        self.mask = StrokeMap::new(level.image, pass.polarity).mask(pass.caution);
        self.explored.retain(|explored| explored.is_final);

        let mut limit = total.min(self.waste + PASS_WASTE);
        for seed in seeds::find(&self.mask, level.scale) {
            let before = self.waste;
            for cells in possible_widths(&seed) {
                if self.waste < limit
                    && self.is_unexplored(&seed, cells)
                    && let Some(candidate) = self.grow(&seed, cells, pass.polarity)
                {
                    self.keep(&mut candidates, candidate);
                }
            }
            // A page may hold a dozen small grids, so what is spent on those does not end the pass.
            if self.small.iter().any(|small| small.map.contains(seed.centre)) {
                limit += self.waste - before;
            }
        }
        candidates
    }

    /// Counts against the budget a candidate that was read, and is no sudoku.
    pub fn note_refusal(&mut self) {
        self.waste += READING_EFFORT;
    }

    /// Where there may be a grid although no pass found one. The lines alone cannot say.
    pub fn guesses(&self) -> Vec<GridMap> {
        let is_box = |reject: &&Reject| reject.extent == [3, 3] && reject.coverage > BOX_COVERAGE;
        let rulings: Vec<&GridMap> = self.rejects.iter().filter(is_box).map(|r| &r.map).collect();
        let level = self.pyramid.level(self.pyramid.index_within(SEARCH_PIXELS));
        let mask = StrokeMap::new(level.image, Polarity::Dark).mask(Pass::ALL[0].caution);
        let joined = boxes::guesses(&rulings).filter(|map| map.cell_size() >= MIN_CELL);
        // A scan breaks thin lines here and there, so a lattice may stop short of the grid's sides.
        let parts = self.rejects.iter().filter(|reject| {
            self.pyramid.is_two_tone() && reject.extent.iter().all(|cells| (5..=9).contains(cells))
        });
        let part =
            parts.map(|part| &part.map).max_by(|a, b| a.cell_size().total_cmp(&b.cell_size()));
        // The cells of a table or of a crossword are no boxes.
        let tables = self.rejects.iter().filter(|it| it.extent.iter().all(|&cells| cells >= 5));
        let pitches = tables.map(|table| table.map.cell_size());
        let pitches = pitches.chain(self.crossword().map(|spread| spread / CROSSWORD_DIAGONAL));
        let min_cell = pitches.map(|pitch| pitch / 2.0).fold(MIN_CELL, f32::max);
        joined.chain(skeleton::guesses(self.pyramid, &mask, level.scale, part, min_cell)).collect()
    }

    /// Where digits stand as a sudoku's do, whatever is left of its lines.
    pub fn guesses_by_digits(&self) -> Vec<GridMap> {
        let level = self.pyramid.level(self.pyramid.index_within(SEARCH_PIXELS));
        let both_ways = |map| [skeleton::on_box_lines(self.pyramid, &map), Some(map)];
        unruled::guesses(level).into_iter().flat_map(both_ways).flatten().collect()
    }

    /// How large a crossword the picture shows, in pixels, if it shows one.
    pub fn crossword(&self) -> Option<f32> {
        let index = self.pyramid.index_within(crossword::PIXELS);
        *self.crossword.get_or_init(|| crossword::spread(self.pyramid, index))
    }

    /// The crossings of the latest pass's lattices.
    pub fn crossings(&self) -> impl Iterator<Item = Point> {
        self.explored.iter().map(|explored| explored.crossing)
    }

    /// Whether no fitted grid covers the seed, and no lattice of its pitch has grown beside it.
    fn is_unexplored(&self, seed: &Seed, cells: i32) -> bool {
        let pitch = seed.size / cells as f32;
        let is_beside = |other: &Explored| {
            let is_alike = (other.pitch - pitch).abs() < SAME_PITCH * pitch;
            is_alike && other.crossing.distance(seed.centre) < other.pitch
        };
        !self.settled.iter().any(|map| map.contains(seed.centre))
            && !self.explored.iter().any(is_beside)
    }

    fn grow(&mut self, seed: &Seed, cells: i32, polarity: Polarity) -> Option<Candidate> {
        let pitch = seed.size / cells as f32;
        let lattice = Lattice::grow(Probe::new(self.pyramid, pitch, polarity), seed, cells);
        let effort = lattice.as_ref().map_or(FALSE_SEED_EFFORT, |lattice| lattice.effort);
        let candidate = lattice
            .filter(|l| l.len() >= MIN_CROSSINGS)
            .and_then(|l| self.examine(&l, pitch, polarity));
        if candidate.is_none() {
            self.waste += effort;
        }
        candidate
    }

    /// Fits a mesh to the best square of a lattice, or notes the lattice among the rejects.
    fn examine(&mut self, lattice: &Lattice, pitch: f32, polarity: Polarity) -> Option<Candidate> {
        let extent = lattice.extent();
        let coverage = lattice.best_square(extent[0].min(extent[1]).max(1) as i32).1;
        let is_larger = extent.iter().all(|&cells| cells > MAX_SUDOKU_EXTENT);
        let is_final = is_larger && coverage > PLAIN_RULING_COVERAGE;
        self.explored.extend(lattice.points().map(|crossing| Explored {
            crossing,
            pitch,
            is_final,
        }));

        // Three by three may be the boxes of a grid whose thin lines are lost among notes.
        let steps = if extent.iter().all(|cells| (2..=4).contains(cells)) { 3 } else { 9 };
        let (start, share) = lattice.best_square(steps);
        // A sudoku on squared paper or in a spreadsheet stands out only by its ink.
        let chosen = if is_larger { lattice.darkest_square() } else { Some(start) };
        let start = chosen.unwrap_or(start);
        let map = GridMap::from_fn(|x, y| {
            lattice.locate(place(start) + Point::new(x as f32, y as f32) * (steps as f32 / 9.0))
        });
        let map = map.as_photographed();
        let probe = Probe::new(self.pyramid, map.cell_size(), polarity);
        let span = lattice.span(probe);
        if span.iter().any(|cells| cells.len() > 9) && self.is_overlapping(lattice, probe) {
            return None;
        }
        if chosen.is_some() && share > MIN_SQUARE_COVERAGE && map.cell_size() >= MIN_CELL {
            // Any nine lines of a finer ruling make a mesh; only boxes make that a sudoku.
            let is_beneath = |other: &Explored| {
                other.is_final && other.crossing.distance(map.centre()) < other.pitch
            };
            let is_on_larger = is_larger || self.explored.iter().any(is_beneath);
            let is_sudoku =
                |ruling: &Structure| ruling.is_grid() && (!is_on_larger || ruling.has_boxes());
            match candidate::settle(probe, &map) {
                Some(candidate) if is_sudoku(&candidate.structure) => {
                    if !Beyond::new(probe, &candidate.map).shares_a_corner() {
                        return Some(candidate);
                    }
                    self.overlapping.push(candidate.map);
                    return None;
                }
                Some(_) => self.waste += SETTLING_EFFORT,
                None => self.waste += MESH_EFFORT,
            }
        }
        let steps = [[pitch, 0.0], [-pitch, 0.0], [0.0, pitch], [0.0, -pitch]].map(Point::from);
        let at_frame =
            lattice.points().filter(|&at| steps.iter().any(|&step| !probe.sees(at + step)));
        let touches_frame = at_frame.count() >= CROSSINGS_AT_FRAME;
        let whole_side = whole_side(lattice, &span);
        if let Some(size @ 4..9) = whole_side {
            self.keep_small(&lattice.square(span.map(|cells| cells.start), size), polarity);
        } else if let Some(map) = hemmed_in(lattice, &span) {
            self.keep_small(&map, polarity);
        }
        self.rejects.push(Reject { extent, map, coverage, touches_frame, whole_side });
        None
    }

    /// Whether the fullest 9×9 square of a larger lattice shares a corner. If so, it is noted.
    fn is_overlapping(&mut self, lattice: &Lattice, probe: Probe<'_>) -> bool {
        let (start, share) = lattice.best_square(9);
        let map = (share > MIN_SQUARE_COVERAGE).then(|| lattice.square(start, 9));
        let shared = map.filter(|map| Beyond::new(probe, map).shares_a_corner());
        shared.map(|map| self.overlapping.push(map)).is_some()
    }

    /// Fits a small grid, unless it is known already or is a piece of a larger ruling.
    fn keep_small(&mut self, rough: &GridMap, polarity: Polarity) {
        let is_known = |old: &Candidate| old.map.size() >= rough.size() && old.map.overlaps(rough);
        let probe = Probe::new(self.pyramid, rough.cell_size(), polarity);
        if rough.cell_size() >= MIN_CELL
            && !self.small.iter().any(is_known)
            && !Beyond::new(probe, rough).goes_on()
        {
            self.small.extend(candidate::settle_small(probe, rough));
        }
    }

    /// Keeps a candidate, unless one as good lies in the same place.
    fn keep(&mut self, candidates: &mut Vec<Candidate>, new: Candidate) {
        let overlaps = |old: &Candidate| old.map.overlaps(&new.map);
        if candidates
            .iter()
            .any(|old| overlaps(old) && old.structure.merit() >= new.structure.merit())
        {
            self.waste += SETTLING_EFFORT;
            return;
        }
        candidates.retain(|old| !overlaps(old));
        if new.structure.is_well_fitted() {
            self.settled.push(new.map.clone());
        }
        candidates.push(new);
    }
}

/// See [`Reject::whole_side`].
fn whole_side(lattice: &Lattice, span: &[Range<i32>; 2]) -> Option<usize> {
    let side = span[0].len();
    // With no border, only the inner crossings are seen, each with four of the square's arms.
    let borderless = (side.checked_sub(1)?.pow(2)) as f32 / (side * (side + 1)) as f32;
    let is_whole = || lattice.best_square(side as i32).1 > WHOLE_SPAN_COVERAGE * borderless;
    (side == span[1].len() && is_whole()).then_some(side)
}

/// A whole small grid whose lines seem to run on, into the rules and the type that crowd it.
fn hemmed_in(lattice: &Lattice, span: &[Range<i32>; 2]) -> Option<GridMap> {
    let [size, height] = lattice.extent();
    let (start, share) = lattice.best_square(size as i32);
    let runs_on = span.iter().all(|cells| cells.len() > size + 1);
    let is_whole = size == height && share > WHOLE_SPAN_COVERAGE;
    ((4..9).contains(&size) && runs_on && is_whole).then(|| lattice.square(start, size))
}

/// How many cells wide the seed may be: one; or three or nine, if thin lines went unseen.
fn possible_widths(seed: &Seed) -> impl Iterator<Item = i32> + use<> {
    let (size, is_one_of_many) = (seed.size, seed.neighbours >= MANY_NEIGHBOURS);
    [1, 3, 9].into_iter().filter(move |&cells| {
        // A small patch on its own is far more often part of a picture or a headline.
        let smallest = if is_one_of_many { MIN_CELL } else { 2.0 * MIN_CELL };
        size / cells as f32 >= smallest && (cells < 9 || !is_one_of_many)
    })
}
