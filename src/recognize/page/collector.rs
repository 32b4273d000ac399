//! Drives the search of a photo, and keeps what it has found and refused.

use std::cmp::Reverse;

use super::examiner::{Examined, Examiner};
use super::grid::SeenGrid;
use super::options::ReadOptions;
use super::refusal::Refusal;
use super::result::{Page, Reading, no_such_grid};
use super::ruling;
use crate::Error;
use crate::board::{Digit, RuleFix};
use crate::error::Shell;
use crate::recognize::decode::is_proper_under;
use crate::vision::find::{
    Candidate, Pass, Pyramid, Reject, Search, Structure, shows_tiny_samurai, snap,
};
use crate::vision::{GridMap, Photo, Point, clockwise, sort_in_reading_order};
use crate::wording::Message;

/// A grid whose cells are a smaller share of the picture's length than this may have
/// neighbours that only a closer search finds.
const SMALL_CELL_SHARE: f32 = 0.03;
/// A sudoku has nine. Far more is a pattern, such as stripes, that looks like one digit.
const MAX_OF_ONE_DIGIT: usize = 24;
/// A ruling of another kind that is under this share of a guess's length is only its neighbour.
const PART_OF_PUZZLE: f32 = 0.3;

/// A samurai is this many cells across.
const SAMURAI_CELLS: f32 = 21.0;
/// Its grids have cells within this share of each other's size, whatever the perspective.
const SAME_CELL_SIZE: f32 = 0.25;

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
    options: &'a ReadOptions,
    grids: Vec<Found>,
    /// Each with the length of the thing refused, in pixels of the working copy.
    refusals: Vec<(Refusal, f32)>,
    /// Places where no other mesh is worth reading.
    crosswords: Vec<GridMap>,
}

struct Found {
    seen: SeenGrid,
    reading: Reading,
    /// The mesh before it was set upright, and what its lines showed.
    as_fitted: GridMap,
    structure: Option<Structure>,
}

impl Found {
    /// Whether its givens have exactly one solution.
    fn is_puzzle(&self) -> bool {
        is_proper_under(&self.reading.sheet.rules, &self.reading.sheet.givens)
    }

    fn has_enough_givens(&self) -> bool {
        self.reading.sheet.givens.filled().len() >= self.reading.sheet.rules.fewest_givens()
    }

    /// Whether it is full of type. A paper may print its solution in two colours, as an app would show
    /// a finished game.
    fn may_be_solution(&self) -> bool {
        self.reading.is_printed_solution || self.seen.printed().filled() == self.seen.rules.cells()
    }

    /// How many cells are expected to be misread, and how many parts of the rules are in doubt.
    fn doubt(&self) -> f32 {
        self.seen.doubt() + self.seen.rule_doubts.len() as f32
    }

    /// How many givens the user would be asked about. A mesh that has slipped by a row reads each
    /// cell as clearly as the right one, but its digits make less sense together.
    fn questions(&self) -> usize {
        self.reading.sheet.doubts.as_ref().map_or(0, |doubts| doubts.givens.len())
    }
}

impl<'a> GridCollector<'a> {
    pub fn new(photo: &'a Photo, pyramid: &'a Pyramid<'a>, options: &'a ReadOptions) -> Self {
        Self {
            photo,
            pyramid,
            options,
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
            let known = search.small.len();
            for candidate in search.run(pass) {
                let refused = self.refusals.len();
                self.consider(&candidate);
                if self.refusals.len() > refused {
                    search.note_refusal();
                }
            }
            if self.options.takes_other_kinds() {
                search.small[known..].iter().for_each(|small| self.consider(small));
            }
            self.refuse_samurai(&search.overlapping);
            if self.has_clear_puzzle() {
                return;
            }
        }
        if !self.grids.iter().any(Found::has_enough_givens) && shows_tiny_samurai(self.pyramid) {
            self.grids.clear();
            return self.refusals.push((Refusal::Samurai, f32::INFINITY));
        }
        self.guess(search);
        if self.grids.is_empty() {
            self.refusals.extend(search.crossword().map(|length| (Refusal::Crossword, length)));
        }
        // The lattice of a small grid is among the rejects, even if the grid was then read.
        let small = || self.grids.iter().map(|grid| &grid.seen.map).filter(|map| map.size() < 9);
        let unread = search.rejects.iter().filter(|it| !small().any(|map| map.overlaps(&it.map)));
        self.refusals.extend(unread.filter_map(named));
    }

    /// Reads what may be a grid that has lost its lines, if no puzzle was found.
    fn guess(&mut self, search: &Search<'_>) {
        let is_kept = |found: &Found| found.is_puzzle() || !found.reading.sheet.rules.is_classic();
        // A scan may have kept the lines of yesterday's solution, and lost those of the puzzle.
        let is_beside_the_point =
            |found: &Found| found.reading.is_printed_solution && self.pyramid.is_two_tone();
        if self.grids.iter().any(|it| is_kept(it) && !is_beside_the_point(it))
            || self.shows_larger_puzzle(search)
        {
            return;
        }
        let mut read: Vec<Found> = Vec::new();
        let by_digits = std::iter::once_with(|| search.guesses_by_digits()).flatten();
        for map in search.guesses().into_iter().chain(by_digits) {
            let settled = read.iter().filter(|it| it.is_puzzle() && it.reading.sheet.is_sure());
            let mut known = self.grids.iter().filter(|it| is_kept(it)).chain(settled);
            if !known.any(|it| it.seen.map.overlaps(&map)) {
                read.extend(self.examine(&map, None));
            }
        }
        // A part of some other puzzle has boxes and digits too.
        let is_alone = |found: &Found| {
            let is_as_large = |size: f32| size > PART_OF_PUZZLE * length(&found.seen.map);
            self.grids.iter().all(is_beside_the_point)
                && !self
                    .all_refusals(search)
                    .any(|(refusal, size)| refusal.is_variant() && is_as_large(size))
        };
        read.retain(|it| {
            it.is_puzzle() || (is_alone(it) && ruling::is_borne_out(it.seen.census()))
        });
        // The best comes last, and takes the place of any that it overlaps.
        read.sort_by(|a, b| b.doubt().total_cmp(&a.doubt()));
        read.sort_by_key(|it| {
            (it.is_puzzle(), it.reading.sheet.is_sure(), Reverse(it.questions()))
        });
        for found in read {
            self.grids.retain(|old| !old.seen.map.overlaps(&found.seen.map));
            self.grids.push(found);
        }
    }

    /// What was read and refused, and the rulings that the search itself has turned down.
    fn all_refusals(&self, search: &Search<'_>) -> impl Iterator<Item = (Refusal, f32)> {
        self.refusals.iter().copied().chain(search.rejects.iter().filter_map(named))
    }

    /// Whether there is a crossword or a larger sudoku, whose pieces look like boxes.
    fn shows_larger_puzzle(&self, search: &Search<'_>) -> bool {
        let is_larger =
            |(refusal, _)| matches!(refusal, Refusal::OtherSize(10..) | Refusal::Samurai);
        self.all_refusals(search).any(is_larger)
            || !self.crosswords.is_empty()
            || (!self.pyramid.is_two_tone() && search.crossword().is_some())
    }

    /// Names the samurai that these grids are parts of, and drops any other part that was read.
    fn refuse_samurai(&mut self, parts: &[GridMap]) {
        for part in parts {
            let across = SAMURAI_CELLS * part.cell_size();
            self.refusals.push((Refusal::Samurai, across));
            self.grids.retain(|Found { seen: SeenGrid { map, .. }, .. }| {
                let is_alike = (map.cell_size() / part.cell_size() - 1.0).abs() < SAME_CELL_SIZE;
                !is_alike || map.centre().distance(part.centre()) > across
            });
        }
    }

    /// Whether a large puzzle has been read well enough that no further pass is needed.
    fn has_clear_puzzle(&self) -> bool {
        let (width, height) = self.photo.luma().dimensions();
        let is_large = |size: f32| size > SMALL_CELL_SHARE * width.max(height) as f32;
        let is_puzzle = |grid: &Found| {
            // Other kinds end the search only when they are sure: a later mesh may fit a killer's
            // dashes better, and a small grid may turn out to be part of a larger one.
            let is_settled = grid.reading.sheet.rules.is_classic()
                && grid.structure.as_ref().is_some_and(Structure::is_well_fitted);
            let is_clear = is_settled || grid.reading.sheet.is_sure();
            is_clear && !grid.may_be_solution() && is_large(grid.seen.map.cell_size())
        };
        self.grids.iter().any(is_puzzle)
    }

    /// Reads a candidate, and keeps it unless a clearer reading lies in the same place.
    fn consider(&mut self, Candidate { map, structure }: &Candidate) {
        let is_part = |old: &Found| old.seen.map.size() > map.size() && old.seen.map.overlaps(map);
        if self.crosswords.iter().any(|crossword| crossword.overlaps(map))
            || self.grids.iter().any(is_part)
        {
            return;
        }
        let found = match self.examine(map, Some(structure)) {
            Ok(found) => found,
            Err(Refusal::Nothing) => return,
            Err(refusal) => {
                self.crosswords.extend((refusal == Refusal::Crossword).then(|| map.clone()));
                return self.refusals.push((refusal, length(map)));
            }
        };
        let is_better = |old: &Found| {
            let is_alike = old.seen.map.size() == map.size() && old.seen.map.overlaps(map);
            is_alike && old.doubt() <= found.doubt()
        };
        if !self.grids.iter().any(is_better) {
            self.grids.retain(|old| !old.seen.map.overlaps(map));
            self.grids.push(found);
        }
    }

    /// Reads a grid, with what its lines showed if they were fitted.
    fn examine(&self, map: &GridMap, structure: Option<&Structure>) -> Result<Found, Refusal> {
        self.examine_with(map, structure, &[])
    }

    fn examine_with(
        &self,
        map: &GridMap,
        structure: Option<&Structure>,
        fixes: &[RuleFix],
    ) -> Result<Found, Refusal> {
        let (photo, pyramid, parallel) = (self.photo, self.pyramid, self.options.parallel);
        let Examined { seen, reading } =
            Examiner { photo, pyramid, parallel, fixes, named: self.options.rules }
                .examine(map, structure)?;
        let digits = reading.sheet.digits();
        let count = |digit| digits.digits().filter(|&(_, other)| other == digit).count();
        if Digit::all().any(|digit| count(digit) > MAX_OF_ONE_DIGIT) {
            return Err(Refusal::Illegible);
        }
        if !self.options.takes_other_kinds() && !reading.sheet.rules.is_classic() {
            return Err(Refusal::of_rules(&reading.sheet.rules));
        }
        Ok(Found { seen, reading, as_fitted: map.clone(), structure: structure.copied() })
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
        let corners = clockwise(corners.map(|at| self.photo.in_working_copy(at)));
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
        let grown = grown.or_else(|| search.small.iter().find(|small| ends_there(small)).cloned());
        let found = match grown.or_else(|| snap(self.pyramid, &outline)) {
            Some(Candidate { map, structure }) => self.examine(&map, Some(&structure)),
            None => self.examine(&outline, None),
        };
        self.grids.push(found.map_err(|refusal| {
            match refusal.into_error(self.options.takes_other_kinds()) {
                error if refusal.is_variant() => error,
                error => about_corners(error),
            }
        })?);
        Ok(())
    }

    /// The grids in reading order, with the one that the user means.
    pub fn page(&mut self) -> Result<Page, Error> {
        let options = self.options;
        let weight = |&(refusal, length): &(Refusal, f32)| {
            if refusal.is_variant() { VARIANT_WEIGHT * length } else { length }
        };
        let largest_refusal =
            self.refusals.iter().copied().max_by(|a, b| weight(a).total_cmp(&weight(b)));
        let Some(main) = self.main_grid() else {
            return Err(largest_refusal
                .map_or(Refusal::Nothing, |refusal| refusal.0)
                .into_error(options.takes_other_kinds()));
        };
        // Beside a killer, or a puzzle that the frame cuts, a small solution is not what was meant.
        let main = &self.grids[main];
        if let Some((refusal, refused)) = largest_refusal
            && (refusal.is_variant() || matches!(refusal, Refusal::CutOff(_)))
            && main.may_be_solution()
            && refused > length(&main.seen.map)
            && options.grid.is_none()
        {
            return Err(refusal.into_error(options.takes_other_kinds()));
        }
        let upright = main.seen.map.clone();
        sort_in_reading_order(&mut self.grids, |grid| &grid.seen.map, &upright);

        let chosen = options.grid.or(self.main_grid()).unwrap_or(0);
        let count = self.grids.len();
        let grid = self.grids.get(chosen).ok_or_else(|| no_such_grid(chosen, count))?;
        if !options.rule_fixes.is_empty() {
            let fixed =
                self.examine_with(&grid.as_fitted, grid.structure.as_ref(), &options.rule_fixes);
            // A word that makes no puzzle leaves the reading as it was, and is refused by the
            // sheet.
            if let Ok(fixed) = fixed {
                self.grids[chosen] = fixed;
            }
        }
        let grid = &mut self.grids[chosen];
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
            let unsolved = if grid.may_be_solution() { SOLUTION_WEIGHT } else { 1.0 };
            grid.seen.map.cell_size() * (grid.seen.map.size() as f32 / 9.0) * whole * unsolved
        };
        let top = self.grids.iter().map(prominence).fold(0.0, f32::max);
        self.grids.iter().position(|grid| prominence(grid) >= AS_LARGE * top)
    }
}

/// What a ruling is, if that can be said, and its length in pixels.
fn named(reject: &Reject) -> Option<(Refusal, f32)> {
    let [width, height] = reject.whole_side.map_or(reject.extent, |side| [side; 2]);
    let cells = ((width * height) as f32).sqrt();
    Some((Refusal::of_ruling(reject)?, cells * reject.map.cell_size()))
}

/// The length of a grid's side, in pixels.
fn length(map: &GridMap) -> f32 {
    map.size() as f32 * map.cell_size()
}

fn about_corners(error: Error) -> Error {
    error
        .with_help(Message::new("photo-help-corners"))
        .with_help_for(Shell::Page, Message::new("photo-help-drag-corners"))
}
