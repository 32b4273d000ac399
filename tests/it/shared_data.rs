//! The public photos and puzzles in `../shared`, which are not part of the repository.
//!
//! The unit tests include this file too.

use std::io::Write;
use std::path::{Path, PathBuf};

/// A file or folder in `../shared`. Where it is missing, says what was skipped and gives `None`.
///
/// # Panics
///
/// Under `CI`, if `../shared` is there but lacks the file. A renamed file would otherwise turn
/// its test off for good, and CI would still pass.
pub fn shared(relative: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    let path = folder.join(relative);
    if path.exists() {
        return Some(path);
    }
    let is_required = folder.exists() && std::env::var_os("CI").is_some();
    assert!(!is_required, "../shared is there, but it lacks {relative}");
    let thread = std::thread::current();
    let test = thread.name().filter(|&name| name != "main").unwrap_or("this");
    // Written past the test harness, which hides what a passing test prints.
    let _ = writeln!(std::io::stderr(), "SKIPPED: {test} needs ../shared/{relative}");
    None
}
