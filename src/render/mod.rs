//! From a report to what people see: the terminal, pictures and documents.
//!
//! `plates` decides what each picture shows and says. `marks` draws that as a `Scene`, in grid
//! coordinates; `drawing` lays a scene on a `backdrop`; and `write` encodes the result.
//! `booklet` fills pages to print, and `handout` makes sheets of them.

mod backdrop;
mod booklet;
mod caption;
mod drawing;
mod export;
mod font;
mod handout;
pub(crate) mod marks;
mod options;
mod outline;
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

pub use export::{export, export_steps};
pub(crate) use handout::{
    Answers, MAX_ON_SHEET, MarkedPile, MarkedSheet, PerPage, SheetPuzzle, SheetStyle, lessons,
};
pub use options::{Format, Paper, Style, View};
