//! The general search against the classic one, against a naive one, and on known puzzles.

use fastrand::Rng;

use super::*;
use crate::board::{CellSet, Rules};
use crate::search::tests::random_puzzle;
use crate::search::{Outcome, Searcher, Status, candidates_of, stop_if};
use crate::{Stop, search};

fn solutions(rules: &Rules, givens: &Grid) -> Vec<String> {
    let mut found = Vec::new();
    let mut visit = |grid: &Grid| {
        found.push(grid.to_string());
        ControlFlow::Continue(())
    };
    let _ = search(&Model::new(rules), &candidates_of(givens), &mut || stop_if(false), &mut visit);
    found.sort();
    found
}

#[test]
fn on_classic_puzzles_the_two_searches_agree() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..100 {
        let (puzzle, mut expected) = (random_puzzle(&mut rng, 30..42), Vec::new());
        search::list(&puzzle, u64::MAX, |grid| {
            expected.push(grid.to_string());
            ControlFlow::Continue(())
        });
        expected.sort();
        assert_eq!(solutions(&Rules::CLASSIC, &puzzle), expected, "{puzzle}");
    }
}

/// Every solution, by trying each digit that no peer holds, and adding up each full cage.
fn naive(rules: &Rules, grid: &mut Grid, found: &mut Vec<String>) {
    let allowed = |cell| rules.digits() - grid.digits_in(rules.peers(cell));
    let empty = rules.cells() - grid.filled();
    let Some(cell) = empty.iter().min_by_key(|&cell| allowed(cell).len()) else {
        return found.push(grid.to_string());
    };
    for digit in allowed(cell) {
        grid.set(cell, digit);
        let adds_up = rules.cage_of(cell).is_none_or(|cage| {
            cage.cells().intersects(empty.without(cell))
                || grid.digits_in(cage.cells()).total() == usize::from(cage.total())
        });
        if adds_up {
            naive(rules, grid, found);
        }
    }
    grid.set(cell, None);
}

/// Cages of neighbours over most of the `empty` cells' grid, now and then with a wrong sum.
fn random_cages(rules: &Rules, full: &Grid, empty: CellSet, rng: &mut Rng) -> Option<Rules> {
    let (mut free, mut cages) = (rules.cells(), Vec::new());
    while let Some(first) = free.first() {
        let mut cage = CellSet::from(first);
        for _ in 0..rng.usize(1..5) {
            let fits = |&cell: &Cell| {
                let touches = |at: Cell| [1, 9].contains(&at.index().abs_diff(cell.index()));
                cage.iter().any(touches) && !full.digits_in(cage).contains(full.get(cell).unwrap())
            };
            cage |= rng.choice(free.iter().filter(fits).collect::<Vec<_>>()).into_iter().collect();
        }
        free -= cage;
        let sum = full.digits_in(cage).total() as u32 + u32::from(rng.u8(..40) == 0);
        cages.extend((cage.intersects(empty) && rng.u8(..8) > 0).then_some((sum, cage)));
    }
    rules.with_cages(cages).ok()
}

#[test]
fn every_mixture_of_rules_has_the_solutions_of_a_naive_search() {
    let kinds = [
        (Rules::of_size(4).unwrap(), 16),
        (Rules::of_size(6).unwrap(), 27),
        (Rules::of_regions("abcdddabccddabbccdabbeceaafeeefffffe".chars()).unwrap(), 27),
        (Rules::of_size(8).unwrap().with_diagonals(), 38),
        (Rules::CLASSIC.with_windows().unwrap(), 48),
        (Rules::CLASSIC, 46),
    ];
    let (mut rng, mut counts) = (Rng::with_seed(5), [0; 3]);
    for (plain, blanks) in kinds {
        let full = Searcher::new(&plain).first(&Grid::EMPTY).unwrap();
        for _ in 0..25 {
            let empty: CellSet = rng.choose_multiple(plain.cells(), blanks).into_iter().collect();
            let Some(rules) = random_cages(&plain, &full, empty, &mut rng) else { continue };
            let (givens, mut expected) = (full.only(!empty), Vec::new());
            naive(&rules, &mut givens.clone(), &mut expected);
            expected.sort();
            assert_eq!(solutions(&rules, &givens), expected, "{rules:?} {givens}");
            counts[expected.len().min(2)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

fn cage(sum: u32, cells: &str) -> (u32, CellSet) {
    (sum, cells.split(' ').map(|name| name.parse::<Cell>().unwrap()).collect())
}

#[test]
fn a_conflict_names_only_the_cages_at_fault() {
    let cages = [cage(3, "r1c1 r1c2"), cage(4, "r1c8 r1c9"), cage(10, "r5c5 r6c5")];
    let rules = Rules::CLASSIC.with_cages(cages).unwrap();
    let givens = Grid::from_iter(crate::board::Digit::new(9).map(|nine| (Cell::at(8, 8), nine)));
    let conflict = Searcher::new(&rules).conflict(&givens).unwrap();
    assert_eq!((conflict.cells, &conflict.cages[..]), (CellSet::EMPTY, &rules.cages()[..2]));
}

#[test]
fn a_stopped_search_gives_no_answer() {
    let rules = Rules::CLASSIC.with_diagonals();
    let searcher = Searcher::new(&rules).until(&Stop::when(|| true));
    assert_eq!(searcher.solve(&Grid::EMPTY).status(), Status::Multiple);
    assert!(searcher.finished().is_ok(), "a short search is not asked");
    assert!(!searcher.count(&Grid::EMPTY, u64::MAX).complete);
    assert_eq!(searcher.finished().unwrap_err().code(), "timed-out");
    assert_eq!(
        searcher.find(&candidates_of(&Grid::EMPTY), 2, &mut || stop_if(false)),
        None::<Outcome>
    );
}
