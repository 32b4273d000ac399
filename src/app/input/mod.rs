//! From bytes to what is on the page.
//!
//! `parts` splits an input into its pages or puzzles, and `subject` reads one of them.
//! `call_input` does both for the input of a call, which may also be a sheet that the page holds.

mod call_input;
mod page_sheet;
mod parts;
mod retake;
mod subject;

pub(super) use call_input::Opened;
pub(super) use page_sheet::PageSheet;
pub(crate) use parts::{Content, Part, pages, puzzles};
pub(crate) use subject::{Subject, Wanted};
