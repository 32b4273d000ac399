//! What the tests share.

use std::io::Write;
use std::path::{Path, PathBuf};

/// A path in the repository.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A path in the public data beside the repository, or `None`, said aloud, where that is missing.
pub fn shared(path: &str) -> Option<PathBuf> {
    let found = in_repository("../shared").join(path);
    if !found.exists() {
        // Written past the test harness, which hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "SKIPPED: this test needs ../shared/{path}");
        return None;
    }
    Some(found)
}
