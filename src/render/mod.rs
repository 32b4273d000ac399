//! From a report to what people see: the terminal, pictures and documents.
//!
//! `plates` decides what each picture shows and says. `marks` draws that as a `Scene`, in grid
//! coordinates; `drawing` lays a scene on a `backdrop`; and `write` encodes the result.

mod backdrop;
mod booklet;
mod caption;
mod drawing;
mod export;
mod font;
pub(crate) mod marks;
mod options;
mod palette;
mod picture;
mod plates;
mod raster;
pub(crate) mod scene;
#[cfg(feature = "cli")]
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
mod warp;
mod write;

pub(crate) use booklet::{SheetPuzzle, puzzle_sheet};
pub use export::{export, export_steps};
pub use options::{Format, Paper, Style, View};
