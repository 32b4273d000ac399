//! The verdict on a player's entries, cut down to what was asked for.

use serde::{Deserialize, Serialize};

use super::causes::{self, Family};
use super::judge::Judgement;
use super::notes::{CornerMarks, Note, NoteMeanings};
use super::{CheckOptions, Reveal, Turns, Why};
use crate::board::{Candidate, Cell, CellSet, Clash, Digit, DigitSet, Grid, House, Rules, Sheet};
use crate::logic::{Watch, unwatched};
use crate::search::{Outcome, Searcher, Status};

/// A check in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every entry is right.
    Right,
    /// Some entry, read with confidence, is wrong.
    Mistakes,
    /// No mistake was found, but not everything could be judged.
    Unsure,
}

/// What the digits were judged by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// The puzzle's solution, or all of them if it has several.
    Solution,
    /// The rules alone, since the givens cannot be told from the entries.
    Rules,
    /// Nothing: the givens must be confirmed first.
    Unconfirmed,
    /// Nothing: the puzzle has no solution.
    Unsolvable,
}

/// What a check found, as far as it was asked to tell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Check {
    /// What was asked.
    pub options: CheckOptions,
    /// The verdict.
    pub verdict: Verdict,
    /// What it rests on.
    pub basis: Basis,
    /// How many solutions the givens have.
    pub status: Status,
    /// How many digits were judged.
    pub checked: usize,
    /// How many cells hold no digit.
    pub empty: usize,
    /// The cells that were left out until the user confirms their reading.
    pub to_confirm: CellSet,
    /// How many digits are wrong. By [`Basis::Rules`], at least this many.
    pub mistake_count: usize,
    /// The boxes or regions that hold them. Empty below [`Reveal::Region`].
    pub regions: Vec<House>,
    /// The wrong entries, in reading order. Empty below [`Reveal::Cells`].
    pub mistakes: Vec<Mistake>,
    /// Equal digits that see each other. Empty below [`Reveal::Cells`].
    pub clashes: Vec<Clash>,
    /// The cages that cannot add up with the digits in them. Empty below [`Reveal::Cells`].
    pub broken_cages: Vec<House>,
    /// The lists of notes that leave out the right digit. Empty without [`CheckOptions::why`].
    pub lost_notes: Vec<LostNote>,
    /// Likewise, the corner marks that leave out their digit's right place.
    pub(crate) wrong_marks: Vec<CornerMarks>,
    /// The first of several mistakes, if the game's history tells.
    pub(crate) written_first: Option<Cell>,
}

/// A wrong entry.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Where.
    pub cell: Cell,
    /// What the player wrote.
    pub entry: Digit,
    /// The first cause from which it follows by singles. `None` if it is one itself.
    pub follows_from: Option<Cell>,
    /// Whether it may be the first cause after all, since the others follow from it too.
    pub could_be_first: bool,
    /// If it fits one of several solutions, the entries that no solution shares with it.
    pub rivals: CellSet,
    /// What belongs there: one digit, if the solution is unique. Empty below [`Reveal::Digits`].
    pub belongs: DigitSet,
    /// What rules it out. `None` without [`CheckOptions::why`].
    pub why: Option<Why>,
}

/// A cell whose pencil marks leave out its right digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LostNote {
    /// Where.
    pub cell: Cell,
    /// What belongs there. Empty below [`Reveal::Digits`].
    pub belongs: DigitSet,
}

/// Judges the entries on a sheet.
pub fn check(sheet: &Sheet, options: CheckOptions) -> Check {
    check_watched(&Searcher::new(&sheet.rules), sheet, options, &mut unwatched)
}

/// Like [`check`]. Once the watch breaks, long reasoning is left out.
pub(crate) fn check_watched(
    searcher: &Searcher,
    sheet: &Sheet,
    options: CheckOptions,
    watch: Watch<'_>,
) -> Check {
    assess(searcher, sheet, options, watch).0
}

/// A check, and the uncut judgement behind it, if the sheet allows one.
pub(super) fn assess(
    searcher: &Searcher,
    sheet: &Sheet,
    options: CheckOptions,
    watch: Watch<'_>,
) -> (Check, Option<Judgement>) {
    let outcome = searcher.solve(&sheet.givens);
    let mut check = Check::unjudged(sheet, options, outcome.status());
    let legible = sheet.digits().only(!sheet.uncertain());
    let roles_unknown = sheet.doubts.as_ref().is_some_and(|doubts| doubts.roles_unknown);
    if roles_unknown && sheet.rule_doubts().is_empty() {
        let outcome = searcher.solve(&legible);
        check.by_rules(&sheet.rules, &legible, &outcome);
        return (
            check,
            Judgement::new(searcher, &legible, &outcome, &Grid::EMPTY).filter(|_| sheet.is_sure()),
        );
    }
    if !sheet.is_sure() && !is_settled_without_doubts(searcher, sheet) {
        return (check, None);
    }
    let entries = legible.only(!sheet.givens.filled());
    let Some(judgement) = Judgement::new(searcher, &sheet.givens, &outcome, &entries) else {
        check.basis = Basis::Unsolvable;
        check.note_clashes(&sheet.rules, &sheet.givens);
        return (check, None);
    };
    check.conclude(Basis::Solution, &entries, judgement.wrong.filled().len());
    check.locate(&sheet.rules, judgement.wrong.filled(), &legible);
    check.mistakes = check.shown(Reveal::Cells, || check.mistakes_in(searcher, &judgement, watch));
    if options.explains() {
        check.judge_notes(sheet, &judgement, watch);
    }
    (check, Some(judgement))
}

/// Whether the givens that are beyond doubt have one solution, which the doubtful ones fit.
/// Nothing is then judged by a doubtful cell: whatever it holds, the solution is the same.
fn is_settled_without_doubts(searcher: &Searcher, sheet: &Sheet) -> bool {
    let is_corrected = sheet.doubts.as_ref().is_some_and(|doubts| !doubts.corrections.is_empty());
    let solution = searcher.solve(&sheet.givens.only(!sheet.uncertain())).unique();
    !is_corrected
        && sheet.rule_doubts().is_empty()
        && solution.is_some_and(|grid| grid.only(sheet.givens.filled()) == sheet.givens)
}

impl Check {
    /// Whether the grid is full, and all of it right.
    pub fn is_finished(&self) -> bool {
        self.verdict == Verdict::Right && self.empty == 0
    }

    /// Whether something is known to be wrong: an entry, or the puzzle itself.
    pub fn is_bad(&self) -> bool {
        let givens_are_known = matches!(self.basis, Basis::Solution | Basis::Unsolvable);
        self.verdict == Verdict::Mistakes || (givens_are_known && self.status != Status::Unique)
    }

    /// The cells of [`Check::mistakes`].
    pub fn mistake_cells(&self) -> CellSet {
        self.mistakes.iter().map(|mistake| mistake.cell).collect()
    }

    fn unjudged(sheet: &Sheet, options: CheckOptions, status: Status) -> Self {
        Self {
            options,
            verdict: Verdict::Unsure,
            basis: Basis::Unconfirmed,
            status,
            checked: 0,
            empty: (sheet.rules.cells() - sheet.digits().filled()).len(),
            to_confirm: sheet.uncertain(),
            mistake_count: 0,
            regions: Vec::new(),
            mistakes: Vec::new(),
            clashes: Vec::new(),
            broken_cages: Vec::new(),
            lost_notes: Vec::new(),
            wrong_marks: Vec::new(),
            written_first: None,
        }
    }

    /// The one gate through which everything beyond the count passes.
    fn shown<T: Default>(&self, from: Reveal, secret: impl FnOnce() -> T) -> T {
        if self.options.reveal >= from { secret() } else { T::default() }
    }

    fn conclude(&mut self, basis: Basis, judged: &Grid, mistake_count: usize) {
        (self.basis, self.checked) = (basis, judged.filled().len());
        self.mistake_count = mistake_count;
        self.verdict = match mistake_count {
            0 if self.to_confirm.is_empty() => Verdict::Right,
            0 => Verdict::Unsure,
            _ => Verdict::Mistakes,
        };
    }

    fn locate(&mut self, rules: &Rules, suspects: CellSet, digits: &Grid) {
        self.regions = self.shown(Reveal::Region, || regions_of(rules, suspects));
        self.note_clashes(rules, digits);
    }

    fn note_clashes(&mut self, rules: &Rules, digits: &Grid) {
        self.clashes = self.shown(Reveal::Cells, || rules.clashes(digits));
        self.broken_cages = self.shown(Reveal::Cells, || rules.broken_cages(digits));
    }

    /// Digits that can be completed are right, whichever of them are the givens. If they cannot,
    /// each clash that shares no cell with another holds a mistake, and there is at least one.
    fn by_rules(&mut self, rules: &Rules, digits: &Grid, outcome: &Outcome) {
        let clashes = rules.clashes(digits);
        let pairs = clashes.iter().map(|clash| CellSet::from_iter(clash.cells));
        let apart =
            pairs.fold(
                CellSet::EMPTY,
                |apart, pair| {
                    if apart.intersects(pair) { apart } else { apart | pair }
                },
            );
        let at_least = (apart.len() / 2).max(usize::from(*outcome == Outcome::None));
        self.conclude(Basis::Rules, digits, at_least);
        self.locate(rules, clashes.iter().flat_map(|clash| clash.cells).collect(), digits);
    }

    fn judge_notes(&mut self, sheet: &Sheet, judgement: &Judgement, watch: Watch<'_>) {
        for note in NoteMeanings::of(sheet, &judgement.position(), watch).wrong(&judgement.possible)
        {
            match note {
                Note::List { cell, .. } => {
                    let belongs = self.shown(Reveal::Digits, || judgement.possible[cell]);
                    self.lost_notes.push(LostNote { cell, belongs });
                }
                Note::Corners(marks) => self.wrong_marks.push(marks),
            }
        }
        self.lost_notes.sort_by_key(|note| note.cell);
        self.lost_notes.dedup();
    }

    fn mistakes_in(
        &self,
        searcher: &Searcher,
        judgement: &Judgement,
        watch: Watch<'_>,
    ) -> Vec<Mistake> {
        let families = causes::families(judgement, &Turns::default());
        let position = judgement.position();
        let mistake = |(cell, entry)| {
            let family = families.iter().find(|family| family.followers.contains(cell));
            let why =
                || Why::find(&position, Candidate::new(cell, entry), self.options.unfold, watch);
            Mistake {
                cell,
                entry,
                follows_from: family.map(|&Family { first, .. }| first),
                could_be_first: family.is_some_and(|family| family.also_first.contains(cell)),
                rivals: judgement.rivals_of(searcher, cell),
                belongs: self.shown(Reveal::Digits, || judgement.possible[cell]),
                why: self.options.explains().then(why),
            }
        };
        judgement.wrong.digits().map(mistake).collect()
    }
}

pub(super) fn regions_of(rules: &Rules, cells: CellSet) -> Vec<House> {
    rules.regions().iter().copied().filter(|region| region.cells().intersects(cells)).collect()
}
