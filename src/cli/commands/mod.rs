//! The commands. A new one also needs a line in `table.rs`, and the compiler then asks for one in
//! `cli::dispatch`.

pub(super) mod answer;
pub(super) mod count;
pub(super) mod explain;
pub(super) mod generate;
mod pile;
pub(super) mod practice;
pub(super) mod print;
mod read_as_format;
#[cfg(feature = "web")]
pub(super) mod serve;
pub(super) mod table;
