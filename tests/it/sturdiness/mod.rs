//! Damaged files and odd options, by the thousand: no panic, no hang, no more memory than
//! the stated bound, and no wrong reading that is `sure`.
//!
//! `GRIDLENS_FULL=1` runs ten times as many cases. `GRIDLENS_SEED=N` runs one, and saves its file.

mod cases;
mod heap;

use std::collections::BTreeMap;
use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use gridlens::vision::Photo;
use gridlens::{Error, Lang, Report, Request};

use self::cases::{Case, Originals};

const CASES: u64 = 1_000;
const WORKERS: usize = 2;

/// Thousands of times what a case takes, so that only a hang reaches it, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// The bound in `docs/limits.md`.
const BYTES_PER_PIXEL: u64 = 8;
const BYTES_BESIDES: u64 = 100_000_000;

fn answer(case: &Case) -> Result<Report, Error> {
    let mut request = Request::default();
    request.corners = case.corners;
    let report = gridlens::answer(&Photo::decode(&case.bytes)?, &request)?;
    serde_json::to_string(&report).unwrap();
    Ok(report)
}

/// How a case ended, in a word; or what it did that it must not.
type Outcome = Result<&'static str, String>;

fn outcome(case: &Case) -> Outcome {
    let attempt = || panic::catch_unwind(AssertUnwindSafe(|| answer(case)));
    let (result, peak) = heap::peak_of(attempt);
    let pixels = Photo::pixel_count(&case.bytes).unwrap_or(0);
    if peak > BYTES_PER_PIXEL * pixels + BYTES_BESIDES {
        return Err(format!("took {peak} bytes for {pixels} pixels"));
    }
    match result.map_err(|_| "panicked")? {
        Ok(report) if !report.sheet.is_sure() => Ok("read, not sure"),
        Ok(report) if Some(report.sheet.givens) == case.givens => Ok("read, sure and right"),
        Ok(report) => Err(format!("was sure of {}", report.sheet.givens)),
        Err(error) if error.help(Lang::English).is_some() => Ok(error.code()),
        Err(error) => Err(format!("gave no help with \"{error}\"")),
    }
}

fn seeds(originals: &Originals) -> std::ops::Range<u64> {
    let Ok(seed) = env::var("GRIDLENS_SEED").map(|seed| seed.parse().unwrap()) else {
        return 0..CASES * if env::var_os("GRIDLENS_FULL").is_some() { 10 } else { 1 };
    };
    let path = format!("{}/case-{seed}", env!("CARGO_TARGET_TMPDIR"));
    let case = originals.case(seed);
    std::fs::write(&path, case.bytes).unwrap();
    println!("{} is in {path}, with corners {:?}", case.name, case.corners);
    seed..seed + 1
}

/// Tries cases on a thread of their own, which a hang cannot take the test down with.
fn start(
    originals: &Arc<Originals>,
    seeds: impl Iterator<Item = u64> + Send + 'static,
) -> mpsc::Receiver<Outcome> {
    let (originals, (sender, outcomes)) = (Arc::clone(originals), mpsc::channel());
    let mut tried = seeds.map(move |seed| outcome(&originals.case(seed)));
    thread::spawn(move || tried.try_for_each(|outcome| sender.send(outcome)));
    outcomes
}

#[test]
fn damaged_files_and_odd_corners_do_no_harm() {
    let originals = Arc::new(Originals::load());
    // Damage can only make a sure reading wrong if the sound files are read with confidence.
    let sure = originals.samples.iter().filter(|case| outcome(case) == Ok("read, sure and right"));
    assert!(sure.count() * 2 > originals.samples.len());

    let seeds = seeds(&originals);
    let workers: Vec<_> = (0..WORKERS)
        .map(|worker| start(&originals, seeds.clone().skip(worker).step_by(WORKERS)))
        .collect();
    let (mut tally, mut faults) = (BTreeMap::new(), Vec::new());
    for (seed, outcomes) in seeds.zip(workers.iter().cycle()) {
        let name = || originals.case(seed).name;
        match outcomes.recv_timeout(PATIENCE).unwrap_or_else(|why| panic!("{}: {why}", name())) {
            Ok(ending) => *tally.entry(ending).or_insert(0) += 1,
            Err(fault) => faults.push(format!("{}: {fault}", name())),
        }
    }
    println!("{tally:#?}");
    assert!(faults.is_empty(), "{faults:#?}");
}
