//! Pages that call for more than right or wrong.

use super::*;
use crate::board::Doubts;
use crate::search::Status;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// The 1s and 3s of r4c6, r4c9, r5c6 and r5c9 can swap.
const TWO_SOLUTIONS: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";

#[test]
fn a_finished_grid_is_congratulated() {
    let mut sheet = page(PUZZLE, "");
    assert!(said(&sheet, Reveal::Cells, false).contains("no entries"));
    sheet.entries = grid(SOLUTION).only(!sheet.givens.filled());
    assert!(said(&sheet, Reveal::Count, false).starts_with("Congratulations"));
    assert!(text(&hint_json(&hinted(&sheet, Level::Where))).starts_with("Congratulations"));
}

#[test]
fn a_mistake_is_traced_to_its_first_cause() {
    // A careless 7 in r1c3 leaves only a 4 for r2c2. The 6 has nothing to do with either.
    let sheet = page(PUZZLE, "r1c3=7 r2c3=2 r2c2=4 r9c7=6");
    let check = checked(&sheet, Reveal::Cells, false);
    let causes: Vec<_> = check.mistakes.iter().map(|m| m.follows_from.is_some()).collect();
    assert_eq!(causes, [false, true, false]);
    assert_eq!(check.mistakes[1].follows_from, cells("r1c3").first());
    let text = text(&check_json(&check));
    assert!(
        text.contains("began at r1c3") && text.contains("Rub out r1c3, r2c2 and r9c7"),
        "{text}"
    );
}

#[test]
fn neither_of_a_swapped_pair_is_singled_out() {
    let mut sheet = page(PUZZLE, "");
    sheet.entries = grid(SOLUTION).only(!sheet.givens.filled());
    ["r1c3=2", "r1c9=4"].iter().for_each(|fix| sheet.apply(fix.parse().unwrap()));
    let text = said(&sheet, Reveal::Cells, false);
    assert!(text.contains("r1c3 and r1c9 follow from one another"), "{text}");
}

#[test]
fn one_mistake_is_not_given_as_the_reason_for_another() {
    let text = said(&page(PUZZLE, "r1c3=2 r1c4=2"), Reveal::Cells, false);
    assert!(text.contains("r1c4") && !text.contains("another 2"), "{text}");
}

#[test]
fn a_clash_names_the_digit_on_the_page() {
    let text = said(&page(PUZZLE, "r1c3=7 r1c4=6"), Reveal::Cells, false);
    assert!(
        text.contains("another 7 in row 1, at r1c5") && text.contains("else can stay"),
        "{text}"
    );
}

#[test]
fn a_doubtful_entry_is_asked_about_and_not_judged() {
    let mut sheet = page(PUZZLE, "r1c3=7 r1c4=6");
    sheet.doubts = Some(Doubts { entries: cells("r1c3"), ..Doubts::default() });
    let check = checked(&sheet, Reveal::Digits, true);
    assert_eq!((check.verdict, check.checked, check.is_bad()), (Verdict::Unsure, 1, false));
    assert!(check.clashes.is_empty() && text(&check_json(&check)).contains("leaves out one cell"));

    sheet.apply("r1c3=4".parse().unwrap());
    assert_eq!(checked(&sheet, Reveal::Count, false).verdict, Verdict::Right);
}

#[test]
fn a_hint_does_not_offer_what_seems_to_be_written_already() {
    let mut sheet = page(PUZZLE, "");
    let first = hinted(&sheet, Level::Step).steps().next().unwrap().placements()[0];
    sheet.entries.set(first.cell, first.digit);
    sheet.doubts = Some(Doubts { entries: first.cell.into(), ..Doubts::default() });
    let next = hinted(&sheet, Level::Step);
    assert_ne!(next.steps().next().unwrap().placements(), [first]);
    assert!(text(&hint_json(&next)).contains("hard to read"));
}

#[test]
fn nothing_is_judged_by_unconfirmed_givens() {
    let mut sheet = page(PUZZLE, "r1c3=7");
    let doubtful = doubt_a_given(&mut sheet, false);
    let check = checked(&sheet, Reveal::Digits, true);
    assert_eq!((check.verdict, check.basis), (Verdict::Unsure, Basis::Unconfirmed));
    assert_eq!((check.mistake_count, check.to_confirm), (0, doubtful));
    assert_eq!(hint_json(&hinted(&sheet, Level::Step))["offer"], "blocked");
}

#[test]
fn a_doubtful_given_that_the_puzzle_can_spare_holds_nothing_up() {
    let mut sheet = page(PUZZLE, "r1c3=7");
    let doubtful = doubt_a_given(&mut sheet, true);
    let check = checked(&sheet, Reveal::Cells, false);
    assert_eq!((check.mistake_cells(), check.to_confirm), (cells("r1c3"), doubtful));
}

fn doubt_a_given(sheet: &mut Sheet, spare: bool) -> crate::board::CellSet {
    let filled = sheet.givens.filled();
    let is_spare =
        |cell| crate::search::solve(&sheet.givens.only(filled.without(cell))).unique().is_some();
    let givens = filled.iter().find(|&cell| is_spare(cell) == spare).unwrap().into();
    sheet.doubts = Some(Doubts { givens, ..Doubts::default() });
    givens
}

#[test]
fn a_page_all_in_one_hand_is_judged_by_the_rules() {
    let mut sheet = Sheet::new(page(PUZZLE, "r1c3=4").digits());
    sheet.doubts = Some(Doubts { roles_unknown: true, ..Doubts::default() });
    assert_eq!(checked(&sheet, Reveal::Cells, false).verdict, Verdict::Right);
    assert_eq!(hinted(&sheet, Level::Where).offer, Offer::Next);

    for (digit, clashes) in [("r1c3=7", 1), ("r1c3=1", 0)] {
        sheet.apply(digit.parse().unwrap());
        let check = checked(&sheet, Reveal::Cells, false);
        assert_eq!((check.mistake_count, check.clashes.len()), (1, clashes));
        assert!(check.mistakes.is_empty() && check.is_bad());
        assert!(check_json(&check)["advice"].as_str().unwrap().contains("--givens"));
        assert_eq!(checked(&sheet, Reveal::Region, false).clashes, []);
    }
}

#[test]
fn a_puzzle_with_no_solution_blames_no_entry() {
    let sheet = page(&PUZZLE.replacen("53..7", "53.57", 1), "r1c3=4");
    let check = checked(&sheet, Reveal::Cells, false);
    assert_eq!((check.status, check.mistake_count, check.is_bad()), (Status::None, 0, true));
    assert!(text(&check_json(&check)).contains("5 stands twice in row 1"));
}

#[test]
fn entries_are_judged_against_all_of_several_solutions() {
    for entries in ["r4c6=1 r5c6=3", "r4c6=3 r5c6=1"] {
        assert_eq!(checked(&page(TWO_SOLUTIONS, entries), Reveal::Cells, false).mistake_count, 0);
    }
    let nowhere = page(TWO_SOLUTIONS, "r4c6=2");
    assert!(said(&nowhere, Reveal::Digits, true).contains("It could be 1 or 3."));

    // Each fits a solution, but the first fits none with the other two.
    let mixed = checked(&page(TWO_SOLUTIONS, "r4c6=3 r5c9=1 r4c9=3"), Reveal::Cells, true);
    assert_eq!(mixed.mistake_cells(), cells("r4c6"));
    assert_eq!(mixed.mistakes[0].rivals.len(), 1);
    let quiet = said(&page(TWO_SOLUTIONS, "r4c6=3 r5c9=1"), Reveal::Cells, true);
    assert!(quiet.contains("fits some solution"), "{quiet}");

    assert_eq!(hint_json(&hinted(&page(TWO_SOLUTIONS, ""), Level::Step))["offer"], "stuck");
    assert_eq!(hinted(&page(TWO_SOLUTIONS, "r4c6=3"), Level::Step).offer, Offer::Next);
}

#[test]
fn the_last_right_position_is_after_any_mended_mistake() {
    let history = ["", "r1c3=1", "r1c3=4", "r1c3=4 r1c4=2", "r1c3=4 r1c4=2 r1c6=8"]
        .map(|entries| page(PUZZLE, entries).entries);
    let searcher = crate::search::Searcher::default();
    assert_eq!(last_right_position(&searcher, &grid(PUZZLE), &history), Some(2));
    assert_eq!(last_right_position(&searcher, &grid(PUZZLE), &history[3..]), None);
}
