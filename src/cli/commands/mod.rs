//! The commands. A new one also needs a line in `usage/tree.rs`, and one in `dispatch`.

pub(super) mod answer;
mod convert;
pub(super) mod count;
pub(super) mod explain;
pub(super) mod generate;
#[cfg(feature = "web")]
pub(super) mod serve;
