//! The rules of the game as a check on the reading of the givens.
//!
//! A printed puzzle has one solution. That can expose a misreading but cannot prove a
//! reading: a spare given can be missed, or a right entry taken for print, and leave it so.

use super::solutions::{is_proper, may_be_proper, status_under};
use crate::board::{Cell, CellSet, Correction, Digit, Grid, MIN_GIVENS};
use crate::recognize::statistics::likeliest;
use crate::search::{self, Searcher, Status};

/// For each cell, the probability of no given, and of each digit as a given.
pub(super) type Chances = [[f32; 10]; 81];

/// How much less likely than the likeliest a corrected reading may be, as a logarithm. Puzzles
/// with no solution are hardly ever printed, but homemade ones with several are common.
const MARGIN_IF_NONE: f32 = 7.0;
const MARGIN_IF_SEVERAL: f32 = 4.5;
/// Past this many changes, some reading or other has one solution by luck.
const MAX_CORRECTIONS: usize = 3;
/// The changes that are tried in combination: 298 readings at most.
const MAX_CHANGES: usize = 12;
/// The general search is slower, so under other rules only this many of them are.
const MAX_GENERAL_READINGS: usize = 16;
/// A misread digit clashes with three others at most, and mostly with one or two.
const MAX_CLASHES: usize = 6;

/// A cell is in doubt if another reading of it, which is also a proper puzzle, is this likely.
const MAX_RIVAL: f32 = 0.02;
/// The same, if the cell is all that keeps the pattern of the givens from being symmetric.
const MAX_RIVAL_IF_ASYMMETRIC: f32 = 0.000_1;
/// The same, if a given in this blank cell would be all that spoils a symmetric pattern.
const MAX_RIVAL_IF_SYMMETRIC: f32 = 0.1;
/// And whatever the rules say, if all its other readings together are this likely.
const MAX_DOUBT: f32 = 0.15;
/// The same, where the reading is no proper puzzle and so is suspect already.
const MAX_DOUBT_IF_IMPROPER: f32 = 0.002;
/// How many of the givens that cannot stand together the user is asked to look at.
const SUSPECTS: usize = 4;
/// A pattern is nearly symmetric if no more than this many cells differ from their opposites,
/// which is three pairs; and its gaps are suspect if there are no more than this many. Set by
/// trial.
const MAX_ASYMMETRY: usize = 6;
const MAX_GAPS: usize = 4;

/// The likeliest reading that the rules allow.
pub(super) struct SettledGivens {
    pub givens: Grid,
    pub corrections: Vec<Correction>,
    pub doubtful: CellSet,
    /// Whether it has exactly one solution.
    pub is_proper: bool,
}

#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    to: u8,
    cost: f32,
}

/// Settles the givens. Those in `open` may be corrected. `blank` cells seem to hold nobody's digit.
pub(super) fn settle(
    rules: &Searcher,
    chances: &Chances,
    open: CellSet,
    blank: CellSet,
) -> SettledGivens {
    let read = Grid::from_values(chances.map(|cell| likeliest(&cell) as u8));
    let (givens, status) = match status_under(rules, &read) {
        Status::Unique => (read, Status::Unique),
        status => corrected(rules, &read, chances, open, status)
            .map_or((read, status), |givens| (givens, Status::Unique)),
    };
    let changed = read.differences(&givens);
    let correction =
        |cell| Correction { cell, from: read.values()[cell], to: givens.values()[cell] };
    let doubtful = match status {
        Status::Unique => {
            Cell::all().filter(|&cell| has_rival(rules, &givens, chances, cell, blank)).collect()
        }
        Status::Multiple => unclear_cells(&givens, chances),
        Status::None => unclear_cells(&givens, chances) | suspects(rules, &givens, chances),
    };
    SettledGivens {
        givens,
        corrections: changed.iter().map(correction).collect(),
        doubtful: doubtful | changed,
        is_proper: status == Status::Unique,
    }
}

/// The likeliest reading within the margin that has one solution.
fn corrected(
    rules: &Searcher,
    read: &Grid,
    chances: &Chances,
    open: CellSet,
    fault: Status,
) -> Option<Grid> {
    if rules.rules().clashes(read).len() > MAX_CLASHES {
        return None;
    }
    let margin = if fault == Status::None { MARGIN_IF_NONE } else { MARGIN_IF_SEVERAL };
    let mut changes: Vec<Change> =
        open.iter().flat_map(|cell| changes_to(read, chances, cell)).collect();
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));

    let mut readings = vec![(0.0, *read)];
    for change in changes.iter().take(MAX_CHANGES) {
        for n in 0..readings.len() {
            let (cost, grid) = readings[n];
            let changed = grid.differences(read);
            let has_room = changed.len() < MAX_CORRECTIONS && !changed.contains(change.cell);
            if has_room && cost + change.cost <= margin {
                readings.push((cost + change.cost, change.applied_to(grid)));
            }
        }
    }
    readings.sort_by(|a, b| a.0.total_cmp(&b.0));
    if !rules.rules().is_classic() {
        readings.truncate(MAX_GENERAL_READINGS);
    }
    readings.into_iter().map(|(_, grid)| grid).find(|grid| is_proper(rules, grid))
}

fn changes_to(givens: &Grid, chances: &Chances, cell: Cell) -> impl Iterator<Item = Change> {
    let (own, chances) = (givens.values()[cell], chances[cell]);
    let cost = move |to: u8| (chances[usize::from(own)] / chances[usize::from(to)]).ln();
    (0..10).filter(move |&to| to != own).map(move |to| Change { cell, to, cost: cost(to) })
}

impl Change {
    fn applied_to(self, mut givens: Grid) -> Grid {
        givens.set(self.cell, Digit::new(self.to));
        givens
    }
}

fn doubt(givens: &Grid, chances: &Chances, cell: Cell) -> f32 {
    1.0 - chances[cell][usize::from(givens.values()[cell])]
}

/// The cell across the middle of the grid.
pub(super) fn opposite(cell: Cell) -> Cell {
    Cell::from_index(80 - cell.index())
}

/// The cells that differ from their opposites.
pub(super) fn asymmetry(cells: CellSet) -> CellSet {
    cells ^ cells.iter().map(opposite).collect()
}

/// Whether the givens look the same upside down, as most setters' do, but for this cell and at
/// most two others.
fn breaks_symmetry(givens: &Grid, cell: Cell) -> bool {
    let odd = asymmetry(givens.filled());
    givens.filled().len() >= MIN_GIVENS && odd.contains(cell) && odd.len() <= MAX_ASYMMETRY
}

/// Whether the givens look the same upside down, and would not with one more in this cell.
fn would_spoil_symmetry(givens: &Grid, cell: Cell) -> bool {
    let filled = givens.filled();
    let is_patterned = filled.len() >= MIN_GIVENS && asymmetry(filled).is_empty();
    is_patterned && !asymmetry(filled.with(cell)).is_empty()
}

/// The few cells that would make the pattern of the givens symmetric, if there are only a few.
/// What seems to be the player's in one of them may well be damaged print.
pub(super) fn gaps_in_symmetry(givens: &Grid) -> CellSet {
    let filled = givens.filled();
    let gaps = asymmetry(filled) - filled;
    if gaps.len() <= MAX_GAPS && filled.len() >= MIN_GIVENS { gaps } else { CellSet::EMPTY }
}

/// The other readings of a cell that are too likely to pass over. `blank` cells seem to hold
/// nobody's digit.
fn rivals(givens: &Grid, chances: &Chances, cell: Cell, blank: CellSet) -> Vec<Change> {
    let limit = if breaks_symmetry(givens, cell) {
        MAX_RIVAL_IF_ASYMMETRIC
    } else if blank.contains(cell) && would_spoil_symmetry(givens, cell) {
        MAX_RIVAL_IF_SYMMETRIC
    } else {
        MAX_RIVAL
    };
    let is_likely = |change: &Change| chances[cell][usize::from(change.to)] > limit;
    changes_to(givens, chances, cell).filter(is_likely).collect()
}

/// Whether the cell is unclear, or has another likely reading that also makes a proper puzzle.
fn has_rival(
    rules: &Searcher,
    givens: &Grid,
    chances: &Chances,
    cell: Cell,
    blank: CellSet,
) -> bool {
    let is_allowed = |change: &Change| may_be_proper(rules, &change.applied_to(*givens));
    doubt(givens, chances, cell) > MAX_DOUBT
        || rivals(givens, chances, cell, blank).iter().any(is_allowed)
}

/// The givens that would need no second look if the puzzle were proper.
pub(super) fn legible(givens: &Grid, chances: &Chances) -> CellSet {
    let is_legible = |&cell: &Cell| {
        doubt(givens, chances, cell) <= MAX_DOUBT
            && rivals(givens, chances, cell, CellSet::EMPTY).is_empty()
    };
    givens.filled().iter().filter(is_legible).collect()
}

/// The cells to ask about when the reading is no proper puzzle.
fn unclear_cells(givens: &Grid, chances: &Chances) -> CellSet {
    Cell::all().filter(|&cell| doubt(givens, chances, cell) > MAX_DOUBT_IF_IMPROPER).collect()
}

/// The least clear of the givens that cannot stand together. However clear they look, a
/// misreading is about as likely as a misprint, and only the user can tell which it is.
fn suspects(rules: &Searcher, givens: &Grid, chances: &Chances) -> CellSet {
    // Under other rules the fault may be in those, so only digits that plainly clash are suspect.
    let conflict = match rules.rules() {
        rules if rules.is_classic() => search::conflict(givens).map_or(CellSet::EMPTY, |c| c.cells),
        rules => rules.clashes(givens).iter().flat_map(|clash| clash.cells).collect(),
    };
    let mut cells: Vec<Cell> = conflict.iter().collect();
    cells.sort_by(|&a, &b| doubt(givens, chances, b).total_cmp(&doubt(givens, chances, a)));
    cells.into_iter().take(SUSPECTS).collect()
}
