//! The networks: what goes in, running them, and what comes out.

pub(super) mod looks;
pub(super) mod model;
pub(super) mod output;
#[cfg(any(target_arch = "wasm32", test))]
mod small;
pub(super) mod tiles;
#[cfg(not(target_arch = "wasm32"))]
mod tract;

#[cfg(target_arch = "wasm32")]
use small::Plan;
#[cfg(not(target_arch = "wasm32"))]
use tract::Plan;
