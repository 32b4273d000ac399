//! The techniques' names and ratings, and which of them a solve may use.

mod ladder;
mod names;
mod rating;
mod technique;

pub use ladder::Ladder;
pub use rating::{Difficulty, Rating};
pub(super) use technique::Form;
pub use technique::{Family, Technique};
