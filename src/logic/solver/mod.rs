//! Climbing the ladder: from a position to a step, to a digit, or to the solution.

mod choice;
pub(super) mod grade;
mod prune;
mod rating;
pub(super) mod refute;
pub(super) mod retrace;
mod shorten;
mod twins;
pub(super) mod way;

use std::ops::ControlFlow;

use self::prune::Wanted;
use super::find::{self, Purpose, Rung, Study, singles};
use super::{FailedGuess, Guess, Ladder, Rating, Step, Unit};
use crate::board::{Candidate, Cell, Digit, DigitSet, Grid, Position};
use crate::search::{self, Outcome, Searcher};

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The cells that hold a digit, of 81 in a grid of the usual size.
    pub filled: usize,
    /// The candidates that are left, which falls even while no digit is placed.
    pub candidates: usize,
}

/// Is told of progress many times a second during hard reasoning. Once it breaks, the
/// solver keeps to simple techniques and guesses, which ends at once.
pub type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// The steps from a position to a solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    steps: Vec<Step>,
    solution: Grid,
    stopped: bool,
}

impl Path {
    /// The steps, in order. Each holds the position before it.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The grid at the end.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// How many of the steps are guesses.
    pub fn guesses(&self) -> usize {
        self.steps.iter().filter(|step| step.guess().is_some()).count()
    }

    /// Whether the [`Watch`] cut the reasoning short.
    pub fn was_stopped(&self) -> bool {
        self.stopped
    }

    /// The indices of at most `count` steps that make the puzzle hard, in the order of the
    /// path: the highest rated of those that are not singles.
    pub fn key_steps(&self, count: usize) -> Vec<usize> {
        let mut keys: Vec<usize> =
            (0..self.steps.len()).filter(|&i| !self.steps[i].technique().is_single()).collect();
        keys.sort_by_key(|&i| std::cmp::Reverse(self.steps[i].rating()));
        keys.truncate(count);
        keys.sort_unstable();
        keys
    }
}

impl Ladder {
    /// Solves a classic puzzle, guessing where the ladder ends. `None` if it has no solution.
    pub fn solve(&self, givens: &Grid) -> Option<Path> {
        self.solve_from(&Position::new(givens), &mut unwatched)
    }

    /// Like [`Ladder::solve`], from any position of any kind of puzzle, and under a watch.
    pub fn solve_from(&self, position: &Position, watch: Watch<'_>) -> Option<Path> {
        self.solve_knowing(position, None, watch)
    }

    /// Like [`Ladder::solve_from`]. With the `outcome` of a search from `position`, it needs no
    /// search that the watch cannot cut short.
    pub(crate) fn solve_knowing(
        &self,
        position: &Position,
        outcome: Option<Outcome>,
        watch: Watch<'_>,
    ) -> Option<Path> {
        let witness = outcome.and_then(|outcome| outcome.any());
        let mut solver = Solver { outcome, witness, ..Solver::new(self, Purpose::Teaching, watch) };
        let mut path = solver.solve(position)?;
        if path.guesses() == 0 {
            tidy(&mut path.steps, self);
            solver.spare_twins(&mut path.steps);
        } else {
            prune::keep_placements(&mut path.steps);
        }
        Some(path)
    }

    /// The easiest step there is. It is never a guess.
    pub fn next_step(&self, position: &Position) -> Option<Step> {
        Solver::new(self, Purpose::Teaching, &mut unwatched).next_step(position)
    }
}

/// Drops the steps that a path with no guess can do without.
fn tidy(steps: &mut Vec<Step>, ladder: &Ladder) {
    prune::keep_placements(steps);
    if shorten::shorten(steps, ladder, Position::is_full) {
        prune::keep_placements(steps);
    }
}

/// The rating that `rate` gives, or `None` as soon as that is known to be above `limit`.
pub(crate) fn rate_up_to(start: &Position, limit: Rating) -> Option<Rating> {
    let (ladder, watch) = (Ladder::default(), &mut unwatched);
    let mut solver = Solver { top_rung: limit, ..Solver::new(&ladder, Purpose::Rating, watch) };
    let (rating, is_solved) = solver.rate(start.clone());
    is_solved.then_some(rating)
}

pub(crate) fn unwatched(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Steps up to here take microseconds. They need no watch, and no knowledge of whether the
/// puzzle is sound, so an easy puzzle never pays for a brute-force search.
const QUICK: Rating = Rating::from_tenths(44);

/// Where there are several solutions a guess must come, so forcing chains are wasted effort.
const WORTHWHILE_WITH_SEVERAL: Rating = Rating::from_tenths(70);

/// A wrong hypothesis in a sparse grid can take millions more to refute. Past this many in
/// all, no one will read on, so the solver looks ahead and tries only those that will stand.
const MOST_HYPOTHESES: usize = 1000;

/// The same in a killer, where each hypothesis takes many more steps, and slower ones.
const MOST_HYPOTHESES_WITH_CAGES: usize = 20;

/// One climb, and what it has learnt on the way.
struct Solver<'a> {
    ladder: &'a Ladder,
    purpose: Purpose,
    watch: Watch<'a>,
    /// Higher rungs are not tried. Unlike a ladder's limit, it changes no step below them.
    top_rung: Rating,
    /// No step is taken that has an effect of one of these.
    avoided: &'a [Step],
    /// The hardest step so far.
    hardest: Rating,
    stopped: bool,
    searcher: Option<Searcher>,
    outcome: Option<Outcome>,
    /// A solution to guess towards, once there is no time to look for others.
    witness: Option<Grid>,
    hypotheses: usize,
}

/// Why a line of play ended short of a solution. A line that was skipped, past
/// `MOST_HYPOTHESES`, has no reason to give.
struct DeadEnd {
    contradiction: Unit,
    failed: Vec<FailedGuess>,
}

impl<'a> Solver<'a> {
    pub fn new(ladder: &'a Ladder, purpose: Purpose, watch: Watch<'a>) -> Self {
        let top_rung = Rating::MAX;
        Self {
            ladder,
            purpose,
            watch,
            top_rung,
            avoided: &[],
            hardest: Rating::MIN,
            stopped: false,
            searcher: None,
            outcome: None,
            witness: None,
            hypotheses: 0,
        }
    }

    pub fn solve(&mut self, position: &Position) -> Option<Path> {
        let mut steps = Vec::with_capacity(position.empty_cells().len() + 16);
        let solution = self.play(position.clone(), 0, &mut steps).ok()?;
        Some(Path { steps, solution, stopped: self.stopped })
    }

    /// Plays on to a solution, under `level` hypotheses.
    fn play(
        &mut self,
        mut position: Position,
        level: usize,
        steps: &mut Vec<Step>,
    ) -> Result<Grid, Option<DeadEnd>> {
        // Under a hypothesis, the first contradiction is the one to tell.
        while !position.is_full() && (level == 0 || Unit::broken_in(&position).is_none()) {
            let Some(step) = self.leading_step(&position) else { break };
            step.apply(&mut position);
            steps.push(step);
        }
        let dead_end = |contradiction| Err(Some(DeadEnd { contradiction, failed: Vec::new() }));
        match (Unit::broken_in(&position), cell_to_guess(&position)) {
            (Some(unit), _) => dead_end(unit),
            (None, None) => Ok(*position.grid()),
            (None, Some(cell)) if self.outcome(&position, false) == Some(Outcome::None) => {
                dead_end(Unit::Cell(cell))
            }
            (None, Some(cell)) => self.guess(&position, cell, level + 1, steps),
        }
    }

    fn guess(
        &mut self,
        position: &Position,
        cell: Cell,
        level: usize,
        steps: &mut Vec<Step>,
    ) -> Result<Grid, Option<DeadEnd>> {
        let options = position.candidates(cell);
        let has_cages = !position.rules().cages().is_empty();
        let most = if has_cages { MOST_HYPOTHESES_WITH_CAGES } else { MOST_HYPOTHESES };
        let mut failed = Vec::new();
        for chosen in Unit::Cell(cell).open(position) {
            let mut after = position.clone();
            after.place(chosen);
            self.hypotheses += 1;
            if self.hypotheses > most && !self.has_solution(&after) {
                continue;
            }
            let mut sequel = Vec::new();
            match self.play(after, level, &mut sequel) {
                Ok(solution) => {
                    steps.push(Step::guessed(position, Guess { level, chosen, options, failed }));
                    steps.append(&mut sequel);
                    return Ok(solution);
                }
                Err(dead_end) => {
                    failed.extend(dead_end.map(|end| end.after(level, chosen, sequel)))
                }
            }
        }
        let all_told = failed.len() == options.len();
        Err(all_told.then_some(DeadEnd { contradiction: Unit::Cell(cell), failed }))
    }

    fn next_step(&mut self, position: &Position) -> Option<Step> {
        if let Some(single) = singles::easiest(position, self.ladder) {
            let step = Step::single(position, single);
            if !self.avoids(&step) {
                return Some(step);
            }
        }
        let study = Study::new(position);
        let (ladder, purpose) = (self.ladder, self.purpose);
        find::RUNGS.iter().filter(|rung| rung.serves(purpose, ladder)).find_map(|rung| {
            self.may_try(rung, position)
                .then(|| rung.first(&study, |step| self.may_take(step)))
                .flatten()
        })
    }

    fn may_take(&self, step: &Step) -> bool {
        self.ladder.allows(step.technique(), step.rating()) && !self.avoids(step)
    }

    fn avoids(&self, step: &Step) -> bool {
        let share =
            |these: &[Candidate], those: &[Candidate]| these.iter().any(|c| those.contains(c));
        self.avoided.iter().any(|other| {
            share(other.placements(), step.placements())
                || share(other.eliminations(), step.eliminations())
        })
    }

    fn may_try(&mut self, rung: &Rung, position: &Position) -> bool {
        if rung.rating > self.top_rung {
            return false;
        }
        if rung.rating <= QUICK {
            return true;
        }
        // A killer that needs one guess would spend seconds on chains under each of the next.
        if self.hypotheses > 0 && !position.rules().cages().is_empty() {
            return false;
        }
        if self.is_out_of_time(position) {
            return false;
        }
        match self.outcome(position, true) {
            Some(Outcome::Unique(_)) => true,
            Some(Outcome::Multiple(_)) => {
                !rung.technique().assumes_uniqueness() && rung.rating <= WORTHWHILE_WITH_SEVERAL
            }
            Some(Outcome::None) => false,
            None => {
                self.stopped = true;
                false
            }
        }
    }

    fn is_out_of_time(&mut self, position: &Position) -> bool {
        self.stopped = self.stopped || (self.watch)(progress(position)).is_break();
        self.stopped
    }

    /// What a search for the puzzle's solutions finds; or none, if `position` has lost them all.
    /// It is settled before the first hypothesis. `None` if `watched`, and the watch broke.
    fn outcome(&mut self, position: &Position, watched: bool) -> Option<Outcome> {
        if self.outcome.is_none() {
            let searcher = self.searcher.get_or_insert_with(|| Searcher::new(position.rules()));
            let go_on = &mut || match watched {
                true => (self.watch)(progress(position)),
                false => ControlFlow::Continue(()),
            };
            let givens = search::candidates_of(&position.grid().only(position.given_cells()));
            let outcome = searcher.find(&givens, 2, go_on)?;
            self.witness = match outcome {
                Outcome::None => None,
                Outcome::Unique(solution) => Some(solution).filter(|it| allows(position, it)),
                Outcome::Multiple(_) => searcher.find(&possible(position), 1, go_on)?.any(),
            };
            self.outcome = Some(if self.witness.is_some() { outcome } else { Outcome::None });
        }
        self.outcome
    }

    /// Whether `position` is known to have a solution. Out of time, only the witness is tried.
    fn has_solution(&mut self, position: &Position) -> bool {
        if self.witness.is_some_and(|witness| allows(position, &witness)) {
            return true;
        }
        if matches!(self.outcome, Some(Outcome::Unique(_))) || self.is_out_of_time(position) {
            return false;
        }
        let searcher = self.searcher.get_or_insert_with(|| Searcher::new(position.rules()));
        let found = searcher.find(&possible(position), 1, &mut || (self.watch)(progress(position)));
        self.stopped |= found.is_none();
        let solution = found.and_then(|outcome| outcome.any());
        self.witness = solution.or(self.witness);
        solution.is_some()
    }
}

/// The first of the cells with the fewest candidates.
fn cell_to_guess(position: &Position) -> Option<Cell> {
    position.empty_cells().iter().min_by_key(|&cell| position.candidates(cell).len())
}

/// The digit of each cell, or its candidates.
fn possible(position: &Position) -> [DigitSet; 81] {
    std::array::from_fn(|index| position.possible(Cell::from_index(index)))
}

fn allows(position: &Position, solution: &Grid) -> bool {
    solution.digits().all(|(cell, digit)| position.possible(cell).contains(digit))
}

impl DeadEnd {
    /// The failure of `hypothesis`, from which `steps` led here.
    fn after(self, level: usize, hypothesis: Candidate, mut steps: Vec<Step>) -> FailedGuess {
        let Self { contradiction, failed } = self;
        if failed.is_empty() {
            prune::keep_for(&mut steps, Wanted::unit(contradiction));
        }
        steps.shrink_to_fit();
        FailedGuess { level, hypothesis, steps, contradiction, failed }
    }
}

fn progress(position: &Position) -> Progress {
    let candidates = Digit::all().map(|digit| position.places(digit).len()).sum();
    Progress { filled: (position.rules().cells() - position.empty_cells()).len(), candidates }
}
