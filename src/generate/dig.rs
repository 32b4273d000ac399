//! A random full grid, with digits dug out for as long as it has one solution.

use fastrand::Rng;

use super::ground::Ground;
use crate::board::{CellSet, Digit, Grid, House, Rules};
use crate::search::{self, Searcher};

/// A new puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The printed digits.
    pub givens: Grid,
    /// The only way to complete them.
    pub solution: Grid,
}

/// A puzzle from which none of the `orbits` can be taken without a second solution.
pub(super) fn random_puzzle(ground: &Ground, orbits: &[CellSet], rng: &mut Rng) -> Puzzle {
    let Ground { ref searcher, solution } = *ground;
    if !searcher.rules().cages().is_empty() {
        return Puzzle { givens: Grid::EMPTY, solution };
    }
    Puzzle { givens: thinned(searcher, solution, shuffled(orbits, rng)), solution }
}

/// Like [`random_puzzle`], but the digging ends at `count` givens, and leaves them spread out.
pub(super) fn generous_puzzle(
    ground: &Ground,
    orbits: &[CellSet],
    count: usize,
    rng: &mut Rng,
) -> Puzzle {
    let Ground { ref searcher, solution } = *ground;
    // Two under the average still leaves the digging room to choose.
    let fewest_in_house = (count / searcher.rules().size()).saturating_sub(2);
    let givens = shuffled(orbits, rng).into_iter().fold(solution, |givens, orbit| {
        let (fewer, left) = (without(givens, orbit), givens.filled() - orbit);
        let may_go =
            left.len() >= count && emptiest_house(searcher.rules(), left) >= fewest_in_house;
        if may_go && is_unique(searcher, &fewer) { fewer } else { givens }
    });
    Puzzle { givens, solution }
}

/// `puzzle` with more givens, up to `count`: each of the `orbits` in turn that leaves it `fit`.
pub(super) fn topped_up(
    puzzle: Puzzle,
    orbits: &[CellSet],
    count: usize,
    rng: &mut Rng,
    is_fit: impl Fn(&Grid) -> bool,
) -> Puzzle {
    let givens = shuffled(orbits, rng).into_iter().fold(puzzle.givens, |givens, orbit| {
        let more = givens.merged(&puzzle.solution.only(orbit));
        if more != givens && more.filled().len() <= count && is_fit(&more) { more } else { givens }
    });
    Puzzle { givens, ..puzzle }
}

/// `puzzle` with more givens: the `orbits` in turn, until it `is_easy` enough.
pub(super) fn eased(
    mut puzzle: Puzzle,
    orbits: &[CellSet],
    rng: &mut Rng,
    is_easy: impl Fn(&Grid) -> bool,
) -> Puzzle {
    for orbit in shuffled(orbits, rng) {
        let more = puzzle.givens.merged(&puzzle.solution.only(orbit));
        if more != puzzle.givens && is_easy(&puzzle.givens) {
            break;
        }
        puzzle.givens = more;
    }
    puzzle
}

/// The fewest of `cells` that any house holds.
pub(super) fn emptiest_house(rules: &Rules, cells: CellSet) -> usize {
    rules.houses().iter().map(|house| (house.cells() & cells).len()).min().unwrap_or(0)
}

/// A puzzle with one solution, less each of the `groups` in turn that it can spare.
pub(super) fn thinned(
    searcher: &Searcher,
    givens: Grid,
    groups: impl IntoIterator<Item = CellSet>,
) -> Grid {
    groups.into_iter().fold(givens, |givens, group| {
        let fewer = without(givens, group);
        if is_unique(searcher, &fewer) { fewer } else { givens }
    })
}

pub(super) fn without(mut givens: Grid, cells: CellSet) -> Grid {
    cells.iter().for_each(|cell| givens.set(cell, None));
    givens
}

pub(super) fn is_unique(searcher: &Searcher, givens: &Grid) -> bool {
    searcher.count(givens, 1).status() == search::Status::Unique
}

/// Of a classic puzzle.
pub(super) fn full_grid(rng: &mut Rng) -> Grid {
    // The boxes of a diagonal do not see each other, so any digits will do for them.
    let diagonal =
        [0, 4, 8].map(|block| House::block(block).cells().iter().zip(shuffled_digits(rng)));
    let start: Grid = diagonal.into_iter().flatten().collect();
    // The search tries low digits first, which renaming them hides.
    let names = shuffled_digits(rng);
    match search::first_within(&search::candidates_of(&start)) {
        Some(full) => full.digits().map(|(cell, digit)| (cell, names[digit.index()])).collect(),
        None => full_grid(rng),
    }
}

fn shuffled(orbits: &[CellSet], rng: &mut Rng) -> Vec<CellSet> {
    let mut orbits = orbits.to_vec();
    shuffle(&mut orbits, rng);
    orbits
}

pub(super) fn shuffled_digits(rng: &mut Rng) -> [Digit; 9] {
    let mut digits = std::array::from_fn(Digit::from_index);
    shuffle(&mut digits, rng);
    digits
}

/// Unlike `Rng::shuffle`, this draws the same numbers on 32 and on 64 bits.
pub(super) fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
}
