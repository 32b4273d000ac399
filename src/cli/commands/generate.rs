//! `generate`: new puzzles, as text or as a sheet to print.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;

use crate::Error;
use crate::app::operations::generate::{Made, SOURCE, Series, Wishes};
use crate::app::ranges::{GivensCount, Hardness};
use crate::board::Kind;
use crate::cli::Exit;
use crate::cli::args::{SheetArgs, values};
use crate::cli::batch::Runner;
use crate::cli::batch::pool;
use crate::cli::errors;
use crate::cli::files::save::{STANDARD_OUTPUT, Saver};
use crate::cli::files::sheet::SheetFiles;
use crate::formats::{Format, Game, Writer};
use crate::generate::Symmetry;
use crate::logic::Technique;
use crate::render::{Paper, SheetPuzzle};
use crate::report::{Failure, Source};
use crate::wording::{Arg, Message};

#[derive(Debug, Args)]
pub(crate) struct GenerateArgs {
    #[arg(short, long, value_name = "N", value_parser = values::amount, default_value_t = 1)]
    number: u64,
    #[arg(long, value_name = "R,...", default_value_t)]
    rules: Kind,
    #[arg(long, value_name = "N", value_parser = values::size)]
    size: Option<usize>,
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
    #[command(flatten)]
    sheet: SheetArgs,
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
        kind: args.rules,
        size: args.size,
        symmetry: args.symmetry,
        needs: args.needs.clone().unwrap_or_default(),
        seed: args.seed,
    });
    let run = Run { runner, args, series };
    let saver = Saver::new(args.force, []);
    let is_sheet = |path: &&Path| {
        let is_pdf = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pdf"));
        args.format.is_none() && (is_pdf || *path == STANDARD_OUTPUT)
    };
    if let Some(path) = args.output.as_deref().filter(is_sheet) {
        return run.save_sheet(&saver, path).map(|()| Exit::Fine);
    }
    if args.sheet != SheetArgs::default() {
        return Err(Error::new("bad-call", Message::new("cli-needs-sheet")));
    }
    let Some(path) = args.output.as_deref().filter(|&path| path != STANDARD_OUTPUT) else {
        let print =
            |text: &[u8]| runner.console.print(if runner.console.json { &[] } else { text });
        // A line of digits cannot say more than the size, and only of a grid that has boxes.
        let is_plain = args.rules == Kind::default() && !matches!(args.size, Some(5 | 7));
        let usual = if is_plain { Format::Sdm } else { Format::Json };
        return Ok(run.write_text(args.format.unwrap_or(usual), print));
    };
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    saver.allow(path)?;
    match args.format.or_else(|| Format::from_extension(&extension)) {
        Some(format) => run.save_text(&saver, path, format)?,
        None => {
            let message =
                Message::new("design-unknown-output").with("name", path.display().to_string());
            return Err(Error::new("bad-call", message)
                .with_help(Message::new("design-unknown-output-help")));
        }
    }
    runner.console.tell_saved(path);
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
                if let Err(error) = format.admit(&made.rules) {
                    return ControlFlow::Break(self.runner.console.fail(&error));
                }
                // Writing to a `Vec` cannot fail.
                let _ = writer.write(&Game::new(made.sheet()));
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
        let GenerateArgs { number, difficulty, needs, paper, sheet, .. } = self.args;
        let mut files = SheetFiles::new(path, sheet, *paper, saver, &self.runner.console)?;
        files.style.check(usize::try_from(*number).unwrap_or(usize::MAX))?;
        files.style.subtitle = needs.as_deref().map(|techniques| match techniques {
            [technique] => Message::new("render-needs").with("technique", technique.message()),
            _ => Message::new("render-needs-one-of")
                .with("techniques", Arg::any(techniques.iter().map(|one| one.message()))),
        });
        let mut puzzles = Vec::new();
        let has_class = matches!(difficulty, Some(Hardness::Classes(_)));
        let flow = self.make_all(!has_class, |batch| {
            puzzles.extend(batch.iter().map(|made| SheetPuzzle {
                sheet: made.sheet(),
                name: None,
                difficulty: made.difficulty,
                solution: Ok(made.solution.grid),
            }));
            ControlFlow::Continue(())
        });
        if flow.is_break() { Err(errors::cut_short(path)) } else { files.write(&puzzles) }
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
