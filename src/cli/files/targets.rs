//! Where the files of `-o` go.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::save::{STANDARD_OUTPUT, Saver};
use crate::Error;
use crate::cli::console::Console;
use crate::cli::errors;
use crate::wording::Message;

/// What `-o` names.
#[derive(Clone, Debug)]
pub(crate) enum Target {
    /// Or standard output.
    File(PathBuf),
    Folder(PathBuf),
}

impl Target {
    /// A folder is one that exists, or a name that ends in a slash or has no extension.
    pub fn of(path: &Path, console: &Console) -> Result<Self, Error> {
        if path == STANDARD_OUTPUT {
            if console.is_for_scripts() {
                return Err(Error::new("bad-call", Message::new("cli-output-dash")));
            }
            return Ok(Self::File(path.to_owned()));
        }
        let ends_in_slash = path.to_string_lossy().ends_with(std::path::is_separator);
        if path.is_dir() || ends_in_slash || path.extension().is_none() && !path.exists() {
            Ok(Self::Folder(path.to_owned()))
        } else {
            Ok(Self::File(path.to_owned()))
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        if let Self::Folder(folder) = self { Some(folder) } else { None }
    }
}

/// The files that a run may write.
#[derive(Debug)]
pub(crate) struct Outputs {
    pub target: Option<Target>,
    pub saver: Arc<Saver>,
}

impl Outputs {
    /// Whether the file goes to standard output, so that nothing else may.
    pub fn is_piped(&self) -> bool {
        matches!(&self.target, Some(Target::File(path)) if path == STANDARD_OUTPUT)
    }
}

/// Fails unless `path` can take a document to print.
pub(crate) fn require_pdf(path: &Path, console: &Console) -> Result<(), Error> {
    let is_pdf = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
    match Target::of(path, console)? {
        Target::File(_) if is_pdf || path == STANDARD_OUTPUT => Ok(()),
        _ => Err(Error::new("bad-output", errors::about("cli-output-not-pdf", path))
            .with_help(Message::new("cli-output-not-pdf-help"))),
    }
}
