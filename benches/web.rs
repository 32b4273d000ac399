//! The server beside the command line, and under a crowd: `cargo bench --bench web [PHOTO]`.
//!
//! It talks to loopback only. The photo should have 12 megapixels.

#[path = "../tests/it/web/client.rs"]
mod client;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use client::{BINARY, Server, comes_to_rest, crowd};

const ROUNDS: usize = 15;
const PUZZLE: &str =
    "020059070000603500000004908500000043000000000790000002305900000001502000070480090";

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let named = std::env::args().skip(1).find(|word| !word.starts_with('-')).map(PathBuf::from);
    let photo = named.unwrap_or_else(|| root.join("../shared/photos/full-size/phone-12mp.jpg"));
    let Ok(bytes) = std::fs::read(&photo) else {
        return println!("SKIPPED: there is no {}; name a photo", photo.display());
    };
    let folder = tempfile::tempdir().unwrap();
    let (typed, picture) = (folder.path().join("puzzle.txt"), folder.path().join("out.jpg"));
    std::fs::write(&typed, PUZZLE).unwrap();
    let server = Server::start(folder.path(), &["--port", "0"]);

    println!("Medians of {ROUNDS}. Requests carry display=true, as the page's do.");
    println!("{:<28}{:>12}{:>12}{:>8}", "", "command", "request", "ratio");
    let used = root.join("samples/half-done.jpg");
    compare(&server, "solve, 12 MP", &photo, "solve?", &["solve"]);
    compare(&server, "check, 1 MP", &used, "check?", &["check"]);
    compare(&server, "solve --steps, typed", &typed, "solve?steps=true&", &["solve", "--steps"]);
    compare(&server, "hint --level 3, typed", &typed, "hint?level=3&", &["hint", "--level=3"]);
    let to_file = ["solve", "--force", "-o", picture.to_str().unwrap()];
    compare(&server, "solve -o out.jpg, 12 MP", &photo, "solve?export=jpg&", &to_file);

    for threads in ["2", "64"] {
        let server = Server::start(folder.path(), &["--port", "0", "--threads", threads]);
        let mut served = crowd(&server, &bytes);
        served.play.sort();
        println!("\n20 photos at once, and a count of the empty grid, with --threads {threads}");
        println!("  {} answered, {} told to retry", served.answered, served.told_to_retry);
        let (median, worst) =
            (served.play[served.play.len() / 2], served.play[served.play.len() - 1]);
        println!("  the page's own requests: median {median:.1?}, worst {worst:.1?}");
        println!("  peak memory: {} MB", server.peak_megabytes().unwrap_or(0));
        let rested = comes_to_rest(&server, Duration::from_secs(1));
        println!("  at rest within a second of the counting client's leaving: {rested}");
    }
}

/// Times the two in turn, so that both meet the same machine.
fn compare(server: &Server, name: &str, input: &Path, route: &str, call: &[&str]) {
    let bytes = std::fs::read(input).unwrap();
    let (mut commands, mut requests) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let output = Command::new(BINARY).args(call).arg("--json").arg(input).output().unwrap();
        commands.push(start.elapsed());
        assert_ne!(output.status.code(), Some(2), "{name}");

        let start = Instant::now();
        let reply = server.post(&format!("{route}display=true"), &bytes);
        requests.push(start.elapsed());
        assert_eq!(reply.status, 200, "{name}: {}", String::from_utf8_lossy(&reply.body));
    }
    let [command, request] = [commands, requests].map(|mut times| {
        times.sort();
        times[ROUNDS / 2]
    });
    println!(
        "{name:<28}{command:>12.1?}{request:>12.1?}{:>8.2}",
        request.div_duration_f64(command)
    );
}
