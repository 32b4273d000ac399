//! From the names on the command line to the files and typed puzzles that they stand for.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::cli::errors;
use crate::{Error, formats};

/// One thing to read.
#[derive(Debug)]
pub(crate) struct Input {
    /// As the user gave it, or as it was found in a folder.
    pub name: String,
    pub kind: Kind,
}

#[derive(Debug)]
pub(crate) enum Kind {
    /// The name is itself the puzzle, or a link that holds it.
    Typed,
    Stdin,
    File(PathBuf),
    /// A file in a folder, where other things than puzzles may lie too.
    Found(PathBuf),
    Faulty(Error),
}

impl Input {
    pub fn path(&self) -> Option<&Path> {
        match &self.kind {
            Kind::File(path) | Kind::Found(path) => Some(path),
            // Where the system has this link, it leads to the file that was redirected.
            Kind::Stdin => Some(Path::new("/dev/stdin")),
            _ => None,
        }
    }

    fn at(path: &Path, kind: Kind) -> Self {
        Self { name: path.to_string_lossy().into_owned(), kind }
    }
}

/// The inputs in order. `outputs` are folders of ours, which are not searched for puzzles.
pub(crate) fn expand(names: &[OsString], outputs: &[&Path]) -> Vec<Input> {
    let outputs: Vec<PathBuf> =
        outputs.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut inputs = Vec::new();
    for name in names {
        let path = Path::new(name);
        match path.metadata() {
            _ if name == "-" => inputs.push(Input::at(path, Kind::Stdin)),
            Ok(found) if found.is_dir() => inputs.extend(walk(path, &outputs)),
            Ok(_) => inputs.push(Input::at(path, Kind::File(path.to_owned()))),
            Err(_) if name.to_str().is_some_and(looks_typed) => {
                let name = name.to_string_lossy().trim_start_matches(' ').to_owned();
                inputs.push(Input { name, kind: Kind::Typed });
            }
            Err(cause) => inputs.push(Input::at(path, Kind::Faulty(errors::cannot_read(&cause)))),
        }
    }
    inputs
}

/// Whether a name that is no file's was meant as a puzzle, perhaps with a slip in it.
pub(crate) fn looks_typed(text: &str) -> bool {
    /// More digits and blanks than the name of a photo has, with its date and time.
    const MIN_CELLS: usize = 40;
    let cells = text.chars().filter(|c| c.is_ascii_digit() || "._*xX-".contains(*c)).count();
    let letters = text.chars().filter(|c| c.is_alphabetic() || *c == '/').count();
    text.contains("://")
        || cells >= 81
        || cells >= MIN_CELLS && letters * 10 < cells
        || formats::is_other_kind(text)
}

/// Every file under `folder` that is not hidden, in the order of their names.
fn walk(folder: &Path, outputs: &[PathBuf]) -> Vec<Input> {
    // Links are followed, and each folder is entered once, so a loop of links ends.
    let mut entered: HashSet<PathBuf> = outputs.iter().cloned().collect();
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_new = !entry.file_type().is_dir()
            || entry.path().canonicalize().is_ok_and(|real| entered.insert(real));
        entry.depth() == 0 || !is_hidden && is_new
    });
    let inputs: Vec<Input> = entries
        .filter_map(|entry| match entry {
            // Pipes and devices are passed over: reading one might never end.
            Ok(entry) if !entry.file_type().is_file() => None,
            Ok(file) => Some(Input::at(file.path(), Kind::Found(file.path().to_owned()))),
            Err(fault) => {
                let error = errors::cannot_read(fault.io_error()?);
                Some(Input::at(fault.path().unwrap_or(folder), Kind::Faulty(error)))
            }
        })
        .collect();
    if inputs.is_empty() {
        return vec![Input::at(folder, Kind::Faulty(errors::empty_folder()))];
    }
    inputs
}
