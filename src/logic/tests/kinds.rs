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
fn no_kind_needs_a_guess() {
    let sets = [("jigsaw", 20), ("diagonal", 20), ("windoku", 20), ("mini", 30), ("killer", 6)];
    for puzzle in sets.into_iter().flat_map(|(file, count)| sample(file, "", count)) {
        assert_eq!(checked_path(&puzzle, Ladder::default()).guesses(), 0, "{}", puzzle.name);
    }
}

#[test]
fn easy_killers_need_no_supposition() {
    for puzzle in ["1of5", "2of5"].into_iter().flat_map(|level| sample("killer", level, 3)) {
        let path = checked_path(&puzzle, Ladder::default());
        assert!(path.steps().iter().all(|step| step.rating() <= Technique::Outies.rating()));
    }
}

#[test]
fn a_killer_that_is_guessed_at_still_adds_up() {
    for puzzle in sample("mini", "Janko", 40).iter().filter(|p| !p.rules.cages().is_empty()) {
        let singles = Ladder::default().only([Technique::NakedSingle]);
        assert!(checked_path(puzzle, singles).guesses() > 0);
    }
}

/// The harder finders seldom get a turn, so here each has the puzzles to itself.
#[test]
fn every_technique_is_sound_under_other_rules() {
    let puzzles = [
        ("jigsaw", "fiendish"),
        ("diagonal", "fiendish"),
        ("windoku", "fiendish"),
        ("mini", "advanced"),
        ("killer", "4of5"),
    ];
    let puzzles: Vec<Variant> =
        puzzles.iter().flat_map(|(file, tag)| sample(file, tag, 1)).collect();
    // Each starts where the easiest techniques run out.
    let stalled = |puzzle: &Variant| {
        let mut position = Position::under(&puzzle.rules, &puzzle.givens);
        while let Some(step) =
            Ladder::default().up_to(Technique::Claiming.rating()).next_step(&position)
        {
            step.apply(&mut position);
        }
        position
    };
    let starts: Vec<Position> = puzzles.iter().map(stalled).collect();
    for technique in
        Technique::of_all_kinds().filter(|t| t.rating() < Technique::DynamicForcingChain.rating())
    {
        for (puzzle, start) in puzzles.iter().zip(&starts) {
            let mut position = start.clone();
            let ladder = Ladder::default().only([technique]);
            for _ in 0..4 {
                let Some(step) = ladder.next_step(&position) else { break };
                assert!(is_true_to(&step, &puzzle.solution), "{step:?}");
                step.apply(&mut position);
            }
        }
    }
}
