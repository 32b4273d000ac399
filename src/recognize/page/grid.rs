//! Reads one grid that has been found: which way up it lies, what it holds, and whether it
//! is a sudoku at all.

use std::convert::Infallible;

use image::{GrayImage, imageops};

use super::refusal::Refusal;
use super::result::Reading;
use crate::board::{Cell, CellSet, Fix, Flaw, Grid, RuleDoubt, Rules, Sheet};
use crate::recognize::cells::{Cells, Census, CloseUps, Pose, allow_for_wear, poses, read_cells};
use crate::recognize::decode::{Context, decode};
use crate::recognize::kinds::{Erasure, FineGrid, Redrawn, SkippingBlanks, marks};
use crate::recognize::network::looks::Looks;
use crate::recognize::network::model::{BATCH, CELL, Classifier};
use crate::recognize::network::output::{CellReading, Content};
use crate::vision::find::{Pyramid, Structure};
use crate::vision::{FLAT_CELL, FLAT_MARGIN, GridMap, Photo, Point, flatten_colour, has_light_ink};

/// Below this cell width, in pixels, thin print loses strokes and 3, 8 and 9 blur together.
const SMALL_CELL: f32 = 18.0;
/// Below this, no reading is trusted.
const TINY_CELL: f32 = 11.0;
/// A second pose is a real rival if it expects fewer than this many more cells to be misread.
const POSE_MARGIN: f32 = 1.0;
/// A sum is about a fifth of a cell high, and takes about seven pixels to read. Below this cell
/// width, a killer that leaves doubts is called too small.
const SMALL_KILLER_CELL: f32 = 36.0;
/// The corners of the part of a cell that even a small printed digit takes up.
const DIGIT_CORNERS: [[f32; 2]; 4] = [[0.35, 0.27], [0.65, 0.27], [0.65, 0.73], [0.35, 0.73]];

/// What is known of a grid's lines.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lines {
    /// The mesh was fitted to them. The sides of these cells, as it counts them, could not be seen.
    Fitted { unlined: CellSet },
    /// The mesh is a guess. Whatever took the lines away may have worn the digits too.
    Lost,
}

impl Lines {
    const ALL_SEEN: Self = Self::Fitted { unlined: CellSet::EMPTY };

    pub fn of(structure: Option<&Structure>) -> Self {
        structure.map_or(Self::Lost, |structure| Self::Fitted { unlined: structure.unlined })
    }
}

/// A grid whose cells the model has seen.
#[derive(Clone)]
pub(super) struct SeenGrid {
    /// Upright, in pixels of the photo's working copy.
    pub map: GridMap,
    /// Upright, with dark ink.
    pub flat: GrayImage,
    /// What the digits are read under, and what is in doubt there.
    pub rules: Rules,
    pub rule_doubts: Vec<RuleDoubt>,
    cells: Cells,
    /// How it lay, before it was set upright.
    pose: Pose,
    is_inverted: bool,
    /// What was rubbed out before its digits were read.
    erasure: Erasure,
    /// Cells that are in doubt whatever the model says of them.
    suspect: CellSet,
    /// The cells that the close look has read again.
    seen_closely: CellSet,
}

impl SeenGrid {
    /// Reads a 9×9 grid as a classic one.
    fn new(pyramid: &Pyramid<'_>, map: &GridMap, lines: Lines, parallel: bool) -> Self {
        let Ok(seen) = Self::unless_caged(pyramid, map, lines, parallel, || None::<Infallible>);
        seen
    }

    /// Like [`Self::new`]. But if the first few looks suggest a killer, `as_killer` is tried, and
    /// what it gives spares all the others.
    pub fn unless_caged<Killer>(
        pyramid: &Pyramid<'_>,
        map: &GridMap,
        lines: Lines,
        parallel: bool,
        as_killer: impl FnOnce() -> Option<Killer>,
    ) -> Result<Self, Killer> {
        let mut flat = pyramid.flatten(map);
        let is_inverted = has_light_ink(&flat, FLAT_CELL, FLAT_MARGIN);
        if is_inverted {
            imageops::invert(&mut flat);
        }
        if lines == Lines::Lost {
            super::ruling::draw_in(&mut flat);
        }
        let is_all_lined = lines == Lines::ALL_SEEN;
        let mut looks = Looks::new(&*CELL, &flat, parallel);
        let poses = (!shows_cages(&mut looks)).then(|| poses(&mut looks));
        // Most killers have no digits to say which way is up.
        let is_upright_known = poses.as_ref().is_some_and(|poses| poses.len() == 1);
        if let Some(killer) = (!is_upright_known).then(as_killer).flatten() {
            return Err(killer);
        }
        let poses = poses.unwrap_or_else(|| self::poses(&mut looks));
        let mut see = |pose: Pose| {
            let flat = pose.undo(&flat);
            let cells = match pose {
                Pose::UPRIGHT => read_cells(&mut looks, is_all_lined),
                _ => read_cells(&mut Looks::new(&*CELL, &flat, parallel), is_all_lined),
            };
            let seen = Self::upright(pose.undo_map(map), flat, cells);
            Self { is_inverted, pose, ..seen }.suspecting_unlined(map, lines)
        };
        let first = see(poses[0]);
        if first.refusal().is_some() {
            return Ok(first);
        }
        let mut seen =
            poses.get(1).map(|&pose| see(pose)).into_iter().fold(first, Self::clearer_of);
        if lines == Lines::Lost || pyramid.is_two_tone() {
            allow_for_wear(&mut seen.cells);
            // What took the lines away may have left no more than a trace of a given.
            let noted = seen.cells.matching(|reading| reading.has_notes > 0.5);
            seen.suspect |= !(seen.cells.written() | seen.cells.unmarked | noted);
        }
        let close_ups = CloseUps { pyramid, map: &seen.map, is_inverted };
        seen.seen_closely = close_ups.look(&mut seen.cells, parallel);
        Ok(seen)
    }

    /// Reads a grid of another kind, from its likeness as a classic one. Unless it `is_upright`,
    /// the reading holds only if [`Self::lay_in`] finds that it is.
    pub fn of_redrawn(
        redrawn: &Redrawn,
        grid: &FineGrid,
        erasure: Erasure,
        is_upright: bool,
        parallel: bool,
    ) -> Self {
        let (pyramid, map) = (&Pyramid::new(&redrawn.picture), &Redrawn::map());
        let mut seen = if is_upright {
            let flat = pyramid.flatten(map);
            let skipping = SkippingBlanks(&*CELL);
            let network: &dyn Classifier = if redrawn.ink.is_some() { &skipping } else { &*CELL };
            let mut looks = Looks::new(network, &flat, parallel);
            looks.tiles.expect_ink(redrawn.ink.unwrap_or_default());
            let mut cells = read_cells(&mut looks, true);
            CloseUps { pyramid, map, is_inverted: false }.look(&mut cells, parallel);
            Self::upright(map.clone(), flat, cells)
        } else {
            Self::new(pyramid, map, Lines::ALL_SEEN, parallel)
        };
        if grid.size() < 9 {
            seen.cells.confine(grid.size());
        }
        let (map, is_inverted) = (grid.map.clone(), grid.is_inverted);
        let suspect = seen.suspect & grid.cells();
        Self { map, is_inverted, erasure, suspect, seen_closely: CellSet::EMPTY, ..seen }
    }

    fn upright(map: GridMap, flat: GrayImage, cells: Cells) -> Self {
        let (rules, rule_doubts, erasure, suspect, seen_closely) = Default::default();
        let (pose, is_inverted) = (Pose::UPRIGHT, false);
        Self {
            map,
            flat,
            rules,
            rule_doubts,
            cells,
            pose,
            is_inverted,
            erasure,
            suspect,
            seen_closely,
        }
    }

    /// The pose that the grid was found in, unless that is upright.
    pub fn lay_in(&self) -> Option<Pose> {
        Some(self.pose).filter(|&pose| pose != Pose::UPRIGHT)
    }

    /// This grid, with the cells in doubt whose sides were not seen, since something may cover them.
    /// The `lines` were fitted to `map`, which may be turned another way.
    pub fn suspecting_unlined(self, map: &GridMap, lines: Lines) -> Self {
        let Lines::Fitted { unlined } = lines else { return self };
        let lying_on = |cell: Cell| {
            let middle = Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5);
            let at = self.map.to_grid(map.to_photo(middle));
            Cell::new(at.y as usize, at.x as usize)
        };
        let cells = unlined.iter().filter_map(lying_on).collect();
        self.suspecting(cells)
    }

    /// This grid, with the cells in doubt that are so in an `earlier` look at it.
    pub fn doubting(self, earlier: &Self) -> Self {
        Self { suspect: earlier.suspect, ..self }
    }

    /// Takes the digits of `cells` for print, unless their colour differs, and puts them in doubt.
    pub fn take_for_print(&mut self, cells: CellSet) {
        /// Log odds of handwriting that nothing else on the page outweighs.
        const PRINT: f32 = -30.0;
        cells.iter().for_each(|cell| self.cells.readings[cell].hand = PRINT);
        // On a screen, a digit's weight would count against it too.
        self.cells.readings.iter_mut().for_each(|reading| reading.screen = 0.0);
        self.suspect |= cells;
    }

    /// This grid, with more cells in doubt.
    pub fn suspecting(self, cells: CellSet) -> Self {
        Self { suspect: self.suspect | cells, ..self }
    }

    /// What the close look was given, if there was one.
    pub fn close_input(&self, pyramid: &Pyramid<'_>) -> Option<GrayImage> {
        let close_ups = CloseUps { pyramid, map: &self.map, is_inverted: self.is_inverted };
        (!self.seen_closely.is_empty()).then(|| close_ups.model_input(self.seen_closely))
    }

    /// The clearer of two poses. If it is not much clearer, its digits are all in doubt.
    fn clearer_of(self, rival: Self) -> Self {
        let lead = rival.doubt() - self.doubt();
        let mut best = if lead > -POSE_MARGIN { self } else { rival };
        if lead.abs() < POSE_MARGIN {
            best.suspect |= best.cells.written();
        }
        best
    }

    /// How many cells are expected to be misread.
    pub fn doubt(&self) -> f32 {
        self.cells.census().doubt
    }

    /// What the cells hold.
    pub fn census(&self) -> Census {
        self.cells.census()
    }

    /// The digits that look printed, each by itself.
    pub fn printed(&self) -> Grid {
        self.cells.digits().only(self.cells.matching(|reading| reading.hand < 0.0))
    }

    /// Whether many cells have something in the corner where a sum would stand.
    pub fn has_inked_corners(&self) -> bool {
        marks::has_inked_corners(&self.flat, &self.cells.paper, self.printed().filled())
    }

    /// Why what the grid holds is not a classic sudoku, if it is not.
    pub fn refusal(&self) -> Option<Refusal> {
        Refusal::of_contents(&self.cells.census(), self.map.size())
    }

    /// Settles what is written in the grid, given the user's word on some cells.
    pub fn reading(&self, photo: &Photo, fixes: &[Fix]) -> Reading {
        let colour = |cells| {
            let mut flat = flatten_colour(photo, &self.map, cells);
            self.erasure.apply(&mut flat, FLAT_CELL, FLAT_MARGIN);
            if self.is_inverted {
                imageops::invert(&mut flat);
            }
            flat
        };
        let cut_off = self.cut_off(photo.luma());
        let cell_size = self.map.cell_size();
        let illegible = if cell_size < TINY_CELL { self.cells.written() } else { CellSet::EMPTY };
        let unseen = self.suspect | cut_off | illegible;
        let context = Context { colour: &colour, fixes, unseen, rules: &self.rules };
        let decoded = decode(&self.cells, &context);

        let mut sheet = decoded.sheet;
        let uncertain = sheet.uncertain();
        let is_print = sheet.doubts.as_ref().is_some_and(|doubts| !doubts.roles_unknown);
        if let Some(doubts) = sheet.doubts.as_mut().filter(|_| !uncertain.is_empty()) {
            if cell_size < SMALL_CELL {
                // Few pixels look like blur, but holding the phone still would not help.
                doubts.flaws.retain(|&flaw| flaw != Flaw::Blur);
                doubts.flaws.push(Flaw::TooSmall);
            }
            doubts.flaws.extend(cut_off.intersects(uncertain).then_some(Flaw::CutOff));
        }
        self.add_rule_doubts(&mut sheet);
        // No puzzle gives all its rows but one, and a solution has them even with some misread.
        let solution_digits = self.rules.cells().len() - self.rules.size();
        Reading {
            is_printed_solution: is_print && sheet.givens.filled().len() >= solution_digits,
            sheet,
            map: self.map.mapped(|point| photo.at_full_size(point)),
            digit_height: decoded.digit_height,
            legible: decoded.legible,
        }
    }

    /// Gives a sheet that was read from this grid the doubts about its rules.
    pub fn add_rule_doubts(&self, sheet: &mut Sheet) {
        let Some(doubts) = &mut sheet.doubts else { return };
        doubts.rules.clone_from(&self.rule_doubts);
        let is_small = !self.rules.cages().is_empty() && self.map.cell_size() < SMALL_KILLER_CELL;
        if is_small && !doubts.rules.is_empty() && !doubts.flaws.contains(&Flaw::TooSmall) {
            doubts.flaws.push(Flaw::TooSmall);
        }
    }

    /// The cells where the frame cuts into the place of a digit.
    pub fn cut_off(&self, picture: &GrayImage) -> CellSet {
        let is_outside = |Point { x, y }: Point| {
            x < 0.0 || y < 0.0 || x > picture.width() as f32 || y > picture.height() as f32
        };
        let is_cut = |cell: &Cell| {
            let corner = Point::new(cell.column() as f32, cell.row() as f32);
            DIGIT_CORNERS.into_iter().any(|at| is_outside(self.map.to_photo(corner + at.into())))
        };
        self.rules.cells().iter().filter(is_cut).collect()
    }
}

/// Whether some of the inkiest cells have a cage's outline. Those are looked at first in any case,
/// to tell which way is up.
fn shows_cages(looks: &mut Looks<'_>) -> bool {
    let mut inkiest: Vec<Cell> = Cell::all().collect();
    inkiest.sort_by(|&a, &b| looks.tiles.ink(b).total_cmp(&looks.tiles.ink(a)));
    let outputs = looks.at(&inkiest[..BATCH * looks.threads()]);
    let caged = outputs[..BATCH].iter().map(|it| CellReading::new(it).chance_of(Content::Cage));
    caged.sum::<f32>() > 1.0
}
