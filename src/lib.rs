//! Solve, check and explain a sudoku from a photo of the page.

pub mod board;

pub mod coach;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

mod error;

pub mod formats;

pub mod logic;

pub mod recognize;

pub mod render;

mod report;

pub mod search;

pub mod vision;

mod wording;

pub use error::Error;
pub use report::{Failure, Report, Request, Shown, Source, Task, answer};
pub use wording::Lang;
