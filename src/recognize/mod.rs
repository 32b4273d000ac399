//! From a photo's grids to sheets. Each part uses only those above it in this list:
//!
//! - `network` cuts tiles, runs the networks on them, and says what their outputs mean.
//! - `weights` says how much each piece of evidence counts.
//! - `cells` reads the 81 cells of one grid, from pixels alone.
//! - `decode` turns those readings into a sheet, with the help of the rules of the game.
//! - `kinds` reads the rules from how a grid is drawn: its regions, diagonals, windows and cages.
//! - `page` does that for every grid of a photo, and picks the main one or explains a refusal.
//! - `vote` makes one sheet of those that the frames of a video gave.
//! - `evidence` hands the training tools what they fit the weights to.

// Where the thresholds come from: a constant whose comment gives a measurement, a fit or a fact of
// the game comes from that. Every other one was set by trial, and its comment may give only its
// purpose. After changing one, measure again as `docs/accuracy.md` describes.

mod cells;
mod decode;
mod evidence;
mod kinds;
mod network;
mod page;
mod statistics;
pub(crate) mod vote;
mod weights;

pub(crate) use decode::is_proper_under;
#[doc(hidden)]
pub use evidence::evidence;
pub use network::model::warm_up;
pub use page::{Page, ReadOptions, Reading, read};
pub(crate) use page::{no_such_grid, read_in_stages};
