//! Takes a command through all its inputs: on every core, in order, and past any failure.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use super::args::PuzzleArgs;
use super::console::Console;
use super::inputs::{self, Input, Kind};
use super::jobs::{self, Job, Jobs, Pick};
use super::names::Names;
use super::printout::{Printout, Tally};
use super::subject::{Reading, Subject};
use super::{Exit, batch, trouble};
use crate::wording::Message;
use crate::{Error, Failure};

/// What every command is given.
pub(super) struct Frame {
    pub(super) console: Console,
    /// What `--threads` says.
    pub(super) threads: Option<usize>,
}

/// The inputs of a run, and how to read them.
pub(super) struct Plan {
    jobs: Jobs,
    pub(super) reading: Reading,
    inputs: u64,
    /// Whether the run is about a single picture or puzzle.
    pub(super) is_alone: bool,
    threads: usize,
}

impl Frame {
    pub(super) fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// The plan of a command that writes no file.
    pub(super) fn plan(&self, args: &PuzzleArgs) -> Result<Plan, Error> {
        self.plan_for(args.inputs(&[]), args)
    }

    pub(super) fn plan_for(&self, inputs: Vec<Input>, args: &PuzzleArgs) -> Result<Plan, Error> {
        let mut reading = args.reading(self.console.lang())?;
        let count = inputs.len() as u64;
        let is_one_name = matches!(&inputs[..], [only] if !matches!(only.kind, Kind::Found(_)));
        if inputs.iter().any(|input| matches!(input.kind, Kind::Stdin)) && io::stdin().is_terminal()
        {
            self.console.remark(&Message::new("cli-type-now"));
        }
        let mut jobs = jobs::of(inputs, Pick { page: args.page, puzzle: reading.request.grid });
        let opening: Vec<Job> =
            if is_one_name { jobs.by_ref().take(2).collect() } else { Vec::new() };
        let is_alone = opening.len() == 1;
        // Counting the cores takes longer than solving a typed puzzle, so that is spared it.
        let is_photo = is_alone && batch::Job::is_heavy(&opening[0]);
        reading.request.parallel = is_photo && self.threads() > 1;
        let threads = if is_alone { 1 } else { self.threads() };
        let jobs = Box::new(opening.into_iter().chain(jobs));
        Ok(Plan { jobs, reading, inputs: count, is_alone, threads })
    }

    /// Lets `work` answer each puzzle, and prints the answers.
    pub(super) fn print_each(
        &self,
        plan: Plan,
        work: impl Fn(Subject, &mut Printout) -> Result<(), Error> + Sync,
    ) -> Exit {
        self.for_each(plan, work, |text| self.console.print(text))
    }

    /// Lets `work` answer each puzzle, and gives the answers to `take` in order.
    pub(super) fn for_each<T: Send>(
        &self,
        plan: Plan,
        work: impl Fn(Subject, &mut Printout<T>) -> Result<(), Error> + Sync,
        mut take: impl FnMut(&[T]) -> ControlFlow<Exit> + Send,
    ) -> Exit {
        let Plan { jobs, reading, inputs, is_alone, threads } = plan;
        let mut total = Tally::default();
        let show_progress = |tally: &Tally| match inputs {
            _ if is_alone => {}
            1 => {
                self.console.progress(tally.jobs, None, || count_of("cli-progress-puzzles", tally))
            }
            _ => self
                .console
                .progress(tally.inputs, Some(inputs), || Message::new("cli-progress-files")),
        };
        show_progress(&total);
        let deliver = |printout: Printout<T>| {
            total.add(printout.tally);
            let flow = printout.deliver(&self.console, &mut take);
            show_progress(&total);
            flow.map_break(|exit| total.exit = total.exit.max(exit))
        };
        batch::in_order(jobs, threads, |job, out| attempt(job, &reading, out, &work), deliver);
        self.console.end_progress();
        self.sum_up(&total)
    }

    fn sum_up(&self, total: &Tally) -> Exit {
        if total.jobs == 0 {
            return self.console.fail(&trouble::empty_folder());
        }
        if total.failures > 0 && total.jobs > 1 {
            let failures = count_of("cli-some-failed", total).with("failures", total.failures);
            self.console.remark(&failures);
        }
        total.exit
    }
}

impl Plan {
    /// Gives each job a name for its output files.
    pub(super) fn with_stems(self) -> Self {
        let mut names = Names::default();
        let jobs = self.jobs.map(move |job| Job { stem: names.next(&job.source), ..job });
        Self { jobs: Box::new(jobs), ..self }
    }

    /// Reads the puzzles one by one on this thread, for a command whose answers are too
    /// long to wait in memory.
    pub(super) fn subjects(self) -> impl Iterator<Item = Result<Subject, Failure>> {
        let Self { jobs, reading, .. } = self;
        jobs.filter_map(move |job| {
            let source = job.source.clone();
            let failure = |error| Failure::new(source, error, reading.request.lang);
            reading.read(job).map_err(failure).transpose()
        })
    }
}

impl PuzzleArgs {
    /// The inputs, with folders opened. `outputs` are folders of ours, which are left out.
    pub(super) fn inputs(&self, outputs: &[&Path]) -> Vec<Input> {
        inputs::expand(&self.inputs, outputs)
    }
}

/// Does one job. Not even a panic keeps the others from being done.
fn attempt<T>(
    job: Job,
    reading: &Reading,
    out: &mut Printout<T>,
    work: &impl Fn(Subject, &mut Printout<T>) -> Result<(), Error>,
) {
    let source = job.source.clone();
    out.tally.inputs = job.input;
    let done = catch_unwind(AssertUnwindSafe(|| {
        reading.read(job)?.map(|subject| work(subject, out)).transpose()
    }));
    match done.unwrap_or_else(|_| Err(trouble::internal())) {
        Ok(Some(())) => {}
        Ok(None) => {
            let name = crate::render::terminal::harmless(&source.name);
            return out.add_remark(Message::new("cli-bystander").with("name", &*name));
        }
        Err(error) => out.add_failure(Failure::new(source, error, reading.request.lang)),
    }
    out.tally.jobs += 1;
}

fn count_of(key: &'static str, tally: &Tally) -> Message {
    Message::new(key).with("count", tally.jobs)
}
