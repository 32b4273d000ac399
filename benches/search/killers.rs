//! The general search on the hardest killers that have a name, in passes of the `sudoku` crate
//! over `top1465.txt`.

use std::hint::black_box;
use std::path::Path;

use gridlens::board::{Cell, Grid, Rules};
use gridlens::search::Searcher;
use sudoku::Sudoku;

use crate::{Goals, clock};

/// The two take turns this often, and the best time of each counts.
const ROUNDS: usize = 3;
const MOST_PASSES: f64 = 40.0;

pub fn run(goals: &mut Goals) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/puzzles");
    let read = |name| std::fs::read_to_string(folder.join(name)).ok();
    let Some((killers, classics)) = read("variants/killer-extreme.tsv").zip(read("top1465.txt"))
    else {
        return println!("  SKIPPED: this part needs ../shared/puzzles");
    };
    let killers: Vec<_> =
        killers.lines().filter(|row| row.starts_with("tarek")).map(killer).collect();
    let classics: Vec<_> = classics.lines().map(|it| Sudoku::from_str_line(it).unwrap()).collect();
    let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
    for _ in 0..ROUNDS {
        let start = clock::now();
        for (rules, solution) in &killers {
            assert_eq!(Searcher::new(rules).solve(&Grid::EMPTY).unique(), Some(*solution));
        }
        let middle = clock::now();
        classics.iter().for_each(|sudoku| _ = black_box(sudoku.solution()));
        (ours, theirs) = (ours.min(middle - start), theirs.min(clock::now() - middle));
    }
    let (count, passes) = (killers.len(), ours / theirs);
    let text = format!(
        "Tarek's {count} killers, {ours:.2} s: {passes:.1} passes (goal: at most {MOST_PASSES})"
    );
    goals.figure(&text, passes <= MOST_PASSES);
}

/// The rules and the solution in a row of the table.
fn killer(row: &str) -> (Rules, Grid) {
    let fields: Vec<&str> = row.split('\t').collect();
    let cages = fields[5].split(';').map(|cage| {
        let (sum, cells) = cage.split_once(':').unwrap();
        (sum.parse().unwrap(), cells.split(',').map(|name| name.parse::<Cell>().unwrap()).collect())
    });
    (Rules::CLASSIC.with_cages(cages).unwrap(), fields[6].parse().unwrap())
}
