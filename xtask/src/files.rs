//! Folders held in memory, and errors that name their file.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::Path;

use crate::Outcome;

/// Contents by path, with `/` between folders on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn at<T>(path: &Path, result: io::Result<T>) -> Outcome<T> {
    result.map_err(|error| format!("{}: {error}", path.display()).into())
}

pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    at(path, fs::read(path))
}

/// All but hidden files, which editors and file managers leave about.
pub fn read_folder(folder: &Path) -> Outcome<Files> {
    let mut files = Files::new();
    for entry in at(folder, fs::read_dir(folder))? {
        let entry = at(folder, entry)?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            files.extend(under(&name, read_folder(&path)?));
        } else {
            files.insert(name, read(&path)?);
        }
    }
    Ok(files)
}

/// The files of one kind that lie in the folder itself.
pub fn read_each(folder: &Path, extension: &str) -> Outcome<Vec<Vec<u8>>> {
    let paths = at(folder, fs::read_dir(folder))?.flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension() == Some(extension.as_ref())).map(|p| read(&p)).collect()
}

pub fn under(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect()
}

/// Leaves alone a file that is already right, so that cargo does not see a change.
pub fn write_folder(folder: &Path, files: &Files) -> Outcome<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        if fs::read(&path).ok().as_ref() != Some(bytes) {
            at(&path, fs::create_dir_all(path.parent().unwrap_or(folder)))?;
            at(&path, fs::write(&path, bytes))?;
        }
    }
    Ok(())
}

/// Replaces some text in one file, and fails if it is not there.
pub fn replace(files: &mut Files, name: &str, old: &str, new: &str) -> Outcome<()> {
    let bytes = files.get_mut(name).ok_or_else(|| format!("{name} is missing"))?;
    let text = str::from_utf8(bytes)?;
    if !text.contains(old) {
        return Err(format!("{name} no longer holds `{old}`").into());
    }
    *bytes = text.replace(old, new).into_bytes();
    Ok(())
}
