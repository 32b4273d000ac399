//! Decoding, on readings that are made up rather than seen.

use image::{Rgb, RgbImage};

use super::{Context, decode};
use crate::board::{
    Cell, CellSet, Correction, Digit, Doubts, Fix, Flaw, Grid, House, Rules, Sheet,
};
use crate::recognize::cells::{Cells, allow_for_wear};
use crate::recognize::network::output::{CellReading, FEATURES};
use crate::recognize::network::tiles::{CELL, corner};
use crate::search::{self, Status};
use crate::vision::FLAT_SIDE;

/// The puzzle of `samples/half-done.jpg`, which is symmetric.
const PUZZLE: &str =
    "020071960040050003007809100780020009051000320900060078004902600200010040018530090";
const BLACK: [u8; 3] = [20, 20, 20];
const BLUE: [u8; 3] = [30, 70, 210];
const WHITE: [u8; 3] = [250, 250, 250];

fn puzzle() -> Grid {
    PUZZLE.parse().unwrap()
}

fn solution() -> Grid {
    search::solve(&puzzle()).unique().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn doubts(sheet: &Sheet) -> &Doubts {
    sheet.doubts.as_ref().unwrap()
}

/// A page as the model might have read it, with a bar of ink for each digit.
struct Page {
    cells: Cells,
    picture: RgbImage,
    unseen: CellSet,
}

impl Page {
    fn printed(givens: &Grid) -> Self {
        let blank = CellReading {
            values: std::array::from_fn(|value| f32::from(value == 0)),
            hand: -12.0,
            has_notes: 0.0,
            notes: [0.0; 9],
            contents: [1.0, 0.0, 0.0, 0.0, 0.0],
            height: 0.5,
            screen: 0.0,
            features: [0.0; FEATURES],
        };
        let readings = Box::new(std::array::from_fn(|_| blank.clone()));
        let mut page = Self {
            cells: Cells {
                readings,
                sharpness: 0.6,
                paper: [200; 81],
                blotted: CellSet::EMPTY,
                unmarked: !givens.filled(),
                print_sized: None,
            },
            picture: RgbImage::from_pixel(FLAT_SIDE, FLAT_SIDE, Rgb(WHITE)),
            unseen: CellSet::EMPTY,
        };
        givens.digits().for_each(|(cell, digit)| page.set(cell, digit.get(), BLACK, 4));
        page
    }

    fn on_screen(givens: &Grid) -> Self {
        let mut page = Self::printed(givens);
        page.cells.readings.iter_mut().for_each(|reading| reading.screen = 1.0);
        page
    }

    fn set(&mut self, cell: Cell, digit: u8, ink: [u8; 3], weight: usize) {
        self.see(cell, &[(digit, 1.0)]);
        self.paint(cell, ink, 18..18 + weight, 10..30);
    }

    fn write(&mut self, cell: Cell, digit: u8) {
        self.paint(cell, WHITE, 0..CELL, 0..CELL);
        self.set(cell, digit, BLUE, 2);
        self.cells.readings[cell].hand = 12.0;
    }

    fn paint(&mut self, cell: Cell, colour: [u8; 3], across: Span, down: Span) {
        let (left, top) = corner(cell);
        for (x, y) in across.flat_map(|x| down.clone().map(move |y| (x, y))) {
            self.picture.put_pixel((left + x) as u32, (top + y) as u32, Rgb(colour));
        }
    }

    fn see(&mut self, cell: Cell, chances: &[(u8, f32)]) {
        let values = &mut self.cells.readings[cell].values;
        *values = [0.0; 10];
        chances.iter().for_each(|&(value, chance)| values[usize::from(value)] = chance);
    }

    fn read_with(&self, fixes: &[Fix]) -> Sheet {
        let context = Context {
            rules: &Rules::CLASSIC,
            colour: &|_| self.picture.clone(),
            fixes,
            unseen: self.unseen,
        };
        decode(&self.cells, &context).sheet
    }

    fn read(&self) -> Sheet {
        self.read_with(&[])
    }
}

type Span = std::ops::Range<usize>;

/// Right entries for the first empty cells.
fn entries(count: usize) -> Grid {
    solution().only((!puzzle().filled()).iter().take(count).collect())
}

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
fn hidden_and_unseen_cells_are_in_doubt() {
    let mut page = Page::printed(&puzzle());
    page.unseen = cell("r9c9").into();
    page.cells.readings[cell("r1c1")].contents = [0.1, 0.0, 0.0, 0.0, 0.9];
    assert_eq!(doubts(&page.read()).givens, page.unseen.with(cell("r1c1")));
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

/// The puzzle with five spare givens that follow no pattern, and one of the five.
fn lopsided() -> (Grid, Cell) {
    (puzzle().merged(&entries(5)), cell("r1c4"))
}

#[test]
fn a_cell_that_is_unlike_the_paper_is_not_known_to_be_empty() {
    let (givens, spare) = lopsided();
    let mut page = Page::printed(&givens.only(!CellSet::from(spare)));
    assert!(page.read().is_sure());
    page.paint(spare, [240, 208, 189], 0..CELL, 0..CELL);
    assert_eq!(doubts(&page.read()).givens, spare.into());

    // A digit that the same finger half hides does not show it to be paper.
    page.paint(cell("r1c3"), [240, 208, 189], 0..CELL, 0..CELL);
    page.cells.readings[cell("r1c3")].contents = [0.7, 0.0, 0.0, 0.0, 0.3];
    assert!(doubts(&page.read()).givens.contains(spare));

    // A shaded box is still paper.
    let mut page = Page::printed(&givens);
    for cell in House::block(4).cells() {
        page.paint(cell, [200, 200, 200], 0..CELL, 0..CELL);
    }
    assert!(page.read().is_sure());
}

#[test]
fn on_a_screen_a_highlight_is_told_from_a_finger_by_its_edges() {
    let (mut page, chosen) = (Page::on_screen(&lopsided().0), cell("r5c5"));
    page.paint(chosen, [187, 222, 251], 0..CELL, 0..CELL);
    assert!(page.read().is_sure());
    page.paint(cell("r5c6"), [187, 222, 251], 0..12, 0..CELL);
    assert_eq!(doubts(&page.read()).givens, chosen.into());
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
