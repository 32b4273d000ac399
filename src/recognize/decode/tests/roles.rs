//! Whose each digit is.

use super::*;

#[test]
fn a_neat_entry_is_told_from_print_by_its_ink() {
    let mut page = Page::printed(&puzzle());
    entries(10).digits().for_each(|(cell, digit)| page.write(cell, digit.get()));
    page.cells.readings[cell("r1c1")].hand = -2.0;
    let sheet = page.read();
    assert_eq!((sheet.givens, sheet.entries), (puzzle(), entries(10)));
}

#[test]
fn a_lone_entry_in_the_ink_of_the_print_is_asked_about() {
    let place = cell("r1c1");
    let right = solution().values()[place];
    let mut page = Page::printed(&puzzle());
    page.set(place, right, BLACK, 4);
    page.cells.readings[place].hand = 15.0;
    assert_eq!(doubts(&page.read()).givens, place.into());
    page.write(place, right);
    assert!(page.read().uncertain().is_empty());
}

#[test]
fn a_grid_copied_by_hand_is_all_givens() {
    let mut page = Page::printed(&Grid::EMPTY);
    puzzle().digits().for_each(|(cell, digit)| page.write(cell, digit.get()));
    let sheet = page.read();
    assert_eq!((sheet.givens, sheet.entries), (puzzle(), Grid::EMPTY));
    assert!(doubts(&sheet).roles_unknown);

    page.see(cell("r2c9"), &[(9, 0.9), (3, 0.1)]);
    assert!(doubts(&page.read()).corrections.is_empty());
}

#[test]
fn on_a_screen_colour_or_weight_sets_the_entries_apart() {
    for (ink, weight) in [(BLUE, 4), ([130, 130, 130], 4), (BLACK, 2)] {
        for count in [1, 12, 47] {
            let mut page = Page::on_screen(&puzzle());
            entries(count).digits().for_each(|(c, digit)| page.set(c, digit.get(), ink, weight));
            let sheet = page.read();
            assert_eq!((sheet.givens, sheet.entries), (puzzle(), entries(count)), "{ink:?}");
            // One pale or thin digit could be a given under a reflection.
            assert_eq!(sheet.is_sure(), count > 1 || ink == BLUE);
        }
    }
}

#[test]
fn a_photo_of_a_screen_that_passes_for_paper_is_split_by_hue_alone() {
    for (ink, expected) in [(BLUE, entries(12)), ([130, 130, 130], Grid::EMPTY)] {
        let mut page = Page::printed(&puzzle());
        entries(12).digits().for_each(|(cell, digit)| page.set(cell, digit.get(), ink, 4));
        assert_eq!(page.read().entries, expected);
    }
}

#[test]
fn on_a_screen_the_givens_may_be_told_by_their_cells() {
    let mut page = Page::on_screen(&Grid::EMPTY);
    puzzle().filled().iter().for_each(|cell| page.paint(cell, [220; 3], 0..CELL, 0..CELL));
    puzzle().merged(&entries(5)).digits().for_each(|(c, digit)| page.set(c, digit.get(), BLACK, 4));
    assert_eq!(page.read().entries, entries(5));
}

#[test]
fn a_digit_that_the_app_has_lit_up_is_asked_about() {
    let place = cell("r1c1");
    let mut page = Page::on_screen(&puzzle());
    entries(8).digits().for_each(|(cell, digit)| page.set(cell, digit.get(), BLUE, 4));
    page.paint(place, BLUE, 0..CELL, 0..CELL);
    page.set(place, solution().values()[place], WHITE, 4);
    assert_eq!(page.read().uncertain(), place.into());
}

#[test]
fn a_printed_solution_is_not_split_by_its_bold_givens() {
    let mut page = Page::printed(&puzzle());
    page.cells.readings.iter_mut().for_each(|reading| reading.screen = 0.4);
    entries(81).digits().for_each(|(cell, digit)| page.set(cell, digit.get(), BLACK, 2));
    assert_eq!(page.read().givens, solution());
}

#[test]
fn a_copy_in_black_that_is_played_in_blue_is_split_by_ink() {
    let mut page = Page::printed(&puzzle());
    page.cells.readings.iter_mut().for_each(|reading| reading.hand = 12.0);
    entries(8).digits().for_each(|(cell, digit)| page.write(cell, digit.get()));
    let sheet = page.read();
    assert_eq!((sheet.givens, sheet.entries), (puzzle(), entries(8)));
    assert!(sheet.is_sure() && !doubts(&sheet).roles_unknown);
}

#[test]
fn colours_that_run_into_each_other_are_still_two_crowds() {
    let mut page = Page::on_screen(&puzzle());
    let played = entries(30);
    for (n, (cell, digit)) in played.digits().enumerate() {
        // One in ten is so dull that small steps lead from black, through it, to the rest.
        let blue = if n % 10 == 0 { 45 } else { 68 };
        page.set(cell, digit.get(), [20, 25, blue], 4);
    }
    let sheet = page.read();
    assert!(sheet.givens.differences(&puzzle()).is_subset(sheet.uncertain()));
    assert!(sheet.entries.filled().len() >= 27);
}

#[test]
fn print_that_looks_handwritten_in_places_is_one_puzzle() {
    let mut page = Page::printed(&puzzle());
    for cell in puzzle().filled().iter().skip(1).step_by(3) {
        page.cells.readings[cell].hand = 12.0;
    }
    let sheet = page.read();
    assert_eq!((sheet.givens, sheet.entries), (puzzle(), Grid::EMPTY));
}
