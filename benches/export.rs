//! What exports of a 12 MP photo cost: time beside the `image` crate's JPEG encoder, and the
//! size and the peak memory of each format.
//!
//! `cargo bench --bench export`. It needs `../shared`, and Linux for the memory figures.

#[path = "common/clock.rs"]
mod clock;

use std::hint::black_box;
use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;

use clock::now;
use gridlens::render::{Format, Style, export};
use gridlens::vision::Photo;
use gridlens::{Report, Request, Shown, Task};

/// Each timing is repeated this often, and the best counts.
const REPEATS: usize = 5;
/// Seventeen givens, so that a solve has over 60 steps.
const LONG_SOLVE: &str =
    "000000010400000000020000000000050407008000300001090000300400200050100000000806000";

fn main() {
    let path =
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/photos/full-size/phone-12mp.jpg");
    let Ok(file) = std::fs::read(path) else {
        return eprintln!("SKIPPED: this benchmark needs ../shared/photos");
    };
    if let Some(format) = std::env::args().nth(1).and_then(|arg| Format::from_extension(&arg)) {
        return one_export(&file, format);
    }
    jpeg_time(&file);
    // A process for each, since a peak cannot be reset.
    for extension in ["jpg", "png", "html", "pdf", "gif"] {
        let this = std::env::current_exe().expect("the benchmark's path");
        assert!(Command::new(this).arg(extension).status().is_ok_and(|status| status.success()));
    }
}

fn jpeg_time(file: &[u8]) {
    let pixels = image::load_from_memory(file).expect("a photo");
    let yardstick = best_time(|| {
        let mut out = Cursor::new(Vec::new());
        pixels.write_to(&mut out, image::ImageFormat::Jpeg).expect("a JPEG");
        out
    });
    let photo = Photo::decode(file).expect("a photo");
    let report = gridlens::answer(&photo, &Request::default()).expect("a grid");
    assert!(report.solution().is_some(), "there must be a solution to draw");
    let ours = best_time(|| write(&report, &photo, Format::Jpeg));
    println!(
        "JPEG export {:.0} ms; `image` encodes the photo in {:.0} ms; ratio {:.2}",
        1e3 * ours,
        1e3 * yardstick,
        ours / yardstick
    );
}

/// Reads the photo and writes the solution; or, in a document, a long solve.
fn one_export(file: &[u8], format: Format) {
    let mut request = Request::default();
    if !matches!(format, Format::Jpeg | Format::Png) {
        request.task = Task::Solve(Shown::Steps);
        request.givens = LONG_SOLVE.parse().ok();
    }
    let photo = Photo::decode(file).expect("a photo");
    let report = gridlens::answer(&photo, &request).expect("a grid");
    let start = now();
    let size = write(&report, &photo, format).len();
    let time = now() - start;
    let json = serde_json::to_value(&report).expect("JSON");
    println!(
        "{:<4} {:>3} steps {:>6.0} ms {:>6.2} MB; peak memory {}",
        format.extension(),
        json["steps"].as_array().map_or(0, Vec::len),
        1e3 * time,
        size as f64 / 1e6,
        peak_memory().map_or("unknown".to_owned(), |bytes| format!("{:.0} MB", bytes / 1e6)),
    );
}

fn write(report: &Report, photo: &Photo, format: Format) -> Vec<u8> {
    let mut out = Vec::new();
    let reports = std::slice::from_ref(report);
    export(reports, Some(photo), format, &Style::default(), &mut out).expect("an export");
    out
}

fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(1024.0 * line.split_whitespace().next()?.parse::<f64>().ok()?)
}

fn best_time<T>(work: impl Fn() -> T) -> f64 {
    let run = |_| {
        let start = now();
        black_box(work());
        now() - start
    };
    (0..REPEATS).map(run).fold(f64::INFINITY, f64::min)
}
