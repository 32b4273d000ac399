//! Seeded samples of the public sets of other kinds. `cargo bench --bench logic` runs them whole.

use super::{is_true_to, replay, shared};
use crate::Lang;
use crate::board::{Grid, Position};
use crate::logic::{Ladder, Path, Technique, unwatched};

#[path = "../../../benches/common/variants.rs"]
mod variants;

use self::variants::Variant;
use crate as gridlens;

/// `count` of the puzzles in a file of `puzzles/variants` whose tags hold `tag`.
fn sample(file: &str, tag: &str, count: usize) -> Vec<Variant> {
    let Some(text) = shared(&format!("variants/{file}.tsv")) else { return Vec::new() };
    let tagged = variants::read(&text).into_iter().filter(|puzzle| puzzle.tags.contains(tag));
    let sample = fastrand::Rng::with_seed(1).choose_multiple(tagged, count);
    assert_eq!(sample.len(), count);
    sample
}

/// Solves a puzzle, and has every step checked, worded and held against the solution.
fn checked_path(puzzle: &Variant, ladder: Ladder) -> Path {
    let start = Position::under(&puzzle.rules, &puzzle.givens);
    let path = ladder.solve_from(&start, &mut unwatched).unwrap();
    let end: Grid = *replay(start, path.steps(), true).grid();
    assert_eq!(end, puzzle.solution, "{}", puzzle.name);
    for step in path.steps() {
        assert!(is_true_to(step, &puzzle.solution), "{step:?}");
        assert_ne!(step.text(Lang::English), step.text(Lang::Italian));
        assert_eq!(step.lines(Lang::English).len(), step.lines(Lang::Italian).len());
        assert!(step.marks().candidates.iter().all(|&marked| step.position().has(marked)));
    }
    path
}

#[test]
fn jigsaws_diagonals_and_windokus_need_no_guess() {
    for puzzle in ["jigsaw", "diagonal", "windoku"].iter().flat_map(|file| sample(file, "", 40)) {
        assert_eq!(checked_path(&puzzle, Ladder::default()).guesses(), 0, "{}", puzzle.name);
    }
}

#[test]
fn small_puzzles_are_solved() {
    for puzzle in sample("mini", "difficulty", 20) {
        checked_path(&puzzle, Ladder::default());
    }
}

/// The harder finders seldom get a turn, so here each has the puzzles to itself.
#[test]
fn every_classic_technique_is_sound_under_other_rules() {
    let puzzles = [
        ("jigsaw", "fiendish"),
        ("diagonal", "fiendish"),
        ("windoku", "fiendish"),
        ("mini", "advanced"),
    ];
    let puzzles: Vec<Variant> =
        puzzles.iter().flat_map(|(file, tag)| sample(file, tag, 2)).collect();
    for technique in Technique::all().filter(|&t| t != Technique::NestedForcingChain) {
        for puzzle in &puzzles {
            let mut position = Position::under(&puzzle.rules, &puzzle.givens);
            let ladder = Ladder::default().only([technique]);
            for _ in 0..25 {
                let Some(step) = ladder.next_step(&position) else { break };
                assert!(is_true_to(&step, &puzzle.solution), "{step:?}");
                step.apply(&mut position);
            }
        }
    }
}
