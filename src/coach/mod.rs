//! Help for a player part-way through: what is wrong, why, and what to look at next.
//!
//! A [`Check`] or a [`Hint`] holds only what was asked for. The rest is dropped here, so no
//! text, JSON or picture that is made from one can spoil the puzzle.
//!
//! ```
//! use gridlens::board::Sheet;
//! use gridlens::coach::{self, CheckOptions, Verdict};
//!
//! let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let mut sheet = Sheet::new(puzzle.parse()?);
//! sheet.apply("r1c3=entry:2".parse()?);
//! let check = coach::check(&sheet, CheckOptions::default());
//! assert_eq!(check.verdict, Verdict::Mistakes);
//! assert_eq!(check.mistakes[0].cell.to_string(), "r1c3");
//! # Ok::<(), gridlens::Error>(())
//! ```

mod causes;
mod check;
mod check_words;
mod claims;
mod hint;
mod hint_words;
mod json;
mod judge;
mod look;
mod notes;
mod options;
mod order;
mod singles;
#[cfg(test)]
mod tests;
mod way;
mod what_if;
mod why;

pub(crate) use check::check_watched;
pub use check::{Basis, Check, LostNote, Mistake, Verdict, check};
pub(crate) use hint::hint_watched;
pub use hint::{Clue, Hint, NotesUse, Offer, hint};
pub(crate) use json::Written;
pub(crate) use judge::last_right_position;
pub use options::{CheckOptions, HintOptions, Level, Reveal};
pub(crate) use order::Turns;
pub(crate) use singles::fill_in_singles;
pub use why::Why;
