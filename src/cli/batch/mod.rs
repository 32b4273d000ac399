//! Takes a command through all its inputs: on every core, in order, and past any failure.

mod plan;
pub(super) mod pool;
mod reader;
mod runner;

pub(super) use plan::Plan;
pub(super) use runner::Runner;
