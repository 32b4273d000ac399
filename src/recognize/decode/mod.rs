//! From the readings of 81 cells to a sheet, with its doubts.
//!
//! `page_priors` weighs each cell by what the others hold, and `roles` says whose each digit is.
//! Then `givens` checks the puzzle against the rules, `covered` looks for what may hide a part of
//! it, and `player` reads the entries and notes. `washed_out` allows for a scan or glare.

mod covered;
mod givens;
mod page_priors;
mod player;
mod roles;
mod solutions;
#[cfg(test)]
mod tests;
mod washed_out;

use std::cell::LazyCell;

use image::RgbImage;

use self::givens::Chances;
pub(super) use self::player::likeness_by_digit;
use self::roles::Roles;
pub(crate) use self::solutions::is_proper_under;
pub(super) use self::solutions::{may_be_proper, status_under};
use crate::board::{Cell, CellSet, Doubts, Fix, Flaw, Grid, Role, Rules, Sheet};
use crate::recognize::cells::Cells;
use crate::recognize::network::output::{CellReading, Content};
use crate::recognize::statistics::{likeliest, median};
use crate::search::Searcher;

/// A cell is asked about if it is this likely to be hidden, or to hold what no sudoku does.
const MAX_ODDNESS: f32 = 0.5;
/// The chance that what looks like notes is a given under a smear.
const SMEARED_GIVEN: f32 = 0.001_5;
/// Below this [`Cells::sharpness`], blur is named as the cause of doubt.
const BLURRED: f32 = 0.28;
/// Paper this much brighter than the rest of the page reflects the lamp.
const GLARE_RATIO: f32 = 1.2;
/// Bright paper cannot get that much brighter. So it is also glare to be this many grey levels
/// above both the page and this level. Set by trial.
const GLARE_STEP: f32 = 8.0;
const BRIGHT_PAPER: f32 = 240.0;
/// No more entries than this, and no notes, do not show that a player has been at work.
const LONE_ENTRIES: usize = 2;
/// The usual height of print, for a page that has none.
const USUAL_HEIGHT: f32 = 0.58;
/// The height of print is held within these, so that what is drawn at that height stays legible
/// and fits its cell.
const MIN_HEIGHT: f32 = 0.35;
const MAX_HEIGHT: f32 = 0.8;

/// What is known of a grid beyond its grey pixels.
pub(crate) struct Context<'a> {
    /// Makes some cells of the same upright flat grid in colour. It costs time for each cell.
    pub colour: &'a dyn Fn(CellSet) -> RgbImage,
    /// The user's word on some cells.
    pub fixes: &'a [Fix],
    /// Cells that are in doubt whatever they seem to hold, such as those that the frame cuts into.
    pub unseen: CellSet,
    /// Which kind of sudoku it is.
    pub rules: &'a Rules,
}

/// A grid, read.
pub(crate) struct Decoded {
    pub sheet: Sheet,
    /// The height of the printed digits, as a share of a cell.
    pub digit_height: f32,
    /// The givens that are in doubt, if at all, only for want of a single solution.
    pub legible: CellSet,
}

/// Settles what is on the page. Of the flaws, it names blur and glare.
pub(crate) fn decode(cells: &Cells, context: &Context) -> Decoded {
    let cells = &page_priors::weighed(cells);
    let rules = &Searcher::new(context.rules);
    let roles = roles::assign(rules, cells, context.colour);
    let mut chances: Chances =
        std::array::from_fn(|n| given_chances(&cells.readings[n], roles.entry[n]));
    let printed = Grid::from_values(chances.map(|cell| likeliest(&cell) as u8));
    let unseen = context.unseen | covered::cells(context.rules, cells, &printed, context.colour);
    let mut sheet = fill_in(rules, cells, &roles, &chances, unseen);

    if !context.fixes.is_empty() {
        let was_clear = sheet.is_sure() && solutions::is_proper(rules, &sheet.givens);
        // A fix keeps the role that the user was shown, and may settle other cells in turn.
        let fixes: Vec<Fix> = context.fixes.iter().map(|&fix| with_role(&mut sheet, fix)).collect();
        for fix in &fixes {
            chances[fix.cell] = [0.0; 10];
            chances[fix.cell][usize::from(sheet.givens.values()[fix.cell])] = 1.0;
        }
        sheet = fill_in(rules, cells, &roles, &chances, unseen);
        // If a clear puzzle has no single solution after a fix, the fix is to blame. So the print
        // stays trusted, but for what the rules have changed.
        if let Some(doubts) = sheet.doubts.as_mut().filter(|_| was_clear) {
            doubts.givens = doubts.corrections.iter().map(|correction| correction.cell).collect();
        }
        fixes.iter().for_each(|&fix| sheet.apply(fix));
    }

    let (uncertain, givens) = (sheet.uncertain(), sheet.givens.filled());
    if let Some(doubts) = &mut sheet.doubts {
        doubts.flaws = flaws(cells, uncertain);
    }
    let height = median(givens.iter().map(|cell| cells.readings[cell].height));
    let digit_height =
        height.filter(|_| !roles.is_copy).unwrap_or(USUAL_HEIGHT).clamp(MIN_HEIGHT, MAX_HEIGHT);
    let unfit = odd(cells) | cells.blotted | unseen | cells.print_sized.unwrap_or_default();
    let legible = givens::legible(&sheet.givens, &chances) - unfit;
    Decoded { sheet, digit_height, legible }
}

/// What the role of each digit is judged by: the network's log odds, and those of each trait.
pub(super) fn trait_evidence(cells: &Cells, colour: &RgbImage) -> [(f32, [f32; 6]); 81] {
    roles::unweighted(&page_priors::weighed(cells), colour)
}

/// Applies the fix, and spells out the role that it took.
fn with_role(sheet: &mut Sheet, fix: Fix) -> Fix {
    sheet.apply(fix);
    let is_given = sheet.givens.get(fix.cell).is_some();
    Fix { role: Some(if is_given { Role::Given } else { Role::Entry }), ..fix }
}

/// The chance of no given and of each digit as one, if `entry` is the chance that it is the
/// player's.
fn given_chances(reading: &CellReading, entry: f32) -> [f32; 10] {
    let mut chances = reading.values.map(|chance| chance * (1.0 - entry));
    chances[0] += entry;
    let smeared = SMEARED_GIVEN * reading.has_notes * reading.values[0];
    chances[0] -= smeared;
    chances[1..].iter_mut().for_each(|chance| *chance += smeared / 9.0);
    chances
}

/// Settles the givens, adds what the player wrote, and says which cells are in doubt.
fn fill_in(
    rules: &Searcher,
    cells: &Cells,
    roles: &Roles,
    chances: &Chances,
    unseen: CellSet,
) -> Sheet {
    // Handwriting is never corrected, even where it is the puzzle.
    let open = if roles.is_copy { CellSet::EMPTY } else { rules.rules().cells() };
    let settled = givens::settle(rules, chances, open, !cells.written());
    let odd = odd(cells);
    let mut sheet = Sheet::under(rules.rules(), settled.givens);
    let mut doubts = Doubts {
        givens: settled.doubtful | odd | cells.blotted | unseen,
        corrections: settled.corrections,
        roles_unknown: roles.unknown,
        ..Doubts::default()
    };
    add_play(rules, &mut sheet, &mut doubts, cells, roles, odd);
    if !settled.is_proper {
        // What the puzzle lacks may be among the marks that could not be made out.
        doubts.givens |= doubts.entries;
    }
    // Entries that stand just where the pattern of givens has gaps may be damaged print.
    let gaps = givens::gaps_in_symmetry(&sheet.givens) & sheet.rules.cells();
    if gaps.is_subset(sheet.entries.filled()) {
        doubts.givens |= gaps;
        doubts.entries -= gaps;
    }
    // A crumb or a glint on the one cell that would complete the pattern may hide a given.
    if gaps.len() == 1 {
        doubts.givens |= gaps - cells.unmarked;
    }
    if cells.is_washed_out() && sheet.rules.is_classic() {
        doubts.givens |= washed_out::doubts(rules, cells, &sheet, settled.is_proper);
    }
    // Other kinds seldom have such a pattern, and their lines and tints can make a given look odd.
    let is_barely_used =
        sheet.entries.filled().len() <= LONE_ENTRIES && sheet.noted_cells().is_empty();
    if is_barely_used && !sheet.rules.is_classic() {
        doubts.givens |= sheet.entries.filled();
    }
    doubts.entries -= doubts.givens;
    sheet.doubts = Some(doubts);
    sheet
}

/// The cells that may be hidden, or hold what no sudoku does.
fn odd(cells: &Cells) -> CellSet {
    cells.matching(|reading| 1.0 - reading.chance_of(Content::Ordinary) > MAX_ODDNESS)
}

/// Adds the player's entries and notes. What is in the `odd` cells is not taken for notes.
fn add_play(
    rules: &Searcher,
    sheet: &mut Sheet,
    doubts: &mut Doubts,
    cells: &Cells,
    roles: &Roles,
    odd: CellSet,
) {
    let (givens, free) = (sheet.givens, sheet.rules.cells() - sheet.givens.filled());
    let solution = LazyCell::new(|| solutions::solution_under(rules, &givens));
    // The cells that a player has plainly written in.
    let mut played = CellSet::EMPTY;
    for cell in free {
        let right = || solution.and_then(|solution| solution.get(cell));
        let entry = player::entry(cells, cell, roles.entry[cell], free, right);
        sheet.entries.set(cell, entry.value);
        if entry.is_doubtful {
            doubts.entries.insert(cell);
        } else if entry.value.is_some() {
            played.insert(cell);
        }
    }
    for cell in free - sheet.entries.filled() - odd {
        let Some(notes) = player::notes(&cells.readings[cell]) else { continue };
        sheet.notes[cell] = notes.value;
        if notes.is_doubtful { &mut doubts.notes } else { &mut played }.insert(cell);
    }
    if played.is_empty() {
        // With no player about, what may be a digit may be a given.
        doubts.givens |= doubts.entries;
    }
}

fn flaws(cells: &Cells, uncertain: CellSet) -> Vec<Flaw> {
    let usual = median(cells.paper.map(f32::from)).unwrap_or_default();
    let shines = |cell: Cell| {
        f32::from(cells.paper[cell])
            > (usual * GLARE_RATIO).min(usual.max(BRIGHT_PAPER) + GLARE_STEP)
    };
    let glaring = uncertain.iter().filter(|&cell| shines(cell)).count();
    let blur = !uncertain.is_empty() && cells.sharpness < BLURRED;
    let glare = 2 * glaring > uncertain.len();
    [(blur, Flaw::Blur), (glare, Flaw::Glare)].into_iter().filter(|f| f.0).map(|f| f.1).collect()
}
