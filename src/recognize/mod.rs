//! From flat grids to sheets: the model, and decoding under the rules of the game.

mod page;

pub use page::{Page, ReadOptions, Reading, read};
