//! Reads the rules of a puzzle from how its grid is drawn.
//!
//! The grid is flattened finely (`fine_grid`), and the ink across each side of a cell is measured
//! (`sides`), as is each cell's colour (`tints`). From those come a jigsaw's `regions`, a killer's
//! `cages`, and the `extras`: diagonals and windows. A small network reads the `sums`, and `totals`
//! checks them against the rules. `marks` finds the signs of rules that gridlens does not know.
//!
//! The networks that read digits know only classic grids, so `redraw` makes one of any other.

mod cages;
mod dashes;
mod extras;
mod fine_grid;
mod groups;
pub(super) mod marks;
mod redraw;
mod regions;
mod sides;
mod sums;
mod tints;
mod totals;

pub(super) use cages::Cages;
pub(super) use dashes::mended_mesh;
pub(super) use extras::{Extras, Strokes};
pub(super) use fine_grid::FineGrid;
pub(super) use redraw::{Erasure, Redrawn};
pub(super) use regions::Regions;
pub(super) use sums::Sums;
pub(super) use tints::Tints;
pub(super) use totals::settle_sums;
