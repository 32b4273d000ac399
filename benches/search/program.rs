//! The whole program, from its start to its last byte.

#![allow(unsafe_code, reason = "only libc tells the processor time")]

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use gridlens::board::{Digit, Grid};
use gridlens::generate::Recipe;
use gridlens::search;

use crate::Goals;

const GRIDLENS: &str = env!("CARGO_BIN_EXE_gridlens");

/// What a run cost.
struct Cost {
    seconds: f64,
    processor_seconds: f64,
    peak_megabytes: f64,
}

/// Runs a program with its output in the file `out`; `None` if it is not installed.
fn measure(program: &str, args: &[&str], out: &Path) -> Option<Cost> {
    let mut command = Command::new(program);
    command.args(args).stdout(File::create(out).unwrap()).stderr(Stdio::null());
    let start = Instant::now();
    let id = command.spawn().ok()?.id();
    let mut status = 0;
    // SAFETY: zeros are a valid `rusage`, and both pointers are valid places for the answers.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::wait4(id as libc::pid_t, &mut status, 0, &mut usage);
        usage
    };
    assert_eq!(status, 0, "{program} {args:?} failed");
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let bytes_per_unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Some(Cost {
        seconds: start.elapsed().as_secs_f64(),
        processor_seconds: seconds(usage.ru_utime) + seconds(usage.ru_stime),
        peak_megabytes: usage.ru_maxrss as f64 * bytes_per_unit / 1e6,
    })
}

fn gridlens(args: &[&str], out: &Path) -> Cost {
    measure(GRIDLENS, args, out).unwrap()
}

fn grids_in(path: &Path) -> impl Iterator<Item = Grid> {
    BufReader::new(File::open(path).unwrap()).lines().map(|line| line.unwrap().parse().unwrap())
}

/// A thousand new puzzles, each under a thousand renamings of its digits. They are easy for
/// brute force, so reading and writing weigh as much as they ever do.
fn write_a_million(path: &Path) {
    let puzzles: Vec<Grid> =
        (0..1000).map(|index| Recipe::default().make(1, index).unwrap().givens).collect();
    let mut file = BufWriter::new(File::create(path).unwrap());
    let (mut names, mut rng) = (Digit::all().collect::<Vec<_>>(), fastrand::Rng::with_seed(1));
    for puzzle in puzzles.iter().cycle().take(1_000_000) {
        rng.shuffle(&mut names);
        let renamed: Grid =
            puzzle.digits().map(|(cell, digit)| (cell, names[digit.index()])).collect();
        writeln!(file, "{renamed}").unwrap();
    }
}

/// The two-thread ratio is in time on the clock, so it needs two idle cores.
pub fn stream(goals: &mut Goals) {
    let folder = tempfile::tempdir().unwrap();
    let (input, out) = (folder.path().join("million.txt"), folder.path().join("out"));
    write_a_million(&input);
    let (mut best, mut peak) = ([f64::MAX; 2], 0.0_f64);
    for _ in 0..4 {
        for (best, threads) in best.iter_mut().zip(["1", "2"]) {
            let cost = gridlens(&["solve", input.to_str().unwrap(), "--threads", threads], &out);
            *best = best.min(cost.seconds);
            peak = peak.max(cost.peak_megabytes);
        }
    }
    let solutions = grids_in(&input).map(|puzzle| search::solve(&puzzle).unique().unwrap());
    assert!(grids_in(&out).eq(solutions), "the solutions are wrong, or out of order");
    let [one, two] = best;
    goals.ratio(
        &format!("a million puzzles, {two:.2} s on two threads against {one:.2} s on one"),
        one / two,
        1.8,
    );
    goals.figure(&format!("peak memory: {peak:.1} MB (goal: under 50)"), peak < 50.0);
}

pub fn list(goals: &mut Goals) {
    const SOLUTIONS: usize = 2_000_000;
    let out = tempfile::NamedTempFile::new().unwrap();
    let (puzzle, limit) = (format!("{:0<81}", "123456789456"), SOLUTIONS.to_string());
    let best = |extra: &[&str]| {
        let args = [&["count", &puzzle, "--limit", &limit], extra].concat();
        (0..3).map(|_| gridlens(&args, out.path()).processor_seconds).fold(f64::MAX, f64::min)
    };
    let (counting, listing) = (best(&[]), best(&["--list"]));
    let is_solution = |grid: &Grid| search::solve(grid).unique() == Some(*grid);
    assert_eq!(grids_in(out.path()).filter(is_solution).count(), SOLUTIONS);
    let what = format!(
        "{SOLUTIONS} solutions, listed to a file in {listing:.2} s, counted in {counting:.2} s"
    );
    goals.ratio(&what, counting / listing, 0.5);
}

/// qqwing's `simple` takes naked singles, `easy` hidden ones, and `intermediate` pairs and
/// intersections. All that is harder is its `expert`.
pub fn generate(goals: &mut Goals) {
    let out = tempfile::NamedTempFile::new().unwrap();
    for (theirs, classes) in [
        ("easy", &["easy", "medium"][..]),
        ("intermediate", &["hard"]),
        ("expert", &["expert", "diabolical"]),
    ] {
        let args = ["--generate", "200", "--one-line", "--difficulty", theirs];
        let Some(cost) = measure("qqwing", &args, out.path()) else {
            return println!("  SKIPPED: this part needs qqwing");
        };
        let their_time = cost.processor_seconds * 1000.0 / 200.0;
        for class in classes {
            let args =
                ["generate", "-n", "200", "--seed", "1", "--threads", "1", "--difficulty", class];
            let our_time = gridlens(&args, out.path()).processor_seconds * 1000.0 / 200.0;
            // A full rating of the hardest takes a hundred times as long as making them.
            let is_of_class =
                |puzzle: &Grid| gridlens::logic::rate(puzzle).unwrap().difficulty().id() == *class;
            assert!(grids_in(out.path()).take(20).all(|puzzle| is_of_class(&puzzle)));
            assert_eq!(
                grids_in(out.path()).filter_map(|puzzle| search::solve(&puzzle).unique()).count(),
                200
            );
            let what = format!(
                "{class} in {our_time:.2} ms against qqwing's {theirs} in {their_time:.1} ms"
            );
            goals.ratio(&what, their_time / our_time, 10.0);
        }
    }
}
