//! A random full grid, with digits dug out for as long as it has one solution.

use fastrand::Rng;

use crate::board::{CellSet, Digit, Grid, House};
use crate::search;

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
pub(super) fn random_puzzle(orbits: &[CellSet], rng: &mut Rng) -> Puzzle {
    let solution = full_grid(rng);
    let mut orbits = orbits.to_vec();
    shuffle(&mut orbits, rng);
    Puzzle { givens: thinned(solution, orbits), solution }
}

/// A puzzle with one solution, less each of the `groups` in turn that it can spare.
pub(super) fn thinned(givens: Grid, groups: impl IntoIterator<Item = CellSet>) -> Grid {
    groups.into_iter().fold(givens, |givens, group| {
        let fewer = without(givens, group);
        if is_unique(&fewer) { fewer } else { givens }
    })
}

pub(super) fn without(mut givens: Grid, cells: CellSet) -> Grid {
    cells.iter().for_each(|cell| givens.set(cell, None));
    givens
}

pub(super) fn is_unique(givens: &Grid) -> bool {
    search::count(givens, 1).status() == search::Status::Unique
}

fn full_grid(rng: &mut Rng) -> Grid {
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

fn shuffled_digits(rng: &mut Rng) -> [Digit; 9] {
    let mut digits = std::array::from_fn(Digit::from_index);
    shuffle(&mut digits, rng);
    digits
}

/// Unlike `Rng::shuffle`, this draws the same numbers on 32 and on 64 bits.
fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
}
