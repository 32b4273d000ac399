//! Killer sudoku: reasoning with sums.
//!
//! An `equation` says what some empty cells add up to. Each cage gives one, and `areas` derives
//! more by the rule of 45. `sets` is the arithmetic. The finders in `alone` use one equation,
//! those in `in_house` set it against a house, and `chain` follows a supposition through them all.

mod alone;
mod areas;
mod chain;
mod equation;
mod in_house;
mod sets;

pub use alone::{remainder, rule_of_45, sets, sure_digit};
pub use areas::derived_sums;
pub use chain::chain;
pub use equation::{Equation, cage_sums};
pub use in_house::{claiming, conflict, joined};

use super::Study;
use crate::logic::catalogue::Form;

/// The sums whose cells all see each other, so that they hold a set of different digits: the
/// cages, or in the `Derived` form the sums that can be treated as cages.
fn cage_like<'a>(study: &'a Study<'_>, form: Form) -> impl Iterator<Item = &'a Equation> + Clone {
    let all = if form == Form::Derived { study.derived_sums() } else { study.cage_sums() };
    all.iter().filter(|equation| equation.is_cage_like() && equation.cells().len() > 1)
}
