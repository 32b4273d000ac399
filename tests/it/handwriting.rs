//! What the player has written: entries, and the digits of notes.

use gridlens::board::{Cell, DigitSet, Sheet};
use gridlens::search;

use crate::common::in_repository;
use crate::reading::{main_sheet, manifest, read_file};
use crate::shared_data::shared;

/// The notes that a hint would rely on.
fn clear_notes(sheet: &Sheet) -> impl Iterator<Item = (Cell, DigitSet)> {
    let unclear = sheet.doubts.as_ref().unwrap().notes | sheet.uncertain();
    (!unclear).iter().map(|cell| (cell, sheet.notes[cell])).filter(|(_, notes)| !notes.is_empty())
}

#[test]
fn the_notes_of_the_samples_are_read_as_candidates() {
    for (name, least) in [("half-done.jpg", 4), ("screenshot-dark.png", 10)] {
        let sheet = main_sheet(read_file(&in_repository("samples").join(name)).unwrap());
        let solution = search::solve(&sheet.givens).unique().unwrap();
        assert!(clear_notes(&sheet).count() >= least, "{name}");
        for (cell, notes) in clear_notes(&sheet) {
            assert!(notes.contains(solution.get(cell).unwrap()), "{name}: {cell}");
            assert!(!notes.intersects(sheet.givens.digits_in(cell.peers())), "{name}: {cell}");
        }
    }
}

#[test]
fn real_notes_that_are_relied_on_are_right_and_most_are() {
    let Some(set) = shared("photos/pencil-test.tsv") else { return };
    let labels = include_str!("../../models/train/pencil-notes.tsv");
    let pages: Vec<(&str, &str)> = labels.lines().filter_map(|row| row.split_once('\t')).collect();
    let (mut written, mut relied_on) = (0, 0);
    for row in manifest(&set) {
        let name = row.file.file_name().unwrap().to_str().unwrap();
        let Some((_, truth)) = pages.iter().find(|(page, _)| name.starts_with(page)) else {
            continue;
        };
        written += truth.split(',').count();
        for (cell, notes) in clear_notes(&main_sheet(read_file(&row.file).unwrap())) {
            let read = format!("{cell}={notes}");
            assert!(truth.split(',').any(|note| note == read), "{name}: {read}");
            relied_on += 1;
        }
    }
    assert!(written > 100 && 10 * relied_on >= 8 * written, "{relied_on} of {written}");
}
