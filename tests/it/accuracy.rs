//! The public photo sets, held to the figures of the README and `docs/accuracy.md`.

use std::io::Write;
use std::path::Path;

use gridlens::Error;
use gridlens::board::{Grid, Rules, Sheet};
use gridlens::recognize::{Page, ReadOptions};
use serde_json::json;

use crate::reading::{
    Labelled, main_sheet, manifest, open, read_bytes, read_file, read_picture, turned,
};
use crate::reading_kinds::any_kind;
use crate::shared_data::shared;

/// Counts over one set of photos.
#[derive(Debug, Default)]
struct Score {
    found: usize,
    exact: usize,
    exact_and_sure: usize,
    corrected: usize,
    wrong_cells: usize,
    right_entries: usize,
    /// Entries that were misread, missed or imagined, and not asked about.
    unflagged_entries: usize,
    /// Pictures that hold no classic sudoku, and were not read as one.
    refused: usize,
}

impl Score {
    /// Reads a set, if it is at hand. No reading may be wrong and sure.
    fn of(set: &str, read: impl Fn(&Path) -> Result<Page, Error>) -> Option<Self> {
        let mut score = Self::default();
        for row in manifest(&shared(&format!("photos/{set}.tsv"))?) {
            match (read(&row.file).map(main_sheet), row.givens.is_empty()) {
                (Ok(sheet), false) => score.add(&row, &sheet),
                (Ok(_), true) => panic!("{:?} holds no classic sudoku, but was read", row.file),
                (Err(_), true) => score.refused += 1,
                (Err(_), false) => {}
            }
        }
        let _ = writeln!(std::io::stderr(), "{set}: {score:?}");
        Some(score)
    }

    fn add(&mut self, row: &Labelled, sheet: &Sheet) {
        let read = if row.is_unsplit { sheet.digits() } else { sheet.givens };
        let differences = row.givens.iter().map(|truth| truth.differences(&read));
        let wrong = differences.min_by_key(|cells| cells.len()).unwrap();
        // Where the label does not say which digits are print, a flagged one may be an entry.
        let is_excused = row.is_unsplit && wrong.is_subset(sheet.uncertain());
        let is_exact = wrong.is_empty();
        assert!(is_exact || is_excused || !sheet.is_sure(), "{:?} is wrong and sure", row.file);

        self.found += 1;
        self.exact += usize::from(is_exact);
        self.exact_and_sure += usize::from(is_exact && sheet.is_sure());
        self.corrected += usize::from(!sheet.doubts.as_ref().unwrap().corrections.is_empty());
        self.wrong_cells += wrong.len();
        if !row.is_unsplit {
            let truth: Grid = row.entries.unwrap_or_default();
            let wrong = truth.differences(&sheet.entries);
            self.right_entries += (truth.filled() - wrong).len();
            self.unflagged_entries += (wrong - sheet.uncertain()).len();
        }
    }
}

#[test]
fn real_puzzles_are_read_as_well_as_published() {
    for (set, exact, sure, right_entries, unflagged_entries, refused) in [
        ("newspaper-test", 40, 40, 0, 0, 0),
        ("newspaper-hard", 26, 26, 134, 0, 0),
        ("wild", 67, 64, 395, 0, 12),
        ("pencil-test", 80, 80, 1512, 0, 0),
        ("pasted-test", 40, 37, 2067, 3, 0),
        ("trouble", 10, 10, 219, 0, 0),
    ] {
        let Some(score) = Score::of(set, read_file) else { continue };
        assert_eq!((score.exact, score.refused), (exact, refused), "{set}");
        assert!(score.exact_and_sure >= sure, "{set}");
        assert!(score.right_entries >= right_entries, "{set}");
        assert!(score.unflagged_entries <= unflagged_entries, "{set}");
    }
}

#[test]
fn grids_that_break_the_rules_are_read_as_they_stand() {
    let Some(score) = Score::of("random-digits-test", read_file) else { return };
    assert_eq!((score.found, score.corrected), (60, 0));
    // 99.92% of the cells of 60 grids.
    assert!(score.wrong_cells <= 4);
}

#[test]
fn real_photos_are_read_however_they_are_turned() {
    for degrees in [90, 180, 270, 30] {
        let read =
            |file: &Path| read_picture(&turned(&open(file), degrees), &ReadOptions::default());
        let Some(score) = Score::of("newspaper-test", read) else { return };
        assert_eq!(score.exact, 40, "turned by {degrees}°");
    }
}

/// The rules in a row of `variants.tsv`.
fn rules_of(kind: &str, size: &str, regions: &str, cages: &str) -> Rules {
    let cages = cages.split(';').filter_map(|cage| cage.split_once(':')).map(|(sum, cells)| {
        json!({ "sum": sum.parse::<u8>().unwrap(), "cells": Vec::from_iter(cells.split(',')) })
    });
    let mut rules = json!({
        "size": size.parse::<u8>().unwrap(),
        "diagonals": kind.contains("diagonal"),
        "windows": kind.contains("windoku"),
        "cages": Vec::from_iter(cages),
    });
    if regions != "-" {
        rules["regions"] = regions.into();
    }
    Rules::from_json(&rules).unwrap()
}

#[test]
fn other_kinds_are_read_as_well_as_published() {
    let Some(path) = shared("photos/variants.tsv") else { return };
    let (mut exact, mut sure) = (0, 0);
    for line in std::fs::read_to_string(&path).unwrap().lines().skip(1) {
        let [file, kind, size, givens, regions, cages, ..] = Vec::from_iter(line.split('\t'))[..]
        else {
            panic!("too few columns: {line}")
        };
        let bytes = std::fs::read(path.with_file_name(file)).unwrap();
        let read = read_bytes(&bytes, &any_kind()).map(main_sheet);
        if kind.starts_with("large") || kind.starts_with("samurai") {
            assert_eq!(read.unwrap_err().code(), "not-classic", "{file}");
        } else if let Ok(sheet) = read {
            let rules = rules_of(kind, size, regions, cages);
            let is_exact = sheet.rules == rules && rules.grid_text(&sheet.givens) == givens;
            assert!(is_exact || !sheet.is_sure(), "{file} is wrong and sure");
            exact += usize::from(is_exact);
            sure += usize::from(sheet.is_sure());
        }
    }
    assert!(exact >= 56 && sure >= 50, "{exact} exact, {sure} sure");
}
