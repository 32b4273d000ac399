//! How hard a step or a puzzle is.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use crate::wording::Message;
use crate::{Error, Lang};

/// A difficulty on Sudoku Explainer's scale, from 1.0 to 12.0. In JSON it is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The bottom of the scale: the last cell of a house.
    pub const MIN: Self = Self(10);
    /// The top of the scale, which is also the rating of a guess.
    pub const MAX: Self = Self(120);

    /// The rating `tenths / 10`.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The rating as a number.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// A little harder, by `tenths`.
    pub(in crate::logic) const fn plus(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }

    /// With Sudoku Explainer's surcharge for a chain of `nodes` true or false candidates. Its
    /// two ends do not count, and the rest add a tenth each time that they pass 4, 6, 8, 12,
    /// 16, 24 and so on. No chain is rated as high as a guess.
    pub(in crate::logic) fn for_length(self, nodes: usize) -> Self {
        let limits = (0..16).flat_map(|doublings| [4 << doublings, 6 << doublings]);
        let passed = limits.take_while(|&limit| nodes > limit + 2).count();
        self.plus(passed as u8).min(Self(Self::MAX.0 - 1))
    }

    /// The class that the rating falls in.
    pub fn difficulty(self) -> Difficulty {
        let class = Difficulty::ALL.into_iter().find(|class| self <= class.max_rating());
        class.unwrap_or(Difficulty::Diabolical)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}

/// Reads a limit: a number such as `4.2`, or a class, which stands for its highest rating.
impl FromStr for Rating {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = text.trim().replace(',', ".").parse::<f64>().ok();
        let number = number.filter(|n| (Self::MIN.value()..=Self::MAX.value()).contains(n));
        let rating = number.map(|number| Self((number * 10.0).round() as u8));
        rating.or_else(|| text.parse().ok().map(Difficulty::max_rating)).ok_or_else(|| {
            Error::new("bad-difficulty", Message::new("technique-not-a-rating").with("text", text))
        })
    }
}

/// The classes that puzzles are sold in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// Up to 1.5: hidden singles.
    Easy,
    /// Up to 2.8: naked singles, pointing and claiming.
    Medium,
    /// Up to 4.4: pairs, triples, small fish and wings.
    Hard,
    /// Up to 6.9: uniqueness, large patterns and simple chains.
    Expert,
    /// Alternating chains, forcing chains and beyond.
    Diabolical,
}

impl Difficulty {
    /// All five, easiest first.
    pub(crate) const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Diabolical];

    /// The highest rating in the class.
    pub const fn max_rating(self) -> Rating {
        match self {
            Self::Easy => Rating(15),
            Self::Medium => Rating(28),
            Self::Hard => Rating(44),
            Self::Expert => Rating(69),
            Self::Diabolical => Rating::MAX,
        }
    }

    /// The name in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "diabolical"][self as usize]
    }

    /// The name for people.
    pub fn name(self, lang: Lang) -> String {
        self.message().text(lang)
    }

    pub(crate) fn message(self) -> Message {
        Message::new(format!("technique-difficulty-{}", self.id()))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// Reads the name of a class, in any language.
impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let wanted = text.trim().to_lowercase();
        let is_named = |class: &Self| Lang::ALL.iter().any(|&lang| class.name(lang) == wanted);
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            let message = Message::new("technique-not-a-difficulty").with("text", text);
            Error::new("bad-difficulty", message)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_is_a_number_or_a_class() {
        assert_eq!("4.2".parse(), Ok(Rating(42)));
        assert_eq!("Medium".parse(), Ok(Rating(28)));
        assert_eq!("diabolico".parse(), Ok(Rating::MAX));
        assert!(["0.5", "13", "NaN", "tough"].iter().all(|text| text.parse::<Rating>().is_err()));
    }
}
