//! Scans and glare.

use super::*;

fn washed_out(mut page: Page) -> Sheet {
    allow_for_wear(&mut page.cells);
    page.read()
}

#[test]
fn worn_print_is_a_given_and_a_taller_digit_the_players() {
    let mut page = Page::printed(&puzzle());
    for cell in puzzle().filled().iter().take(3) {
        page.cells.readings[cell].hand = 14.0;
    }
    assert_eq!(washed_out(page).givens, puzzle());

    let mut page = Page::printed(&puzzle());
    for (cell, digit) in entries(2).digits() {
        page.set(cell, digit.get(), BLACK, 4);
        (page.cells.readings[cell].hand, page.cells.readings[cell].height) = (14.0, 0.7);
    }
    let sheet = washed_out(page);
    assert_eq!((sheet.givens, sheet.entries), (puzzle(), entries(2)));
}

#[test]
fn a_scan_may_have_erased_a_given_or_the_colour_of_typed_entries() {
    assert!(washed_out(Page::printed(&puzzle())).is_sure());

    let without = |cell: Cell| puzzle().only(!CellSet::from(cell));
    let is_spare = |&cell: &Cell| search::solve(&without(cell)).status() == Status::Unique;
    let spare = puzzle().filled().iter().find(is_spare).unwrap();
    assert!(Page::printed(&without(spare)).read().is_sure());
    assert!(washed_out(Page::printed(&without(spare))).uncertain().contains(spare));

    let played = washed_out(Page::on_screen(&puzzle().merged(&entries(9))));
    assert!(entries(9).filled().is_subset(played.uncertain()));
}

#[test]
fn on_a_scan_entries_are_not_made_givens_to_complete_a_pattern() {
    let (givens, _) = lopsided();
    let mut page = Page::printed(&givens);
    let played = solution().only(!givens.filled());
    played.digits().for_each(|(cell, digit)| page.write(cell, digit.get()));
    page.cells.readings.iter_mut().for_each(|reading| reading.height = 0.5);
    assert_eq!(washed_out(page).givens, givens);
}

#[test]
fn on_a_scan_a_digit_that_spoils_the_pattern_takes_the_role_of_its_plainer_opposite() {
    let worn = cell("r1c2");
    let mut page = Page::printed(&puzzle());
    for (cell, digit) in entries(8).digits() {
        page.write(cell, digit.get());
        page.cells.readings[cell].height = 0.7;
    }
    page.write(worn, 2);
    page.cells.readings[worn].hand = 8.0;
    let sheet = washed_out(page);
    assert_eq!((sheet.givens, sheet.entries), (puzzle(), entries(8)));
    assert!(sheet.uncertain().contains(worn));

    let (mut page, played) = (Page::printed(&puzzle()), solution().only(!puzzle().filled()));
    played.digits().for_each(|(cell, digit)| page.write(cell, digit.get()));
    let (neat, digit) = played.digits().next().unwrap();
    page.set(neat, digit.get(), BLACK, 4);
    page.cells.readings[neat].hand = -1.0;
    let sheet = washed_out(page);
    assert_eq!(sheet.givens, puzzle());
    assert!(sheet.uncertain().contains(neat));
}

#[test]
fn on_a_scan_one_digit_of_another_weight_is_a_given_in_doubt() {
    let (givens, spare) = lopsided();
    let mut page = Page::on_screen(&givens.only(!CellSet::from(spare)));
    page.set(spare, givens.get(spare).unwrap().get(), BLACK, 2);
    assert_eq!(page.read().entries.filled(), spare.into());
    let sheet = washed_out(page);
    assert_eq!(sheet.givens, givens);
    assert!(sheet.uncertain().contains(spare));
}
