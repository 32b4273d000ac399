//! What some jobs have to say, kept until those before them have spoken.

use std::ops::ControlFlow;

use serde::Serialize;

use super::streams::{Console, json_line};
use crate::cli::Exit;
use crate::report::Failure;
use crate::wording::Message;

/// The output of a batch of jobs: usually bytes, for standard output.
#[derive(Debug)]
pub(crate) struct Printout<T = u8> {
    pub items: Vec<T>,
    /// Each with its place among the items.
    asides: Vec<(usize, Aside)>,
    pub tally: Tally,
}

#[derive(Debug)]
enum Aside {
    Failure(Failure),
    Remark(Message),
}

/// How some jobs went.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub exit: Exit,
    pub jobs: u64,
    pub failures: u64,
    /// How many inputs have been reached.
    pub inputs: u64,
}

impl<T> Default for Printout<T> {
    fn default() -> Self {
        Self { items: Vec::new(), asides: Vec::new(), tally: Tally::default() }
    }
}

impl Printout {
    pub fn add(&mut self, text: &str) {
        self.items.extend_from_slice(text.as_bytes());
    }

    pub fn add_json(&mut self, value: &impl Serialize) {
        json_line(&mut self.items, value);
    }
}

impl<T> Printout<T> {
    /// Adds something that is no part of the answer.
    pub fn add_remark(&mut self, remark: Message) {
        self.asides.push((self.items.len(), Aside::Remark(remark)));
    }

    pub fn add_failure(&mut self, failure: Failure) {
        self.asides.push((self.items.len(), Aside::Failure(failure)));
        self.tally.failures += 1;
        self.end_with(Exit::Failed);
    }

    /// Makes the exit status at least as bad as `exit`.
    pub fn end_with(&mut self, exit: Exit) {
        self.tally.exit = self.tally.exit.max(exit);
    }

    /// Gives the items to `take`, and the rest to the console, each in its turn.
    pub fn deliver(
        &self,
        console: &Console,
        mut take: impl FnMut(&[T]) -> ControlFlow<Exit>,
    ) -> ControlFlow<Exit> {
        let mut taken = 0;
        for (place, aside) in &self.asides {
            take(&self.items[taken..*place])?;
            taken = *place;
            match aside {
                Aside::Failure(failure) => console.tell(failure)?,
                Aside::Remark(remark) => console.remark(remark),
            }
        }
        take(&self.items[taken..])
    }
}

impl Tally {
    pub fn add(&mut self, later: Self) {
        self.exit = self.exit.max(later.exit);
        self.jobs += later.jobs;
        self.failures += later.failures;
        self.inputs = later.inputs;
    }
}
