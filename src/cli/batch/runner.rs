//! Works through a plan, and sums up how it went.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::plan::Plan;
use super::pool;
use super::reader::JobReader;
use crate::app::input::Subject;
use crate::cli::args::{OutputArgs, PuzzleArgs};
use crate::cli::console::{Console, Printout, Tally};
use crate::cli::files::targets::Outputs;
use crate::cli::input::jobs::Job;
use crate::cli::{Exit, errors};
use crate::wording::Message;
use crate::{Error, Failure};

/// What every command is given.
pub(crate) struct Runner {
    pub console: Console,
    /// What `--threads` says.
    pub threads: Option<usize>,
}

impl Runner {
    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    pub fn plan(
        &self,
        puzzles: &PuzzleArgs,
        output: &OutputArgs,
    ) -> Result<(Plan, Outputs), Error> {
        Plan::new(&self.console, || self.threads(), puzzles, output)
    }

    /// Lets `work` answer each puzzle, and prints the answers. It is also given the name
    /// for the puzzle's output files.
    pub fn print_each(
        &self,
        plan: Plan,
        work: impl Fn(Subject, &str, &mut Printout) -> Result<(), Error> + Sync,
    ) -> Exit {
        self.for_each(plan, work, |text| self.console.print(text))
    }

    /// Lets `work` answer each puzzle, and gives the answers to `take` in order.
    pub fn for_each<T: Send>(
        &self,
        plan: Plan,
        work: impl Fn(Subject, &str, &mut Printout<T>) -> Result<(), Error> + Sync,
        take: impl FnMut(&[T]) -> ControlFlow<Exit> + Send,
    ) -> Exit {
        self.for_each_or(plan, work, |_| None, take)
    }

    /// Like [`Runner::for_each`], with what `in_place` gives for each puzzle that fails.
    pub fn for_each_or<T: Send>(
        &self,
        plan: Plan,
        work: impl Fn(Subject, &str, &mut Printout<T>) -> Result<(), Error> + Sync,
        in_place: impl Fn(&Failure) -> Option<T> + Sync,
        mut take: impl FnMut(&[T]) -> ControlFlow<Exit> + Send,
    ) -> Exit {
        let Plan { jobs, reader, inputs, is_alone, threads } = plan;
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
        pool::in_order(
            jobs,
            threads,
            |job, out| attempt(job, &reader, out, &work, &in_place),
            deliver,
        );
        self.console.end_progress();
        self.sum_up(&total)
    }

    fn sum_up(&self, total: &Tally) -> Exit {
        if total.jobs == 0 {
            return self.console.fail(&errors::empty_folder());
        }
        if total.failures > 0 && total.jobs > 1 {
            let failures = count_of("cli-some-failed", total).with("failures", total.failures);
            self.console.remark(&failures);
        }
        total.exit
    }
}

impl pool::Job for Job {
    fn is_heavy(&self) -> bool {
        self.is_picture()
    }
}

/// Does one job. Not even a panic keeps the others from being done.
fn attempt<T>(
    job: Job,
    reader: &JobReader,
    out: &mut Printout<T>,
    work: &impl Fn(Subject, &str, &mut Printout<T>) -> Result<(), Error>,
    in_place: &impl Fn(&Failure) -> Option<T>,
) {
    let Job { source, input, stem, payload } = job;
    out.tally.inputs = input;
    let done = catch_unwind(AssertUnwindSafe(|| {
        reader.read(&source, &stem, payload)?.map(|subject| work(subject, &stem, out)).transpose()
    }));
    match done.unwrap_or_else(|_| Err(errors::internal())) {
        Ok(Some(())) => {}
        Ok(None) => {
            let name = crate::render::terminal::harmless(&source.name);
            return out.add_remark(Message::new("cli-bystander").with("name", &*name));
        }
        Err(error) => {
            let failure = Failure::new(source, error, reader.request.lang);
            out.items.extend(in_place(&failure));
            out.add_failure(failure);
        }
    }
    out.tally.jobs += 1;
}

fn count_of(key: &'static str, tally: &Tally) -> Message {
    Message::new(key).with("count", tally.jobs)
}
