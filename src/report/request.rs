//! What the user asks, and what they say about the page.

use crate::board::{Cell, CellSet, Fix, Grid, Kind, RuleDoubt, RuleFix, Sheet, SizedGrid};
use crate::coach::{CheckOptions, HintOptions};
use crate::logic::Ladder;
use crate::recognize::{ReadOptions, is_proper_under};
use crate::vision::Point;
use crate::wording::Message;
use crate::{Error, Lang, Stop};

/// A question about a puzzle. The default asks for its solution, in English.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// What to find out.
    pub task: Task,
    /// The techniques that the reasoning may use.
    pub ladder: Ladder,
    /// The language of the answer.
    pub lang: Lang,
    /// The puzzle, where the photo cannot tell it from the player's entries.
    pub givens: Option<Grid>,
    /// The player's digits, in place of any on the page. The givens may be among them.
    pub entries: Option<Grid>,
    /// The sizes of the texts that `givens` and `entries` were typed as, which must be the puzzle's.
    pub(crate) typed_sizes: Vec<usize>,
    /// The user's word on the rules, in place of those that were read.
    pub rules: Option<Kind>,
    /// Cells that the user has confirmed or corrected.
    pub fixes: Vec<Fix>,
    /// Sums and walls that the user has confirmed or corrected.
    pub rule_fixes: Vec<RuleFix>,
    /// Whether a photo may show a killer, jigsaw, diagonal, windoku or small puzzle. If not, and
    /// no `rules` are given, those are refused by name.
    pub other_kinds: bool,
    /// Where the grid is in a photo, clockwise from the corner of r1c1.
    pub corners: Option<[Point; 4]>,
    /// Which grid of a photo, counted from 0 in reading order. By default the main one.
    pub grid: Option<usize>,
    /// Whether the work may be shared with a second thread. The answer is the same.
    pub parallel: bool,
    /// When to give up.
    pub stop: Stop,
}

/// What to find out about a puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Task {
    /// Only what is on the page.
    Read,
    /// The solution, and as much of the reasoning as is asked for.
    Solve(Shown),
    /// A verdict on the player's entries.
    Check(CheckOptions),
    /// The next step from the player's position.
    Hint(HintOptions),
    /// A solve; but a check if the player has started, so as not to spoil the puzzle.
    SolveOrCheck(Shown),
    /// How hard the puzzle is, and the techniques that it takes.
    Grade,
    /// The number of solutions, up to this limit.
    Count(u64),
    /// What a setter should remove or add to leave one solution, or can do without.
    Design,
}

/// How much of a solve to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shown {
    /// The solution by brute force, which is the quickest. No reasoning is looked for.
    Digits,
    /// The solution, and which of its digits took a guess.
    #[default]
    Solution,
    /// The solution, and every step to it.
    Steps,
    /// One step, counted from 0.
    Step(usize),
}

impl Shown {
    pub(crate) const fn has_steps(self) -> bool {
        matches!(self, Self::Steps | Self::Step(_))
    }
}

impl Default for Task {
    fn default() -> Self {
        Self::Solve(Shown::default())
    }
}

impl Request {
    /// A request for `task`, with nothing said about the page.
    pub fn new(task: Task) -> Self {
        Self { task, ..Self::default() }
    }

    /// This request, with the `givens` and the `entries` that the user has typed.
    pub(crate) fn with_typed(self, givens: Option<SizedGrid>, entries: Option<SizedGrid>) -> Self {
        let typed_sizes = givens.iter().chain(&entries).map(|typed| typed.size).collect();
        let [givens, entries] = [givens, entries].map(|typed| Some(typed?.grid));
        Self { givens, entries, typed_sizes, ..self }
    }

    /// Whether it names one grid of a photo, or says what stands in one.
    pub(crate) fn is_about_one_grid(&self) -> bool {
        let is_typed = self.givens.or(self.entries).is_some() || self.rules.is_some();
        self.grid.is_some() || is_typed || !self.fixes.is_empty() || !self.rule_fixes.is_empty()
    }

    /// What [`recognize::read`](crate::recognize::read) needs to know of this request.
    pub(crate) fn read_options(&self) -> ReadOptions {
        ReadOptions {
            corners: self.corners,
            grid: self.grid,
            fixes: self.fixes.clone(),
            rule_fixes: self.rule_fixes.clone(),
            other_kinds: self.other_kinds,
            rules: self.rules,
            parallel: self.parallel,
        }
    }

    /// Puts the user's word in place of what was read.
    pub(crate) fn amend(&self, sheet: &mut Sheet) -> Result<(), Error> {
        if let Some(kind) = self.rules {
            sheet.set_kind(kind)?;
        }
        self.rule_fixes.iter().try_for_each(|&fix| sheet.apply_to_rules(fix))?;
        for &size in &self.typed_sizes {
            SizedGrid { grid: Grid::EMPTY, size }.under(&sheet.rules)?;
        }
        if let Some(givens) = self.givens {
            sheet.set_givens(givens);
        }
        if let Some(entries) = &self.entries {
            set_entries(sheet, entries)?;
        }
        self.fixes.iter().for_each(|&fix| sheet.apply(fix));
        SizedGrid::from(sheet.digits()).under(&sheet.rules)?;
        // That doubt was raised only for want of a single solution.
        if let Some(doubts) = &mut sheet.doubts {
            let is_proper = || is_proper_under(&sheet.rules, &sheet.givens);
            doubts.rules.retain(|&doubt| doubt != RuleDoubt::Incomplete || !is_proper());
        }
        Ok(())
    }
}

fn set_entries(sheet: &mut Sheet, entries: &Grid) -> Result<(), Error> {
    let overwrites = |cell: Cell| {
        let (given, entry) = (sheet.givens.get(cell)?, entries.get(cell)?);
        let message = || Message::new("report-entry-on-given").with("cell", cell);
        (given != entry).then(|| message().with("given", given).with("entry", entry))
    };
    if let Some(message) = Cell::all().find_map(overwrites) {
        let help = Message::new("report-entry-on-given-help");
        return Err(Error::new("bad-entries", message).with_help(help));
    }
    sheet.entries = entries.only(!sheet.givens.filled());
    for cell in sheet.entries.filled() {
        sheet.rub_out_notes(cell);
    }
    if let Some(doubts) = &mut sheet.doubts {
        doubts.entries = CellSet::EMPTY;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Doubts, Rules};

    #[test]
    fn a_correction_that_leaves_one_solution_ends_the_doubt_about_missing_rules() {
        let rules = Rules::of_size(4).unwrap();
        let doubts = Some(Doubts { rules: vec![RuleDoubt::Incomplete], ..Doubts::default() });
        let open = Sheet::under(&rules, rules.parse_grid("0034341200434321").unwrap());
        for (fix, is_sure) in [("r4c4=1", false), ("r1c1=1", true)] {
            let mut sheet = Sheet { doubts: doubts.clone(), ..open.clone() };
            let request = Request { fixes: vec![fix.parse().unwrap()], ..Request::default() };
            request.amend(&mut sheet).unwrap();
            assert_eq!(sheet.is_sure(), is_sure, "{fix}");
        }
    }
}
