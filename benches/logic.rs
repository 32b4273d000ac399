//! The logical solver on the public puzzle sets: whether it is right, how large its proofs
//! are, and its speed beside the `sudoku` crate's.
//!
//! `cargo bench --bench logic` runs every puzzle. `-- SET... N` keeps to some of the sets
//! (`easy`, `rated`, `17-clue`, `top1465`, `hardest`, `ratings`; and `killer`, `killer-extreme`,
//! `jigsaw`, `diagonal`, `windoku`, `mini`), and to every Nth puzzle.

#[path = "common/clock.rs"]
mod clock;
#[path = "common/variants.rs"]
mod variants;

use std::hint::black_box;
use std::ops::ControlFlow;
use std::path::Path;

use clock::now;
use gridlens::board::{Grid, Position};
use gridlens::logic::{self, Family, Ladder, Rule, Step, Technique};
use gridlens::{self, Lang, search};
use sudoku::Sudoku;
use sudoku::strategy::{Strategy, StrategySolver};
use variants::Variant;

/// Everything that the yardstick can do, easiest first.
const STRATEGIES: &[Strategy] = &[
    Strategy::NakedSingles,
    Strategy::HiddenSingles,
    Strategy::LockedCandidates,
    Strategy::NakedPairs,
    Strategy::XWing,
    Strategy::HiddenPairs,
    Strategy::NakedTriples,
    Strategy::Swordfish,
    Strategy::HiddenTriples,
    Strategy::XyWing,
    Strategy::XyzWing,
    Strategy::NakedQuads,
    Strategy::Jellyfish,
    Strategy::HiddenQuads,
];

/// Quick loops are run this often, and the best time counts.
const REPEATS: usize = 9;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let every = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(1);
    let sets: Vec<&String> = args.iter().filter(|arg| arg.parse::<usize>().is_err()).collect();
    let wanted = |name: &str| sets.is_empty() || sets.iter().any(|set| *set == name);
    let Some(rated) = load("rated.tsv", every) else {
        return eprintln!("SKIPPED: this benchmark needs ../shared/puzzles");
    };
    if wanted("easy") {
        easy(&rated);
    }
    if wanted("ratings") {
        ratings(&rated);
        path_lengths(&rated);
    }
    for file in ["rated.tsv", "17-clue.txt", "top1465.txt", "hardest.txt"] {
        let name = file.split('.').next().unwrap_or(file);
        if let Some(puzzles) = load(file, every).filter(|_| wanted(name)) {
            whole_set(name, &puzzles);
        }
    }
    for name in ["jigsaw", "diagonal", "windoku", "mini", "killer", "killer-extreme"] {
        if let Some(text) = read(&format!("variants/{name}.tsv")).filter(|_| wanted(name)) {
            let puzzles: Vec<Variant> =
                variants::read(&text).into_iter().step_by(every.max(1)).collect();
            other_kind(name, &puzzles);
        }
    }
}

struct Puzzle {
    ours: Grid,
    theirs: Sudoku,
    rating: f64,
}

fn read(file: &str) -> Option<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/puzzles");
    std::fs::read_to_string(folder.join(file)).ok()
}

fn load(file: &str, every: usize) -> Option<Vec<Puzzle>> {
    let puzzle = |line: &str| {
        let (text, rating) = line.split_once('\t').unwrap_or((line, "0"));
        let theirs = Sudoku::from_str_line(text).ok()?;
        Some(Puzzle { ours: text.parse().ok()?, theirs, rating: rating.parse().ok()? })
    };
    Some(read(file)?.lines().filter_map(puzzle).step_by(every.max(1)).collect())
}

/// The least time that `work` takes on one of the puzzles, on average, in seconds.
fn best_time<T>(puzzles: &[&Puzzle], work: impl Fn(&Puzzle) -> T) -> f64 {
    let run = |_| {
        let start = now();
        puzzles.iter().for_each(|puzzle| drop(black_box(work(puzzle))));
        (now() - start) / puzzles.len() as f64
    };
    (0..REPEATS).map(run).fold(f64::INFINITY, f64::min)
}

fn easy(rated: &[Puzzle]) {
    let puzzles: Vec<&Puzzle> = rated.iter().filter(|puzzle| puzzle.rating <= 4.0).collect();
    let ours = best_time(&puzzles, |puzzle| Ladder::default().solve(&puzzle.ours));
    let theirs =
        best_time(&puzzles, |p| StrategySolver::from_sudoku(p.theirs).solve(STRATEGIES).is_ok());
    println!(
        "rated up to 4.0: {} puzzles, {:.0} µs each; StrategySolver {:.0} µs; {:.2} times its rate",
        puzzles.len(),
        ours * 1e6,
        theirs * 1e6,
        theirs / ours
    );
}

/// Solves every puzzle, and has each step checked and held against the solution.
fn whole_set(name: &str, puzzles: &[Puzzle]) {
    let all: Vec<&Puzzle> = puzzles.iter().collect();
    let brute_force = best_time(&all, |puzzle| puzzle.theirs.solution());
    let (mut time, mut guesses, mut links) = (0.0, 0, Vec::new());
    for puzzle in puzzles {
        let start = now();
        let path = Ladder::default().solve(&puzzle.ours).expect("a solution");
        time += now() - start;
        guesses += path.guesses();
        let solution = search::solve(&puzzle.ours).unique().expect("one solution");
        check(Position::new(&puzzle.ours), path.steps(), &solution);
        let beyond_singles = path.steps().iter().filter(|step| !step.technique().is_single());
        links.extend(beyond_singles.map(|step| step.proof().links()));
    }
    links.sort_unstable();
    let count = puzzles.len() as f64;
    println!(
        "{name}: {count} puzzles, {guesses} guesses, all steps checked; {:.2} ms each, {:.0} times brute force ({:.1} µs)",
        time / count * 1e3,
        time / count / brute_force,
        brute_force * 1e6,
    );
    println!(
        "  beyond singles: {:.1} steps and {:.0} links a puzzle; median proof {} links, largest {}",
        links.len() as f64 / count,
        links.iter().sum::<usize>() as f64 / count,
        links.get(links.len() / 2).unwrap_or(&0),
        links.last().unwrap_or(&0),
    );
}

/// Has each step checked, and held against the solution.
fn check(mut position: Position, steps: &[Step], solution: &Grid) {
    for step in steps {
        assert!(step.guess().is_some() || step.verify(&position, true).is_ok(), "{step:?}");
        assert!(step.placements().iter().all(|c| solution.get(c.cell) == Some(c.digit)));
        assert!(step.eliminations().iter().all(|c| solution.get(c.cell) != Some(c.digit)));
        step.apply(&mut position);
    }
    assert_eq!(position.grid(), solution);
}

/// Does what `solve --steps --json` does with each puzzle: the search, the path and its words.
/// The yardstick is one pass of the `sudoku` crate over `top1465.txt`.
fn other_kind(name: &str, puzzles: &[Variant]) {
    let top = load("top1465.txt", 1).expect("the yardstick");
    let pass =
        best_time(&top.iter().collect::<Vec<_>>(), |p| p.theirs.solution()) * top.len() as f64;
    let (mut times, mut steps, mut guessed, mut levels) = (Vec::new(), 0, 0, Vec::new());
    for puzzle in puzzles {
        let (start, position) = (now(), Position::under(&puzzle.rules, &puzzle.givens));
        black_box(search::Searcher::new(&puzzle.rules).solve(&puzzle.givens));
        let path = Ladder::default().solve_from(&position, &mut |_| ControlFlow::Continue(()));
        let path = path.expect("a solution");
        let worded: Vec<_> = path.steps().iter().map(|step| step.worded(Lang::English)).collect();
        black_box(serde_json::to_string(&worded).expect("JSON"));
        times.push(now() - start);
        check(position, path.steps(), &puzzle.solution);
        steps += path.steps().len();
        if path.guesses() > 0 {
            guessed += 1;
            println!("  {}: {} guesses", puzzle.name, path.guesses());
        }
        let level = puzzle.tags.strip_prefix("difficulty=").and_then(|tag| tag.strip_suffix("of5"));
        if let Some(level) = level.and_then(|level| level.parse::<f64>().ok()) {
            let rating = logic::rate_under(&puzzle.rules, &puzzle.givens).expect("one solution");
            levels.push((level, rating.value(), path.steps().iter().any(is_chain)));
        }
    }
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "{name}: {} puzzles, {guessed} with a guess, all steps checked; {} steps each; median {:.1} ms, {:.2} passes; slowest {:.0} ms",
        puzzles.len(),
        steps / puzzles.len(),
        median * 1e3,
        median / pass,
        slowest * 1e3,
    );
    if !levels.is_empty() {
        krazydad(&levels);
    }
}

/// Whether a step is a chain, or supposes something.
fn is_chain(step: &Step) -> bool {
    step.technique() == Technique::Guess
        || step.technique().family() == Family::Chains
        || step.proof().inferences().iter().any(|inference| inference.rule == Rule::Suppose)
}

/// Each puzzle has KrazyDad's level, our rating, and whether its path has a chain.
fn krazydad(puzzles: &[(f64, f64, bool)]) {
    let (theirs, ours): (Vec<f64>, Vec<f64>) = puzzles.iter().map(|p| (p.0, p.1)).unzip();
    println!(
        "  rank correlation with KrazyDad: {:.3}",
        correlation(&ranks(&ours), &ranks(&theirs))
    );
    for level in 1..=5 {
        let alike = puzzles.iter().filter(|puzzle| puzzle.0 == f64::from(level));
        let mut ratings: Vec<f64> = alike.clone().map(|puzzle| puzzle.1).collect();
        ratings.sort_by(f64::total_cmp);
        let chained = alike.filter(|puzzle| puzzle.2).count();
        println!("  level {level}: {chained} with a chain or a supposition; ratings {ratings:.1?}");
    }
}

/// How many steps only rule candidates out, in the puzzles that people solve by hand.
fn path_lengths(rated: &[Puzzle]) {
    let (mut count, mut eliminations, mut hardest) = (0.0, 0, 0.0);
    for puzzle in rated.iter().filter(|puzzle| puzzle.rating <= 7.5) {
        let path = Ladder::default().solve(&puzzle.ours).expect("a solution");
        count += 1.0;
        eliminations += path.steps().iter().filter(|step| step.placements().is_empty()).count();
        hardest += path.steps().iter().map(|step| step.rating().value()).fold(0.0, f64::max);
    }
    println!(
        "rated up to 7.5: {:.2} steps a puzzle only rule candidates out; the hardest is {:.3}",
        eliminations as f64 / count,
        hardest / count,
    );
}

fn ratings(rated: &[Puzzle]) {
    let rate = |puzzle: &Puzzle| logic::rate(&puzzle.ours).expect("a solution").value();
    let ours: Vec<f64> = rated.iter().map(rate).collect();
    let theirs: Vec<f64> = rated.iter().map(|puzzle| puzzle.rating).collect();
    let close = |limit: f64| {
        let pairs = ours.iter().zip(&theirs).filter(|pair| *pair.1 <= limit);
        let count = pairs.clone().count();
        100.0 * pairs.filter(|(a, b)| (*a - *b).abs() < 0.25).count() as f64 / count as f64
    };
    println!(
        "ratings: rank correlation {:.4}; within 0.2 for {:.1}% of those up to 4.4, and {:.1}% of all",
        correlation(&ranks(&ours), &ranks(&theirs)),
        close(4.4),
        close(f64::INFINITY),
    );
}

/// Each value's rank; equal values share the mean of theirs.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank =
        |value| sorted.partition_point(|v| v < value) + sorted.partition_point(|v| v <= value);
    values.iter().map(|value| rank(value) as f64 / 2.0).collect()
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let covariance = |a: &[f64], b: &[f64]| {
        let (mean_a, mean_b) = (mean(a), mean(b));
        a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum::<f64>()
    };
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).sqrt()
}
