//! Sets of sets of digits, and the ways to give different digits to some cells.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr};

use crate::board::{Digit, DigitSet};

/// Some of the 512 sets of digits, with a bit for each at the place of the set's own bits.
/// Adding a digit to all of them at once is then a shift.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Sets([u64; 8]);

/// For each total from 0 to 45, the sets that add up to it.
static BY_TOTAL: [Sets; 46] = {
    let (mut table, mut bits) = ([Sets::NONE; 46], 0);
    while bits < 512 {
        table[DigitSet::from_bits(bits).total()].insert(DigitSet::from_bits(bits));
        bits += 1;
    }
    table
};

/// For each digit, the sets that hold it.
static HOLDING: [Sets; 9] = {
    let (mut table, mut n) = ([Sets::NONE; 9], 0);
    while n < 9 * 512 {
        let (digit, set) = (n / 512, DigitSet::from_bits(n as u16 % 512));
        if set.contains(Digit::from_index(digit)) {
            table[digit].insert(set);
        }
        n += 1;
    }
    table
};

impl Sets {
    pub const NONE: Self = Self([0; 8]);
    pub const ALL: Self = Self([u64::MAX; 8]);
    const JUST_EMPTY: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    pub fn adding_up_to(total: i32) -> Self {
        usize::try_from(total).ok().and_then(|t| BY_TOTAL.get(t)).copied().unwrap_or_default()
    }

    pub fn holding(digit: Digit) -> Self {
        HOLDING[digit.index()]
    }

    /// The sets that cells can hold, if they all differ and each takes one of its `options`.
    pub fn from_cells(options: &[DigitSet]) -> Self {
        options.iter().fold(Self::JUST_EMPTY, |sets, &digits| sets.with_one_of(digits))
    }

    const fn insert(&mut self, set: DigitSet) {
        self.0[set.bits() as usize / 64] |= 1 << (set.bits() % 64);
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = DigitSet> + Clone {
        (0..).zip(self.0).flat_map(|(word, mut bits): (u16, u64)| {
            std::iter::from_fn(move || {
                let set = (bits != 0).then(|| word * 64 + bits.trailing_zeros() as u16);
                bits &= bits.wrapping_sub(1);
                set.map(DigitSet::from_bits)
            })
        })
    }

    /// The digits that every set holds.
    pub fn common(self) -> DigitSet {
        self.iter().reduce(BitAnd::bitand).unwrap_or_default()
    }

    /// The digits that some set holds.
    pub fn union(self) -> DigitSet {
        self.iter().fold(DigitSet::EMPTY, BitOr::bitor)
    }

    /// Each set with one more digit, from `digits`.
    #[inline]
    fn with_one_of(self, digits: DigitSet) -> Self {
        // A set that had the digit already is carried into one that lacks it, and so drops out.
        let with = |digit: Digit| {
            let shifted = match 1 << digit.index() {
                step @ ..64 => self.0.map(|word| word << step),
                step => from_fn(|n| n.checked_sub(step / 64).map_or(0, |from| self.0[from])),
            };
            Self(shifted) & Self::holding(digit)
        };
        digits.iter().fold(Self::NONE, |all, digit| all | with(digit))
    }

    /// The sets that hold `digit`, each without it.
    #[inline]
    fn less(self, digit: Digit) -> Self {
        let held = (self & Self::holding(digit)).0;
        Self(match 1 << digit.index() {
            step @ ..64 => held.map(|word| word >> step),
            step => from_fn(|n| held.get(n + step / 64).copied().unwrap_or(0)),
        })
    }
}

/// Cuts each cell's `options` down to the digits that it takes in some filling, where all the
/// cells differ and `allowed(n)` has the set of the first `n` of them. Returns, for each `n`,
/// the sets that the first `n` cells do hold in those fillings.
pub fn narrow(options: &mut [DigitSet], allowed: impl Fn(usize) -> Sets) -> [Sets; 10] {
    // Forwards, the sets that can be reached. Backwards, those of them that lead to the end.
    let mut sets = [Sets::NONE; 10];
    sets[0] = Sets::JUST_EMPTY;
    for (n, &digits) in options.iter().enumerate() {
        sets[n + 1] = sets[n].with_one_of(digits) & allowed(n + 1);
    }
    for (n, digits) in options.iter_mut().enumerate().rev() {
        let mut useful = Sets::NONE;
        for digit in *digits {
            let before = sets[n + 1].less(digit) & sets[n];
            if before.is_empty() {
                digits.remove(digit);
            }
            useful = useful | before;
        }
        sets[n] = useful;
    }
    sets
}

impl BitAnd for Sets {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|n| self.0[n] & other.0[n]))
    }
}

impl BitOr for Sets {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|n| self.0[n] | other.0[n]))
    }
}

impl FromIterator<DigitSet> for Sets {
    fn from_iter<I: IntoIterator<Item = DigitSet>>(all: I) -> Self {
        let mut sets = Self::NONE;
        all.into_iter().for_each(|set| sets.insert(set));
        sets
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrowing_keeps_just_the_digits_of_some_filling() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..300 {
            let mut options: [DigitSet; 3] = from_fn(|_| DigitSet::from_bits(random.u16(..512)));
            let total = random.u8(6..=24);
            let mut expected = [DigitSet::EMPTY; 3];
            for n in 0..729 {
                let digits = [n / 81, n / 9 % 9, n % 9].map(Digit::from_index);
                let set = DigitSet::from_iter(digits);
                let is_open = (0..3).all(|cell| options[cell].contains(digits[cell]));
                if is_open && set.len() == 3 && set.total() == usize::from(total) {
                    (0..3).for_each(|cell| expected[cell].insert(digits[cell]));
                }
            }
            narrow(
                &mut options,
                |n| if n == 3 { Sets::adding_up_to(total.into()) } else { Sets::ALL },
            );
            assert_eq!(options, expected);
        }
    }
}
