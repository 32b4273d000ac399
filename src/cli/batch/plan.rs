//! The inputs of a run, and how to read them.

use std::cell::LazyCell;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;

use super::reader::JobReader;
use crate::app::input::{Subject, Wanted};
use crate::cli::args::{OutputArgs, PuzzleArgs};
use crate::cli::console::Console;
use crate::cli::files::debug_pictures::StageFolder;
use crate::cli::files::names::Names;
use crate::cli::files::save::Saver;
use crate::cli::files::targets::{Outputs, Target};
use crate::cli::input::jobs::{self, Job, Jobs, Pick};
use crate::cli::input::paths::{self, Input, Kind};
use crate::wording::Message;
use crate::{Error, Failure};

/// The jobs of a run, not yet begun.
pub(crate) struct Plan {
    pub jobs: Jobs,
    pub reader: JobReader,
    pub inputs: u64,
    /// Whether the run is about a single picture or puzzle.
    pub is_alone: bool,
    pub threads: usize,
}

impl Plan {
    /// Plans a run, and the files that it may write. Counting the cores takes longer than
    /// solving a typed puzzle, so `threads` is asked only when there is work for them.
    pub fn new(
        console: &Console,
        threads: impl Fn() -> usize,
        puzzles: &PuzzleArgs,
        output: &OutputArgs,
    ) -> Result<(Self, Outputs), Error> {
        let target = output.output.as_deref().map(|path| Target::of(path, console)).transpose()?;
        let folder = target.as_ref().and_then(Target::folder);
        let folders: Vec<&Path> = folder.into_iter().chain(output.debug.as_deref()).collect();
        let inputs = paths::expand(&puzzles.inputs, &folders);
        let writes = target.is_some() || output.debug.is_some();
        let kept = inputs.iter().filter(|_| writes).filter_map(Input::path);
        let saver = Arc::new(Saver::new(output.force, kept));

        let mut request = puzzles.request(console.lang())?;
        if inputs.iter().any(|input| matches!(input.kind, Kind::Stdin)) && io::stdin().is_terminal()
        {
            console.remark(&Message::new("cli-type-now"));
        }
        let count = inputs.len() as u64;
        let is_one_name = matches!(&inputs[..], [only] if !matches!(only.kind, Kind::Found(_)));
        let threads = LazyCell::new(threads);
        let warms_up = is_one_name && !matches!(inputs[0].kind, Kind::Typed) && *threads > 1;
        let pick = Pick { page: puzzles.page, puzzle: request.grid };
        let mut jobs = jobs::of(inputs, pick, warms_up);
        let opening: Vec<Job> = jobs.by_ref().take(if is_one_name { 2 } else { 0 }).collect();
        let is_alone = opening.len() == 1;
        request.parallel = is_alone && opening[0].is_picture() && *threads > 1;
        let jobs = opening.into_iter().chain(jobs);
        let jobs = if folders.is_empty() { Box::new(jobs) } else { with_stems(jobs) };

        let debug = output.debug.clone().map(|folder| StageFolder { folder, saver: saver.clone() });
        let wanted = Wanted { all_grids: puzzles.wants_all_grids(), ..Wanted::default() };
        let reader = JobReader { request, wanted, debug };
        let threads = if is_alone { 1 } else { *threads };
        Ok((Self { jobs, reader, inputs: count, is_alone, threads }, Outputs { target, saver }))
    }

    /// Reads the puzzles one by one on this thread, for a command whose answers are too
    /// long to wait in memory.
    pub fn subjects(self) -> impl Iterator<Item = Result<Subject, Failure>> {
        let Self { jobs, reader, .. } = self;
        jobs.filter_map(move |Job { source, stem, payload, .. }| {
            let subject = reader.read(&source, &stem, payload);
            subject.map_err(|error| Failure::new(source, error, reader.request.lang)).transpose()
        })
    }
}

/// Gives each job a name for its output files.
fn with_stems(jobs: impl Iterator<Item = Job> + Send + 'static) -> Jobs {
    let mut names = Names::default();
    Box::new(jobs.map(move |job| Job { stem: names.next(&job.source), ..job }))
}
