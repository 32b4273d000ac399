//! Solving as a person would: one step at a time, the easiest first, each with its proof.
//!
//! ```
//! use gridlens::{Lang, logic::Ladder};
//!
//! let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let path = Ladder::default().solve(&puzzle.parse()?).expect("it has a solution");
//! assert_eq!(path.guesses(), 0);
//! for step in path.steps() {
//!     println!("{}", step.text(Lang::English));
//! }
//! # Ok::<(), gridlens::Error>(())
//! ```

mod argument;
mod chain;
mod checker;
mod find;
mod grade;
mod guess;
mod ladder;
mod lesson;
mod marks;
mod narrate;
mod phrase;
mod proof;
mod prune;
mod rating;
mod refute;
mod single;
mod solve;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod unit;

pub use checker::Objection;
pub(crate) use find::singles::all_singles;
pub use grade::{Grade, grade, grade_watched, rate};
pub(crate) use guess::contradiction;
pub use guess::{FailedGuess, Guess};
pub use ladder::Ladder;
pub use lesson::{Lesson, lesson};
pub use marks::{Blocker, Link, MarkedSet, Marks, Node};
pub(crate) use phrase::{tell_clashes, within, within_all};
pub use proof::{Claim, Inference, Proof, Rule};
pub use rating::{Difficulty, Rating};
pub(crate) use refute::refute_by_singles;
pub use solve::{Path, Progress, Watch};
pub(crate) use solve::{rate_up_to, unwatched};
pub(crate) use step::Line;
pub use step::{Step, WordedStep};
pub use technique::{Family, Technique};
pub use unit::Unit;
