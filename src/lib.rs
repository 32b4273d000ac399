//! Solve, check and explain a sudoku from a photo of the page.

pub mod board;

mod error;

pub mod recognize;

pub mod search;

pub mod vision;

mod wording;

pub use error::Error;
pub use wording::Lang;
