//! Brute force, long streams and new puzzles, each beside its yardstick.
//!
//! `cargo bench --bench search` runs all in under a minute; `-- solver`, `killers`, `stream`,
//! `list` or `generate` runs one part. Every answer is validated, and a figure that misses its
//! goal makes the run fail.

#[cfg(unix)]
#[path = "../common/clock.rs"]
mod clock;
#[cfg(unix)]
mod killers;
#[cfg(unix)]
mod program;
#[cfg(unix)]
mod solver;

use std::process::ExitCode;

#[cfg(unix)]
fn main() -> ExitCode {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts = [
        ("solver", solver::run as fn(&mut Goals)),
        ("killers", killers::run),
        ("stream", program::stream),
        ("list", program::list),
        ("generate", program::generate),
    ];
    let mut goals = Goals { missed: false };
    for (name, run) in parts {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            run(&mut goals);
        }
    }
    if goals.missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

#[cfg(not(unix))]
fn main() -> ExitCode {
    eprintln!("SKIPPED: this benchmark reads the processor clocks of Unix");
    ExitCode::SUCCESS
}

#[cfg(unix)]
struct Goals {
    missed: bool,
}

#[cfg(unix)]
impl Goals {
    fn ratio(&mut self, what: &str, ratio: f64, least: f64) {
        self.figure(&format!("{what}: {ratio:.2} times (goal: at least {least})"), ratio >= least);
    }

    fn figure(&mut self, text: &str, is_met: bool) {
        println!("  {text}{}", if is_met { "" } else { "  MISSED" });
        self.missed |= !is_met;
    }
}
