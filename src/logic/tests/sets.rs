//! Seeded samples of the public puzzle sets. `cargo bench --bench logic` runs them whole.

use super::{is_true_to, replay, shared};
use crate::board::{Grid, Position};
use crate::logic::{Ladder, Rule, Step, rate};
use crate::{Lang, search};

/// `count` puzzles of a file, each with its rating in tenths if it has one.
fn sample(file: &str, count: usize) -> Vec<(Grid, u8)> {
    let puzzle = |line: &str| {
        let (puzzle, rating) = line.split_once('\t').unwrap_or((line, "0"));
        Some((puzzle.parse().ok()?, rating.replace('.', "").parse().ok()?))
    };
    let Some(text) = shared(file) else { return Vec::new() };
    let sample =
        fastrand::Rng::with_seed(1).choose_multiple(text.lines().filter_map(puzzle), count);
    assert_eq!(sample.len(), count);
    sample
}

/// The most suppositions that are open at once in a step's proof.
fn nesting(step: &Step) -> usize {
    let proof = step.proof();
    let mut open: Vec<Vec<usize>> = Vec::new();
    for (index, inference) in proof.inferences().iter().enumerate() {
        let mut rests_on: Vec<usize> =
            inference.from.iter().flat_map(|&p| open[p].clone()).collect();
        match inference.rule {
            Rule::Suppose => rests_on.push(index),
            Rule::Discharge | Rule::Cases => rests_on.retain(|s| !inference.from.contains(s)),
            _ => {}
        }
        rests_on.sort_unstable();
        rests_on.dedup();
        open.push(rests_on);
    }
    open.iter().map(Vec::len).max().unwrap_or(0)
}

fn solves_by_logic(file: &str, count: usize) {
    for (givens, _) in sample(file, count) {
        let solution = search::solve(&givens).unique().unwrap();
        let path = Ladder::default().solve(&givens).unwrap();
        assert_eq!(path.guesses(), 0, "{givens}");
        assert_eq!(*replay(Position::new(&givens), path.steps(), true).grid(), solution);
        for step in path.steps() {
            assert!(is_true_to(step, &solution) && nesting(step) <= 2, "{step:?}");
            // Wording panics in a test if a key or an argument is missing.
            assert_ne!(step.text(Lang::English), step.text(Lang::Italian));
            assert_eq!(step.lines(Lang::English).len(), step.lines(Lang::Italian).len());
            assert!(step.marks().candidates.iter().all(|&marked| step.position().has(marked)));
        }
    }
}

#[test]
fn rated_puzzles_need_no_guess() {
    solves_by_logic("rated.tsv", 400);
}

#[test]
fn puzzles_of_17_clues_need_no_guess() {
    solves_by_logic("17-clue.txt", 300);
}

#[test]
fn top1465_needs_no_guess() {
    solves_by_logic("top1465.txt", 120);
}

#[test]
fn the_hardest_need_no_guess() {
    solves_by_logic("hardest.txt", 6);
}

#[test]
fn ratings_agree_with_sukaku_explainer() {
    let error =
        |&(givens, theirs): &(Grid, u8)| (theirs, rate(&givens).unwrap().tenths().abs_diff(theirs));
    let errors: Vec<(u8, u8)> = sample("rated.tsv", 500).iter().map(error).collect();
    for (up_to, within, percent) in [(44, 2, 90), (u8::MAX, 2, 80), (u8::MAX, 10, 97)] {
        let errors = errors.iter().filter(|pair| pair.0 <= up_to);
        let close = errors.clone().filter(|pair| pair.1 <= within).count();
        assert!(close * 100 >= errors.count() * percent, "up to {up_to}: {close} within {within}");
    }
}

#[test]
fn with_several_solutions_uniqueness_is_never_used() {
    fn any_assumes(steps: &[Step]) -> bool {
        let in_failure = |step: &Step| {
            step.guess().is_some_and(|g| g.failed.iter().any(|f| any_assumes(&f.steps)))
        };
        steps.iter().any(|step| step.technique().assumes_uniqueness() || in_failure(step))
    }
    for (givens, _) in sample("multiple.txt", 500) {
        let path = Ladder::default().solve(&givens).unwrap();
        assert!(path.guesses() > 0 && !any_assumes(path.steps()), "{givens}");
        let end = replay(Position::new(&givens), path.steps(), false);
        assert!(end.is_full() && end.grid().clashes().is_empty(), "{givens}");
    }
}
