//! The player's entries and notes.

use super::*;

#[test]
fn handwriting_is_not_pulled_towards_the_solution() {
    let place = cell("r1c1");
    let right = solution().values()[place];
    let mut page = Page::printed(&puzzle());
    entries(10).digits().for_each(|(cell, digit)| page.write(cell, digit.get()));
    page.see(place, &[(2, 0.55), (right, 0.45)]);
    let sheet = page.read();
    assert_eq!(sheet.entries.get(place), Digit::new(2));
    assert_eq!(doubts(&sheet).entries, place.into());
    assert!(sheet.is_sure());
}

#[test]
fn a_right_digit_is_not_accused_on_a_slight_doubt_nor_a_wrong_one_spared() {
    let place = cell("r1c1");
    let right = solution().values()[place];
    let is_asked = |chances: &[(u8, f32)]| {
        let mut page = Page::printed(&puzzle());
        entries(10).digits().for_each(|(cell, digit)| page.write(cell, digit.get()));
        page.see(place, chances);
        let sheet = page.read();
        assert_eq!(sheet.entries.values()[place], chances[0].0);
        sheet.uncertain().contains(place)
    };
    assert!(is_asked(&[(2, 0.9), (right, 0.1)]));
    assert!(!is_asked(&[(right, 0.9), (2, 0.1)]));
    assert!(!is_asked(&[(2, 0.8), (7, 0.2)]));
    assert!(is_asked(&[(2, 0.45), (7, 0.35), (1, 0.2)]));
}

#[test]
fn a_writers_other_digits_are_evidence() {
    let mut page = Page::printed(&puzzle());
    for (name, digit, look) in [("r1c1", 1, 0), ("r1c3", 7, 1), ("r1c4", 1, 0)] {
        page.write(cell(name), digit);
        page.cells.readings[cell(name)].features[look] = 1.0;
    }
    page.see(cell("r1c4"), &[(7, 0.6), (1, 0.4)]);
    assert_eq!(page.read().entries.get(cell("r1c4")), Digit::new(1));
}

#[test]
fn on_an_untouched_page_a_faint_digit_is_nothing_and_a_small_one_is_no_note() {
    let mut page = Page::printed(&puzzle());
    page.see(cell("r1c1"), &[(0, 0.6), (5, 0.4)]);
    page.cells.readings[cell("r1c1")].hand = 6.0;
    page.see(cell("r1c2"), &[(0, 0.4), (2, 0.6)]);
    page.cells.readings[cell("r1c2")].has_notes = 0.4;
    let sheet = page.read();
    assert_eq!((sheet.givens, sheet.uncertain()), (puzzle(), CellSet::EMPTY));
}

#[test]
fn a_lone_speck_is_no_note_but_one_among_notes_is() {
    let mut page = Page::printed(&puzzle());
    let note = |page: &mut Page, name, chance| {
        let reading = &mut page.cells.readings[cell(name)];
        (reading.has_notes, reading.notes[2], reading.notes[7]) = (chance, 1.0, 1.0);
    };
    note(&mut page, "r1c1", 0.8);
    assert!(page.read().notes[cell("r1c1")].is_empty());

    ["r1c3", "r1c4", "r2c1"].into_iter().for_each(|name| note(&mut page, name, 1.0));
    let sheet = page.read();
    assert_eq!(sheet.notes[cell("r1c1")].to_string(), "38");
    assert_eq!(doubts(&sheet).notes, cell("r1c1").into());
}
