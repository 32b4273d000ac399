//! `read --format`: puzzles as other programs read them.

use std::ops::ControlFlow;
use std::path::Path;

use crate::app::input::Subject;
use crate::board::{DigitSet, Grid};
use crate::cli::Exit;
use crate::cli::args::ReadArgs;
use crate::cli::batch::{Plan, Runner};
use crate::cli::console::Printout;
use crate::cli::errors;
use crate::cli::files::save;
use crate::cli::files::targets::{Outputs, Target};
use crate::formats::{Format, Game, Writer};
use crate::render::terminal::harmless;
use crate::wording::Message;
use crate::{Error, Report};

/// The format that `--format` names, or else the extension of `-o`.
pub(crate) fn format_of(args: &ReadArgs) -> Option<Format> {
    let extension = || args.output.output.as_deref()?.extension()?.to_str();
    args.format.or_else(|| Format::from_extension(extension()?))
}

/// Writes all the puzzles as one text; or, to a folder, a file for each input.
pub(crate) fn run(runner: &Runner, args: &ReadArgs, format: Format) -> Result<Exit, Error> {
    let (plan, outputs) = runner.plan(&args.puzzles, &args.output)?;
    let conversion = Conversion { runner, outputs: &outputs, format };
    match &outputs.target {
        Some(Target::Folder(folder)) => Ok(conversion.to_folder(plan, folder)),
        Some(Target::File(path)) if !outputs.is_piped() => conversion.to_file(plan, path),
        _ => Ok(conversion.to_stream(plan, |text| runner.console.print(text))),
    }
}

struct Conversion<'a> {
    runner: &'a Runner,
    outputs: &'a Outputs,
    format: Format,
}

impl Conversion<'_> {
    fn to_stream(
        &self,
        plan: Plan,
        mut print: impl FnMut(&[u8]) -> ControlFlow<Exit> + Send,
    ) -> Exit {
        let mut writer = Writer::new(Vec::new(), self.format);
        let work = |subject: Subject, _: &str, out: &mut Printout<(Game, Option<Report>)>| {
            let games = self.games(&subject, out)?;
            let reports = subject.reports.into_iter();
            let shown = reports.map(|report| self.runner.console.json.then_some(report));
            out.items.extend(games.into_iter().zip(shown));
            Ok(())
        };
        let exit = self.runner.for_each(plan, work, |games| {
            for (game, report) in games {
                // Writing to a `Vec` cannot fail.
                let _ = writer.write(game);
                report.iter().try_for_each(|report| self.runner.console.print_json(report))?;
            }
            print(&std::mem::take(writer.get_mut()))
        });
        let ending = print(&writer.finish().unwrap_or_default());
        exit.max(ending.break_value().unwrap_or_default())
    }

    fn to_file(&self, plan: Plan, path: &Path) -> Result<Exit, Error> {
        let mut exit = Exit::Fine;
        self.outputs.saver.save(path, |file| {
            let mut is_empty = true;
            exit = self.to_stream(plan, |text| {
                is_empty &= text.is_empty();
                // A failed write is reported when the file is finished.
                file.write_all(text).map_or(ControlFlow::Break(Exit::Failed), ControlFlow::Continue)
            });
            if is_empty { Err(errors::nothing_to_write(path)) } else { Ok(()) }
        })?;
        self.runner.console.tell_saved(path);
        Ok(exit)
    }

    fn to_folder(&self, plan: Plan, folder: &Path) -> Exit {
        self.runner.print_each(plan, |subject, stem, out| {
            let games = self.games(&subject, out)?;
            let name = format!("{stem}.{}", self.format.extension());
            let path = save::in_folder(folder, &name)?;
            self.outputs.saver.save(&path, |file| {
                let mut writer = Writer::new(file, self.format);
                let written = games.iter().try_for_each(|game| writer.write(game));
                let finished = written.and_then(|()| writer.finish()?.flush());
                finished.map_err(|cause| errors::cannot_write(&path, &cause))
            })?;
            errors::saved(&path).into_iter().for_each(|remark| out.add_remark(remark));
            Ok(())
        })
    }

    /// The subject's puzzles, with a word about whatever the format cannot say.
    fn games<T>(&self, subject: &Subject, out: &mut Printout<T>) -> Result<Vec<Game>, Error> {
        let game = |report: &Report| {
            let about = |key| Message::new(key).with("name", &*harmless(&report.source.name));
            let sheet = &report.sheet;
            self.format.admit(&sheet.rules)?;
            for doubt in report.doubt_sentences() {
                out.add_remark(about("cli-about").with("sentence", doubt));
            }
            let is_started = sheet.entries != Grid::EMPTY || !sheet.noted_cells().is_empty();
            let has_own_marks = [sheet.corner_marks, sheet.struck] != [[DigitSet::EMPTY; 81]; 2];
            if is_started && !self.format.keeps_progress() {
                out.add_remark(about("cli-progress-dropped").with("format", self.format.name()));
            } else if has_own_marks && self.format != Format::Json {
                out.add_remark(
                    about("cli-corner-marks-dropped").with("format", self.format.name()),
                );
            }
            let (name, history) = (report.source.title.clone(), subject.history.clone());
            Ok(Game { name, history, ..Game::new(sheet.clone()) })
        };
        subject.reports.iter().map(game).collect()
    }
}
