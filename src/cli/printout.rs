//! What some jobs have to say, kept until those before them have spoken.

use std::ops::ControlFlow;

use serde::Serialize;

use super::Exit;
use super::console::Console;
use crate::report::Failure;
use crate::wording::Message;

/// The output of a batch of jobs: usually bytes, for standard output.
#[derive(Debug)]
pub(super) struct Printout<T = u8> {
    pub(super) items: Vec<T>,
    /// Each with its place among the items.
    asides: Vec<(usize, Aside)>,
    pub(super) tally: Tally,
}

#[derive(Debug)]
enum Aside {
    Failure(Failure),
    Remark(Message),
}

/// How some jobs went.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) exit: Exit,
    pub(super) jobs: u64,
    pub(super) failures: u64,
    /// How many inputs have been reached.
    pub(super) inputs: u64,
}

impl<T> Default for Printout<T> {
    fn default() -> Self {
        Self { items: Vec::new(), asides: Vec::new(), tally: Tally::default() }
    }
}

impl Printout {
    pub(super) fn add(&mut self, text: &str) {
        self.items.extend_from_slice(text.as_bytes());
    }

    pub(super) fn add_json(&mut self, value: &impl Serialize) {
        json_line(&mut self.items, value);
    }
}

impl<T> Printout<T> {
    /// Adds something that is no part of the answer.
    pub(super) fn add_remark(&mut self, remark: Message) {
        self.asides.push((self.items.len(), Aside::Remark(remark)));
    }

    pub(super) fn add_failure(&mut self, failure: Failure) {
        self.asides.push((self.items.len(), Aside::Failure(failure)));
        self.tally.failures += 1;
        self.end_with(Exit::Failed);
    }

    /// Makes the exit status at least as bad as `exit`.
    pub(super) fn end_with(&mut self, exit: Exit) {
        self.tally.exit = self.tally.exit.max(exit);
    }

    /// Gives the items to `take`, and the rest to the console, each in its turn.
    pub(super) fn deliver(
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
    pub(super) fn add(&mut self, later: Self) {
        self.exit = self.exit.max(later.exit);
        self.jobs += later.jobs;
        self.failures += later.failures;
        self.inputs = later.inputs;
    }
}

/// Adds one JSON object, on a line of its own.
pub(super) fn json_line(bytes: &mut Vec<u8>, value: &impl Serialize) {
    // Memory takes any bytes, and every key of ours is text, so this cannot fail.
    let _ = serde_json::to_writer(&mut *bytes, value);
    bytes.push(b'\n');
}
