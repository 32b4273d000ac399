//! What the user sees: standard output, standard error and progress.

mod printout;
mod streams;

pub(super) use printout::{Printout, Tally};
pub(super) use streams::{Console, MAX_WIDTH, json_line};
