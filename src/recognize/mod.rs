//! From flat grids to sheets: the model, and decoding under the rules of the game.

mod cell;
mod cells;
mod decode;
mod ink;
mod model;
mod page;
mod pose;
mod roles;
mod rules;
mod screen;
mod tiles;

pub use model::warm_up;
pub use page::{Page, ReadOptions, Reading, read};
