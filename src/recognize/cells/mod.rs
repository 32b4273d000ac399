//! Reads the 81 cells of one flat grid, from pixels alone.
//!
//! `pose` finds which way up the grid lies. `first_look` then reads every cell that
//! `skip_unmarked` does not spare it, with more contrast where there is `faint_writing`. `close_look`
//! reads handwriting and notes again, once `worn_print` has been told from it.

mod close_look;
mod faint_writing;
mod first_look;
mod pose;
mod readings;
mod skip_unmarked;
mod worn_print;

pub(super) use close_look::CloseUps;
pub(super) use first_look::read_cells;
pub(super) use pose::{Pose, poses};
pub(super) use readings::{Cells, Census};
pub(super) use worn_print::{MAX_FRESH, allow_for_wear};
