//! Reads the rules of a puzzle from how its grid is drawn.
//!
//! The grid is flattened finely (`fine_grid`), and freed of shadows (`even_light`). Across each
//! side of a cell, the ink is measured (`sides`) and the change of colour (`tints`). From those
//! come a jigsaw's `regions`, a killer's `cages`, and the `extras`: diagonals and windows. A small
//! network reads the `sums`, and `totals` checks them against the rules. `marks` finds the signs of
//! rules that gridlens does not know.
//!
//! The networks that read digits know only classic grids, so `redraw` makes one of any other.

mod blanks;
mod cages;
mod dashes;
mod diagonal_line;
mod even_light;
mod extras;
mod fine_grid;
mod groups;
mod low_sums;
pub(super) mod marks;
mod redraw;
mod regions;
mod sides;
mod small_print;
mod sums;
mod tints;
mod totals;

pub(super) use blanks::SkippingBlanks;
pub(super) use cages::Cages;
pub(super) use dashes::{Dashes, Outlines};
pub(super) use extras::{Extras, Strokes};
pub(super) use fine_grid::FineGrid;
pub(super) use low_sums::with_sums_raised;
pub(super) use redraw::{Erasure, Redrawn};
pub(super) use regions::Regions;
pub(super) use sums::Sums;
pub(super) use tints::Tints;
pub(super) use totals::settle_sums;
