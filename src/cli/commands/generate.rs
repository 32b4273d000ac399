//! `generate`: new puzzles, as text or as a sheet to print.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;

use crate::Error;
use crate::app::operations::generate::{Made, SOURCE, Series, Wishes};
use crate::app::ranges::{GivensCount, Hardness};
use crate::board::Sheet;
use crate::cli::Exit;
use crate::cli::args::values;
use crate::cli::batch::Runner;
use crate::cli::batch::pool;
use crate::cli::errors;
use crate::cli::files::export::local_paper;
use crate::cli::files::save::Saver;
use crate::formats::{Format, Game, Writer};
use crate::generate::Symmetry;
use crate::logic::Technique;
use crate::render::{self, Paper, SheetPuzzle};
use crate::report::{Failure, Source};
use crate::wording::Message;

/// A book of 330 pages, which is held in memory until its solutions are written.
const MAX_ON_SHEET: u64 = 1_000;

#[derive(Debug, Args)]
pub(crate) struct GenerateArgs {
    #[arg(short, long, value_name = "N", value_parser = values::amount, default_value_t = 1)]
    number: u64,
    #[arg(long, value_name = "D")]
    difficulty: Option<Hardness>,
    #[arg(long, value_name = "N|N-M")]
    givens_count: Option<GivensCount>,
    #[arg(long, value_name = "S", default_value_t)]
    symmetry: Symmetry,
    #[arg(long, value_name = "TECHNIQUE", value_parser = Technique::named)]
    needs: Option<std::vec::Vec<Technique>>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[arg(long, value_name = "a4|letter", ignore_case = true, value_parser = values::paper())]
    paper: Option<Paper>,
}

/// A puzzle's place in the series.
struct Order(u64);

impl pool::Job for Order {
    fn is_heavy(&self) -> bool {
        false
    }
}

struct Run<'a> {
    runner: &'a Runner,
    args: &'a GenerateArgs,
    series: Series,
}

pub fn run(runner: &Runner, args: &GenerateArgs) -> Result<Exit, Error> {
    let series = Series::new(Wishes {
        number: args.number,
        hardness: args.difficulty.clone(),
        givens_count: args.givens_count.clone(),
        symmetry: args.symmetry,
        needs: args.needs.clone().unwrap_or_default(),
        seed: args.seed,
    });
    let run = Run { runner, args, series };
    let Some(path) = &args.output else {
        let print =
            |text: &[u8]| runner.console.print(if runner.console.json { &[] } else { text });
        return Ok(run.write_text(args.format.unwrap_or(Format::Sdm), print));
    };
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let saver = Saver::new(args.force, []);
    saver.allow(path)?;
    match args.format.or_else(|| Format::from_extension(&extension)) {
        Some(format) => run.save_text(&saver, path, format)?,
        None if extension.eq_ignore_ascii_case("pdf") => run.save_sheet(&saver, path)?,
        None => {
            let message =
                Message::new("design-unknown-output").with("name", path.display().to_string());
            return Err(Error::new("bad-call", message)
                .with_help(Message::new("design-unknown-output-help")));
        }
    }
    runner.console.remark(&errors::saved(path));
    Ok(Exit::Fine)
}

impl Run<'_> {
    fn write_text(
        &self,
        format: Format,
        mut print: impl FnMut(&[u8]) -> ControlFlow<Exit> + Send,
    ) -> Exit {
        let mut writer = Writer::new(Vec::new(), format);
        let flow = self.make_all(false, |batch| {
            for made in batch {
                // Writing to a `Vec` cannot fail.
                let _ = writer.write(&Game::new(Sheet::new(made.givens)));
            }
            print(&std::mem::take(writer.get_mut()))
        });
        let ending = || print(&writer.finish().unwrap_or_default()).break_value();
        flow.break_value().or_else(ending).unwrap_or_default()
    }

    fn save_text(&self, saver: &Saver, path: &Path, format: Format) -> Result<(), Error> {
        saver.save(path, |file| {
            // A failed write is reported when the file is finished.
            let print = |text: &[u8]| {
                file.write_all(text).map_or(ControlFlow::Break(Exit::Failed), ControlFlow::Continue)
            };
            match self.write_text(format, print) {
                Exit::Fine => Ok(()),
                _ => Err(errors::nothing_to_write(path)),
            }
        })
    }

    fn save_sheet(&self, saver: &Saver, path: &Path) -> Result<(), Error> {
        if self.args.number > MAX_ON_SHEET {
            let message = Message::new("design-sheet-too-long").with("limit", MAX_ON_SHEET);
            return Err(Error::new("bad-call", message));
        }
        let lang = self.runner.console.lang();
        let mut puzzles = Vec::new();
        let flow =
            self.make_all(!matches!(self.args.difficulty, Some(Hardness::Classes(_))), |batch| {
                puzzles.extend(batch.iter().map(|made| SheetPuzzle {
                    givens: made.givens,
                    solution: made.solution,
                    label: made.difficulty.map(|class| class.name(lang)).unwrap_or_default(),
                }));
                ControlFlow::Continue(())
            });
        if flow.is_break() {
            return Err(errors::nothing_to_write(path));
        }
        let paper = self.args.paper.unwrap_or_else(local_paper);
        saver.save(path, |file| render::puzzle_sheet(&puzzles, paper, lang, file))
    }

    /// Makes the puzzles on every thread, and gives them to `take` in order.
    fn make_all(
        &self,
        rated: bool,
        mut take: impl FnMut(&[Made]) -> ControlFlow<Exit> + Send,
    ) -> ControlFlow<Exit> {
        let (console, total) = (&self.runner.console, self.args.number);
        let (stopped, mut flow) = (AtomicBool::new(false), ControlFlow::Continue(()));
        let work = |Order(index), results: &mut Vec<Result<Made, Error>>| {
            if results.last().is_none_or(Result::is_ok) {
                results.push(self.make(index, rated || console.json, &stopped));
            }
        };
        let threads = if total == 1 { 1 } else { self.runner.threads() };
        pool::in_order((0..total).map(Order), threads, work, |results| {
            flow = self.deliver(results, &mut take);
            stopped.store(flow.is_break(), Ordering::Relaxed);
            flow.map_break(drop)
        });
        console.end_progress();
        flow
    }

    fn make(&self, index: u64, rated: bool, stopped: &AtomicBool) -> Result<Made, Error> {
        let show_progress = || {
            let doing = || Message::new("design-progress-making").with("number", index + 1);
            self.runner.console.progress(index, None, || doing().with("count", self.args.number));
        };
        show_progress();
        self.series.make(index, rated, || {
            show_progress();
            let is_stopped = stopped.load(Ordering::Relaxed);
            if is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    fn deliver(
        &self,
        results: Vec<Result<Made, Error>>,
        take: &mut impl FnMut(&[Made]) -> ControlFlow<Exit>,
    ) -> ControlFlow<Exit> {
        let console = &self.runner.console;
        let mut failure = None;
        let batch: Vec<Made> = results
            .into_iter()
            .map_while(|made| made.map_err(|error| failure = Some(error)).ok())
            .collect();
        take(&batch)?;
        batch.iter().filter(|_| console.json).try_for_each(|made| console.print_json(made))?;
        let Some(error) = failure else { return ControlFlow::Continue(()) };
        let _ = console.tell(&Failure::new(Source::named(SOURCE), error, console.lang()));
        ControlFlow::Break(Exit::Failed)
    }
}
