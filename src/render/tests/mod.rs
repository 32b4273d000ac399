//! Tests of whole scenes and plates.

mod snapshots;
mod steps;
