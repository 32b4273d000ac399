//! The puzzle's own vocabulary: digits, cells, houses and what is written in them.

mod cell;
mod digit;
mod grid;
mod house;
mod kind;
mod position;
mod rule_doubts;
mod rules;
mod set;
mod sheet;
mod sized_grid;

pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::{Clash, Grid};
pub(crate) use house::heads;
pub use house::{House, HouseKind, Shape};
pub use kind::Kind;
pub use position::{Candidate, Position};
pub(crate) use rule_doubts::AnyFix;
pub use rule_doubts::{RuleDoubt, RuleFix};
pub(crate) use rules::MIN_GIVENS;
pub use rules::Rules;
pub use sheet::{Correction, Doubts, Fix, Flaw, Role, Sheet};
pub(crate) use sized_grid::SizedGrid;

/// Serialises a type as its `Display` text, and reads it back with `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
