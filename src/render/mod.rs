//! From a report to what people see: the terminal, pictures and documents.

pub(crate) mod scene;
#[cfg(feature = "cli")]
pub(crate) mod terminal;
