//! From flat grids to sheets: the model, and decoding under the rules of the game.

mod bare;
mod cell;
mod cells;
mod close;
mod decode;
mod finds;
mod grid;
mod ink;
mod looks;
mod model;
mod page;
mod player;
mod pose;
mod print;
mod refusal;
mod roles;
mod rules;
mod screen;
mod stages;
#[cfg(test)]
mod tests;
mod tiles;
mod usage;

pub use model::warm_up;
pub use page::{Page, ReadOptions, Reading, read};
pub(crate) use page::{no_such_grid, read_in_stages};
