//! The files that a run writes: where they go, what they are called, and how they are kept safe.

pub(super) mod debug_pictures;
pub(super) mod export;
pub(super) mod names;
pub(super) mod pile;
pub(super) mod save;
pub(super) mod sheet;
mod signals;
pub(super) mod targets;
