//! The table of operations. A line in it is all that a shell needs to offer one.

pub(crate) mod generate;
pub(crate) mod lessons;
mod play;
pub(crate) mod practice;
pub(crate) mod print;
mod report;
mod setup;

use super::call::{Call, Reply};
use crate::{Error, Task, search};

/// Something that a shell can ask for. `docs/web.md` describes each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operation {
    /// Its route under `/api`. One that ends in `/{topic}` takes a [`Call::topic`].
    pub(crate) name: &'static str,
    /// Whether it only looks something up, and so takes no input.
    pub(crate) is_lookup: bool,
    pub(crate) work: Work,
    run: Run,
}

/// What an operation may cost, so that a shell can keep quick ones out of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    /// Microseconds, and little code: a browser fetches it before it shows anything.
    Instant,
    /// Little memory, for a time that nobody can tell beforehand.
    Search,
    /// Whatever the input and the export ask for: it may be a large photo.
    Input,
}

type Run = fn(&Call) -> Result<Reply, Error>;

const fn action(name: &'static str, work: Work, run: Run) -> Operation {
    Operation { name, is_lookup: false, work, run }
}

const fn lookup(name: &'static str, work: Work, run: Run) -> Operation {
    Operation { name, is_lookup: true, work, run }
}

impl Operation {
    pub(crate) const ALL: &[Self] = &[
        action("read", Work::Input, |call| report::answer(call, Task::Read)),
        action("solve", Work::Input, |call| {
            report::answer(call, Task::Solve(call.options.shown()))
        }),
        action("check", Work::Input, |call| {
            report::answer(call, Task::Check(call.options.check()))
        }),
        action("hint", Work::Input, |call| report::answer(call, Task::Hint(call.options.hint()))),
        action("grade", Work::Input, |call| report::answer(call, Task::Grade)),
        action("count", Work::Input, |call| {
            report::answer(call, Task::Count(call.options.limit.unwrap_or(search::DEFAULT_LIMIT)))
        }),
        action("design", Work::Input, |call| report::answer(call, Task::Design)),
        action("print", Work::Input, print::print),
        action("live", Work::Input, super::live::frame),
        action("preview", Work::Input, report::preview),
        action("generate", Work::Search, generate::puzzle),
        action("solutions", Work::Search, play::solutions),
        action("board", Work::Instant, play::board),
        action("singles", Work::Search, play::singles),
        action("rewind", Work::Search, play::rewind),
        action("convert", Work::Search, play::convert),
        lookup("setup", Work::Instant, setup::setup),
        lookup("sample", Work::Search, setup::sample),
        lookup("lessons", Work::Instant, lessons::list),
        lookup("lessons/{topic}", Work::Search, lessons::lesson),
        lookup("practice/{topic}", Work::Search, practice::exercise),
    ];

    /// Does it. What was cut short may be incomplete, so it is never given out.
    pub(crate) fn run(&self, call: &Call) -> Result<Reply, Error> {
        let reply = (self.run)(call);
        call.stop.heed().and(reply)
    }
}
