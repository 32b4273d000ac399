//! Tests through the public library and the real binary. They are one program, because
//! each program that links the model's runtime costs seconds to build.

mod accuracy;
mod altered;
mod camera;
#[cfg(feature = "cli")]
mod cli;
mod common;
mod export;
mod film;
mod formats;
mod handwriting;
mod layers;
#[cfg(feature = "cli")]
mod program;
mod reading;
mod reading_kinds;
#[cfg(feature = "web")]
mod released;
mod shared_data;
mod sturdiness;
#[cfg(feature = "web")]
mod web;
mod wording;
