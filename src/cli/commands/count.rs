//! `count`: how many solutions each puzzle has, and with `--list` what they are.

use std::ops::ControlFlow;
use std::time::Duration;

use clap::Args;

use super::answer;
use crate::board::SizedGrid;
use crate::cli::Exit;
use crate::cli::args::values;
use crate::cli::args::{OutputArgs, PuzzleArgs};
use crate::cli::batch::{Plan, Runner};
use crate::cli::console::Console;
use crate::generate::design::counted;
use crate::render::terminal::{Layout, harmless};
use crate::report::Answer;
use crate::search::{self, Count, Searcher};
use crate::wording::Message;
use crate::{Error, Report};

/// What a pipe holds on Linux.
const CHUNK_BYTES: usize = 64 << 10;

#[derive(Debug, Args)]
pub(crate) struct CountArgs {
    #[arg(long, value_name = "N", value_parser = values::amount, default_value_t = search::DEFAULT_LIMIT)]
    limit: u64,
    #[arg(long, conflicts_with = "lines")]
    list: bool,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, conflicts_with = "list")]
    timeout: Option<Duration>,
    #[command(flatten)]
    pub(super) puzzles: PuzzleArgs,
}

pub fn run(runner: &Runner, args: &CountArgs) -> Result<Exit, Error> {
    let (plan, _) = runner.plan(&args.puzzles, &OutputArgs::default())?;
    let console = &runner.console;
    if args.list {
        return Ok(list_all(console, plan, args.limit));
    }
    let is_alone = plan.is_alone;
    Ok(runner.print_each(plan, |subject, _, out| {
        let layout =
            Layout { among_others: !is_alone || subject.reports.len() > 1, ..Layout::default() };
        for mut report in subject.reports {
            let searcher =
                Searcher::new(&report.sheet.rules).until(&answer::deadline(args.timeout));
            let count = searcher.count_with_progress(&report.sheet.givens, args.limit, |count| {
                if is_alone {
                    show_progress(console, count);
                }
                ControlFlow::Continue(())
            });
            searcher.finished()?;
            report.answer = Answer::Count(count);
            answer::show(&report, layout, console, out);
        }
        Ok(())
    }))
}

fn show_progress(console: &Console, count: u64) {
    console.progress(count, None, || Message::new("design-progress-counting").with("count", count));
}

fn list_all(console: &Console, plan: Plan, limit: u64) -> Exit {
    let mut exit = Exit::Fine;
    let flow = plan.subjects().try_for_each(|subject| match subject {
        Ok(subject) => subject.reports.iter().try_for_each(|report| list(console, report, limit)),
        Err(failure) => {
            exit = Exit::Failed;
            console.tell(&failure)
        }
    });
    console.end_progress();
    exit.max(flow.break_value().unwrap_or_default())
}

/// Prints the solutions as they are found: a line each, or a list in the report's JSON.
fn list(console: &Console, report: &Report, limit: u64) -> ControlFlow<Exit> {
    let mut text = Vec::new();
    if console.json {
        // Writing to a `Vec` cannot fail. The object is reopened: its end is not known yet.
        let _ = serde_json::to_writer(&mut text, report);
        text.pop();
        text.extend_from_slice(br#","solutions":["#);
    }
    let (mut listed, mut printed) = (0, ControlFlow::Continue(()));
    let count = Searcher::new(&report.sheet.rules).list(&report.sheet.givens, limit, |solution| {
        add(&mut text, SizedGrid::new(&report.sheet.rules, *solution), console.json, listed == 0);
        listed += 1;
        if text.len() >= CHUNK_BYTES {
            printed = console.print(&text);
            text.clear();
            show_progress(console, listed);
        }
        printed.map_break(drop)
    });
    printed?;
    if console.json {
        text.extend_from_slice(json_ending(count).as_bytes());
    }
    console.print(&text)?;
    remark(console, report, count);
    ControlFlow::Continue(())
}

fn add(text: &mut Vec<u8>, solution: SizedGrid, json: bool, is_first: bool) {
    if json {
        text.extend_from_slice(if is_first { b"\"" } else { b",\"" });
    }
    solution.write_to(text);
    text.push(if json { b'"' } else { b'\n' });
}

fn json_ending(count: Count) -> String {
    let (status, Count { count, complete }) = (serde_json::json!(count.status()), count);
    format!("],\"status\":{status},\"count\":{count},\"complete\":{complete}}}\n")
}

/// Says what the list itself cannot: that it is empty or cut short, or rests on a doubt.
fn remark(console: &Console, report: &Report, count: Count) {
    let mut sentences = report.doubt_sentences();
    if !count.complete {
        sentences.push(Message::new("design-limit-reached").with("limit", count.count));
    } else if count.count == 0 {
        sentences.push(counted(count));
    }
    for sentence in sentences.into_iter().filter(|_| !console.json) {
        let about = Message::new("cli-about").with("name", &*harmless(&report.source.name));
        console.remark(&about.with("sentence", sentence));
    }
}
