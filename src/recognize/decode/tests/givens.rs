//! The printed puzzle: corrections, and what is asked about.

use super::*;

#[test]
fn a_clear_page_is_sure_with_few_of_its_colours() {
    let colour = |cells: CellSet| {
        assert!(cells.len() < 20, "colour is costly");
        Page::printed(&puzzle()).picture
    };
    let context =
        Context { rules: &Rules::CLASSIC, colour: &colour, fixes: &[], unseen: CellSet::EMPTY };
    let sheet = decode(&Page::printed(&puzzle()).cells, &context).sheet;
    assert_eq!((sheet.givens, sheet.entries), (puzzle(), Grid::EMPTY));
    assert_eq!(doubts(&sheet), &Doubts::default());
}

#[test]
fn a_misread_given_is_corrected_and_not_sure_until_confirmed() {
    let mut page = Page::printed(&puzzle());
    page.see(cell("r2c9"), &[(9, 0.9), (3, 0.1)]);
    let sheet = page.read();
    assert_eq!(sheet.givens, puzzle());
    assert_eq!(doubts(&sheet).corrections, [Correction { cell: cell("r2c9"), from: 9, to: 3 }]);
    assert_eq!(sheet.uncertain(), cell("r2c9").into());
    assert!(page.read_with(&["r2c9=3".parse().unwrap()]).is_sure());
}

#[test]
fn a_misprint_is_reported_as_it_stands() {
    let mut page = Page::printed(&puzzle());
    page.see(cell("r1c2"), &[(7, 0.999_99), (2, 0.000_01)]);
    let sheet = page.read();
    assert_eq!(sheet.givens.get(cell("r1c2")), Digit::new(7));
    assert!(doubts(&sheet).corrections.is_empty());
    assert!(sheet.uncertain().contains(cell("r1c2")));

    let confirm = |cell| Fix::new(cell, sheet.givens.get(cell));
    let fixes: Vec<Fix> = sheet.uncertain().iter().map(confirm).collect();
    assert!(page.read_with(&fixes).is_sure());
}

#[test]
fn the_users_word_is_never_corrected() {
    let mut page = Page::printed(&puzzle());
    page.see(cell("r1c2"), &[(2, 0.6), (7, 0.4)]);
    let sheet = page.read_with(&["r1c2=7".parse().unwrap()]);
    assert_eq!(sheet.givens.get(cell("r1c2")), Digit::new(7));
    assert!(doubts(&sheet).corrections.is_empty());
}

#[test]
fn a_fix_that_spoils_a_clear_puzzle_casts_no_doubt_on_the_print() {
    let sheet = Page::printed(&puzzle()).read_with(&["r1c1=7".parse().unwrap()]);
    assert_eq!(search::solve(&sheet.givens).status(), Status::None);
    assert!(sheet.is_sure());
}

#[test]
fn a_page_that_plainly_breaks_the_rules_is_not_corrected() {
    let mut page = Page::printed(&puzzle());
    for (name, digit) in [("r1c2", 2), ("r1c6", 1), ("r3c4", 8)] {
        page.see(cell(name), &[(7, 0.6), (digit, 0.4)]);
    }
    assert!(doubts(&page.read()).corrections.is_empty());
}

#[test]
fn a_puzzle_with_several_solutions_needs_clearer_cells() {
    let sparse = puzzle().only(puzzle().filled().iter().step_by(2).collect());
    let mut page = Page::printed(&sparse);
    assert_eq!(search::solve(&page.read().givens).status(), Status::Multiple);
    assert!(page.read().is_sure());
    page.see(cell("r1c1"), &[(0, 0.995), (6, 0.005)]);
    assert_eq!(page.read().uncertain(), cell("r1c1").into());
}

#[test]
fn beside_a_puzzle_with_several_solutions_an_unclear_entry_may_be_a_given() {
    let sparse = puzzle().only(puzzle().filled().iter().step_by(2).collect());
    let mut page = Page::printed(&sparse);
    entries(10).digits().for_each(|(cell, digit)| page.write(cell, digit.get()));
    assert!(page.read().is_sure());
    page.see(cell("r1c1"), &[(1, 0.6), (4, 0.4)]);
    assert_eq!(doubts(&page.read()).givens, cell("r1c1").into());
}

#[test]
fn a_spare_given_that_may_have_been_missed_is_asked_about() {
    let place = cell("r9c9");
    let right = solution().values()[place];
    let asked = |givens: &Grid, digit: u8, chance: f32| {
        let mut page = Page::printed(givens);
        page.see(place, &[(0, 1.0 - chance), (digit, chance)]);
        page.read().uncertain()
    };
    assert_eq!(asked(&lopsided().0, right, 0.05), place.into());
    // No proper puzzle has a 1 there.
    assert_eq!(asked(&lopsided().0, 1, 0.05), CellSet::EMPTY);
    // It takes more to doubt a symmetric pattern.
    assert_eq!(asked(&puzzle(), right, 0.05), CellSet::EMPTY);
    assert_eq!(asked(&puzzle(), right, 0.12), place.into());
}

#[test]
fn a_digit_that_alone_breaks_the_symmetry_must_be_very_clear() {
    let place = cell("r1c1");
    let right = solution().values()[place];
    let mut page = Page::printed(&puzzle());
    page.set(place, right, BLACK, 4);
    assert!(page.read().is_sure());
    page.see(place, &[(right, 0.999), (0, 0.001)]);
    assert_eq!(page.read().uncertain(), place.into());
}

#[test]
fn a_mark_where_the_symmetry_lacks_a_given_is_asked_about() {
    let less = |cell: Cell| puzzle().only(puzzle().filled().without(cell));
    let is_spare = |&cell: &Cell| search::solve(&less(cell)).status() == Status::Unique;
    let spare = puzzle().filled().iter().find(is_spare).unwrap();
    let mut page = Page::printed(&less(spare));
    assert!(page.read().is_sure());
    page.cells.unmarked.remove(spare);
    assert_eq!(page.read().uncertain(), spare.into());
}

#[test]
fn blur_and_glare_are_named_only_where_they_cause_doubt() {
    let mut page = Page::printed(&puzzle());
    page.cells.sharpness = 0.2;
    page.cells.paper[cell("r1c1")] = 255;
    assert!(doubts(&page.read()).flaws.is_empty());
    page.see(cell("r1c1"), &[(0, 0.6), (2, 0.4)]);
    assert_eq!(doubts(&page.read()).flaws, [Flaw::Blur, Flaw::Glare]);
}

#[test]
fn a_given_that_a_photo_would_ask_about_is_not_legible_to_the_camera() {
    let place = cell("r1c1");
    let mut page = Page::printed(&puzzle().merged(&entries(1)));
    page.see(place, &[(solution().values()[place], 0.99), (0, 0.01)]);
    let decoded = page.decoded(&[]);
    assert_eq!((decoded.sheet.uncertain(), decoded.legible), (place.into(), puzzle().filled()));
}
