//! Where the files of a run go: those of `-o`, and those of `--debug`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::args::{OutputArgs, PuzzleArgs};
use super::frame::{Frame, Plan};
use super::inputs::Input;
use super::save::Saver;
use super::stages::StageFolder;
use crate::Error;
use crate::wording::Message;

/// What `-o` names.
#[derive(Clone, Debug)]
pub(super) enum Target {
    File(PathBuf),
    Folder(PathBuf),
}

impl Target {
    /// A folder is one that exists, or a name that ends in a slash or has no extension.
    fn of(path: &Path) -> Self {
        let ends_in_slash = path.to_string_lossy().ends_with(std::path::is_separator);
        if path.is_dir() || ends_in_slash || path.extension().is_none() && !path.exists() {
            Self::Folder(path.to_owned())
        } else {
            Self::File(path.to_owned())
        }
    }
}

/// The files that a run may write.
#[derive(Debug)]
pub(super) struct Outputs {
    pub(super) target: Option<Target>,
    pub(super) saver: Arc<Saver>,
}

impl Outputs {
    /// Plans a run.
    pub(super) fn plan(
        frame: &Frame,
        puzzles: &PuzzleArgs,
        args: &OutputArgs,
    ) -> Result<(Plan, Self), Error> {
        if args.output.as_deref() == Some(Path::new("-")) {
            return Err(Error::new("bad-output", Message::new("cli-output-dash")));
        }
        let target = args.output.as_deref().map(Target::of);
        let folder = target.as_ref().and_then(|target| match target {
            Target::Folder(folder) => Some(folder.as_path()),
            Target::File(_) => None,
        });
        let folders: Vec<&Path> = folder.into_iter().chain(args.debug.as_deref()).collect();
        let inputs = puzzles.inputs(&folders);
        let writes = target.is_some() || args.debug.is_some();
        let kept = inputs.iter().filter(|_| writes).filter_map(Input::path);
        let saver = Arc::new(Saver::new(args.force, kept));

        let mut plan = frame.plan_for(inputs, puzzles)?;
        plan.reading.debug =
            args.debug.clone().map(|folder| StageFolder { folder, saver: Arc::clone(&saver) });
        let plan = if folders.is_empty() { plan } else { plan.with_stems() };
        Ok((plan, Self { target, saver }))
    }
}
