//! The digits 1 to 9, and sets of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::serde_as_text;
use super::set::bit_set;
use crate::Error;
use crate::wording::Message;

/// A digit from 1 to 9. In JSON it is a number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit `value`, if that is from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match value {
            1..=9 => Some(Self(value - 1)),
            _ => None,
        }
    }

    /// The digit one above `index`, which must be under 9.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    /// The digit that a character from `1` to `9` stands for.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// All nine, in order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// The digit as a number, 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// The digit's place in an array, 0 to 8.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The digit as a character.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u8::deserialize(deserializer)?;
        Self::new(value).ok_or_else(|| de::Error::custom(not_a_digit(&value.to_string())))
    }
}

/// A set of digits, such as a cell's candidates. As text and in JSON it is `"379"`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u16);

bit_set!(DigitSet, Digit, u16, 9);
serde_as_text!(DigitSet);

impl DigitSet {
    /// What the digits add up to.
    pub(crate) const fn total(self) -> usize {
        let (mut total, mut bits) = (0, self.0);
        while bits != 0 {
            total += bits.trailing_zeros() as usize + 1;
            bits &= bits - 1;
        }
        total
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}

impl FromStr for DigitSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.chars()
            .map(|c| Digit::from_char(c).ok_or_else(|| not_a_digit(&c.to_string())))
            .collect()
    }
}

fn not_a_digit(text: &str) -> Error {
    Error::new("bad-digit", Message::new("board-not-a-digit").with("text", text))
}
