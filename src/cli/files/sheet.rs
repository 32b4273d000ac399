//! The files of a sheet to print: its puzzles, and perhaps their answers apart.

use std::path::{self, Path};

use super::save::Saver;
use super::targets::require_pdf;
use crate::Error;
use crate::cli::args::SheetArgs;
use crate::cli::console::Console;
use crate::cli::errors;
use crate::render::{Answers, Paper, SheetPuzzle, SheetStyle};
use crate::wording::Message;

/// A sheet whose files may be written.
pub(crate) struct SheetFiles<'a> {
    pub style: SheetStyle,
    files: Vec<(&'a Path, Answers)>,
    saver: &'a Saver,
    console: &'a Console,
}

impl<'a> SheetFiles<'a> {
    /// Fails now, before any work is done, if a file could not be written.
    pub fn new(
        path: &'a Path,
        args: &'a SheetArgs,
        paper: Option<Paper>,
        saver: &'a Saver,
        console: &'a Console,
    ) -> Result<Self, Error> {
        let files = match args.answers.as_deref() {
            Some(word) if word == "none" => vec![(path, Answers::None)],
            Some(apart) if apart != "back" => vec![(path, Answers::None), (apart, Answers::Only)],
            _ => vec![(path, Answers::Back)],
        };
        for (path, _) in &files {
            require_pdf(path, console)?;
            saver.allow(path)?;
        }
        if let [(first, _), (second, _)] = files[..]
            && real(first) == real(second)
        {
            return Err(Error::new("bad-output", Message::new("cli-answers-same-file"))
                .with_help(Message::new("cli-output-other-name")));
        }
        let style = SheetStyle {
            title: args.title.clone(),
            subtitle: None,
            per_page: args.per_page,
            name_line: args.name_line,
            paper: paper.unwrap_or_else(crate::cli::locale::paper),
            lang: console.lang(),
        };
        style.check(0)?;
        Ok(Self { style, files, saver, console })
    }

    pub fn write(&self, puzzles: &[SheetPuzzle]) -> Result<(), Error> {
        for &(path, answers) in &self.files {
            if puzzles.is_empty() {
                return Err(errors::nothing_to_write(path));
            }
            self.saver.save(path, |file| self.style.write(puzzles, answers, file))?;
            self.console.tell_saved(path);
        }
        Ok(())
    }
}

/// The one name of a file that may not exist yet.
fn real(path: &Path) -> Option<std::path::PathBuf> {
    path.canonicalize().ok().or_else(|| {
        let whole = path::absolute(path).ok()?;
        let folder = whole.parent()?.canonicalize().ok();
        Some(folder.zip(path.file_name()).map_or(whole, |(folder, name)| folder.join(name)))
    })
}
