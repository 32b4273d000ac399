//! Where the files of `-o` go.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::save::Saver;
use crate::Error;
use crate::wording::Message;

/// What `-o` names.
#[derive(Clone, Debug)]
pub(crate) enum Target {
    File(PathBuf),
    Folder(PathBuf),
}

impl Target {
    /// A folder is one that exists, or a name that ends in a slash or has no extension.
    pub fn of(path: &Path) -> Result<Self, Error> {
        if path == Path::new("-") {
            return Err(Error::new("bad-output", Message::new("cli-output-dash")));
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
