//! The time and memory that photos take, against the goals in `docs/speed.md`.
//!
//! `cargo bench --bench photo` runs every part but `huge`. Name parts after `--` to run only those.

mod inputs;
mod process;

use std::cell::OnceCell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gridlens::recognize::{self, ReadOptions};
use gridlens::render::{self, Format, Style};
use gridlens::vision::Photo;
use gridlens::{Report, Request};

use self::inputs::Inputs;
use self::process::Cost;

const PUZZLE: &str =
    "700091002060200090001060500800000020206040305050000008005080900080004050300650007";

/// How often a run is repeated. The best counts.
const RUNS: usize = 7;
const FEW_RUNS: usize = 3;

type Part = fn(&Bench);

const PARTS: [(&str, Part); 8] = [
    ("solve", Bench::solve),
    ("no-grid", Bench::no_grid),
    ("typed", Bench::typed),
    ("check", Bench::check),
    ("scale", Bench::scale),
    ("folder", Bench::folder),
    ("stages", Bench::stages),
    ("huge", Bench::huge),
];

macro_rules! call {
    ($($argument:expr),*) => { [$(OsString::from($argument)),*] };
}

fn main() {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    if arguments.first().is_some_and(|first| first == process::MEASURE) {
        return process::measure(&arguments[1..]);
    }
    let Some(inputs) = Inputs::new() else {
        return println!("SKIPPED: this benchmark needs ../shared/photos");
    };
    let decode = best_of(2 * RUNS, || one_decode(&inputs));
    println!("One decode takes {:.1} ms, and {:.1} ms of CPU.\n", decode.wall_ms, decode.cpu_ms);
    println!("{:<58} {:>8} {:>8}  Goal", "", "Elapsed", "CPU");
    let bench = Bench { inputs, decode, small_solves: OnceCell::new() };
    let is_named = |name: &str| arguments.iter().any(|argument| argument == name);
    let any_named = PARTS.iter().any(|(name, _)| is_named(name));
    for (name, part) in PARTS {
        if is_named(name) || (!any_named && name != "huge") {
            part(&bench);
        }
    }
}

struct Bench {
    inputs: Inputs,
    decode: Cost,
    small_solves: OnceCell<Vec<Cost>>,
}

impl Bench {
    fn solve(&self) {
        let picture = self.inputs.scratch("solved.jpg");
        let drawn = self.beside_decodes(RUNS, || {
            let cost = run(&call!["solve", self.inputs.large(), "-o", &picture], 1, &[0]);
            std::fs::remove_file(&picture).unwrap();
            cost
        });
        ratio("solve -o, 12 MP as JPEG (decodes)", drawn, self.decode, Goal::AtMost(2.5));
        let large = self.steady(&self.inputs.large(), RUNS, &[0]);
        ratio("solve, 12 MP (decodes)", large, self.decode, Goal::AtMost(0.9));
        let small = self.small_solves();
        ratio("solve, 640×480, median (decodes)", median(small), self.decode, Goal::AtMost(0.3));
        ratio("solve, 640×480, slowest (decodes)", small[small.len() - 1], self.decode, Goal::None);
        figure("peak memory, 12 MP (MB)", large.peak_mb, Goal::AtMost(43.0));
        figure("peak memory, 12 MP with -o (MB)", drawn.peak_mb, Goal::AtMost(85.0));
    }

    fn no_grid(&self) {
        let large = ("12 MP", (3096, 4128), self.steady(&self.inputs.large(), RUNS, &[0]));
        for (name, size, with_grid) in [large, ("640×480", (640, 480), median(self.small_solves()))]
        {
            let page = ("page with no grid", self.inputs.page_without_grid(size));
            for (kind, path) in [page, ("crossword", self.inputs.crossword(size))] {
                let cost = self.steady(&path, RUNS, &[2]);
                ratio(&format!("{kind} / sudoku, {name}"), cost, with_grid, Goal::AtMost(3.0));
            }
        }
    }

    fn typed(&self) {
        let [version, typed] = [&call!["--version"][..], &call!["solve", PUZZLE]]
            .map(|call| run(call, 8 * RUNS, &[0]));
        ratio("solve, typed / --version", typed, version, Goal::AtMost(3.0));
        ratio("solve, typed (decodes)", typed, self.decode, Goal::None);
    }

    fn check(&self) {
        let pages = self.inputs.listed_in("pencil-test.tsv");
        let pair = |page| ["check", "solve"].map(|verb| run(&call![verb, page], RUNS, &[0, 1, 3]));
        let mut pairs: Vec<[Cost; 2]> = pages.iter().step_by(16).map(pair).collect();
        pairs.sort_by(|[a, b], [c, d]| (a.wall_ms / b.wall_ms).total_cmp(&(c.wall_ms / d.wall_ms)));
        let [check, solve] = pairs[pairs.len() - 1];
        ratio("check / solve, worst of 5 pencilled pages", check, solve, Goal::AtMost(1.3));
    }

    fn scale(&self) {
        let [tenth, whole] = [0.1, 1.0].map(|times| solving(&self.inputs.rescaled(times), RUNS));
        ratio("time, 12 MP / 1.2 MP", whole, tenth, Goal::AtMost(10.0));
        figure("memory, 12 MP / 1.2 MP", whole.peak_mb / tenth.peak_mb, Goal::AtMost(10.0));
    }

    fn folder(&self) {
        let [few, many] = [200, 2000].map(|count| self.inputs.folder_of(count));
        let solve = |folder: &Path, threads: &str| {
            run(&call!["solve", folder, "--json", "--threads", threads], 1, &[0, 1, 2])
        };
        let (one, two) = (solve(&few, "1"), solve(&few, "2"));
        figure("200 photos, one thread / two", one.wall_ms / two.wall_ms, Goal::AtLeast(1.8));
        figure("200 photos, two threads (photos a second)", 200e3 / two.wall_ms, Goal::None);
        // The peak depends a little on which two photos happen to be open together.
        let growth = solve(&many, "2").peak_mb / two.peak_mb;
        figure("memory, 2,000 photos / 200", growth, Goal::AtMost(1.1));
    }

    /// Through the library, on one thread.
    fn stages(&self) {
        let ((), model) = process::within(recognize::warm_up);
        ratio("stage: load the model (decodes)", model, self.decode, Goal::None);
        for (name, path) in
            [("12 MP", self.inputs.large()), ("640×480", self.inputs.small().remove(0))]
        {
            let stage = |what: &str, work: &dyn Fn()| {
                let cost = best_of(RUNS, || process::within(work).1);
                ratio(&format!("stage, {name}: {what} (decodes)"), cost, self.decode, Goal::None);
            };
            let (bytes, request) = (std::fs::read(path).unwrap(), Request::default());
            let photo = Photo::decode(&bytes).unwrap();
            let reports = [gridlens::answer(&photo, &request).unwrap()];
            let mut outlined = ReadOptions::default();
            outlined.corners =
                Some(recognize::read(&photo, &outlined).unwrap().grids[0].map.corners());

            stage("decode", &|| drop(Photo::decode(&bytes).unwrap()));
            stage("find and read", &|| drop(recognize::read(&photo, &ReadOptions::default())));
            stage("read at given corners", &|| drop(recognize::read(&photo, &outlined).unwrap()));
            stage("solve by logic", &|| drop(Report::new(reports[0].sheet.clone(), &request)));
            stage("draw a JPEG", &|| {
                let (style, mut sink) = (Style::default(), std::io::sink());
                render::export(&reports, Some(&photo), Format::Jpeg, &style, &mut sink).unwrap();
            });
        }
    }

    /// Making these pictures takes several gigabytes, so this part runs only when named.
    fn huge(&self) {
        let [tenth, whole] = [1.57, 15.7].map(|times| self.inputs.rescaled(times));
        let bound = 8.0 * Photo::pixel_count(&std::fs::read(&whole).unwrap()).unwrap() as f64 / 1e6;
        let call = call!["solve", &whole, "-o", self.inputs.scratch("huge.jpg")];
        let (tenth, whole) = (solving(&tenth, FEW_RUNS), solving(&whole, FEW_RUNS));
        ratio("solve, 200 MP (decodes)", whole, self.decode, Goal::None);
        ratio("time, 200 MP / 20 MP", whole, tenth, Goal::AtMost(10.0));
        figure("memory, 200 MP / 20 MP", whole.peak_mb / tenth.peak_mb, Goal::AtMost(10.0));
        let goal = Goal::AtMost((bound + 100.0).floor());
        figure("peak memory, 200 MP (MB)", whole.peak_mb, goal);
        figure("peak memory, 200 MP with -o (MB)", run(&call, 1, &[0]).peak_mb, goal);
    }

    fn steady(&self, photo: &Path, runs: usize, statuses: &[i32]) -> Cost {
        self.beside_decodes(runs, || run(&call!["solve", photo], 1, statuses))
    }

    /// The best run, at the pace that the machine had for the first decodes. The pace of a shared
    /// machine drifts by a third, so each run is timed beside a decode of its own.
    fn beside_decodes(&self, runs: usize, once: impl Fn() -> Cost) -> Cost {
        let pairs = (0..runs).map(|_| [one_decode(&self.inputs), once()]);
        let [decode, cost] = pairs.reduce(|[a, b], [c, d]| [a.best(c), b.best(d)]).unwrap();
        let pace = self.decode.wall_ms / decode.wall_ms;
        Cost { wall_ms: cost.wall_ms * pace, cpu_ms: cost.cpu_ms * pace, ..cost }
    }

    /// Quickest first.
    fn small_solves(&self) -> &[Cost] {
        self.small_solves.get_or_init(|| {
            let solve = |photo: &PathBuf| self.steady(photo, FEW_RUNS, &[0, 1]);
            let mut costs: Vec<Cost> = self.inputs.small().iter().map(solve).collect();
            costs.sort_by(|a, b| a.wall_ms.total_cmp(&b.wall_ms));
            costs
        })
    }
}

fn one_decode(inputs: &Inputs) -> Cost {
    process::within(|| image::open(inputs.large()).unwrap()).1
}

fn solving(photo: &Path, runs: usize) -> Cost {
    run(&call!["solve", photo], runs, &[0])
}

/// A run that ends in another way than expected has not done the work, and its time is worthless.
fn run(call: &[OsString], runs: usize, statuses: &[i32]) -> Cost {
    let cost = best_of(runs, || process::gridlens(call));
    assert!(statuses.contains(&cost.status), "{call:?} ended with status {}", cost.status);
    cost
}

fn best_of(runs: usize, once: impl FnMut() -> Cost) -> Cost {
    std::iter::repeat_with(once).take(runs).reduce(Cost::best).unwrap()
}

fn median(sorted: &[Cost]) -> Cost {
    sorted[sorted.len() / 2]
}

#[derive(Clone, Copy)]
enum Goal {
    AtMost(f64),
    AtLeast(f64),
    None,
}

impl Goal {
    fn judge(self, value: f64) -> String {
        let word = |is_met| if is_met { "met" } else { "MISSED" };
        match self {
            Self::AtMost(most) => format!("at most {most}: {}", word(value <= most)),
            Self::AtLeast(least) => format!("at least {least}: {}", word(value >= least)),
            Self::None => String::new(),
        }
    }
}

/// The goals are for elapsed time. CPU time is beside it, since a busy machine disturbs that less.
fn ratio(what: &str, cost: Cost, unit: Cost, goal: Goal) {
    let (elapsed, cpu) = (cost.wall_ms / unit.wall_ms, cost.cpu_ms / unit.cpu_ms);
    println!("{what:<58} {elapsed:>8.2} {cpu:>8.2}  {}", goal.judge(elapsed));
}

fn figure(what: &str, value: f64, goal: Goal) {
    println!("{what:<58} {value:>8.2} {:>8}  {}", "", goal.judge(value));
}
