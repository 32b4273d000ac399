//! What the entry points promise, on the puzzles of the lessons.

use std::ops::ControlFlow;

use serde_json::json;

use super::{is_true_to, puzzle_for, replay};
use crate::board::{Candidate, Cell, Grid, Position, Rules};
use crate::logic::solver::unwatched;
use crate::logic::{
    Difficulty, FailedGuess, Goal, Guess, Ladder, Rating, Step, Technique, Unit, all_singles,
    grade, lesson,
};
use crate::search::Outcome;
use crate::{Lang, search};

fn solution_of(givens: &Grid) -> Grid {
    search::solve(givens).unique().unwrap()
}

#[test]
fn every_lesson_puzzle_is_solved_by_checked_steps() {
    for givens in Technique::all().map(puzzle_for) {
        let path = Ladder::default().solve(&givens).unwrap();
        assert_eq!((path.guesses(), *path.solution()), (0, solution_of(&givens)));
        assert_eq!(replay(Position::new(&givens), path.steps(), true).grid(), path.solution());
    }
}

#[test]
fn each_step_is_the_easiest_there_is() {
    let path = Ladder::default().solve(&puzzle_for(Technique::NakedSingle)).unwrap();
    for step in path.steps() {
        let easiest = all_singles(step.position()).first().map(Step::rating);
        assert_eq!(easiest, step.technique().is_single().then_some(step.rating()));
    }
}

#[test]
fn eliminations_that_nothing_needs_are_pruned() {
    let (mut found, mut kept) = (0, 0);
    for givens in Technique::all().map(puzzle_for) {
        let mut position = Position::new(&givens);
        while let Some(step) = Ladder::default().next_step(&position) {
            step.apply(&mut position);
            found += step.eliminations().len().min(1);
        }
        let path = Ladder::default().solve(&givens).unwrap();
        kept += path.steps().iter().filter(|step| step.placements().is_empty()).count();
    }
    assert!(kept * 10 < found * 9, "{kept} of {found}");
}

/// Checks the steps of a failed hypothesis, and that they end as it says.
fn check_failure(mut position: Position, failure: &FailedGuess, level: usize) {
    assert_eq!(failure.level, level);
    position.place(failure.hypothesis);
    let end = replay(position, &failure.steps, true);
    let left: Vec<Candidate> = failure.contradiction.open(&end).collect();
    assert!(left.iter().eq(failure.failed.iter().map(|inner| &inner.hypothesis)));
    failure.failed.iter().for_each(|inner| check_failure(end.clone(), inner, level + 1));
}

#[test]
fn beyond_the_limit_it_guesses_and_says_what_failed() {
    let limit = Difficulty::Easy.max_rating();
    let mut nested_failures = 0;
    for givens in Technique::all().map(puzzle_for) {
        let path = Ladder::default().up_to(limit).solve(&givens).unwrap();
        assert_eq!(
            *replay(Position::new(&givens), path.steps(), true).grid(),
            solution_of(&givens)
        );
        assert!(path.steps().iter().all(|step| step.guess().is_some() || step.rating() <= limit));
        let guesses = path.steps().iter().filter_map(|step| Some((step, step.guess()?)));
        for (level, (step, guess)) in (1..).zip(guesses) {
            assert_eq!(guess.level, level);
            for failure in &guess.failed {
                check_failure(step.position().clone(), failure, level);
                nested_failures += failure.failed.len();
            }
        }
    }
    assert!(nested_failures > 0);
}

#[test]
fn a_puzzle_needs_no_guess_within_its_own_rating() {
    for givens in Technique::all().map(puzzle_for) {
        let rating = grade(&givens).unwrap().rating;
        let path = Ladder::default().up_to(rating).solve(&givens).unwrap();
        assert_eq!(path.guesses(), 0, "{givens} at {rating}");
    }
}

#[test]
fn the_ladder_keeps_to_the_techniques_named() {
    let givens = puzzle_for(Technique::UniqueRectangle1);
    let used = |ladder: Ladder| -> Vec<Technique> {
        ladder.solve(&givens).unwrap().steps().iter().map(Step::technique).collect()
    };
    assert!(!used(Ladder::default().without_uniqueness()).iter().any(|t| t.assumes_uniqueness()));
    let named = used(Ladder::default().only([Technique::ContradictionForcingChain]));
    assert!(named.contains(&Technique::ContradictionForcingChain));
    assert!(named.iter().all(|&t| t.is_single() || t == Technique::ContradictionForcingChain));
}

#[test]
fn a_watch_that_breaks_ends_in_a_labelled_guess() {
    let givens = puzzle_for(Technique::Nishio);
    let mut stop = |_| ControlFlow::Break(());
    let path = Ladder::default().solve_from(&Position::new(&givens), &mut stop).unwrap();
    assert!(path.was_stopped() && path.guesses() > 0);
    assert_eq!(*path.solution(), solution_of(&givens));
}

#[test]
fn a_hint_leads_on_to_one_digit() {
    let position = lesson(Technique::XyWing).example.position().clone();
    let steps = Ladder::default().steps_to_placement(&position, &mut unwatched).unwrap();
    let end = replay(position.clone(), &steps, true);
    assert_eq!(end.empty_cells().len() + 1, position.empty_cells().len());
    assert!(steps.len() > 1 && steps.last().unwrap().placements().len() == 1);
}

#[test]
fn each_false_candidate_is_ruled_out_by_its_own_steps() {
    for givens in [Technique::XyChain, Technique::AvoidableRectangle].map(puzzle_for) {
        let (start, solution) = (Position::new(&givens), solution_of(&givens));
        for candidate in Cell::all().flat_map(|cell| Unit::Cell(cell).open(&start)).step_by(7) {
            let steps = Ladder::default()
                .way_to(Goal::Against(candidate), &start, &[], &mut unwatched)
                .ok();
            assert_eq!(steps.is_none(), solution.get(candidate.cell) == Some(candidate.digit));
            if let Some(steps) = steps {
                assert!(!replay(start.clone(), &steps, true).has(candidate));
                assert!(steps.iter().all(|step| is_true_to(step, &solution)));
            }
        }
    }
}

#[test]
fn a_grid_with_no_solution_has_no_path() {
    let givens = puzzle_for(Technique::AlternatingChain);
    let (start, solution) = (Position::new(&givens), solution_of(&givens));
    let all = Cell::all().flat_map(|cell| Unit::Cell(cell).open(&start));
    for wrong in all.filter(|c| solution.get(c.cell) != Some(c.digit)) {
        let mut broken = givens;
        broken.set(wrong.cell, wrong.digit);
        assert_eq!(Ladder::default().solve(&broken), None);
    }
    for clashing in [format!("55{}", ".".repeat(79)), "123456789".repeat(9)] {
        assert_eq!(Ladder::default().solve(&clashing.parse().unwrap()), None);
    }
}

#[test]
fn an_empty_grid_is_filled_by_guesses() {
    let path = Ladder::default().solve(&Grid::EMPTY).unwrap();
    assert!(path.guesses() > 0 && path.solution().clashes().is_empty());
    assert!(replay(Position::new(&Grid::EMPTY), path.steps(), false).is_full());
}

#[test]
fn a_hypothesis_that_takes_too_long_to_refute_is_left_out() {
    fn count(failed: &[FailedGuess]) -> usize {
        failed.iter().map(|failure| 1 + count(&failure.failed)).sum()
    }
    // Peter Norvig's example of a grid on which plain backtracking takes minutes.
    let sparse =
        ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    let givens: Grid = sparse.parse().unwrap();
    let path = Ladder::default().only([Technique::NakedSingle]).solve(&givens).unwrap();
    assert!(replay(Position::new(&givens), path.steps(), false).is_full());
    let guesses = path.steps().iter().filter_map(Step::guess);
    let skipped =
        |guess: &Guess| guess.options.iter().nth(guess.failed.len()) != Some(guess.chosen.digit);
    assert!(guesses.clone().any(skipped));
    assert!(guesses.map(|guess| count(&guess.failed)).sum::<usize>() <= 1000);
}

#[test]
fn a_grade_counts_the_steps_of_the_path() {
    let givens = puzzle_for(Technique::Swordfish);
    let (grade, path) = (grade(&givens).unwrap(), Ladder::default().solve(&givens).unwrap());
    assert!(grade.rating >= Rating::from_tenths(38) && grade.difficulty >= Difficulty::Hard);
    assert_eq!(grade.techniques.iter().map(|pair| pair.1).sum::<usize>(), path.steps().len());
}

#[test]
fn a_step_is_written_in_json_with_its_proof() {
    let givens = format!("12345678.{}", ".".repeat(72)).parse().unwrap();
    let step = Ladder::default().next_step(&Position::new(&givens)).unwrap();
    let placed = json!([{"cell": "r1c9", "digit": 9}]);
    let expected = json!({
        "technique": "full-house",
        "rating": 1.0,
        "placements": placed,
        "eliminations": [],
        "text": "The last empty cell in row 1 is r1c9, so it takes the missing 9.",
        "proof": [{"one_of": placed, "rule": "count", "needs": [{"digit": 9, "row": 1}]}],
    });
    assert_eq!(serde_json::to_value(step.worded(Lang::English)).unwrap(), expected);
}

#[test]
fn a_path_has_no_step_that_it_can_do_without() {
    let techniques = |puzzle: &str| -> Vec<Technique> {
        let path = Ladder::default().solve(&puzzle.parse().unwrap()).unwrap();
        path.steps().iter().map(|step| step.technique()).filter(|it| !it.is_single()).collect()
    };
    let idle_triple =
        "....98.1.......2.73.15..9....4..3.25.........75.2..1....3..48.62.7.......4.18....";
    assert!(!techniques(idle_triple).contains(&Technique::HiddenTriple));
    let one_wing =
        ".7..8..6.5..719..4..1...3..2.7...4.6....3....1.......5...8.3...81..2..43.2.1.6.8.";
    assert_eq!(techniques(one_wing), [Technique::WWing]);

    let grade = crate::logic::grade(&one_wing.parse().unwrap()).unwrap();
    let hardest = grade.hardest.unwrap();
    assert_eq!((grade.rating.tenths(), hardest.rating.tenths()), (66, 44));
}

#[test]
fn chains_that_say_nearly_the_same_are_spared() {
    let three_wings =
        ".8.....3.5.......69.73.51.4..59.13......5.....9.6.8.7.6.......3..42.38...3.....4.";
    let givens = three_wings.parse().unwrap();
    let path = Ladder::default().solve(&givens).unwrap();
    assert_eq!(*replay(Position::new(&givens), path.steps(), true).grid(), solution_of(&givens));
    let wings = path.steps().iter().filter(|step| step.technique() == Technique::AlsXyWing);
    assert_eq!((wings.count(), path.hardest().unwrap().rating.tenths()), (1, 85));
}

#[test]
fn out_of_time_guesses_lead_to_a_solution_that_is_known() {
    let cage = [Cell::at(0, 0), Cell::at(0, 1)].into_iter().collect();
    let rules = Rules::CLASSIC.with_cages([(11, cage)]).unwrap();
    let [near, far] = ["29", "92"].map(|start| {
        let digits: Grid = format!("{start:.<81}").parse().unwrap();
        search::Searcher::new(&rules).first(&digits).unwrap()
    });
    let (start, known) = (Position::under(&rules, &Grid::EMPTY), Outcome::Multiple([far, near]));
    let path =
        Ladder::default().solve_knowing(&start, Some(known), &mut |_| ControlFlow::Break(()));
    let path = path.unwrap();
    assert!(path.was_stopped());
    assert_eq!(*replay(start, path.steps(), false).grid(), far);
}
