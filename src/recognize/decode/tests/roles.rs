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
fn a_screen_with_notes_and_more_digits_than_a_puzzle_has_is_asked_about() {
    let mut page = Page::on_screen(&puzzle().merged(&entries(12)));
    assert!(page.read().is_sure());
    for name in ["r9c1", "r9c6"] {
        page.cells.readings[cell(name)].has_notes = 1.0;
    }
    assert_eq!(doubts(&page.read()).givens, entries(12).filled());
}

#[test]
fn one_coloured_digit_on_what_may_be_paper_is_asked_about() {
    let mut page = Page::printed(&puzzle());
    page.cells.readings.iter_mut().for_each(|reading| reading.screen = 0.4);
    entries(1).digits().for_each(|(cell, digit)| page.set(cell, digit.get(), BLUE, 4));
    assert_eq!(doubts(&page.read()).givens, entries(1).filled());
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
fn a_mistake_in_the_chosen_cell_is_an_entry_like_the_others() {
    let (place, mut played) = (cell("r1c1"), entries(8));
    played.set(place, Digit::new(2));
    let mut page = Page::on_screen(&puzzle());
    played.digits().for_each(|(cell, digit)| page.set(cell, digit.get(), BLUE, 4));
    page.paint(place, BLUE, 0..CELL, 0..CELL);
    page.set(place, 2, WHITE, 4);
    let sheet = page.read();
    assert_eq!((sheet.givens, sheet.entries), (puzzle(), played));
}

#[test]
fn a_finished_game_is_split_by_hue_though_no_empty_cell_shows_a_screen() {
    let mut page = Page::printed(&puzzle());
    entries(81).digits().for_each(|(cell, digit)| page.set(cell, digit.get(), BLUE, 4));
    assert_eq!(page.read().entries, entries(81));
}

#[test]
fn two_hues_that_are_a_puzzle_only_together_are_asked_about() {
    let (all, _) = lopsided();
    let second: CellSet = all
        .filled()
        .iter()
        .skip(1)
        .step_by(5)
        .take(7)
        .chain(all.filled().iter().skip(2).step_by(5))
        .collect();
    let mut page = Page::on_screen(&all);
    all.only(second).digits().for_each(|(cell, digit)| page.set(cell, digit.get(), BLUE, 4));
    assert_eq!(doubts(&page.read()).givens, second);
}

#[test]
fn a_second_hue_is_set_apart_in_doubt_where_no_split_makes_a_puzzle() {
    let (mut givens, mut played) = (puzzle(), entries(12));
    givens.set(cell("r9c8"), Digit::new(1));
    played.set(cell("r1c1"), Digit::new(2));
    let mut page = Page::on_screen(&givens);
    played.digits().for_each(|(cell, digit)| page.set(cell, digit.get(), BLUE, 4));
    let sheet = page.read();
    assert_eq!((sheet.givens, sheet.entries), (givens, played));
    assert!(played.filled().is_subset(sheet.uncertain()));
}

/// A killer on a screen, whose every cell is a cage, so that it needs no given.
fn killer_with(digits: &[(&Grid, [u8; 3])]) -> Sheet {
    let cages =
        Vec::from_iter(solution().digits().map(|(cell, digit)| (digit.get().into(), cell.into())));
    let mut page = Page::on_screen(&Grid::EMPTY);
    page.rules = Rules::CLASSIC.with_cages(cages).unwrap();
    for &(grid, ink) in digits {
        grid.digits().for_each(|(cell, digit)| page.set(cell, digit.get(), ink, 4));
    }
    page.read()
}

#[test]
fn the_deep_colour_of_a_killer_is_not_taken_for_the_players() {
    let sheet = killer_with(&[(&puzzle(), [20, 40, 130]), (&entries(9), [0, 140, 60])]);
    assert_eq!((sheet.givens, sheet.entries, sheet.is_sure()), (puzzle(), entries(9), false));
}

#[test]
fn grey_digits_in_a_killer_are_asked_about_and_are_entries_if_they_spoil_it() {
    let mut played = entries(12);
    assert!(!killer_with(&[(&played, [110; 3])]).is_sure());
    played.set(cell("r1c1"), Digit::new(2));
    let sheet = killer_with(&[(&played, [110; 3])]);
    assert_eq!((sheet.givens, sheet.entries), (Grid::EMPTY, played));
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
