//! The one file that `check -o` makes of a whole pile: a table, or all the marked sheets.

use std::ffi::OsString;
use std::path::{Path, is_separator};

use super::export::style_of;
use super::save::{STANDARD_OUTPUT, Saver};
use super::targets::{Outputs, Target};
use crate::cli::args::OutputArgs;
use crate::cli::errors;
use crate::render::{Format, MarkedPile, Style};
use crate::report::PileRow;
use crate::{Error, Lang};

pub(crate) struct PileFile<'a> {
    pub path: &'a Path,
    /// How to draw the sheets, if it is a PDF.
    pub style: Option<Style>,
    saver: &'a Saver,
}

impl<'a> PileFile<'a> {
    /// `None` unless `-o` names such a file.
    pub fn new(
        outputs: &'a Outputs,
        args: &OutputArgs,
        is_alone: bool,
    ) -> Result<Option<Self>, Error> {
        let Some(Target::File(path)) = &outputs.target else { return Ok(None) };
        let ends_in = |kind| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(kind));
        let is_piped = path == STANDARD_OUTPUT && !is_alone;
        let style = if ends_in("csv") || is_piped && args.kind.is_none() {
            None
        } else if ends_in("pdf") && !is_alone || is_piped && args.kind == Some(Format::Pdf) {
            Some(style_of(args))
        } else {
            return Ok(None);
        };
        outputs.saver.allow(path)?;
        Ok(Some(Self { path, style, saver: &outputs.saver }))
    }

    pub fn write(
        &self,
        rows: &[PileRow],
        pdf: Option<MarkedPile>,
        lang: Lang,
    ) -> Result<(), Error> {
        match pdf {
            _ if rows.iter().all(PileRow::has_failed) => Err(errors::nothing_to_write(self.path)),
            Some(pile) => self.saver.save(self.path, |file| pile.finish(rows, file)),
            None => self.saver.save_bytes(self.path, PileRow::csv(rows, lang).as_bytes()),
        }
    }
}

/// The folders that the names of all the sheets start with, which are the user's own business.
pub(crate) fn shared_folder(inputs: &[OsString]) -> String {
    let names = inputs.iter().map(|input| {
        // Joining nothing to a folder ends it with one separator.
        let path = Path::new(input);
        if path.is_dir() { path.join("") } else { path.to_owned() }.to_string_lossy().into_owned()
    });
    let shared = names.reduce(|one, other| {
        one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect()
    });
    shared.unwrap_or_default().trim_end_matches(|letter| !is_separator(letter)).to_owned()
}
