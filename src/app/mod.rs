//! Everything that gridlens can be asked to do, for any shell to carry.
//!
//! It is synchronous, and knows no HTTP, file, thread or clock. Whatever two shells must agree
//! on is decided here: what an input is, the defaults, seeds, and how a retake is merged.
//!
//! - `address` reads what a query says: the options, the language, and who is asking.
//! - `input` turns bytes into puzzles, and reads them.
//! - `display` makes what the page needs to show a report.
//! - `live` follows and reads the frames of a camera.
//! - `operations` holds the table of [`Operation`]s: each takes a [`Call`] and gives a [`Reply`].
//!
//! The command line streams millions of puzzles, so it calls the same parts one by one.

mod address;
mod call;
mod display;
pub(crate) mod errors;
pub(crate) mod input;
pub(crate) mod live;
pub(crate) mod operations;
mod options;
pub(crate) mod ranges;
#[cfg(test)]
mod tests;

pub(crate) use address::{Asker, parameter};
pub(crate) use call::{Call, Reply};
pub(crate) use operations::{Operation, Work};
pub(crate) use options::Options;

/// The largest input of a call. A 200 MP phone photo is about 60 MB.
pub(crate) const INPUT_LIMIT: usize = 80 << 20;
