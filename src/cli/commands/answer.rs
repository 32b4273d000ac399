//! The commands that ask one thing of each puzzle, and show the report.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::{pile, read_as_format};
use crate::app::input::Subject;
use crate::cli::Exit;
use crate::cli::args::{
    CheckArgs, GradeArgs, HintArgs, OutputArgs, PuzzleArgs, ReadArgs, SolveArgs,
};
use crate::cli::batch::Runner;
use crate::cli::console::Console;
use crate::cli::console::Printout;
use crate::cli::files::export::Exporter;
use crate::cli::files::pile::{PileFile, shared_folder};
use crate::logic::{Ladder, Progress};
use crate::render::terminal::{self, Layout};
use crate::report::Answer;
use crate::wording::Message;
use crate::{Error, Report, Request, Shown, Stop, Task};

/// What is asked of each puzzle.
#[derive(Debug, Default)]
struct Question {
    task: Task,
    ladder: Ladder,
    timeout: Option<Duration>,
    unfold: bool,
}

pub fn solve(runner: &Runner, args: &SolveArgs, task: fn(Shown) -> Task) -> Result<Exit, Error> {
    let (ladder, timeout, unfold) = (args.logic.ladder(), args.logic.timeout, args.unfold);
    // Reasoning can take a second where brute force takes microseconds, so it must be seen.
    let tells_guesses = runner.console.json
        || args.output.output.is_some()
        || ladder != Ladder::default()
        || timeout.is_some();
    let shown = match args.step {
        Some(index) => Shown::Step(index),
        None if args.steps || unfold => Shown::Steps,
        None if tells_guesses => Shown::Solution,
        None => Shown::Digits,
    };
    let task = task(shown);
    Question { task, ladder, timeout, unfold }.ask(runner, &args.puzzles, &args.output)
}

pub fn check(runner: &Runner, args: &CheckArgs) -> Result<Exit, Error> {
    let question = Question { timeout: args.timeout, ..Question::of(Task::Check(args.options())) };
    question.ask(runner, &args.puzzles, &args.output)
}

pub fn hint(runner: &Runner, args: &HintArgs) -> Result<Exit, Error> {
    let (ladder, timeout) = (args.logic.ladder(), args.logic.timeout);
    let question = Question { ladder, timeout, ..Question::of(Task::Hint(args.options())) };
    question.ask(runner, &args.puzzles, &args.output)
}

pub fn read(runner: &Runner, args: &ReadArgs) -> Result<Exit, Error> {
    match read_as_format::format_of(args) {
        Some(format) => read_as_format::run(runner, args, format),
        None => Question::of(Task::Read).ask(runner, &args.puzzles, &args.output),
    }
}

pub fn grade(runner: &Runner, args: &GradeArgs) -> Result<Exit, Error> {
    judge(runner, args, Task::Grade)
}

pub fn design(runner: &Runner, args: &GradeArgs) -> Result<Exit, Error> {
    judge(runner, args, Task::Design)
}

fn judge(runner: &Runner, args: &GradeArgs, task: Task) -> Result<Exit, Error> {
    let (ladder, timeout) = (args.logic.ladder(), args.logic.timeout);
    let question = Question { ladder, timeout, ..Question::of(task) };
    question.ask(runner, &args.puzzles, &OutputArgs::default())
}

impl Question {
    fn of(task: Task) -> Self {
        Self { task, ..Self::default() }
    }

    fn ask(
        self,
        runner: &Runner,
        puzzles: &PuzzleArgs,
        output: &OutputArgs,
    ) -> Result<Exit, Error> {
        let (mut plan, outputs) = runner.plan(puzzles, output)?;
        let (task, ladder) = (self.task.clone(), self.ladder);
        let is_check = matches!(task, Task::Check(_));
        let pile = if is_check { PileFile::new(&outputs, output, plan.is_alone)? } else { None };
        let exporter =
            if pile.is_some() { None } else { Exporter::new(&outputs, output, plan.is_alone)? };
        let exporter = exporter.map(|exporter| exporter.parallel(plan.reader.request.parallel));
        plan.reader.wanted.as_jpeg = exporter.as_ref().is_some_and(Exporter::writes_whole_jpeg);
        let run = Run {
            request: Request { task, ladder, ..plan.reader.request.clone() },
            exporter,
            is_piped: outputs.is_piped(),
            console: &runner.console,
            is_alone: plan.is_alone,
            question: self,
        };
        let has_style = output.view.is_some() || output.candidates || output.paper.is_some();
        if has_style && outputs.target.is_none() {
            runner.console.remark(&Message::new("cli-needs-output"));
        }
        if is_check {
            let serve = |subject: &mut _, stem: &str, out: &mut _| run.serve(subject, stem, out);
            return pile::run(runner, plan, pile.as_ref(), &shared_folder(&puzzles.inputs), serve);
        }
        Ok(runner.print_each(plan, |mut subject, stem, out| run.serve(&mut subject, stem, out)))
    }
}

/// A question, and where its answers go.
struct Run<'a> {
    question: Question,
    request: Request,
    exporter: Option<Exporter<'a>>,
    /// Whether a file takes the place of the answers on standard output.
    is_piped: bool,
    console: &'a Console,
    is_alone: bool,
}

impl Run<'_> {
    fn serve(&self, subject: &mut Subject, stem: &str, out: &mut Printout) -> Result<(), Error> {
        let turns = subject.turns();
        let answer = |reading| self.answer(reading).map(|report| report.in_order(&turns));
        subject.reports = std::mem::take(&mut subject.reports)
            .into_iter()
            .map(answer)
            .collect::<Result<_, _>>()?;
        let saved =
            self.exporter.as_ref().map(|exporter| exporter.write(subject, stem)).transpose();
        if self.is_piped {
            subject.reports.iter().for_each(|report| out.end_with(report.standing().into()));
        } else if saved.is_ok() || !self.console.is_for_scripts() {
            // For a script an error takes the answer's place; a person would rather have both.
            self.show_all(&subject.reports, out);
        }
        saved?.into_iter().flatten().for_each(|remark| out.add_remark(remark));
        Ok(())
    }

    /// Answers against the clock, and shows the progress of long reasoning.
    fn answer(&self, reading: Report) -> Result<Report, Error> {
        let mut watch = |Progress { filled, candidates, .. }| {
            if self.is_alone {
                let doing = || Message::new("cli-progress-reasoning").with("filled", filled);
                self.console.progress(0, None, || doing().with("candidates", candidates));
            }
            ControlFlow::Continue(())
        };
        reading.answered_until(&deadline(self.question.timeout), &self.request, &mut watch)
    }

    fn show_all(&self, reports: &[Report], out: &mut Printout) {
        let among_others = !self.is_alone || reports.len() > 1;
        let layout = Layout { among_others, unfold: self.question.unfold };
        reports.iter().for_each(|report| show(report, layout, self.console, out));
        if let (Task::SolveOrCheck(_), Answer::Check(_)) = (&self.request.task, &reports[0].answer)
            && !among_others
            && !self.console.json
        {
            out.add_remark(Message::new("cli-checked-instead"));
        }
    }
}

/// Due when `timeout` has passed, from now.
pub fn deadline(timeout: Option<Duration>) -> Stop {
    let end = timeout.and_then(|time| Instant::now().checked_add(time));
    end.map(|end| Stop::when(move || Instant::now() >= end)).unwrap_or_default()
}

pub fn show(report: &Report, layout: Layout, console: &Console, out: &mut Printout) {
    out.end_with(report.standing().into());
    let is_in_collection = layout.among_others && report.source.line.is_some();
    if console.json {
        out.add_json(report);
    } else if console.lines {
        terminal::one_line(report, &mut out.items);
    } else if !(is_in_collection && terminal::line(report, &mut out.items)) {
        out.add(&terminal::report(report, layout, console.out));
    }
}
