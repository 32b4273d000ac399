//! Tells which kind of sudoku a grid is, and reads it as that.
//!
//! Most grids are classic, and show it by being a proper puzzle when they are read so. Only the
//! others are flattened finely and measured. What is drawn then gives a few sets of rules, and the
//! first under which the digits make a proper puzzle is taken.

use super::grid::{Lines, SeenGrid};
use super::killer::Killer;
use super::refusal::Refusal;
use super::result::Reading;
use crate::board::{Cell, CellSet, Grid, Kind, MIN_GIVENS, RuleDoubt, RuleFix, Rules, Sheet};
use crate::recognize::decode::{is_proper_under, may_be_proper, status_under};
use crate::recognize::kinds::{Erasure, Extras, FineGrid, Redrawn, Regions, Strokes, Tints, marks};
use crate::search::{self, Searcher, Status};
use crate::vision::find::{Pyramid, Structure};
use crate::vision::{GridMap, Photo};

/// Jigsaws have about twenty heavy edges off the usual boxes, and classic grids almost never five.
const JIGSAW_BORDERS: usize = 12;
const ODD_BORDERS: usize = 5;
/// The network sees dashes in a stray cell or two of a classic grid. Set by trial.
const SOME_CAGES: usize = 3;
/// This many marks across sides are a rule's, and not a crease or a pen's. Set by trial.
const SOME_MARKS: usize = 5;
/// A misread digit repeats in its row and its column at most.
const MISREAD_REPEATS: usize = 2;
/// With fewer givens, two digits are missing and can be swapped, unless some rule tells them apart.
const FEWEST_GIVENS: usize = 8;
/// Below this cell width, in pixels, up to this many printed digits may look handwritten.
const PLAIN_PRINT_CELL: f32 = 30.0;
const STRAY_ENTRIES: usize = 4;
/// A killer with givens that it does not need is meant to be easy, and has more than this many.
const FEW_GIVENS_OF_KILLER: usize = 8;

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
        // Once it has been tried as a killer, whether it had numbers in its corners.
        let mut has_sums = None;
        let mut as_killer = || {
            if has_sums.is_some() {
                return None;
            }
            let found = self.killer(&FineGrid::new(self.pyramid, map));
            has_sums = Some(found.is_some());
            found.filter(|found| matches!(found, Ok(_) | Err(Refusal::UnknownRules)))
        };
        let (pyramid, ruled) = (self.pyramid, Lines::of(lines));
        let seen = match SeenGrid::unless_caged(pyramid, map, ruled, self.parallel, &mut as_killer)
        {
            Ok(seen) => seen,
            Err(killer) => return killer,
        };
        let reading = seen.refusal().map_or_else(|| Ok(seen.reading(self.photo, &[])), Err);
        let solution = reading.as_ref().ok().and_then(|reading| plain_solution(&reading.sheet));

        let suits_no_kind = reading.as_ref().is_ok_and(breaks_rows_and_columns);
        // A finished killer is a full grid by hand, with a solution or with mistakes.
        let may_be_killer = (solution.is_none() && !suits_no_kind)
            || seen.printed().filled().len() < MIN_GIVENS
            || self.named.is_some_and(|kind| kind.killer)
            || seen.census().cages >= SOME_CAGES
            || seen.has_inked_corners();
        if let Some(killer) = may_be_killer.then(as_killer).flatten() {
            return killer;
        }
        let has_sums = has_sums == Some(true);
        let reading = reading.map_err(|refusal| match refusal {
            Refusal::Empty if has_sums => Refusal::Killer,
            Refusal::Empty if marks::across_sides(&seen.flat, 9).len() >= SOME_MARKS => {
                Refusal::UnknownRules
            }
            refusal => refusal,
        })?;
        let classic = Examined { seen, reading };
        // By chance, hardly one solution in ten thousand suits the diagonals or the windows.
        let suits_no_extra = |full: Grid| Extras::ALL.allowed_by(&full, 9) == Extras::default();
        // But with entries among the givens, the solution may be a false one.
        let is_plain = classic.reading.sheet.is_sure() && solution.is_some_and(suits_no_extra);
        if suits_no_kind || is_plain {
            return Ok(classic.with_marks());
        }
        let mut found = self.beyond_classic(classic, lines)?;
        if has_sums && found.seen.rules.is_classic() {
            found.doubt_if_open();
        }
        Ok(found)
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
        // Where most lines are lost, the gaps in those of the boxes can look like a jigsaw's.
        let suits = |rules| is_proper_under(&rules, &classic.reading.sheet.givens);
        let is_credible = |regions: &Regions| {
            lines.is_some() || (suits(regions.rules.clone()) && !suits(Rules::CLASSIC))
        };
        let drawn = Regions::drawn(&grid, &tints, self.fixes);
        let drawn = drawn.filter(|regions| !is_proper && is_credible(regions));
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
        let found = self.under_likeliest(seen, regions.clone(), &tints, strokes);

        // The edge of a shadow, on top of a tint, can hide a given or make it look handwritten. A
        // second look without shadows may recover it, but what was in doubt stays so.
        let sheet = &found.reading.sheet;
        let unclear = sheet.doubts.as_ref().map_or(CellSet::EMPTY, |doubts| doubts.givens);
        if sheet.rules.is_classic() || unclear.is_subset(sheet.givens.filled()) {
            return Ok(found);
        }
        let seen = self.redrawn(&grid.in_even_light(), Erasure::default(), strokes, true);
        let seen = seen.doubting(&found.seen).suspecting(unclear);
        let again = self.under_likeliest(seen, regions, &tints, strokes);
        let Sheet { rules, givens, .. } = &again.reading.sheet;
        let is_better = *rules == sheet.rules
            && givens.filled().len() > sheet.givens.filled().len()
            && givens.differences(&sheet.givens).is_subset(unclear)
            && is_proper_under(rules, givens);
        Ok(if is_better { again } else { found })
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
        if seen.refusal().is_some() || seen.lay_in().is_some() {
            return Err(Refusal::Nothing);
        }
        let seen = seen.suspecting_unlined(map, Lines::of(lines));
        let tints = Tints::new(self.photo, &grid);
        let regions = Regions::drawn(&grid, &tints, self.fixes).or_else(|| {
            let is_proper = |boxes: &Regions| is_proper_under(&boxes.rules, &seen.printed());
            let boxes = Regions::usual(map.size()).into_iter().find(is_proper)?;
            Some(Regions { doubts: vec![RuleDoubt::Regions], ..boxes })
        });
        Ok(self.under_likeliest(seen, regions.ok_or(Refusal::Nothing)?, &tints, strokes))
    }

    /// Reads the grid as a killer. `None` if it has no numbers in the corners of its cells.
    fn killer(self, grid: &FineGrid) -> Option<Result<Examined, Refusal>> {
        let found = Killer::find(self, grid)?;
        Some(found.map(|Killer { grid, erasure, tints, rules }| {
            let strokes = Strokes::of(&grid);
            let seen = self.redrawn(&grid, erasure, strokes, true);
            self.doubting_spare_givens(self.under_likeliest(seen, rules, &tints, strokes))
        }))
    }

    /// An app's entries are typed, and look like print. So where a player has been at work, a few
    /// givens that the cages do not need are asked about.
    fn doubting_spare_givens(self, found: Examined) -> Examined {
        let Sheet { rules, givens, entries, .. } = &found.reading.sheet;
        let is_played = !(entries.filled() | found.reading.sheet.noted_cells()).is_empty();
        let are_suspect = is_played
            && (1..=FEW_GIVENS_OF_KILLER).contains(&givens.filled().len())
            && may_be_proper(&Searcher::new(rules), &Grid::EMPTY);
        if !are_suspect {
            return found;
        }
        let seen = found.seen.suspecting(givens.filled());
        Examined { reading: seen.reading(self.photo, &[]), seen }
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
        // Last come those that were not seen: windows may be only outlined, and a tint too pale.
        let unseen = Extras::EACH
            .into_iter()
            .filter(|_| base.rules.is_classic() && drawn == Extras::default());
        for extras in drawn.and_fewer().into_iter().chain(unseen) {
            let (extras, status, reading) = read(extras);
            let is_plain = status == Status::Unique && !is_corrected(&reading.sheet);
            if is_plain {
                tried.insert(0, (extras, status, reading));
                break;
            } else if extras.beyond(drawn) == Extras::default() {
                tried.push((extras, status, reading));
            }
        }
        // Where nothing makes a proper puzzle, what is drawn stands unless the digits deny it.
        let allowed = drawn.allowed_by(&tried[0].2.sheet.givens, size);
        let proper = tried.iter().position(|(_, status, _)| *status == Status::Unique);
        let chosen = proper.or(tried.iter().position(|(extras, ..)| *extras == allowed));
        let (extras, status, reading) = tried.swap_remove(chosen.unwrap_or(0));
        seen.rules = reading.sheet.rules.clone();

        let mut found = Examined { seen, reading };
        let status = self.mend_roles(&mut found, strokes).unwrap_or(status);
        let doubts = base.doubts.into_iter().chain(extras.beyond(drawn).doubts());
        doubts.for_each(|doubt| found.doubt(doubt));
        if let Some(cells) = strokes.lone(size).nonempty() {
            found.doubt(RuleDoubt::UnknownMarks { cells });
        }
        if status != Status::Unique {
            found.doubt_extras(drawn, extras, status);
        } else if found.seen.rules.is_classic() {
            found.doubt_suitable_extras();
        }
        found.with_marks()
    }

    /// A line through a digit, or too few pixels, make print look handwritten. So if there is no
    /// other sign of a player, such digits are taken for givens and asked about, provided that this
    /// makes a proper puzzle.
    fn mend_roles(self, found: &mut Examined, strokes: Strokes) -> Option<Status> {
        let sheet = &found.reading.sheet;
        let entries = sheet.entries.filled().nonempty()?;
        let uncrossed = entries - strokes.crossed(sheet.rules.size());
        let is_blurred = found.seen.map.cell_size() < PLAIN_PRINT_CELL
            && uncrossed.len() <= STRAY_ENTRIES
            && uncrossed.is_subset(sheet.uncertain());
        let is_unplayed = sheet.noted_cells().is_empty() && (uncrossed.is_empty() || is_blurred);
        if sheet.rules.is_classic() || !is_unplayed {
            return None;
        }
        let mut seen = found.seen.clone();
        seen.take_for_print(entries);
        let reading = seen.reading(self.photo, &[]);
        is_proper_under(&seen.rules, &reading.sheet.givens).then(|| {
            *found = Examined { seen, reading };
            Status::Unique
        })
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
            status == Status::Multiple && is_proper_under(&extra.added_to(&rules), &givens)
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

    /// Doubts the extras that a classic puzzle's solution suits, though they were not seen. That is
    /// hardly ever chance, and pale shading is easily missed.
    fn doubt_suitable_extras(&mut self) {
        let Some(solution) = search::solve(&self.reading.sheet.givens).unique() else { return };
        Extras::ALL.allowed_by(&solution, 9).doubts().for_each(|doubt| self.doubt(doubt));
    }

    /// Adds the doubt about marks of unknown rules, if the page has them. A player's writing may
    /// cross a line too, and two tall digits may nearly meet, so those sides count only if the puzzle
    /// seems to lack a rule.
    fn with_marks(mut self) -> Self {
        let sheet = &self.reading.sheet;
        let played = sheet.entries.filled() | sheet.noted_cells();
        let is_unexplained = |pair: &CellSet| {
            !pair.intersects(played - sheet.uncertain()) && !pair.is_subset(sheet.digits().filled())
        };
        let (flat, size) = (&self.seen.flat, sheet.rules.size());
        let lacks_a_rule =
            sheet.rules.is_classic() && search::solve(&sheet.givens).status() == Status::Multiple;
        let marked = if lacks_a_rule {
            marks::of_any_shape(flat, size)
        } else {
            marks::across_sides(flat, size).into_iter().filter(is_unexplained).collect()
        };
        if marked.len() >= SOME_MARKS {
            let cells = marked.into_iter().flatten().collect();
            self.doubt(RuleDoubt::UnknownMarks { cells });
        }
        self
    }
}

/// Whether clear givens repeat in rows and columns, which no kind of sudoku allows. The diagonals
/// are left out, since a line along one can pass for digits.
fn breaks_rows_and_columns(reading: &Reading) -> bool {
    let is_aside = |cell: &Cell| cell.row() != cell.column() && cell.row() + cell.column() != 8;
    let givens = reading.sheet.givens.only(reading.legible.iter().filter(is_aside).collect());
    let rules = &reading.sheet.rules;
    let lines = rules.rows().iter().chain(rules.columns()).map(|line| line.cells());
    let repeats = lines.map(|line| (givens.filled() & line).len() - givens.digits_in(line).len());
    repeats.sum::<usize>() > MISREAD_REPEATS
}

fn is_corrected(sheet: &Sheet) -> bool {
    sheet.doubts.as_ref().is_some_and(|doubts| !doubts.corrections.is_empty())
}

/// The one solution of a classic reading that needed no correction.
fn plain_solution(sheet: &Sheet) -> Option<Grid> {
    search::solve(&sheet.givens).unique().filter(|_| !is_corrected(sheet))
}
