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

// Each folder uses only those named before it:
//
//   catalogue   the techniques' names and ratings, and which of them are allowed
//   proof       the language of proofs, and their checker
//   argument    a proof together with its words and its marks
//   step        one step, as callers and the JSON see it
//   find        the finders, and the order in which they are tried
//   solver      from step to step: paths, guesses and grades
//   lesson      a worked example of each technique
mod argument;
mod catalogue;
mod find;
mod lesson;
mod proof;
mod solver;
mod step;
#[cfg(test)]
mod tests;

pub use argument::marks::{Blocker, Link, MarkedSet, Marks, Node};
pub(crate) use argument::phrase::{Line, contradiction, tell_clashes, within, within_all};
pub use catalogue::{Difficulty, Family, Ladder, Rating, Technique};
pub(crate) use find::digits_at_once;
pub(crate) use find::singles::all_singles;
pub use lesson::{Lesson, lesson};
pub(crate) use lesson::{first_use, paragraphs_on};
pub use proof::checker::Objection;
pub use proof::unit::Unit;
pub use proof::{Claim, Inference, Proof, Rule, Sum};
pub(crate) use solver::grade::grade_of_sound;
pub use solver::grade::{Grade, Hardest, grade, grade_under, grade_watched, rate, rate_under};
pub(crate) use solver::refute::refute_by_singles;
pub(crate) use solver::retrace::retrace;
pub(crate) use solver::way::Goal;
pub use solver::{Path, Progress, Watch};
pub(crate) use solver::{rate_up_to, unwatched};
pub use step::{FailedGuess, Guess, Step, WordedStep};
