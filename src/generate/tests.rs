//! New puzzles are what was asked for, and the advice on a draft is true.

use std::ops::ControlFlow;

use super::design::Design;
use super::dig::without;
use super::*;
use crate::Lang;
use crate::board::{Cell, CellSet, Digit, Grid, Kind, Rules};
use crate::logic::{self, Difficulty, Ladder, Rating, Technique};
use crate::search::{self, Searcher, Status};

fn is_unique(givens: &Grid) -> bool {
    search::solve(givens).status() == Status::Unique
}

fn design(givens: &Grid) -> Design {
    let design = Design::of(&Searcher::default(), givens, &Ladder::default(), &mut |_| {
        ControlFlow::Continue(())
    });
    for lang in Lang::ALL {
        assert!(design.sentences().iter().all(|sentence| sentence.text(lang).ends_with('.')));
    }
    design
}

fn easy(index: u64) -> Puzzle {
    Recipe::default().difficulty(Difficulty::Easy).make(9, index).unwrap()
}

#[test]
fn givens_keep_their_symmetry_and_none_is_spare() {
    type Movement = fn(usize, usize) -> (usize, usize);
    let movements: [(Symmetry, Movement); 9] = [
        (Symmetry::None, |r, c| (r, c)),
        (Symmetry::HalfTurn, |r, c| (8 - r, 8 - c)),
        (Symmetry::QuarterTurn, |r, c| (c, 8 - r)),
        (Symmetry::Mirror, |r, c| (r, 8 - c)),
        (Symmetry::Flip, |r, c| (8 - r, c)),
        (Symmetry::Diagonal, |r, c| (c, r)),
        (Symmetry::AntiDiagonal, |r, c| (8 - c, 8 - r)),
        (Symmetry::Full, |r, c| (c, r)),
        (Symmetry::Full, |r, c| (r, 8 - c)),
    ];
    for (symmetry, movement) in movements {
        assert_eq!(symmetry.name().parse(), Ok(symmetry));
        let Puzzle { givens, solution } = Recipe::default().symmetry(symmetry).make(1, 0).unwrap();
        assert_eq!(search::solve(&givens).unique(), Some(solution));
        let moved = givens.filled().iter().map(|cell| movement(cell.row(), cell.column()));
        assert_eq!(moved.map(|(r, c)| Cell::at(r, c)).collect::<CellSet>(), givens.filled());
        let mut given = symmetry
            .orbits(&Rules::CLASSIC)
            .into_iter()
            .filter(|orbit| orbit.intersects(givens.filled()));
        assert!(given.all(|orbit| !is_unique(&without(givens, orbit))), "{symmetry}");
    }
}

#[test]
fn a_difficulty_is_the_one_that_grading_gives() {
    for difficulty in Difficulty::ALL {
        for index in 0..4 {
            let givens = Recipe::default().difficulty(difficulty).make(2, index).unwrap().givens;
            assert_eq!(logic::rate(&givens).unwrap().difficulty(), difficulty, "{givens}");
        }
    }
}

#[test]
fn a_needed_technique_is_used_and_the_easier_ones_are_not_enough() {
    for technique in
        [Technique::NakedSingle, Technique::HiddenPair, Technique::XWing, Technique::XyWing]
    {
        let givens = Recipe::default().needs([technique]).make(3, 0).unwrap().givens;
        assert!(
            logic::grade(&givens).unwrap().techniques.iter().any(|&(used, _)| used == technique)
        );
        let easier = Technique::all().filter(|other| other.rating() < technique.rating());
        assert!(Ladder::default().only(easier).solve(&givens).unwrap().guesses() > 0, "{givens}");
    }
}

#[test]
fn wishes_that_contradict_each_other_are_refused_at_once() {
    let recipe = Recipe::default().needs([Technique::XWing]).difficulty(Difficulty::Easy);
    assert_eq!(recipe.make(1, 0).unwrap_err().code(), "bad-recipe");
    let rare = Recipe::default().needs([Technique::Jellyfish]);
    let stopped = rare.make_with_progress(1, 0, |_| ControlFlow::Break(()));
    assert_eq!(stopped.unwrap_err().code(), "too-rare");
}

#[test]
fn the_smallest_removals_are_those_that_trying_every_set_finds() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut sizes = Vec::new();
    for index in 0..12 {
        let Puzzle { mut givens, solution } = easy(index);
        for cell in rng.choose_multiple((!givens.filled()).iter(), 1 + index as usize % 2) {
            let wrong = Digit::all().filter(|&digit| Some(digit) != solution.get(cell));
            givens.set(
                cell,
                wrong.min_by_key(|&digit| givens.digits_in(cell.peers()).contains(digit)),
            );
        }
        let Design::Broken { removals, .. } = design(&givens) else { panic!("{givens}") };
        let cells = givens.filled();
        let sets = cells.iter().flat_map(|a| {
            cells.iter().filter(move |&b| b >= a).map(move |b| CellSet::from(a).with(b))
        });
        let mut mends: Vec<CellSet> =
            sets.filter(|&set| search::solve(&without(givens, set)).any().is_some()).collect();
        let size = mends.iter().map(|set| set.len()).min().unwrap();
        mends.retain(|set| set.len() == size);
        assert!(removals.are_smallest && removals.sets.len() == mends.len().min(50), "{givens}");
        for set in &removals.sets {
            assert!(mends.contains(&set.cells));
            assert_eq!(search::solve(&without(givens, set.cells)).status(), set.status);
        }
        sizes.push(size);
    }
    assert!(sizes.contains(&1) && sizes.contains(&2), "{sizes:?}");
}

#[test]
fn a_hopeless_grid_still_gets_a_mend() {
    let ones: Grid = "1".repeat(81).parse().unwrap();
    let Design::Broken { removals, .. } = design(&ones) else { panic!() };
    assert!(!removals.are_smallest);
    assert!(search::solve(&without(ones, removals.sets[0].cells)).any().is_some());
}

#[test]
fn each_addition_leaves_one_solution_and_has_no_clue_to_spare() {
    for taken in [1, 4, 12] {
        let givens = easy(taken as u64).givens;
        let draft = without(givens, givens.filled().iter().take(taken).collect());
        let Design::Open { additions, .. } = design(&draft) else { panic!("{draft}") };
        assert!(
            !additions.is_empty() && (taken > 1 || additions.iter().all(|clues| clues.len() == 1))
        );
        for clues in additions {
            let fuller = draft.merged(&clues.iter().map(|clue| (clue.cell, clue.digit)).collect());
            assert!(is_unique(&fuller));
            assert!(clues.iter().all(|clue| !is_unique(&without(fuller, clue.cell.into()))));
        }
    }
}

#[test]
fn spare_givens_are_named() {
    let Puzzle { givens, solution } = easy(0);
    assert_eq!(design(&givens).cells(), CellSet::EMPTY);
    let extra: CellSet = (!givens.filled()).iter().take(3).collect();
    let fuller = givens.merged(&solution.only(extra));
    let found = design(&fuller);
    let Design::Sound { redundant, removable, .. } = found else { panic!("{fuller}") };
    assert!(extra.is_subset(redundant) && removable.is_subset(redundant) && !removable.is_empty());
    assert!(is_unique(&without(fuller, removable)));
    assert_eq!(
        (found.status(), found.grade().unwrap().difficulty),
        (Status::Unique, Difficulty::Easy)
    );
}

#[test]
fn the_number_of_givens_is_met_at_any_difficulty() {
    for (difficulty, symmetry, count) in [
        (Difficulty::Easy, Symmetry::None, 38..=42),
        (Difficulty::Easy, Symmetry::HalfTurn, 41..=41),
        (Difficulty::Medium, Symmetry::QuarterTurn, 36..=36),
        (Difficulty::Hard, Symmetry::None, 45..=45),
    ] {
        let recipe = Recipe::default().difficulty(difficulty).symmetry(symmetry);
        let givens = recipe.givens_count(count.clone()).make(5, 0).unwrap().givens;
        assert!(count.contains(&givens.filled().len()), "{givens}");
        assert_eq!(logic::rate(&givens).unwrap().difficulty(), difficulty, "{givens}");
        assert_eq!(
            Symmetry::of(givens.filled(), &Rules::CLASSIC).unwrap_or_default().0,
            symmetry,
            "{givens}"
        );
        assert!(
            difficulty != Difficulty::Easy
                || dig::emptiest_house(&Rules::CLASSIC, givens.filled()) >= 2
        );
    }
}

#[test]
fn a_range_of_ratings_is_met_and_one_that_cannot_be_is_refused_at_once() {
    let rated =
        |low, high| Recipe::default().ratings(Rating::from_tenths(low)..=Rating::from_tenths(high));
    let rating = logic::rate(&rated(30, 34).make(1, 0).unwrap().givens).unwrap();
    assert!((30..=34).contains(&rating.tenths()));
    for recipe in [
        rated(21, 22),
        rated(95, 120),
        rated(12, 20).needs([Technique::XWing]),
        rated(66, 70).givens_count(70..=75),
        Recipe::default().givens_count(17..=19),
        Recipe::default().givens_count(81..=usize::MAX),
        Recipe::default().givens_count(38..=39).symmetry(Symmetry::QuarterTurn),
    ] {
        let refusal = recipe.make_with_progress(1, 0, |_| ControlFlow::Break(())).unwrap_err();
        assert_eq!(refusal.code(), "bad-recipe", "{recipe:?}");
    }
}

#[test]
fn advice_on_a_symmetric_draft_keeps_the_symmetry() {
    let recipe = Recipe::default().symmetry(Symmetry::HalfTurn).givens_count(34..=34);
    let Puzzle { givens, solution } = recipe.make(3, 0).unwrap();
    let has_pattern = |grid: &Grid| {
        Symmetry::of(grid.filled(), &Rules::CLASSIC).map(|it| it.0) == Some(Symmetry::HalfTurn)
    };

    let spare = design(&givens).symmetric().unwrap().clone();
    let minimal = without(givens, spare.removable.unwrap());
    assert!(!spare.removals.is_empty() && is_unique(&minimal) && has_pattern(&minimal));

    let orbits = Symmetry::HalfTurn.orbits(&Rules::CLASSIC);
    let taken = orbits.into_iter().find(|orbit| orbit.is_subset(minimal.filled())).unwrap();
    let open = without(minimal, taken);
    let additions = design(&open).symmetric().unwrap().additions.clone();
    assert!(!additions.is_empty());
    for clues in additions {
        let fuller = open.merged(&clues.iter().map(|clue| (clue.cell, clue.digit)).collect());
        assert!(is_unique(&fuller) && has_pattern(&fuller), "{fuller}");
    }

    let (mut broken, cell) = (givens, spare.removals[0].cells.first().unwrap());
    broken.set(cell, Digit::all().find(|&digit| Some(digit) != solution.get(cell)));
    let removals = design(&broken).symmetric().unwrap().removals.clone();
    assert_eq!(removals[0].status, Status::Unique);
    for set in removals {
        let mended = without(broken, set.cells);
        assert!(search::solve(&mended).status() == set.status && has_pattern(&mended));
    }
}

#[test]
fn a_draft_with_two_mirrors_keeps_both() {
    let corners: CellSet =
        [(0, 1), (0, 7), (8, 1), (8, 7)].map(|(r, c)| Cell::at(r, c)).into_iter().collect();
    assert!(Symmetry::of(corners, &Rules::CLASSIC).unwrap().1.contains(&corners));
}

#[test]
fn the_steps_that_are_shown_are_in_the_class_of_the_rating_asked_for() {
    let rating = Rating::from_tenths(66);
    for index in 0..8 {
        let puzzle = Recipe::default().ratings(rating..=rating).make(1, index).unwrap();
        let hardest = logic::grade(&puzzle.givens).unwrap().hardest.unwrap();
        assert_eq!(hardest.rating.difficulty(), Difficulty::Expert);
    }
}

#[test]
fn an_easy_small_puzzle_has_a_given_in_every_house() {
    for (size, index) in [4, 6].into_iter().flat_map(|size| (0..10).map(move |n| (size, n))) {
        let recipe =
            Recipe::default().kind(Kind::default(), Some(size)).difficulty(Difficulty::Easy);
        let (puzzle, rules) =
            recipe.make_with_progress(1, index, |_| ControlFlow::Continue(())).unwrap();
        assert!(rules.houses().iter().all(|it| it.cells().intersects(puzzle.givens.filled())));
    }
}

#[test]
fn what_another_kind_cannot_have_is_refused_at_once() {
    let jigsaw = Recipe::default().kind("jigsaw".parse().unwrap(), None);
    let expert = jigsaw.clone().difficulty(Difficulty::Expert);
    let four = Recipe::default().kind(Kind::default(), Some(4)).difficulty(Difficulty::Medium);
    for recipe in [four, jigsaw.givens_count(3..=3), expert.givens_count(78..=78)] {
        assert_eq!(recipe.check().unwrap_err().code(), "bad-recipe");
    }
}
