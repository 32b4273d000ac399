//! The two networks: what goes in, running them, and what comes out.

pub(super) mod looks;
pub(super) mod model;
pub(super) mod output;
pub(super) mod tiles;
