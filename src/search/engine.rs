//! The search itself: all nine boxes at once, one in each lane of a vector.
//!
//! The position is nine vectors, one for each place in a box, whose lanes hold that cell's
//! candidates. A rule about a box is then plain logic between vectors. Rows and columns
//! are reached through *triads*, the three cells that a box shares with a line. A sweep
//! applies every rule to the whole grid with no branch, which is what makes it fast.
//!
//! There are no closures or iterator adaptors on vectors here: those would be compiled
//! without the instructions that the caller has enabled.

use std::ops::ControlFlow;

use super::Candidates;
use super::lanes::{Lanes, Values};
use crate::board::{DigitSet, Grid};

/// An array of three or nine values, written out in full so that they stay in registers.
macro_rules! each {
    ($index:ident < 3 => $value:expr) => { each!(@ $index [0 1 2] $value) };
    ($index:ident < 9 => $value:expr) => { each!(@ $index [0 1 2 3 4 5 6 7 8] $value) };
    (@ $index:ident [$($number:literal)*] $value:expr) => {
        [$({ let $index: usize = $number; $value }),*]
    };
}

/// The candidates of every cell, by its place in its box and then by the lane of that box.
#[derive(Clone, Copy)]
pub(super) struct Cells([Values; 9]);

/// Receives each solution, and may end the search.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Cells) -> ControlFlow<()>;

/// Each cell's place and lane, in reading order.
const SEATS: [(u8, u8); 81] = {
    let mut seats = [(0, 0); 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        seats[index as usize] = (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3);
        index += 1;
    }
    seats
};

const fn seat(index: usize) -> (usize, usize) {
    (SEATS[index].0 as usize, SEATS[index].1 as usize)
}

/// Each cell's index in reading order, at its seat.
const INDICES: [Values; 9] = {
    let mut indices = [[0; 16]; 9];
    let mut index = 0;
    while index < 81 {
        let (place, lane) = seat(index);
        indices[place][lane] = index as u16;
        index += 1;
    }
    indices
};

const LANE_NUMBERS: Values = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// All nine digits in every lane that has a box.
const ALL_DIGITS: Values = {
    let all = DigitSet::ALL.bits();
    [all, all, all, 0, all, all, all, 0, all, all, all, 0, 0, 0, 0, 0]
};

impl Cells {
    pub fn of_givens(givens: &Grid) -> Self {
        // Sixteen entries spare the bounds check.
        const BITS: [u16; 16] = [0x1FF, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        Self::from_fn(|index| BITS[usize::from(givens.values()[index] & 0xF)])
    }

    pub fn of_candidates(candidates: &Candidates) -> Self {
        Self::from_fn(|index| candidates[index].bits())
    }

    fn from_fn(bits: impl Fn(usize) -> u16) -> Self {
        let mut cells = [[0; 16]; 9];
        for index in 0..81 {
            let (place, lane) = seat(index);
            cells[place][lane] = bits(index);
        }
        Self(cells)
    }

    /// The digits of a solution.
    pub fn grid(&self) -> Grid {
        const DIGITS: [u8; 512] = {
            let (mut digits, mut index) = ([0; 512], 0);
            while index < 9 {
                digits[1 << index] = index + 1;
                index += 1;
            }
            digits
        };
        let mut values = [0; 81];
        // Written out, so that each seat is a constant.
        each!(row < 9 => each!(column < 9 => {
            let (place, lane) = seat(row * 9 + column);
            values[row * 9 + column] = DIGITS[usize::from(self.0[place][lane]) % DIGITS.len()];
        }));
        Grid::from_values(values)
    }
}

/// Visits every solution, depth first. The order does not depend on `L`.
#[inline(always)]
pub(super) fn search<L: Lanes>(start: &Cells, visit: Visit) -> ControlFlow<()> {
    let mut cells = each!(place < 9 => L::load(start.0[place]));
    // Each guess fills a cell, so this never grows past 81; few searches pass 32.
    let mut untried: Vec<[L; 9]> = Vec::with_capacity(32);
    loop {
        match settle(&mut cells) {
            Settled::Open => {
                let (place, lane) = seat(best_guess(&cells));
                let (mut with, without) = (cells, untried.push_mut(cells));
                (with[place], without[place]) = split(without[place], lane);
                cells = with;
                continue;
            }
            Settled::Solved => visit(&Cells(each!(place < 9 => cells[place].store())))?,
            Settled::Impossible => {}
        }
        match untried.pop() {
            Some(earlier) => cells = earlier,
            None => return ControlFlow::Continue(()),
        }
    }
}

/// The two sides of a guess: the cell in `lane` with only its lowest candidate, and without it.
#[inline(always)]
fn split<L: Lanes>(cells: L, lane: usize) -> (L, L) {
    let cell = cells & (L::load(LANE_NUMBERS) ^ L::splat(lane as u16)).zeros();
    (cells ^ cell.rest(), cells ^ cell ^ cell.rest())
}

enum Settled {
    Impossible,
    Open,
    Solved,
}

/// Sweeps until no more digits are placed.
#[inline(always)]
fn settle<L: Lanes>(cells: &mut [L; 9]) -> Settled {
    let all = L::load(ALL_DIGITS);
    let (mut placed, _) = placed_digits(cells);
    loop {
        // A placed digit leaves the rest of its box. The triads take it out of its lines.
        *cells = each!(at < 9 => cells[at].without(placed.only_where(cells[at].rest())));

        let rows = row_triads(cells);
        let rows = narrowed(rows, each!(row < 3 => rows[row].others_in_band()));
        *cells = each!(at < 9 => cells[at] & rows[at / 3]);

        let columns = column_triads(cells);
        let columns = narrowed(columns, each!(column < 3 => columns[column].others_in_stack()));
        *cells = each!(at < 9 => cells[at] & columns[at % 3]);

        // A digit in one row and one column of its box has one place, and takes that cell.
        let loose = in_two(row_triads(cells)) | in_two(columns);
        *cells = each!(at < 9 => cells[at].without(loose.only_where(cells[at].without(loose))));

        let (now_placed, broken) = placed_digits(cells);
        let homeless = all.without(loose | now_placed);
        if (homeless | broken).any() {
            return Settled::Impossible;
        }
        if !(now_placed ^ all).any() {
            return if lines_are_whole(cells) { Settled::Solved } else { Settled::Impossible };
        }
        if !(now_placed ^ placed).any() {
            return Settled::Open;
        }
        placed = now_placed;
    }
}

/// The digits placed in each box; and bits for a box with an empty cell or a repeated digit.
#[inline(always)]
fn placed_digits<L: Lanes>(cells: &[L; 9]) -> (L, L) {
    let (mut union, mut sum, mut least) = (L::splat(0), L::splat(0), cells[0]);
    each!(at < 9 => {
        let single = cells[at] & cells[at].rest().zeros();
        union = union | single;
        sum = sum + single;
        least = least.min(cells[at]);
    });
    // The sum keeps its carry: three nines differ from one only above the nine bits of the digits.
    (union, (sum ^ union) | (least.zeros() & L::load(ALL_DIGITS)))
}

#[inline(always)]
fn row_triads<L: Lanes>(cells: &[L; 9]) -> [L; 3] {
    each!(row < 3 => cells[3 * row] | cells[3 * row + 1] | cells[3 * row + 2])
}

#[inline(always)]
fn column_triads<L: Lanes>(cells: &[L; 9]) -> [L; 3] {
    each!(column < 3 => cells[column] | cells[column + 3] | cells[column + 6])
}

/// Whether every line has every digit. Those placed in one sweep have not met each other yet.
#[inline(always)]
fn lines_are_whole<L: Lanes>(cells: &[L; 9]) -> bool {
    let (rows, columns) = (row_triads(cells), column_triads(cells));
    let mut common = L::load(ALL_DIGITS);
    each!(line < 3 => {
        let (beside, below) = (rows[line].others_in_band(), columns[line].others_in_stack());
        common = common & (rows[line] | beside[0] | beside[1]) & (columns[line] | below[0] | below[1]);
    });
    !(common ^ L::load(ALL_DIGITS)).any()
}

/// The digits that at least two of the three have.
#[inline(always)]
fn in_two<L: Lanes>([a, b, c]: [L; 3]) -> L {
    (a & b) | ((a | b) & c)
}

/// What the parallel triads of each box can still hold, given those of its two `neighbours`.
#[inline(always)]
fn narrowed<L: Lanes>(triads: [L; 3], neighbours: [[L; 2]; 3]) -> [L; 3] {
    // A digit takes a different line in each of the three boxes. So it can be in a triad
    // only if the other two boxes can hold it in the other two lines, one way round or the
    // other. This covers pointing and claiming.
    let triads = each!(line < 3 => {
        let (next, last) = (neighbours[(line + 1) % 3], neighbours[(line + 2) % 3]);
        triads[line] & ((next[0] & last[1]) | (next[1] & last[0]))
    });
    // Three digits that fit only one triad fill it. Without this rule, some nearly empty
    // grids take a million guesses to refute.
    each!(line < 3 => {
        let elsewhere = triads[(line + 1) % 3] | triads[(line + 2) % 3];
        let confined = triads[line].without(elsewhere);
        triads[line].without(elsewhere.only_where(confined.rest().rest()))
    })
}

/// The open cell with the fewest candidates, and of those the one that sees most open cells.
#[inline(always)]
fn best_guess<L: Lanes>(cells: &[L; 9]) -> usize {
    // A cell's key is, from the top: its candidates over two, its filled peers, its index.
    const INDEX_BITS: i32 = 7;
    const PEER_BITS: i32 = 5;
    const NEVER: u16 = 0x7FFF;
    let filled = each!(at < 9 => cells[at].rest().zeros());
    let ones =
        each!(at < 9 => filled[at] & L::splat(1 << INDEX_BITS).only_where(L::load(ALL_DIGITS)));
    let rows = each!(row < 3 => ones[3 * row] + ones[3 * row + 1] + ones[3 * row + 2]);
    let columns = each!(column < 3 => ones[column] + ones[column + 3] + ones[column + 6]);
    let in_box = rows[0] + rows[1] + rows[2];
    let in_row = each!(row < 3 => {
        let [next, last] = rows[row].others_in_band();
        in_box + next + last
    });
    let in_column = each!(column < 3 => {
        let [next, last] = columns[column].others_in_stack();
        next + last
    });
    let mut best = L::splat(NEVER);
    each!(at < 9 => {
        let extra = (cells[at].bit_counts() - L::splat(2)).shifted_left::<{ INDEX_BITS + PEER_BITS }>();
        let key = extra + in_row[at / 3] + in_column[at % 3] + L::load(INDICES[at]);
        best = best.min((key | filled[at]) & L::splat(NEVER));
    });
    usize::from(best.smallest()) % (1 << INDEX_BITS)
}
