//! `print`: any puzzles, typed or photographed, as a clean sheet.

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;

use super::answer::show;
use crate::app::input::Subject;
use crate::app::operations::print::prepare;
use crate::cli::Exit;
use crate::cli::args::{OutputArgs, PuzzleArgs, SheetArgs, values};
use crate::cli::batch::Runner;
use crate::cli::console::Printout;
use crate::cli::files::sheet::SheetFiles;
use crate::render::terminal::{Layout, place_of};
use crate::render::{MAX_ON_SHEET, Paper, SheetPuzzle};
use crate::search::Status;
use crate::wording::Message;
use crate::{Error, Report};

#[derive(Debug, Args)]
pub(crate) struct PrintArgs {
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
    #[arg(long, value_name = "a4|letter", ignore_case = true, value_parser = values::paper())]
    paper: Option<Paper>,
    #[command(flatten)]
    sheet: SheetArgs,
    #[command(flatten)]
    pub(super) puzzles: PuzzleArgs,
}

pub fn run(runner: &Runner, args: &PrintArgs) -> Result<Exit, Error> {
    let console = &runner.console;
    let output =
        OutputArgs { output: Some(args.output.clone()), force: args.force, ..Default::default() };
    let (plan, outputs) = runner.plan(&args.puzzles, &output)?;
    let files = SheetFiles::new(&args.output, &args.sheet, args.paper, &outputs.saver, console)?;
    let request = plan.reader.request.clone();

    let work = |subject: Subject, _: &str, out: &mut Printout<(SheetPuzzle, Report)>| {
        let is_one_of_several = subject.reports.len() > 1;
        for reading in subject.reports {
            let name = place_of(&reading.source, console.lang());
            let about =
                |words| Message::new("cli-about").with("name", &*name).with("sentence", words);
            if is_one_of_several
                && reading.location.as_ref().is_some_and(|at| at.is_printed_solution())
            {
                out.add_remark(about(Message::new("cli-print-passed-over")));
                continue;
            }
            let (puzzle, report) = prepare(reading, &request)?;
            warnings(&report).into_iter().for_each(|words| out.add_remark(about(words)));
            out.end_with(report.standing().into());
            if !report.cells_to_confirm().is_empty() || !report.sheet.rule_doubts().is_empty() {
                out.end_with(Exit::Unsure);
            }
            out.items.push((puzzle, report));
        }
        Ok(())
    };
    let mut puzzles = Vec::new();
    let exit = runner.for_each(plan, work, |prepared| {
        let mut out = Printout::default();
        for (puzzle, report) in prepared {
            puzzles.push(puzzle.clone());
            if console.is_for_scripts() {
                show(report, Layout::default(), console, &mut out);
            }
        }
        // A reader that has had enough of the lines still wants the whole sheet.
        let _ = console.print(&out.items);
        if puzzles.len() > MAX_ON_SHEET {
            ControlFlow::Break(Exit::Failed)
        } else {
            ControlFlow::Continue(())
        }
    });
    files.write(&puzzles).map(|()| exit)
}

/// What the user should know before handing the puzzle out.
fn warnings(report: &Report) -> Vec<Message> {
    let mut sentences = report.doubt_sentences();
    if !report.cells_to_confirm().is_empty() {
        sentences.push(Message::new("cli-print-unsure"));
    }
    if !report.sheet.rule_doubts().is_empty() {
        let options = report.rule_options().join(" ");
        sentences.push(Message::new("cli-print-rules-unsure").with("options", options));
    }
    sentences.extend(match report.status() {
        Some(Status::None) => Some(Message::new("cli-print-no-solution")),
        Some(Status::Multiple) => Some(Message::new("cli-print-several")),
        _ => None,
    });
    sentences
}
