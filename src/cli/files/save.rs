//! Writes a file whole or not at all, and never over one that the user did not give up.
//!
//! The bytes go to a draft beside the file, which takes its name only once it is complete.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::NamedTempFile;

use super::signals;
use crate::Error;
use crate::cli::errors;
use crate::cli::exit::INTERRUPTED;
use crate::wording::Message;

/// The name that stands for standard output.
pub(crate) const STANDARD_OUTPUT: &str = "-";

/// The drafts being written, for Ctrl-C to remove.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The rules for the files of one run.
#[derive(Debug, Default)]
pub(crate) struct Saver {
    force: bool,
    /// The real paths of the run's inputs.
    inputs: HashSet<PathBuf>,
}

impl Saver {
    /// With `force` it replaces existing files, except for `inputs`.
    pub fn new<'a>(force: bool, inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        let inputs = inputs.into_iter().filter_map(|path| path.canonicalize().ok()).collect();
        Self { force, inputs }
    }

    /// Fails if `path` may not be written, so that no work is done for nothing.
    pub fn allow(&self, path: &Path) -> Result<(), Error> {
        if path == STANDARD_OUTPUT || path.symlink_metadata().is_err() {
            return Ok(());
        }
        if path.canonicalize().is_ok_and(|real| self.inputs.contains(&real)) {
            return Err(errors::output_is_input(path));
        }
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(errors::output_is_no_file(path));
        }
        if self.force { Ok(()) } else { Err(errors::output_exists(path)) }
    }

    /// Gives the file at `path` all that `fill` writes, or leaves it as it was.
    pub fn save(
        &self,
        path: &Path,
        fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if path == STANDARD_OUTPUT {
            let mut bytes = Vec::new();
            return fill(&mut bytes).and_then(|()| print(&bytes));
        }
        self.allow(path)?;
        let cannot_write = |cause: io::Error| errors::cannot_write(path, &cause);
        // A link is written through, as an editor would.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let (file, _listed) = draft_beside(&target).map_err(cannot_write)?;

        let mut out = Watched { inner: BufWriter::new(file.as_file()), fault: None };
        let filled = fill(&mut out);
        let flushed = out.flush();
        if let Some(cause) = out.fault.take() {
            return Err(cannot_write(cause));
        }
        drop(out);
        filled?;
        flushed.and_then(|()| self.put_in_place(file, &target)).map_err(|cause| {
            match cause.kind() {
                ErrorKind::AlreadyExists => errors::output_exists(path),
                _ => cannot_write(cause),
            }
        })
    }

    /// Like [`Saver::save`], for bytes that are ready.
    pub fn save_bytes(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.save(path, |out| out.write_all(bytes).map_err(|e| errors::cannot_write(path, &e)))
    }

    fn put_in_place(&self, draft: NamedTempFile, target: &Path) -> io::Result<()> {
        if let Ok(old) = target.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
            // Some file systems admit only now that they are full.
            draft.as_file().sync_all()?;
        }
        if self.force { draft.persist(target) } else { draft.persist_noclobber(target) }?;
        Ok(())
    }
}

/// Writes a whole file to standard output, unless it would garble a terminal.
fn print(bytes: &[u8]) -> Result<(), Error> {
    let mut out = io::stdout().lock();
    if out.is_terminal() && str::from_utf8(bytes).is_err() {
        return Err(Error::new("bad-output", Message::new("cli-output-terminal"))
            .with_help(Message::new("cli-output-terminal-help")));
    }
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(errors::cannot_print(&cause)),
        _ => Ok(()),
    }
}

/// The path of a file in a folder of outputs, which is made if need be.
pub(crate) fn in_folder(folder: &Path, name: &str) -> Result<PathBuf, Error> {
    fs::create_dir_all(folder).map_err(|cause| errors::cannot_write(folder, &cause))?;
    Ok(folder.join(name))
}

/// A draft's place in [`DRAFTS`], given up when this is dropped.
struct Listed(PathBuf);

impl Drop for Listed {
    fn drop(&mut self) {
        drafts().retain(|path| *path != self.0);
    }
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn draft_beside(target: &Path) -> io::Result<(NamedTempFile, Listed)> {
    tidy_up_on_interrupt();
    let mut builder = tempfile::Builder::new();
    builder.prefix(".gridlens-").suffix(".part");
    // As for any new file: the user's umask decides who may read it.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let folder = target.parent().filter(|folder| *folder != Path::new(""));

    // Held throughout, so that Ctrl-C cannot come between making the draft and listing it.
    let mut drafts = drafts();
    let file = builder.tempfile_in(folder.unwrap_or(Path::new(".")))?;
    let path = file.path().to_owned();
    drafts.push(path.clone());
    Ok((file, Listed(path)))
}

fn tidy_up_on_interrupt() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        signals::on_interrupt(|| {
            let drafts = drafts();
            for draft in drafts.iter() {
                let _ = fs::remove_file(draft);
            }
            std::process::exit(INTERRUPTED);
        });
    });
}

/// Keeps the first failure of a writer, which encoders would bury in errors of their own.
struct Watched<W> {
    inner: W,
    fault: Option<io::Error>,
}

impl<W> Watched<W> {
    fn note(&mut self, cause: io::Error) -> io::Error {
        let kind = cause.kind();
        if kind != ErrorKind::Interrupted {
            self.fault.get_or_insert(cause);
        }
        kind.into()
    }
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.inner.write(bytes).map_err(|cause| self.note(cause))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush().map_err(|cause| self.note(cause))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_half_way_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.png");
        fs::write(&path, "old").unwrap();
        let result = Saver::new(true, []).save(&path, |out| {
            out.write_all(&[0; 100_000]).unwrap();
            Err(errors::output_exists(&path))
        });
        assert!(result.is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_appears_during_the_work_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.png");
        let result = Saver::default().save(&path, |_| {
            fs::write(&path, "theirs").unwrap();
            Ok(())
        });
        assert_eq!(result.unwrap_err().code(), "output-exists");
        assert_eq!(fs::read(&path).unwrap(), b"theirs");
    }
}
