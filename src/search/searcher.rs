//! The questions that brute force answers, under any rules.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use super::engine::Cells;
use super::general::{self, Model};
use super::{Candidates, Count, GoOn, Outcome, candidates_of, search, stop_if};
use crate::board::{Cell, DigitSet, Grid, Rules};
use crate::wording::Message;
use crate::{Error, Stop};

/// Solutions between two reports of progress: a few milliseconds' worth.
pub(super) const PROGRESS_INTERVAL: u64 = 1 << 14;

/// Searches puzzles of one kind. By default, classic ones.
///
/// ```
/// use gridlens::board::Rules;
/// use gridlens::search::Searcher;
///
/// let rules = Rules::of_size(4)?;
/// let empty = rules.parse_grid("................")?;
/// assert_eq!(Searcher::new(&rules).count(&empty, 1_000).count, 288);
/// # Ok::<(), gridlens::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Searcher {
    rules: Rules,
    /// `None` for the classic rules, which have an engine of their own.
    model: Option<Box<Model>>,
    stop: Stop,
    gave_up: AtomicBool,
}

/// What the cells may hold at the start.
#[derive(Clone, Copy)]
enum Start<'a> {
    Givens(&'a Grid),
    Within(&'a Candidates),
}

/// A solution as its engine has it. Counting is quicker if no grid is made of it.
enum Found<'a> {
    Classic(&'a Cells),
    General(&'a Grid),
}

impl Found<'_> {
    fn grid(&self) -> Grid {
        match self {
            Self::Classic(cells) => cells.grid(),
            Self::General(grid) => **grid,
        }
    }
}

impl Searcher {
    /// A searcher of puzzles under `rules`. Making one takes as long as an easy search, so keep it.
    pub fn new(rules: &Rules) -> Self {
        let model = (!rules.is_classic()).then(|| Box::new(Model::new(rules)));
        Self { rules: rules.clone(), model, ..Self::default() }
    }

    /// This searcher, giving up when `stop` is due during a long search. From then on its answers
    /// mean nothing, so ask [`Searcher::finished`] before any is given out.
    pub(crate) fn until(self, stop: &Stop) -> Self {
        Self { stop: stop.clone(), ..self }
    }

    /// A searcher under other rules, with the same stop.
    pub(crate) fn under(&self, rules: &Rules) -> Self {
        Self::new(rules).until(&self.stop)
    }

    /// An error if any search so far was given up.
    pub(crate) fn finished(&self) -> Result<(), Error> {
        if !self.gave_up.load(Ordering::Relaxed) {
            return Ok(());
        }
        Err(Error::new("timed-out", Message::new("kinds-timed-out"))
            .with_help(Message::new("kinds-timed-out-help")))
    }

    /// The rules that it follows.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Solves a puzzle, and proves whether the solution is the only one.
    pub fn solve(&self, givens: &Grid) -> Outcome {
        self.outcome(Start::Givens(givens), 2, &mut go_on).unwrap_or(Outcome::None)
    }

    /// A solution that has these digits, with no proof that it is alone.
    pub(crate) fn first(&self, digits: &Grid) -> Option<Grid> {
        self.first_within(&candidates_of(digits))
    }

    /// A solution in which each cell takes one of its candidates.
    pub(crate) fn first_within(&self, candidates: &Candidates) -> Option<Grid> {
        self.find(candidates, 1, &mut go_on)?.any()
    }

    /// Looks for `wanted` solutions, one or two, in which each cell takes one of its candidates.
    /// If one is wanted, it is not proved unique. `None` if `go_on` broke first.
    pub(crate) fn find(
        &self,
        candidates: &Candidates,
        wanted: u8,
        go_on: GoOn<'_>,
    ) -> Option<Outcome> {
        self.outcome(Start::Within(candidates), wanted, go_on)
    }

    fn outcome(&self, start: Start<'_>, wanted: u8, go_on: GoOn<'_>) -> Option<Outcome> {
        let (mut outcome, mut count) = (Outcome::None, 0);
        let flow = self.run(start, go_on, |found| {
            outcome = match outcome {
                Outcome::Unique(first) => Outcome::Multiple([first, found.grid()]),
                _ => Outcome::Unique(found.grid()),
            };
            count += 1;
            stop_if(count == wanted)
        });
        (flow.is_continue() || count == wanted).then_some(outcome)
    }

    /// Counts the solutions, up to `limit`.
    pub fn count(&self, givens: &Grid, limit: u64) -> Count {
        self.count_with_progress(givens, limit, |_| ControlFlow::Continue(()))
    }

    /// Like [`Searcher::count`], telling `progress` the number so far every few milliseconds.
    /// It may cancel the search, which leaves the count incomplete.
    pub(crate) fn count_with_progress(
        &self,
        givens: &Grid,
        limit: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Count {
        let mut count = 0;
        let flow = self.run(Start::Givens(givens), &mut go_on, |_| {
            stop_if(count == limit)?;
            if count > 0 && count % PROGRESS_INTERVAL == 0 {
                self.heed()?;
                progress(count)?;
            }
            count += 1;
            ControlFlow::Continue(())
        });
        Count { count, complete: flow.is_continue() }
    }

    /// Hands up to `limit` solutions to `visit` until it breaks, in constant memory, and counts
    /// them. The order is the same on every run and every processor.
    pub fn list(
        &self,
        givens: &Grid,
        limit: u64,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Count {
        let mut count = 0;
        let flow = self.run(Start::Givens(givens), &mut go_on, |found| {
            stop_if(count == limit)?;
            count += 1;
            if count % PROGRESS_INTERVAL == 0 {
                self.heed()?;
            }
            visit(&found.grid())
        });
        Count { count, complete: flow.is_continue() }
    }

    /// The digits that each cell takes over all the solutions, however many there are.
    ///
    /// A cell with several is still open. With no solution, every set is empty.
    pub fn possibilities(&self, givens: &Grid) -> [DigitSet; 81] {
        let mut seen = [DigitSet::EMPTY; 81];
        let mut candidates = candidates_of(givens);
        for cell in Cell::all().filter(|&cell| self.rules.cells().contains(cell)) {
            loop {
                let mut unseen = candidates;
                unseen[cell] -= seen[cell];
                let Some(solution) = self.first_within(&unseen) else { break };
                solution.digits().for_each(|(cell, digit)| seen[cell].insert(digit));
            }
            candidates[cell] = seen[cell];
        }
        seen
    }

    fn heed(&self) -> ControlFlow<()> {
        let flow = self.stop.flow();
        self.gave_up.fetch_or(flow.is_break(), Ordering::Relaxed);
        flow
    }

    #[inline]
    fn run(
        &self,
        start: Start<'_>,
        go_on: GoOn<'_>,
        mut visit: impl FnMut(Found<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(model) = &self.model else {
            let cells = match start {
                Start::Givens(givens) => Cells::of_givens(givens),
                Start::Within(candidates) => Cells::of_candidates(candidates),
            };
            return search(&cells, &mut |cells| visit(Found::Classic(cells)));
        };
        stop_if(self.gave_up.load(Ordering::Relaxed))?;
        let candidates = match start {
            Start::Givens(givens) => &candidates_of(givens),
            Start::Within(candidates) => candidates,
        };
        let mut go_on = || {
            self.heed()?;
            go_on()
        };
        general::search(model, candidates, &mut go_on, &mut |grid| visit(Found::General(grid)))
    }
}

fn go_on() -> ControlFlow<()> {
    ControlFlow::Continue(())
}
