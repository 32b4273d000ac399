//! From bytes to what is on the page.
//!
//! `parts` splits an input into its pages or puzzles, and `subject` reads one of them. `sent`
//! does both for the input of a call, which may also be a sheet that the page holds.

mod page_sheet;
mod parts;
mod retake;
mod sent;
mod subject;

pub(super) use page_sheet::PageSheet;
pub(crate) use parts::{Content, Part, pages, puzzles};
pub(super) use sent::Opened;
pub(crate) use subject::Subject;
