//! Random positions of many puzzles: every hint is true, every planted mistake is found,
//! and nothing is told that was not asked for.

use super::games::games;
use super::*;
use crate::board::{Candidate, Cell, Position};
use crate::logic::{Ladder, Step};

fn names_a_cell(json: &Value) -> bool {
    let is_cell = |word: &[u8]| matches!(word, [b'r', b'1'..=b'9', b'c', b'1'..=b'9']);
    json.to_string().as_bytes().windows(4).any(is_cell)
}

#[test]
fn every_planted_mistake_is_found_and_no_more_is_told_than_asked() {
    for mut game in games() {
        let (count, wrong) = (game.entry_count(4), game.random.usize(1..=4));
        let (sheet, planted) = game.page(count, wrong);

        let digits = checked(&sheet, Reveal::Digits, false);
        assert_eq!((digits.verdict, digits.mistake_cells()), (Verdict::Mistakes, planted));
        assert!(digits.mistakes.iter().all(|m| m.belongs.single() == game.solution.get(m.cell)));
        assert!(digits.mistakes.iter().any(|mistake| mistake.follows_from.is_none()));

        let cells = checked(&sheet, Reveal::Cells, false);
        assert_eq!(cells.mistake_cells(), planted);
        assert!(cells.mistakes.iter().all(|m| m.belongs.is_empty() && m.why.is_none()));
        assert!(!check_json(&cells).to_string().contains("\"digit\""));

        let region = check_json(&checked(&sheet, Reveal::Region, true));
        let mut boxes: Vec<usize> = planted.iter().map(|cell| cell.block() + 1).collect();
        boxes.sort_unstable();
        boxes.dedup();
        assert_eq!(region["mistake_regions"], serde_json::json!(boxes));
        assert!(!names_a_cell(&region), "{region}");

        // A page with as many mistakes elsewhere gets the very same answer.
        let (other, _) = game.page(count, wrong);
        let counted = checked(&sheet, Reveal::Count, true);
        assert_eq!(
            (counted.mistake_count, &counted),
            (wrong, &checked(&other, Reveal::Count, true))
        );
        assert_eq!(hinted(&sheet, Level::Where), hinted(&other, Level::Where));
        assert_eq!(hinted(&sheet, Level::Step).clues, []);
    }
}

#[test]
fn the_reasoning_rules_each_mistake_out() {
    for mut game in games() {
        let count = game.entry_count(1);
        let (sheet, planted) = game.page(count, 1);
        let short = check_json(&checked(&sheet, Reveal::Cells, true));
        assert!(short["lines"].as_array().unwrap().len() <= 16, "{short}");
        let check =
            check(&sheet, CheckOptions { unfold: true, ..CheckOptions::new(Reveal::Cells, true) });
        check_json(&check);
        let entry = Candidate::new(check.mistakes[0].cell, check.mistakes[0].entry);
        let mut position = Position::with_entries(&sheet.givens, &sheet.entries.only(!planted));
        match check.mistakes[0].why.as_ref().unwrap() {
            Why::Clash => assert!(check.clashes_with(entry.cell).next().is_some()),
            Why::Steps(steps) => assert!(!game.follow(position, steps.iter()).has(entry)),
            Why::DeadEnd(singles, unit) => {
                position.place(entry);
                for single in singles {
                    assert!(crate::logic::all_singles(&position).iter().any(|found| {
                        found.placements().iter().any(|p| p.cell == single.placements()[0].cell)
                    }));
                    single.apply(&mut position);
                }
                let (cells, digits) = unit.extent();
                let held = position.grid().digits_in(cells);
                assert!(digits.iter().all(|d| !position.places(d).intersects(cells)));
                assert!(!held.intersects(digits));
            }
            Why::Long => panic!("the long reason was asked for"),
            Why::Search => assert!(Ladder::default().solve(&sheet.givens).unwrap().guesses() > 0),
        }
    }
}

#[test]
fn every_hint_is_true_and_tells_no_more_than_its_level() {
    for mut game in games() {
        // The player has written some digits, and then all the easy ones that followed.
        let count = game.entry_count(0) / 4;
        let (mut sheet, _) = game.page(count, 0);
        let mut position = Position::with_entries(&sheet.givens, &sheet.entries);
        let easy = Ladder::default().up_to(crate::logic::Rating::from_tenths(40));
        let keeps_notes = game.random.bool();
        for _ in 0..game.random.usize(..40) {
            easy.next_step(&position).inspect(|step| step.apply(&mut position));
        }
        sheet.entries = position.grid().only(!sheet.givens.filled());
        if keeps_notes {
            Cell::all().for_each(|cell| sheet.notes[cell] = position.candidates(cell));
        }
        assert_eq!(checked(&sheet, Reveal::Digits, true).verdict, Verdict::Right);

        let full = hinted(&sheet, Level::Step);
        hint_json(&full);
        if full.offer != Offer::Next {
            let guesses = || Ladder::default().solve(&sheet.givens).unwrap().guesses();
            assert!(position.is_full() || guesses() > 0, "{}", sheet.digits());
            continue;
        }
        let start = full.steps().next().unwrap().position();
        assert!(
            Cell::all().all(|cell| position.candidates(cell).is_subset(start.candidates(cell)))
        );
        let after = game.follow(start.clone(), full.steps());
        assert_ne!(after.empty_cells(), position.empty_cells(), "it leads on to a digit");

        let all = hint(&sheet, HintOptions::new(None, true));
        assert!(all.steps().all(|single| game.is_true(single.placements()[0])));
        if let Some(easiest) = all.steps().map(Step::rating).min() {
            assert_eq!(full.steps().map(Step::rating).collect::<Vec<_>>(), [easiest]);
        } else if !keeps_notes {
            assert!(full.steps().all(|step| !step.technique().is_single()) || full.clues.len() > 1);
        }

        for (level, fields) in [(Level::Where, 2), (Level::Technique, 4)] {
            let hint = hinted(&sheet, level);
            let json = hint_json(&hint);
            assert_eq!(hint.clues[0].houses, full.main_clue().unwrap().houses);
            assert_eq!(json["steps"][0].as_object().unwrap().len(), fields, "{json}");
            assert!(hint.steps().next().is_none() && !names_a_cell(&json), "{json}");
        }
    }
}
