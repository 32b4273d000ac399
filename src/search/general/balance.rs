//! Narrowing by a sum over cells that do not all see each other.

use super::model::{Balance, Term};
use super::narrow::{Alive, Narrowing};
use crate::board::{Digit, DigitSet};
use crate::search::Candidates;

impl Narrowing<'_> {
    /// No digit may be so large, or so small, that the others cannot make up for it.
    pub fn balance(&mut self, balance: &Balance) -> Alive {
        let mut ranges = [Range::default(); 9];
        // How far the total is above the least that the cells come to, and below the most.
        let (mut above, mut below) = (balance.total, -balance.total);
        for (range, term) in ranges.iter_mut().zip(&balance.terms) {
            *range = Range::of(term, &self.state.candidates);
            above -= range.least;
            below += range.most;
        }
        (above >= 0 && below >= 0).then_some(())?;
        if (balance.cells & self.state.open).len() == 2 {
            return self.last_pair(balance);
        }
        for (range, term) in ranges.iter().zip(&balance.terms) {
            let allowed =
                up_to(range.top_of_least + above) - up_to(range.bottom_of_most - below - 1);
            if allowed != DigitSet::ALL {
                for cell in term.cells.set & self.state.open {
                    self.keep(cell, term.counted(allowed))?;
                }
            }
        }
        Some(())
    }

    /// With two cells left, each digit of one calls for a certain digit in the other.
    fn last_pair(&mut self, balance: &Balance) -> Alive {
        let (mut rest, mut pair, mut count) = (balance.total, [None; 2], 0);
        for term in &balance.terms {
            for &cell in &term.cells.list {
                let digits = term.counted(self.state.candidates[cell]);
                if self.state.open.contains(cell) {
                    pair[count] = Some((cell, term, digits));
                    count += 1;
                } else {
                    rest -= i32::from(digits.first()?.get());
                }
            }
        }
        for [(cell, term, _), (other, other_term, others)] in [[0, 1], [1, 0]]
            .into_iter()
            .filter_map(|[first, second]| Some([pair[first]?, pair[second]?]))
        {
            let must_differ = term.is_mirrored == other_term.is_mirrored
                && self.model.peers[cell].contains(other);
            let partner = |digit: Digit| {
                let partner = Digit::new(u8::try_from(rest - i32::from(digit.get())).ok()?)?;
                (partner != digit || !must_differ).then_some(partner)
            };
            self.keep(cell, term.counted(others.iter().filter_map(partner).collect()))?;
        }
        Some(())
    }
}

/// What the cells of a term can come to, given that their digits differ.
#[derive(Clone, Copy, Default)]
struct Range {
    least: i32,
    most: i32,
    /// Among the open cells, the largest digit of the least sum and the smallest of the most.
    top_of_least: i32,
    bottom_of_most: i32,
}

impl Range {
    #[inline]
    fn of(term: &Term, candidates: &Candidates) -> Self {
        let mut range = Self { bottom_of_most: 10, ..Self::default() };
        let (mut taken_low, mut taken_high) = (0, 0);
        for &cell in &term.cells.list {
            let digits = term.counted(candidates[cell]);
            if let Some(digit) = digits.single() {
                range.least += i32::from(digit.get());
                range.most += i32::from(digit.get());
                continue;
            }
            let low = take_lowest(digits, &mut taken_low);
            let high = 10 - take_lowest(mirrored(digits), &mut taken_high);
            range.least += low;
            range.most += high;
            range.top_of_least = range.top_of_least.max(low);
            range.bottom_of_most = range.bottom_of_most.min(high);
        }
        range
    }
}

/// Takes the first number, from the lowest of `digits` up, whose bit is not yet `taken`.
#[inline]
fn take_lowest(digits: DigitSet, taken: &mut u32) -> i32 {
    let index = (!*taken & u32::MAX << digits.bits().trailing_zeros()).trailing_zeros();
    *taken |= 1 << index;
    index as i32 + 1
}

#[inline]
fn up_to(number: i32) -> DigitSet {
    DigitSet::from_bits((1 << number.clamp(0, 9)) - 1)
}

/// Ten less each digit.
#[inline]
fn mirrored(digits: DigitSet) -> DigitSet {
    DigitSet::from_bits(digits.bits().reverse_bits() >> 7)
}

impl Term {
    /// From a cell's digits to what they count for, and back.
    #[inline]
    fn counted(&self, digits: DigitSet) -> DigitSet {
        if self.is_mirrored { mirrored(digits) } else { digits }
    }
}
