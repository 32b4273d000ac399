//! Reads a job's puzzle, with what only a computer has: a second thread, and a folder of stages.

use crate::app::input::{Content, Subject};
use crate::cli::files::debug_pictures::StageFolder;
use crate::cli::input::jobs::Payload;
use crate::threads::with_second_thread;
use crate::{Error, Request, Source, recognize};

/// How to read a job.
#[derive(Debug)]
pub(crate) struct JobReader {
    pub request: Request,
    pub all_grids: bool,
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
        let loads_model = self.request.parallel && matches!(content, Content::Picture { .. });
        let mut stages = Vec::new();
        let wanted = self.debug.is_some().then_some(&mut stages);
        let subject = with_second_thread(loads_model, recognize::warm_up, || {
            Subject::read(source, content, &self.request, self.all_grids, wanted)
        });
        // The stages are written even if no grid is found, which is when they are most wanted.
        self.debug.iter().try_for_each(|folder| folder.write(stem, &stages))?;
        subject.map(Some)
    }
}
