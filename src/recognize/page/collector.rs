//! Drives the search of a photo, and keeps what it has found and refused.

use super::grid::{SeenGrid, working_zoom};
use super::options::ReadOptions;
use super::refusal::Refusal;
use super::result::{Page, Reading, no_such_grid};
use crate::Error;
use crate::board::{Clash, Digit, HouseKind};
use crate::error::Shell;
use crate::search::solve;
use crate::vision::find::{Candidate, Pass, Pyramid, Search, Structure, snap};
use crate::vision::{GridMap, Photo, Point, clockwise, sort_in_reading_order};
use crate::wording::Message;

/// A grid whose cells are a smaller share of the picture's length than this may have
/// neighbours that only a closer search finds.
const SMALL_CELL_SHARE: f32 = 0.03;
/// Jigsaws have about twenty heavy edges off the usual boxes, and classic grids almost never five.
const JIGSAW_BORDERS: usize = 12;
/// This many also make a jigsaw, if a digit stands twice in one of the usual boxes.
const ODD_BORDERS: usize = 5;
/// A sudoku has nine. Far more is a pattern, such as stripes, that looks like one digit.
const MAX_OF_ONE_DIGIT: usize = 24;

/// A given corner may lie this share of the picture outside it, since the frame may cut one off.
const CORNER_OVERHANG: f32 = 0.25;
/// A grid's corner within this many cells of a given one is that one: the next is a whole cell
/// away.
const CORNER_REACH: f32 = 0.7;

// Which grid, or which refusal, the user means. Each is weighed by its size. Set by trial.
/// A stray lattice over a puzzle of another kind may be a little larger than the puzzle is.
const VARIANT_WEIGHT: f32 = 1.5;
/// A grid with more than this many cells cut off by the frame weighs this much.
const MAX_CUT_OFF: usize = 4;
const CUT_OFF_WEIGHT: f32 = 0.7;
/// A printed solution is hardly ever what was meant.
const SOLUTION_WEIGHT: f32 = 0.1;
/// Grids that weigh this share of the heaviest are as large, and the first of them is taken.
const AS_LARGE: f32 = 0.98;

/// What has been found in a photo so far.
pub(super) struct GridCollector<'a> {
    photo: &'a Photo,
    pyramid: &'a Pyramid<'a>,
    parallel: bool,
    grids: Vec<Found>,
    /// Each with the length of the thing refused, in pixels of the working copy.
    refusals: Vec<(Refusal, f32)>,
    /// Places where no other mesh is worth reading.
    crosswords: Vec<GridMap>,
}

struct Found {
    seen: SeenGrid,
    reading: Reading,
    is_well_fitted: bool,
}

impl<'a> GridCollector<'a> {
    pub fn new(photo: &'a Photo, pyramid: &'a Pyramid<'a>, parallel: bool) -> Self {
        Self {
            photo,
            pyramid,
            parallel,
            grids: Vec::new(),
            refusals: Vec::new(),
            crosswords: Vec::new(),
        }
    }

    /// The grid at `index` of the last [`GridCollector::page`].
    pub fn seen(&self, index: usize) -> &SeenGrid {
        &self.grids[index].seen
    }

    /// Searches, cheaply first, until there is a puzzle or nothing is left to try.
    pub fn search(&mut self, search: &mut Search<'_>) {
        for pass in Pass::ALL {
            for candidate in search.run(pass) {
                let refused = self.refusals.len();
                self.consider(&candidate);
                if self.refusals.len() > refused {
                    search.note_refusal();
                }
            }
            if self.has_clear_puzzle() {
                return;
            }
        }
        // Guesses are the last resort, and not beside a crossword, whose pieces look like boxes.
        let is_puzzle = |found: &Found| solve(&found.reading.sheet.givens).unique().is_some();
        if !self.grids.iter().any(is_puzzle) && self.crosswords.is_empty() {
            let guesses = search.guesses();
            let mut read = guesses.iter().filter_map(|map| self.examine(map, None).ok());
            if let Some(found) = read.find(is_puzzle) {
                self.grids.retain(|old| !old.seen.map.overlaps(&found.seen.map));
                self.grids.push(found);
            }
        }
        self.refusals.extend(search.rejects.iter().filter_map(|reject| {
            let cells = ((reject.extent[0] * reject.extent[1]) as f32).sqrt();
            Some((Refusal::of_ruling(reject)?, cells * reject.map.cell_size()))
        }));
    }

    /// Whether a large puzzle has been read well enough that no further pass is needed.
    fn has_clear_puzzle(&self) -> bool {
        let (width, height) = self.photo.luma().dimensions();
        let is_large = |size: f32| size > SMALL_CELL_SHARE * width.max(height) as f32;
        let is_puzzle = |grid: &Found| {
            let is_clear = grid.is_well_fitted || grid.reading.sheet.is_sure();
            is_clear && !grid.reading.is_printed_solution && is_large(grid.seen.map.cell_size())
        };
        self.grids.iter().any(is_puzzle)
    }

    /// Reads a candidate, and keeps it unless a clearer reading lies in the same place.
    fn consider(&mut self, Candidate { map, structure }: &Candidate) {
        if self.crosswords.iter().any(|crossword| crossword.overlaps(map)) {
            return;
        }
        let found = match self.examine(map, Some(structure)) {
            Ok(found) => found,
            Err(refusal) => {
                self.crosswords.extend((refusal == Refusal::Crossword).then(|| map.clone()));
                return self.refusals.push((refusal, 9.0 * map.cell_size()));
            }
        };
        let is_better =
            |old: &Found| old.seen.map.overlaps(map) && old.seen.doubt() <= found.seen.doubt();
        if !self.grids.iter().any(is_better) {
            self.grids.retain(|old| !old.seen.map.overlaps(map));
            self.grids.push(found);
        }
    }

    /// Reads a grid, with what its lines showed if they were fitted.
    fn examine(&self, map: &GridMap, structure: Option<&Structure>) -> Result<Found, Refusal> {
        let unlined = structure.map(|structure| structure.unlined);
        let seen = SeenGrid::new(self.pyramid, map, unlined, self.parallel);
        if let Some(refusal) = seen.refusal() {
            return Err(refusal);
        }
        let reading = seen.reading(self.photo, &[]);
        let digits = reading.sheet.digits();
        let count = |digit| digits.digits().filter(|&(_, other)| other == digit).count();
        if Digit::all().any(|digit| count(digit) > MAX_OF_ONE_DIGIT) {
            return Err(Refusal::Illegible);
        }
        match structure.map_or(0, |structure| structure.stray_borders) {
            JIGSAW_BORDERS.. if !reading.is_printed_solution => Err(Refusal::Jigsaw),
            ODD_BORDERS.. if reading.sheet.givens.clashes().iter().any(is_in_box) => {
                Err(Refusal::Jigsaw)
            }
            _ => Ok(Found {
                seen,
                reading,
                is_well_fitted: structure.is_some_and(Structure::is_well_fitted),
            }),
        }
    }

    /// Reads the grid that the user has outlined.
    pub fn outline(&mut self, corners: [Point; 4], search: &mut Search<'_>) -> Result<(), Error> {
        let bad = |message: Message| about_corners(Error::new("bad-corners", message));
        let (width, height) = (self.photo.width(), self.photo.height());
        let is_near = |at: f32, side: u32| {
            (-CORNER_OVERHANG..1.0 + CORNER_OVERHANG).contains(&(at / side as f32))
        };
        if !corners.iter().all(|corner| is_near(corner.x, width) && is_near(corner.y, height)) {
            return Err(bad(Message::new("photo-corners-outside")
                .with("width", width)
                .with("height", height)));
        }
        let zoom = working_zoom(self.photo);
        let corners = clockwise(corners.map(|at| Point::new(at.x * zoom.x, at.y * zoom.y)));
        let outline = GridMap::from_corners(corners)
            .ok_or_else(|| bad(Message::new("photo-corners-crossed")))?;
        // Four corners say nothing of a curl, so a lattice that ends at them is better.
        let ends_there = |candidate: &Candidate| {
            let is_given = |at: Point| {
                corners.iter().any(|c| c.distance(at) < CORNER_REACH * outline.cell_size())
            };
            candidate.map.corners().into_iter().all(is_given)
        };
        let grown = Pass::ALL.into_iter().flat_map(|pass| search.run(pass)).find(ends_there);
        let found = match grown.or_else(|| snap(self.pyramid, &outline)) {
            Some(Candidate { map, structure }) => self.examine(&map, Some(&structure)),
            None => self.examine(&outline, None),
        };
        self.grids.push(found.map_err(|refusal| match Error::from(refusal) {
            error if refusal.is_variant() => error,
            error => about_corners(error),
        })?);
        Ok(())
    }

    /// The grids in reading order, with the one that the user means.
    pub fn page(&mut self, options: &ReadOptions) -> Result<Page, Error> {
        let weight = |&(refusal, length): &(Refusal, f32)| {
            if refusal.is_variant() { VARIANT_WEIGHT * length } else { length }
        };
        let largest_refusal =
            self.refusals.iter().copied().max_by(|a, b| weight(a).total_cmp(&weight(b)));
        let Some(main) = self.main_grid() else {
            return Err(largest_refusal.map_or(Refusal::Nothing, |refusal| refusal.0).into());
        };
        // Beside a killer, or a puzzle that the frame cuts, a small solution is not what was meant.
        let main = &self.grids[main];
        if let Some((refusal, length)) = largest_refusal
            && (refusal.is_variant() || matches!(refusal, Refusal::CutOff(_)))
            && main.reading.is_printed_solution
            && length > 9.0 * main.seen.map.cell_size()
            && options.grid.is_none()
        {
            return Err(refusal.into());
        }
        let upright = main.seen.map.clone();
        sort_in_reading_order(&mut self.grids, |grid| &grid.seen.map, &upright);

        let chosen = options.grid.or(self.main_grid()).unwrap_or(0);
        let count = self.grids.len();
        let grid = self.grids.get_mut(chosen).ok_or_else(|| no_such_grid(chosen, count))?;
        if !options.fixes.is_empty() {
            grid.reading = grid.seen.reading(self.photo, &options.fixes);
        }
        let grids = self.grids.iter().map(|grid| grid.reading.clone()).collect();
        Ok(Page { grids, chosen })
    }

    /// The largest complete puzzle; of several as large, the first.
    fn main_grid(&self) -> Option<usize> {
        let prominence = |grid: &Found| {
            let is_cut = grid.seen.cut_off(self.photo.luma()).len() > MAX_CUT_OFF;
            let whole = if is_cut { CUT_OFF_WEIGHT } else { 1.0 };
            let unsolved = if grid.reading.is_printed_solution { SOLUTION_WEIGHT } else { 1.0 };
            grid.seen.map.cell_size() * whole * unsolved
        };
        let top = self.grids.iter().map(prominence).fold(0.0, f32::max);
        self.grids.iter().position(|grid| prominence(grid) >= AS_LARGE * top)
    }
}

fn is_in_box(clash: &Clash) -> bool {
    clash.house.kind() == HouseKind::Block
}

fn about_corners(error: Error) -> Error {
    error
        .with_help(Message::new("photo-help-corners"))
        .with_help_for(Shell::Page, Message::new("photo-help-drag-corners"))
}
