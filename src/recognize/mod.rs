//! From flat grids to sheets: the model, and decoding under the rules of the game.

mod cell;
mod cells;
mod decode;
mod finds;
mod grid;
mod ink;
mod model;
mod page;
mod pose;
mod refusal;
mod roles;
mod rules;
mod screen;
mod stages;
mod tiles;

pub use model::warm_up;
pub(crate) use page::read_in_stages;
pub use page::{Page, ReadOptions, Reading, read};
