//! The search beside the `sudoku` crate's, on one thread, in processor time.

use std::hint::black_box;
use std::path::Path;

use gridlens::board::Grid;
use gridlens::search;
use sudoku::Sudoku;

use crate::clock;

use crate::Goals;

/// The two take turns this often, and the best time of each counts.
const ROUNDS: usize = 9;
const GOAL: f64 = 1.2;

/// The puzzles in both programs' types.
struct Set {
    name: &'static str,
    ours: Vec<Grid>,
    theirs: Vec<Sudoku>,
}

pub fn run(goals: &mut Goals) {
    for name in ["top1465.txt", "17-clue.txt", "hardest.txt", "multiple.txt"] {
        let Some(set) = Set::load(name) else {
            return println!("  SKIPPED: this part needs ../shared/puzzles/{name}");
        };
        set.validate();
        let solve = |grid: &Grid| search::solve(grid).unique();
        set.race(goals, "solve and prove", solve, Sudoku::solution);
        let count = |grid: &Grid| search::count(grid, u64::MAX);
        set.race(goals, "count", count, |sudoku| sudoku.solutions_count_up_to(usize::MAX));
    }
}

impl Set {
    fn load(name: &'static str) -> Option<Self> {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/puzzles").join(name);
        let text = std::fs::read_to_string(path).ok()?;
        let ours = text.lines().map(|line| line.parse().unwrap()).collect();
        let theirs = text.lines().map(|line| Sudoku::from_str_line(line).unwrap()).collect();
        Some(Self { name, ours, theirs })
    }

    fn validate(&self) {
        for (ours, theirs) in self.ours.iter().zip(&self.theirs) {
            let solution = theirs.solution().map(|solved| solved.to_str_line().parse().unwrap());
            assert_eq!(search::solve(ours).unique(), solution, "{ours}");
            let count = theirs.solutions_count_up_to(usize::MAX) as u64;
            assert_eq!(search::count(ours, u64::MAX).count, count, "{ours}");
        }
    }

    fn race<A, B>(
        &self,
        goals: &mut Goals,
        task: &str,
        ours: impl Fn(&Grid) -> A,
        theirs: impl Fn(Sudoku) -> B,
    ) {
        let (mut our_time, mut their_time) = (f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            our_time = our_time.min(microseconds_each(&self.ours, &ours));
            their_time = their_time.min(microseconds_each(&self.theirs, |&sudoku| theirs(sudoku)));
        }
        let what = format!("{}, {task}, {our_time:.2} µs against {their_time:.2} µs", self.name);
        goals.ratio(&what, their_time / our_time, GOAL);
    }
}

fn microseconds_each<T, A>(puzzles: &[T], work: impl Fn(&T) -> A) -> f64 {
    let start = clock::now();
    for puzzle in puzzles {
        black_box(work(black_box(puzzle)));
    }
    (clock::now() - start) * 1e6 / puzzles.len() as f64
}
