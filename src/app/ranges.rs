//! Options that take one value or a range of them, such as `40` or `38-42`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Error;
use crate::logic::{Difficulty, Rating};
use crate::wording::Message;

/// How hard new puzzles should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hardness {
    /// A series runs through these, from the first to the last.
    Classes(RangeInclusive<Difficulty>),
    Ratings(RangeInclusive<Rating>),
}

/// How many givens new puzzles should have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GivensCount(pub(crate) RangeInclusive<usize>);

/// The two ends may come in either order.
fn range<T: FromStr + Ord + Copy>(text: &str) -> Option<RangeInclusive<T>> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let (first, last): (T, T) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
    Some(first.min(last)..=first.max(last))
}

impl FromStr for Hardness {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // A class also reads as its highest rating, which is not meant here.
        let is_numbers = !text.contains(char::is_alphabetic);
        let hardness = if is_numbers {
            range(text).map(Self::Ratings)
        } else {
            range(text).map(Self::Classes)
        };
        hardness.ok_or_else(|| Error::new("bad-difficulty", Message::new("design-bad-hardness")))
    }
}

impl FromStr for GivensCount {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let count = range(text).map(Self);
        count.ok_or_else(|| Error::new("bad-recipe", Message::new("design-bad-givens-count")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_of_classes_or_of_numbers() {
        let ratings = Rating::from_tenths(30)..=Rating::from_tenths(34);
        assert_eq!("3,4 - 3".parse(), Ok(Hardness::Ratings(ratings)));
        assert_eq!("easy-hard".parse(), Ok(Hardness::Classes(Difficulty::Easy..=Difficulty::Hard)));
        assert_eq!("40".parse(), Ok(GivensCount(40..=40)));
        for text in ["", "-", "easy-4.2", "3-4-5", "99"] {
            assert!(text.parse::<Hardness>().is_err(), "{text}");
        }
    }
}
