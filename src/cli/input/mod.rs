//! From the names on the command line to a stream of jobs.

pub(super) mod jobs;
pub(super) mod paths;
