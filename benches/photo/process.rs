//! Times one run of a program, and takes its peak memory.
//!
//! A child's peak includes that of the process that started it. So the benchmark, which holds
//! large pictures, starts each run through a fresh and small copy of itself.

#![allow(unsafe_code, reason = "only libc tells the processor time")]

use std::ffi::OsString;
use std::process::{Command, Stdio};
use std::time::Instant;

/// The first argument that makes this program measure the command after it.
pub const MEASURE: &str = "--measure";

/// What one run cost.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Cost {
    pub wall_ms: f64,
    pub cpu_ms: f64,
    pub peak_mb: f64,
    pub status: i32,
}

impl Cost {
    /// The least time and the most memory: other work on the machine only ever adds time.
    pub fn best(self, other: Self) -> Self {
        Self {
            wall_ms: self.wall_ms.min(other.wall_ms),
            cpu_ms: self.cpu_ms.min(other.cpu_ms),
            peak_mb: self.peak_mb.max(other.peak_mb),
            status: self.status.max(other.status),
        }
    }
}

/// Runs `gridlens` with these arguments, from a cold start. `GRIDLENS` may name another build.
pub fn gridlens(arguments: &[OsString]) -> Cost {
    let program = std::env::var_os("GRIDLENS").unwrap_or(env!("CARGO_BIN_EXE_gridlens").into());
    let output = Command::new(std::env::current_exe().unwrap())
        .args([MEASURE.into(), program])
        .args(arguments)
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The work of the small copy: runs `command`, and prints its cost.
pub fn measure(command: &[OsString]) {
    let mut child = Command::new(&command[0]);
    child.args(&command[1..]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let status = child.status().unwrap().code().unwrap_or(i32::MAX);
    let cost = Cost { wall_ms: since(start), status, ..usage(libc::RUSAGE_CHILDREN) };
    println!("{}", serde_json::to_string(&cost).unwrap());
}

/// Times work in this process. Its memory is not told apart, and is given as 0.
pub fn within<T>(work: impl FnOnce() -> T) -> (T, Cost) {
    let (before, start) = (usage(libc::RUSAGE_SELF), Instant::now());
    let result = std::hint::black_box(work());
    let (wall_ms, cpu_ms) = (since(start), usage(libc::RUSAGE_SELF).cpu_ms - before.cpu_ms);
    (result, Cost { wall_ms, cpu_ms, peak_mb: 0.0, status: 0 })
}

fn since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

fn usage(whose: libc::c_int) -> Cost {
    // SAFETY: `rusage` is plain numbers, and the call only fills it in.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert_eq!(libc::getrusage(whose, &raw mut usage), 0);
        usage
    };
    let ms = |time: libc::timeval| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3;
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Cost {
        wall_ms: 0.0,
        cpu_ms: ms(usage.ru_utime) + ms(usage.ru_stime),
        peak_mb: usage.ru_maxrss as f64 * unit / 1e6,
        status: 0,
    }
}
