//! Tells which kind of sudoku a grid is, and reads it as that.
//!
//! Most grids are classic, and show it by being a proper puzzle when they are read so. Only the
//! others are flattened finely and measured. What is drawn then gives a few sets of rules, and the
//! first under which the digits make a proper puzzle is taken.

use super::grid::SeenGrid;
use super::refusal::Refusal;
use super::result::Reading;
use crate::board::{CellSet, Grid, Kind, RuleDoubt, RuleFix, Rules, Sheet};
use crate::recognize::decode::status_under;
use crate::recognize::kinds::{
    Cages, Erasure, Extras, FineGrid, Redrawn, Regions, Strokes, Sums, Tints, marks, mended_mesh,
    settle_sums,
};
use crate::search::{self, Searcher, Status};
use crate::vision::find::{Pyramid, Structure};
use crate::vision::{GridMap, Photo};

/// Jigsaws have about twenty heavy edges off the usual boxes, and classic grids almost never five.
const JIGSAW_BORDERS: usize = 12;
const ODD_BORDERS: usize = 5;
/// The network sees dashes in a stray cell or two of a classic grid. Set by trial.
const SOME_CAGES: usize = 3;
/// This many numbers with an operator make a KenKen; one or two may be misread. Set by trial.
const SOME_OPERATORS: usize = 3;
/// This many marks across sides are a rule's, and not a crease or a pen's. Set by trial.
const SOME_MARKS: usize = 5;
/// With fewer givens, two digits are missing and can be swapped, unless some rule tells them apart.
const FEWEST_GIVENS: usize = 8;
/// A grid with doubts about more than one cage in this many is not worth asking about.
const CAGES_PER_DOUBT: usize = 2;

/// Reads the grids of one photo.
#[derive(Clone, Copy)]
pub(super) struct Examiner<'a> {
    pub photo: &'a Photo,
    pub pyramid: &'a Pyramid<'a>,
    pub parallel: bool,
    /// The user's word on the sums and walls of the grid.
    pub fixes: &'a [RuleFix],
    /// Which kind the user says that it is.
    pub named: Option<Kind>,
}

/// A grid, and what was read in it.
pub(super) struct Examined {
    pub seen: SeenGrid,
    pub reading: Reading,
}

impl Examiner<'_> {
    /// Reads a grid, with what its lines showed if they were fitted.
    pub fn examine(self, map: &GridMap, lines: Option<&Structure>) -> Result<Examined, Refusal> {
        if map.size() < 9 {
            return self.small(map, lines);
        }
        let seen =
            SeenGrid::new(self.pyramid, map, lines.map(|lines| lines.unlined), self.parallel);
        let reading = seen.refusal().map_or_else(|| Ok(seen.reading(self.photo, &[])), Err);
        let solution = reading.as_ref().ok().and_then(|reading| plain_solution(&reading.sheet));

        let has_cages = seen.census().cages >= SOME_CAGES || seen.has_inked_corners();
        let mut has_sums = false;
        if solution.is_none() || has_cages {
            match self.killer(&FineGrid::new(self.pyramid, map)) {
                Some(Ok(killer)) => return Ok(killer),
                Some(Err(Refusal::UnknownRules)) => return Err(Refusal::UnknownRules),
                found => has_sums = found.is_some(),
            }
        }
        let reading = reading.map_err(|refusal| match refusal {
            Refusal::Empty if has_sums => Refusal::Killer,
            Refusal::Empty if marks::across_sides(&seen.flat, 9).len() >= SOME_MARKS => {
                Refusal::UnknownRules
            }
            refusal => refusal,
        })?;
        let mut classic = Examined { seen, reading };
        // By chance, hardly one solution in ten thousand suits the diagonals or the windows.
        let all = Extras { diagonals: true, windows: true };
        if solution.is_some_and(|full| all.allowed_by(&full, 9) == Extras::default()) {
            return Ok(classic.with_marks());
        }
        if has_sums && solution.is_none() {
            classic.doubt_if_open();
        }
        self.beyond_classic(classic, lines)
    }

    /// Reads a 9×9 grid with no cages, which is no proper classic puzzle or may be more than one.
    fn beyond_classic(
        self,
        classic: Examined,
        lines: Option<&Structure>,
    ) -> Result<Examined, Refusal> {
        let grid = FineGrid::new(self.pyramid, &classic.seen.map);
        let (tints, strokes) = (Tints::new(self.photo, &grid), Strokes::of(&grid));
        let is_proper = plain_solution(&classic.reading.sheet).is_some();
        let drawn = Regions::drawn(&grid, &tints, self.fixes).filter(|_| !is_proper);
        let may_be_jigsaw = !is_proper && self.named.is_none_or(|kind| kind.jigsaw);
        let strays = lines.filter(|_| may_be_jigsaw).map_or(0, |lines| lines.stray_borders);
        let regions = match drawn {
            Some(regions) if !regions.rules.is_classic() => regions,
            None if strays >= JIGSAW_BORDERS && !classic.reading.is_printed_solution => {
                return Err(Refusal::Jigsaw);
            }
            None if strays >= ODD_BORDERS => {
                Regions { rules: Rules::CLASSIC, doubts: vec![RuleDoubt::Regions] }
            }
            _ => Regions { rules: Rules::CLASSIC, doubts: Vec::new() },
        };
        let mut seen = classic.seen;
        if strokes.is_cross() {
            let mut strokes = strokes;
            strokes.legible = seen.printed().filled();
            seen = self.redrawn(&grid, Erasure::default(), strokes, true).doubting(&seen);
        }
        Ok(self.under_likeliest(seen, regions, &tints, strokes))
    }

    /// Reads a grid of 4 to 8 cells a side. Tables and crosswords have such rulings too, so it must
    /// show its regions, or be a proper puzzle with the usual boxes.
    fn small(self, map: &GridMap, lines: Option<&Structure>) -> Result<Examined, Refusal> {
        let mut grid = FineGrid::new(self.pyramid, map);
        if let Some(found @ (Ok(_) | Err(Refusal::UnknownRules))) = self.killer(&grid) {
            return found;
        }
        let mut strokes = Strokes::of(&grid);
        let mut seen = self.redrawn(&grid, Erasure::default(), strokes, false);
        if let Some(pose) = seen.lay_in() {
            grid = grid.undoing(pose);
            strokes = Strokes::of(&grid);
            seen = self.redrawn(&grid, Erasure::default(), strokes, false);
        }
        if seen.refusal().is_some() {
            return Err(Refusal::Nothing);
        }
        seen.doubt_cells(map, lines.map_or(CellSet::EMPTY, |lines| lines.unlined));
        let tints = Tints::new(self.photo, &grid);
        let regions = Regions::drawn(&grid, &tints, self.fixes).or_else(|| {
            let is_proper = |boxes: &Regions| {
                status_under(&Searcher::new(&boxes.rules), &seen.printed()) == Status::Unique
            };
            let boxes = Regions::usual(map.size()).into_iter().find(is_proper)?;
            Some(Regions { doubts: vec![RuleDoubt::Regions], ..boxes })
        });
        Ok(self.under_likeliest(seen, regions.ok_or(Refusal::Nothing)?, &tints, strokes))
    }

    /// Reads the grid as a killer. `None` if it has no numbers in the corners of its cells.
    fn killer(self, grid: &FineGrid) -> Option<Result<Examined, Refusal>> {
        let (grid, sums) = Sums::find(grid, self.parallel)?;
        if sums.numbered.len() < grid.size() {
            return None;
        }
        let operators = sums.with_operators().len();
        if operators >= SOME_OPERATORS && 5 * operators >= sums.numbered.len() {
            return Some(Err(Refusal::UnknownRules));
        }
        let found = match mended_mesh(&grid, &sums) {
            Some(map) => {
                let mended = FineGrid::new(self.pyramid, &map);
                self.with_cages(&mended, &Sums::read(&mended, self.parallel))
            }
            None => self.with_cages(&grid, &sums),
        };
        Some(found.ok_or(Refusal::Killer))
    }

    fn with_cages(self, grid: &FineGrid, sums: &Sums) -> Option<Examined> {
        let tints = Tints::new(self.photo, grid);
        let cages = Cages::find(grid, &tints, sums, self.fixes)?;
        // Dashes add to the weight of the lines, so the usual boxes are tried first.
        let drawn = std::iter::once_with(|| Regions::drawn(grid, &tints, &[])).flatten();
        let mut readings = Regions::usual(grid.size())
            .into_iter()
            .chain(drawn.filter(|regions| regions.rules.is_jigsaw()))
            .filter_map(|regions| settle_sums(&regions.rules, &cages, sums, self.fixes));
        let first = readings.next()?;
        let settled = if first.is_solvable {
            first
        } else {
            readings.find(|s| s.is_solvable).unwrap_or(first)
        };
        if settled.doubts.len() * CAGES_PER_DOUBT > settled.rules.cages().len() {
            return None;
        }
        let strokes = Strokes::of(grid);
        let seen = self.redrawn(grid, Erasure::of_cages(grid, &cages, sums), strokes, true);
        let caged = Regions { rules: settled.rules, doubts: settled.doubts };
        Some(self.under_likeliest(seen, caged, &tints, strokes))
    }

    fn redrawn(
        self,
        grid: &FineGrid,
        erasure: Erasure,
        strokes: Strokes,
        is_upright: bool,
    ) -> SeenGrid {
        let redrawn = Redrawn::new(grid, &erasure, strokes);
        SeenGrid::of_redrawn(&redrawn, grid, erasure, is_upright, self.parallel)
    }

    /// Reads the digits under `base`, with those of the drawn extras that the puzzle agrees with.
    fn under_likeliest(
        self,
        mut seen: SeenGrid,
        base: Regions,
        tints: &Tints,
        strokes: Strokes,
    ) -> Examined {
        if let Some(rules) = self.named.and_then(|kind| kind.imposed_on(&base.rules).ok()) {
            (seen.rules, seen.rule_doubts) = (rules, base.doubts);
            return Examined { reading: seen.reading(self.photo, &[]), seen };
        }
        let size = base.rules.size();
        let drawn = Extras::drawn(size, tints, strokes);
        let mut read = |extras: Extras| {
            seen.rules = extras.added_to(&base.rules);
            let reading = seen.reading(self.photo, &[]);
            let status = status_under(&Searcher::new(&seen.rules), &reading.sheet.givens);
            (extras, status, reading)
        };
        let mut tried = Vec::new();
        for extras in drawn.and_fewer() {
            let (extras, status, reading) = read(extras);
            let is_plain = status == Status::Unique && !is_corrected(&reading.sheet);
            tried.insert(if is_plain { 0 } else { tried.len() }, (extras, status, reading));
            if is_plain {
                break;
            }
        }
        // Where nothing makes a proper puzzle, what is drawn stands unless the digits deny it.
        let allowed = drawn.allowed_by(&tried[0].2.sheet.givens, size);
        let proper = tried.iter().position(|(_, status, _)| *status == Status::Unique);
        let chosen = proper.or(tried.iter().position(|(extras, ..)| *extras == allowed));
        let (extras, status, reading) = tried.swap_remove(chosen.unwrap_or(0));
        seen.rules = reading.sheet.rules.clone();

        let mut found = Examined { seen, reading };
        base.doubts.into_iter().for_each(|doubt| found.doubt(doubt));
        if let Some(cells) = strokes.lone(size).nonempty() {
            found.doubt(RuleDoubt::UnknownMarks { cells });
        }
        if status != Status::Unique {
            found.doubt_extras(drawn, extras, status);
        }
        found.with_marks()
    }
}

impl Examined {
    fn doubt(&mut self, doubt: RuleDoubt) {
        if !self.seen.rule_doubts.contains(&doubt) {
            self.seen.rule_doubts.push(doubt);
            self.seen.add_rule_doubts(&mut self.reading.sheet);
        }
    }

    /// Doubts the rules of a puzzle with several solutions.
    fn doubt_if_open(&mut self) {
        if search::solve(&self.reading.sheet.givens).status() == Status::Multiple {
            self.doubt(RuleDoubt::Incomplete);
        }
    }

    /// For a reading that is no proper puzzle: doubts the extras that are `drawn`, those that would
    /// make it one, and failing that the rules as a whole.
    fn doubt_extras(&mut self, drawn: Extras, taken: Extras, status: Status) {
        let Sheet { rules, givens, .. } = self.reading.sheet.clone();
        let would_do = |extra: Extras| {
            status == Status::Multiple
                && status_under(&Searcher::new(&extra.added_to(&rules)), &givens) == Status::Unique
        };
        let [diagonals, windows] = Extras::EACH;
        if drawn.diagonals || (!taken.diagonals && would_do(diagonals)) {
            self.doubt(RuleDoubt::Diagonals);
        }
        if drawn.windows || (!taken.windows && would_do(windows)) {
            self.doubt(RuleDoubt::Windows);
        }
        // Homemade classic puzzles often have several solutions, but not with so few givens.
        let is_homemade = rules.is_classic() && givens.filled().len() >= FEWEST_GIVENS;
        if !is_homemade && self.seen.rule_doubts.is_empty() {
            self.doubt(RuleDoubt::Incomplete);
        }
    }

    /// Adds the doubt about marks of unknown rules, if the page has them. A player's writing may
    /// cross a line too, and two tall digits may nearly meet, so those sides do not count.
    fn with_marks(mut self) -> Self {
        let sheet = &self.reading.sheet;
        let played = sheet.entries.filled() | sheet.noted_cells();
        let is_unexplained = |pair: &CellSet| {
            !pair.intersects(played - sheet.uncertain()) && !pair.is_subset(sheet.digits().filled())
        };
        let marked = marks::across_sides(&self.seen.flat, sheet.rules.size());
        let pairs = marked.into_iter().map(CellSet::from_iter);
        let pairs: Vec<CellSet> = pairs.filter(is_unexplained).collect();
        if pairs.len() >= SOME_MARKS {
            let cells = pairs.into_iter().flatten().collect();
            self.doubt(RuleDoubt::UnknownMarks { cells });
        }
        self
    }
}

fn is_corrected(sheet: &Sheet) -> bool {
    sheet.doubts.as_ref().is_some_and(|doubts| !doubts.corrections.is_empty())
}

/// The one solution of a classic reading that needed no correction.
fn plain_solution(sheet: &Sheet) -> Option<Grid> {
    search::solve(&sheet.givens).unique().filter(|_| !is_corrected(sheet))
}
