//! The search against a naive solver, and its two forms against each other.

use fastrand::Rng;

use super::searcher::PROGRESS_INTERVAL;
use super::*;
use crate::board::Digit;

/// Every solution, by trying each digit that no peer holds.
fn naive(grid: &mut Grid, solutions: &mut Vec<String>) {
    let allowed = |cell: Cell| !grid.digits_in(cell.peers());
    let Some(cell) = (!grid.filled()).iter().min_by_key(|&cell| allowed(cell).len()) else {
        return solutions.push(grid.to_string());
    };
    for digit in allowed(cell) {
        grid.set(cell, digit);
        naive(grid, solutions);
    }
    grid.set(cell, None);
}

fn naive_solutions(givens: &Grid) -> Vec<String> {
    let mut solutions = Vec::new();
    if givens.clashes().is_empty() {
        naive(&mut givens.clone(), &mut solutions);
    }
    solutions.sort();
    solutions
}

/// Some cells of a full grid, and now and then one that is changed.
pub(super) fn random_puzzle(rng: &mut Rng, givens: std::ops::Range<usize>) -> Grid {
    let mut digits: Vec<Digit> = Digit::all().collect();
    rng.shuffle(&mut digits);
    let start =
        digits.into_iter().enumerate().map(|(row, digit)| (Cell::at(row, rng.usize(..9)), digit));
    let full = solve(&start.collect()).any().unwrap();
    let count = rng.usize(givens);
    let mut puzzle = full.only(rng.choose_multiple(Cell::all(), count).into_iter().collect());
    if rng.bool() {
        let cell = Cell::from_index(rng.usize(..81));
        let plausible = !puzzle.digits_in(cell.peers());
        let choices = if rng.u8(..4) == 0 { DigitSet::ALL } else { plausible };
        puzzle.set(cell, rng.choice(choices.iter().collect::<Vec<_>>()));
    }
    puzzle
}

fn listed(run: impl FnOnce(Visit) -> ControlFlow<()>, limit: usize) -> Vec<String> {
    let mut solutions = Vec::new();
    let _ = run(&mut |cells| {
        solutions.push(cells.grid().to_string());
        stop_if(solutions.len() == limit)
    });
    solutions
}

#[test]
fn solutions_are_those_of_a_naive_solver() {
    let mut rng = Rng::with_seed(1);
    let mut statuses = Vec::new();
    for round in 0..400 {
        let puzzle = random_puzzle(&mut rng, if round % 4 == 0 { 45..82 } else { 32..45 });
        let expected = naive_solutions(&puzzle);
        let mut found = listed(|visit| search(&Cells::of_givens(&puzzle), visit), usize::MAX);
        found.sort();
        assert_eq!(found, expected, "{puzzle}");
        let total = count(&puzzle, u64::MAX);
        assert_eq!(total, Count { count: expected.len() as u64, complete: true }, "{puzzle}");
        assert_eq!(solve(&puzzle).status(), total.status(), "{puzzle}");
        statuses.push(total.status());
    }
    for status in [Status::None, Status::Unique, Status::Multiple] {
        assert!(statuses.iter().filter(|&&seen| seen == status).count() > 30, "{status:?}");
    }
}

#[test]
fn the_portable_form_finds_the_same_solutions_in_the_same_order() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let puzzle = random_puzzle(&mut rng, 0..45);
        let start = Cells::of_givens(&puzzle);
        let portable = listed(|visit| engine::search::<lanes::Portable>(&start, visit), 20);
        assert_eq!(portable, listed(|visit| search(&start, visit), 20), "{puzzle}");
    }
}

#[test]
fn possibilities_are_the_union_of_the_solutions() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..30 {
        let puzzle = random_puzzle(&mut rng, 32..38);
        let mut expected = [DigitSet::EMPTY; 81];
        for solution in naive_solutions(&puzzle) {
            let solution: Grid = solution.parse().unwrap();
            solution.digits().for_each(|(cell, digit)| expected[cell].insert(digit));
        }
        assert_eq!(possibilities(&puzzle), expected, "{puzzle}");
    }
}

#[test]
fn a_count_is_complete_only_if_no_solution_is_left() {
    let two: Grid =
        "295743861431865900876192543387459216612387495549216738763524189928671354154938600"
            .parse()
            .unwrap();
    assert_eq!(count(&two, 1), Count { count: 1, complete: false });
    assert_eq!(count(&two, 2), Count { count: 2, complete: true });
}

#[test]
fn progress_can_cancel_a_count() {
    let total =
        Searcher::default().count_with_progress(&Grid::EMPTY, u64::MAX, |_| ControlFlow::Break(()));
    assert_eq!(total, Count { count: PROGRESS_INTERVAL, complete: false });
}

#[test]
fn a_hidden_conflict_is_cut_down_to_the_givens_that_matter() {
    // Peter Norvig's impossible puzzle, on which plain backtracking spends many minutes.
    let givens: Grid =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
            .parse()
            .unwrap();
    let Conflict { cells, clashes, .. } = conflict(&givens).unwrap();
    assert!(clashes.is_empty() && cells.len() < givens.filled().len());
    assert_eq!(solve(&givens.only(cells)), Outcome::None);
    assert!(cells.iter().all(|cell| solve(&givens.only(cells.without(cell))).any().is_some()));
}

#[test]
fn any_number_of_one_digit_in_a_box_is_refuted_without_a_search() {
    // Unless the clash is seen at once, the rest of so empty a grid takes years to exhaust.
    for digit in 1..=9 {
        for places in (0_u16..512).filter(|places| places.count_ones() > 1) {
            let mut values = [0; 81];
            for place in (0..9).filter(|place| places >> place & 1 == 1) {
                values[33 + place / 3 * 9 + place % 3] = digit;
            }
            assert_eq!(solve(&Grid::from_values(values)), Outcome::None, "{digit}: {places:b}");
        }
    }
}
