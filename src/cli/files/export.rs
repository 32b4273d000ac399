//! `-o`: pictures and documents.

use std::path::Path;

use super::save;
use super::targets::{Outputs, Target};
use crate::Error;
use crate::app::input::Subject;
use crate::cli::args::OutputArgs;
use crate::cli::errors;
use crate::render::{self, Format, Style, View};
use crate::report::{Answer, Shown};
use crate::wording::{Arg, Message};

/// Draws each subject where `-o` says.
#[derive(Debug)]
pub(crate) struct Exporter<'a> {
    outputs: &'a Outputs,
    target: &'a Target,
    format: Format,
    style: Style,
    /// Whether a folder is to hold the steps of one solve.
    may_hold_steps: bool,
}

impl<'a> Exporter<'a> {
    /// `None` without `-o`.
    pub fn new(
        outputs: &'a Outputs,
        args: &OutputArgs,
        is_alone: bool,
    ) -> Result<Option<Self>, Error> {
        let Some(target) = &outputs.target else { return Ok(None) };
        let format = match target {
            Target::Folder(_) => args.kind.unwrap_or(Format::Png),
            Target::File(path) if !is_alone => return Err(errors::output_needs_folder(path)),
            Target::File(_) if outputs.is_piped() => args.kind.unwrap_or(Format::Png),
            Target::File(path) => format_of(path).or_else(|error| args.kind.ok_or(error))?,
        };
        let style = style_of(args);
        let may_hold_steps = is_alone && format == Format::Png;
        Ok(Some(Self { outputs, target, format, style, may_hold_steps }))
    }

    /// Lets it use a second thread, or not.
    pub fn parallel(self, parallel: bool) -> Self {
        Self { style: Style { parallel, ..self.style }, ..self }
    }

    /// Whether it draws on the whole of a photo, and writes that as a JPEG.
    pub fn writes_whole_jpeg(&self) -> bool {
        self.format == Format::Jpeg && matches!(self.style.view, None | Some(View::Photo))
    }

    /// Writes the subject's file or files, and says so.
    pub fn write(&self, subject: &Subject, stem: &str) -> Result<Option<Message>, Error> {
        let path = match self.target {
            Target::File(path) => path.clone(),
            Target::Folder(folder) if self.may_hold_steps && has_steps(subject) => {
                return self.write_steps(subject, folder).map(Some);
            }
            Target::Folder(folder) => {
                save::in_folder(folder, &format!("{stem}.{}", self.format.extension()))?
            }
        };
        self.outputs.saver.save(&path, |out| {
            render::export(&subject.reports, subject.photo.as_ref(), self.format, &self.style, out)
        })?;
        Ok(errors::saved(&path))
    }

    fn write_steps(&self, subject: &Subject, folder: &Path) -> Result<Message, Error> {
        let mut count = 0_usize;
        let mut save = |name: &str, png: &[u8]| {
            count += 1;
            self.outputs.saver.save_bytes(&save::in_folder(folder, name)?, png)
        };
        render::export_steps(&subject.reports[0], subject.photo.as_ref(), &self.style, &mut save)?;
        Ok(errors::about("cli-saved-steps", folder).with("count", count))
    }
}

pub fn style_of(args: &OutputArgs) -> Style {
    let paper = args.paper.unwrap_or_else(crate::cli::locale::paper);
    Style { view: args.view, candidates: args.candidates, paper, ..Style::default() }
}

fn has_steps(subject: &Subject) -> bool {
    let [report] = &subject.reports[..] else { return false };
    let Answer::Solve(solve) = &report.answer else { return false };
    !matches!(solve.shown, Shown::Step(_))
        && solve.path.as_ref().is_some_and(|path| !path.steps().is_empty())
}

fn format_of(path: &Path) -> Result<Format, Error> {
    let extension = path.extension().and_then(|extension| extension.to_str());
    extension.and_then(Format::from_extension).ok_or_else(|| {
        let known = Arg::any(Format::all().map(|format| format!(".{}", format.extension())));
        Error::new("bad-output", errors::about("cli-output-unknown-kind", path))
            .with_help(Message::new("cli-output-unknown-kind-help").with("extensions", known))
    })
}
