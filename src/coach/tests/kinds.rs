//! Hints and reasons in killer, jigsaw, diagonal, windoku and small puzzles.

use fastrand::Rng;

use super::games::{BASICS, Game, page_at};
use super::notes::with_full_lists;
use super::*;
use crate::board::{Candidate, Position, Rules};
use crate::logic::{Ladder, Technique, lesson, refute_by_singles};
use crate::search::Searcher;

/// A puzzle of each kind, at a position that takes more than singles where it has one.
fn positions() -> Vec<(Game, Position)> {
    use Technique::{CageSets, CommonPeer, HiddenWindow, Leftovers, Outie};
    let of_lessons = [CageSets, Outie, Leftovers, CommonPeer, HiddenWindow]
        .map(|technique| lesson(technique).example.position().clone());
    let six = Rules::of_size(6).unwrap();
    let small = six.parse_grid(SMALL).unwrap();
    let with_game = |position: Position| {
        let givens = position.grid().only(position.given_cells());
        let solution = Searcher::new(position.rules()).solve(&givens).unique().unwrap();
        (Game { givens, solution, random: Rng::with_seed(1) }, position)
    };
    of_lessons.into_iter().chain([Position::under(&six, &small)]).map(with_game).collect()
}

const SMALL: &str = "..4.3..2..........6.25.4.6...2..5...";

fn plain(sheet: &Sheet) -> Position {
    Position::with_entries_under(&sheet.rules, &sheet.givens, &sheet.entries)
}

#[test]
fn a_hint_is_true_and_starts_from_what_is_known() {
    for (game, position) in positions() {
        let sheet = page_at(&position);
        let whole = hinted(&sheet, Level::Step);
        let after = game.follow(plain(&sheet), whole.steps());
        assert_eq!(after.empty_cells().len() + 1, position.empty_cells().len());
        let houses = &hinted(&sheet, Level::Where).clues[0].houses;
        assert!(houses.iter().all(|house| house.cells().is_subset(sheet.rules.cells())));

        let knows = Some(Ladder::known(BASICS.into_iter().chain([Technique::CageSets])));
        let known = hint(&sheet, HintOptions { knows, ..whole.options });
        hint_json(&known);
        let start = known.steps().next().unwrap().position().clone();
        assert_eq!(start != plain(&sheet), known.skips_known);
        game.follow(start, known.steps());
    }
}

#[test]
fn hints_do_not_repeat_what_lists_show() {
    for (game, mut position) in positions() {
        for _ in 0..3 {
            let hint = hinted(&with_full_lists(&position), Level::Step);
            position = game.follow(position, hint.steps().take(1));
        }
    }
}

#[test]
fn the_digits_noted_in_one_cage_are_no_news() {
    let first = lesson(Technique::CageSets).example;
    let mut sheet = page_at(first.position());
    let mut after = plain(&sheet);
    first.apply(&mut after);
    for gone in first.eliminations() {
        sheet.notes[gone.cell] = after.candidates(gone.cell);
    }
    let hint = hinted(&sheet, Level::Step);
    let start = hint.steps().next().unwrap().position();
    assert!(first.eliminations().iter().all(|&gone| !start.has(gone)));
    assert_eq!(hint.notes, NotesUse::Trusted);
}

#[test]
fn a_digit_that_a_sum_gives_at_once_takes_one_step_and_is_listed() {
    let innie = lesson(Technique::Innie).example;
    let (start, placed) = (innie.position(), innie.placements()[0]);
    let sheet = Sheet::under(start.rules(), *start.grid());
    let way = hint(
        &sheet,
        HintOptions { cell: Some(placed.cell), ..HintOptions::new(Some(Level::Step), false) },
    );
    assert_eq!(way.steps().count(), 1);
    let named = hint(&sheet, HintOptions::new(Some(Level::Technique), true));
    let mut sums = named.clues.iter().filter(|clue| clue.technique == Some(Technique::Innie));
    assert!(sums.next().is_some_and(|clue| clue.digits.is_empty()));
    let all = hint(&sheet, HintOptions::new(None, true));
    assert!(all.steps().any(|step| step.placements() == [placed]));
}

#[test]
fn the_reasoning_rules_a_mistake_out() {
    for (game, position) in positions() {
        let mut sheet = page_at(&position);
        let start = plain(&sheet);
        let open = start.empty_cells().iter().flat_map(|cell| {
            start.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit))
        });
        let wrong = open.into_iter().find(|&candidate| !game.is_true(candidate)).unwrap();
        sheet.entries.set(wrong.cell, wrong.digit);
        let check =
            check(&sheet, CheckOptions { unfold: true, ..CheckOptions::new(Reveal::Cells, true) });
        check_json(&check);
        assert_eq!(check.mistake_cells(), wrong.cell.into());
        match check.mistakes[0].why.clone().unwrap() {
            Why::Steps(steps) => assert!(!game.follow(start, steps.iter()).has(wrong)),
            Why::DeadEnd(steps, unit) => {
                assert_eq!(refute_by_singles(&start, wrong), Some((steps, unit)));
            }
            other => panic!("{other:?} for {wrong:?}"),
        }
    }
}
