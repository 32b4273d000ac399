//! How hard a puzzle is, and what it takes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{Path, Solver, Watch, unwatched};
use crate::board::{Grid, Position, Rules};
use crate::logic::find::Purpose;
use crate::logic::{Difficulty, Ladder, Rating, Step, Technique};
use crate::search::{Outcome, Searcher};

/// The difficulty of a puzzle, and the techniques that its solve uses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of the hardest step, when only Sudoku Explainer's techniques are used.
    /// Where a guess was needed, it counts the logic before the guess alone.
    pub rating: Rating,
    /// The class of that rating.
    pub difficulty: Difficulty,
    /// The techniques of the path that [`Ladder::solve`] shows, easiest first, each with
    /// the number of its steps.
    pub techniques: Vec<(Technique, usize)>,
    /// The hardest step of that path, before any guess. It has more techniques to choose from,
    /// so its rating may differ from the puzzle's. `None` if there is no such step.
    pub hardest: Option<Hardest>,
    /// How many guesses that path has.
    pub guesses: usize,
    /// Whether the watch cut the reasoning short, so that the rating is only a lower bound.
    pub stopped: bool,
}

/// The hardest of some steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hardest {
    /// Its technique.
    pub technique: Technique,
    /// Its own rating.
    pub rating: Rating,
}

impl From<&Step> for Hardest {
    fn from(step: &Step) -> Self {
        Self { technique: step.technique(), rating: step.rating() }
    }
}

impl Path {
    /// The first of the hardest steps before any guess.
    pub(crate) fn hardest(&self) -> Option<Hardest> {
        let logic = self.steps().iter().take_while(|step| step.guess().is_none());
        logic.min_by_key(|step| Reverse(step.rating())).map(Hardest::from)
    }
}

/// Grades a puzzle. `None` unless it has exactly one solution.
pub fn grade(givens: &Grid) -> Option<Grade> {
    grade_watched(givens, &Ladder::default(), &mut unwatched)
}

/// Like [`grade`], under a watch. `ladder` limits the techniques listed, but not the rating,
/// which would no longer compare with others.
pub fn grade_watched(givens: &Grid, ladder: &Ladder, watch: Watch<'_>) -> Option<Grade> {
    grade_under(&Rules::CLASSIC, givens, ladder, watch)
}

/// Like [`grade_watched`], for a puzzle of any kind. Sudoku Explainer rates only classic ones, so
/// for the others the scale is our own extension of it.
pub fn grade_under(
    rules: &Rules,
    givens: &Grid,
    ladder: &Ladder,
    watch: Watch<'_>,
) -> Option<Grade> {
    let solution = Searcher::new(rules).solve(givens).unique()?;
    grade_of_sound(&Position::under(rules, givens), solution, ladder, watch)
}

/// Like [`grade_under`], for a puzzle whose only `solution` has been found already.
pub(crate) fn grade_of_sound(
    start: &Position,
    solution: Grid,
    ladder: &Ladder,
    watch: Watch<'_>,
) -> Option<Grade> {
    let (rating, was_stopped) = rating_of(start, solution, watch);
    let path = ladder.solve_knowing(start, Some(Outcome::Unique(solution)), watch)?;
    let mut counts = BTreeMap::new();
    for technique in path.steps().iter().map(Step::technique) {
        *counts.entry((technique.rating(), technique)).or_default() += 1;
    }
    Some(Grade {
        rating,
        difficulty: rating.difficulty(),
        techniques: counts.into_iter().map(|((_, technique), count)| (technique, count)).collect(),
        hardest: path.hardest(),
        guesses: path.guesses(),
        stopped: was_stopped || path.was_stopped(),
    })
}

/// The rating alone, which is quicker than [`grade`]. `None` unless there is exactly one solution.
pub fn rate(givens: &Grid) -> Option<Rating> {
    rate_under(&Rules::CLASSIC, givens)
}

/// Like [`rate`], for a puzzle of any kind.
pub fn rate_under(rules: &Rules, givens: &Grid) -> Option<Rating> {
    let solution = Searcher::new(rules).solve(givens).unique()?;
    Some(rating_of(&Position::under(rules, givens), solution, &mut unwatched).0)
}

/// The rating, and whether the watch cut its search short.
fn rating_of(start: &Position, solution: Grid, watch: Watch<'_>) -> (Rating, bool) {
    let (ladder, outcome) = (Ladder::default(), Some(Outcome::Unique(solution)));
    let mut solver = Solver { outcome, ..Solver::new(&ladder, Purpose::Rating, watch) };
    (solver.rate(start.clone()).0, solver.stopped)
}
