//! Reads a job's puzzle, and writes its stages into a folder if they are wanted.

use crate::app::input::{Subject, Wanted};
use crate::cli::files::debug_pictures::StageFolder;
use crate::cli::input::jobs::Payload;
use crate::{Error, Request, Source};

/// How to read a job.
#[derive(Debug)]
pub(crate) struct JobReader {
    pub request: Request,
    pub wanted: Wanted,
    pub debug: Option<StageFolder>,
}

impl JobReader {
    /// `None` for a file that has nothing to do with sudoku.
    pub fn read(
        &self,
        source: &Source,
        stem: &str,
        payload: Payload,
    ) -> Result<Option<Subject>, Error> {
        let content = match payload {
            Payload::Puzzle(content) => content,
            Payload::Bystander => return Ok(None),
            Payload::Faulty(error) => return Err(error),
        };
        let mut stages = Vec::new();
        let kept_stages = self.debug.is_some().then_some(&mut stages);
        let subject = Subject::read(source, content, &self.request, self.wanted, kept_stages);
        // The stages are written even if no grid is found, which is when they are most wanted.
        self.debug.iter().try_for_each(|folder| folder.write(stem, &stages))?;
        subject.map(Some)
    }
}
