//! The command line, through the real binary.

mod calls;
mod coaching;
mod kinds;
mod making;
mod outputs;
mod photos;
mod sheets;
mod solving;
mod streams;
#[cfg(target_os = "linux")]
mod sturdiness;

use std::fs;
use std::path::Path;

use crate::common::in_repository;

/// Beyond singles: it takes a pointing pair.
const MEDIUM: &str =
    "000094000107000040000000800098400305005060900604050000000308000900576000000000010";

/// `grid` with other digits in some cells, given by their place in reading order.
fn with(grid: &str, changes: &[(usize, char)]) -> String {
    let change = |(place, digit)| changes.iter().find(|c| c.0 == place).map_or(digit, |c| c.1);
    grid.chars().enumerate().map(change).collect()
}

/// The givens of a sample picture.
fn givens_of(sample: &str) -> String {
    let truth = fs::read_to_string(in_repository("samples/truth.tsv")).unwrap();
    let row = truth.lines().find(|row| row.starts_with(sample)).unwrap();
    row.split('\t').nth(1).unwrap().to_owned()
}

fn copy_sample(sample: &str, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    fs::copy(in_repository("samples").join(sample), to).unwrap();
}

/// Every name in a folder, hidden ones too, in order.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|e| e.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}
