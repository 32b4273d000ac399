//! New puzzles, and help in setting one by hand.
//!
//! ```
//! use gridlens::generate::{Recipe, Symmetry};
//! use gridlens::logic::{self, Difficulty};
//!
//! let recipe = Recipe::default().difficulty(Difficulty::Hard).symmetry(Symmetry::HalfTurn);
//! let puzzle = recipe.make(2024, 0)?;
//! assert_eq!(logic::rate(&puzzle.givens).unwrap().difficulty(), Difficulty::Hard);
//! # Ok::<(), gridlens::Error>(())
//! ```

pub(crate) mod design;
mod dig;
mod ground;
mod limits;
mod practice;
mod recipe;
mod symmetry;
#[cfg(test)]
mod tests;

pub use dig::Puzzle;
pub(crate) use practice::{has_practice, practice, practice_question};
pub use recipe::Recipe;
pub use symmetry::Symmetry;
