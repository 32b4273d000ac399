//! The public photo sets, held to the figures of the README and `docs/accuracy.md`.

use std::io::Write;
use std::path::Path;

use gridlens::Error;
use gridlens::board::{Grid, Sheet};
use gridlens::recognize::{Page, ReadOptions};

use crate::reading::{Labelled, main_sheet, manifest, open, read_file, read_picture, turned};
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
        ("wild", 67, 64, 394, 0, 12),
        ("pencil-test", 80, 80, 1512, 0, 0),
        ("pasted-test", 40, 36, 2072, 3, 0),
        ("trouble", 10, 9, 219, 0, 0),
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
