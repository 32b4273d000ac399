//! Puzzles, and players part of the way through them.

use fastrand::Rng;

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position, Sheet};
use crate::logic::{Ladder, Step, Technique};
use crate::search::{self, Status};
use crate::shared_data::shared;

/// What has run out where a player is stuck, beside singles.
pub const BASICS: [Technique; 4] =
    [Technique::Pointing, Technique::Claiming, Technique::NakedPair, Technique::HiddenPair];

/// Puzzles rated from here up take forcing chains, and milliseconds a step. One in
/// [`HARD_STRIDE`] of them is tried, unless `GRIDLENS_FULL` is set.
const HARD: f32 = 6.0;
const HARD_STRIDE: usize = 8;
const OWN_PUZZLES: usize = 60;

/// A puzzle, and a player's way through it.
pub struct Game {
    pub givens: Grid,
    pub solution: Grid,
    pub random: Rng,
}

pub fn games() -> impl Iterator<Item = Game> {
    let own = (0..OWN_PUZZLES as u64).map(|seed| minimal_puzzle(&mut Rng::with_seed(seed)));
    own.chain(rated_puzzles()).zip(0..).map(|(givens, seed)| Game {
        givens,
        solution: search::solve(&givens).unique().unwrap(),
        random: Rng::with_seed(seed),
    })
}

/// One game in `stride`, for a test that asks much of each; or all, if `GRIDLENS_FULL` is set.
pub fn some_games(stride: usize) -> impl Iterator<Item = Game> {
    games().step_by(if std::env::var_os("GRIDLENS_FULL").is_some() { 1 } else { stride })
}

fn rated_puzzles() -> Vec<Grid> {
    let Some(path) = shared("puzzles/rated.tsv") else { return Vec::new() };
    let table = std::fs::read_to_string(path).unwrap();
    let full = std::env::var_os("GRIDLENS_FULL").is_some();
    let rows = table.lines().skip(1).filter_map(|row| row.split_once('\t')).enumerate();
    rows.filter(|(index, (_, rating))| {
        full || index % HARD_STRIDE == 0 || rating.parse::<f32>().unwrap() < HARD
    })
    .map(|(_, (puzzle, _))| puzzle.parse().unwrap())
    .collect()
}

fn shuffled(cells: CellSet, random: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.iter().collect();
    random.shuffle(&mut cells);
    cells
}

fn minimal_puzzle(random: &mut Rng) -> Grid {
    let seeds: Grid = shuffled(CellSet::ALL, random).into_iter().zip(Digit::all()).collect();
    let solution = search::solve(&seeds).any().unwrap();
    shuffled(CellSet::ALL, random).into_iter().fold(solution, |puzzle, cell| {
        let fewer = puzzle.only(!CellSet::from(cell));
        if search::solve(&fewer).status() == Status::Unique { fewer } else { puzzle }
    })
}

impl Game {
    /// A page with `count` entries, of which the returned `wrong` are wrong.
    pub fn page(&mut self, count: usize, wrong: usize) -> (Sheet, CellSet) {
        let cells = shuffled(!self.givens.filled(), &mut self.random);
        let mut sheet = Sheet::new(self.givens);
        sheet.entries = self.solution.only(cells[..count].iter().copied().collect());
        for &cell in &cells[..wrong] {
            // Half the mistakes are of the quiet kind, which clashes with nothing.
            let others = DigitSet::ALL - self.solution.digits_in(cell.into());
            let quiet = others - sheet.digits().digits_in(cell.peers());
            let pool = if self.random.bool() && !quiet.is_empty() { quiet } else { others };
            sheet.entries.set(cell, pool.iter().nth(self.random.usize(..pool.len())));
        }
        (sheet, cells[..wrong].iter().copied().collect())
    }

    pub fn entry_count(&mut self, least: usize) -> usize {
        self.random.usize(least..(!self.givens.filled()).len())
    }

    pub fn is_true(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution.get(cell) == Some(digit)
    }

    /// Checks that each step is true and new, and returns the position after them.
    pub fn follow<'a>(
        &self,
        mut position: Position,
        steps: impl Iterator<Item = &'a Step>,
    ) -> Position {
        for step in steps {
            assert_eq!(step.position(), &position, "{}", self.givens);
            assert!(step.guess().is_none());
            assert!(step.placements().iter().all(|&c| self.is_true(c) && position.has(c)));
            assert!(step.eliminations().iter().all(|&c| !self.is_true(c) && position.has(c)));
            step.apply(&mut position);
        }
        position
    }
}

/// The position in which singles and [`BASICS`] run out, unless they solve the puzzle.
pub fn stuck_position(givens: &Grid) -> Option<Position> {
    let mut position = Position::new(givens);
    while let Some(step) = Ladder::known(BASICS).next_step(&position) {
        step.apply(&mut position);
    }
    Some(position).filter(|position| !position.is_full())
}

/// A page with the digits of `position`, and no notes.
pub fn page_at(position: &Position) -> Sheet {
    let mut sheet = Sheet::new(position.grid().only(position.given_cells()));
    sheet.rules = position.rules().clone();
    sheet.entries = position.grid().only(!position.given_cells());
    sheet
}
