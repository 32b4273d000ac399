//! From a job to what is on its page: the part that every command shares.

use super::jobs::{Content, Job};
use super::stages::StageFolder;
use crate::formats::Snapshot;
use crate::recognize::{self, Page};
use crate::threads::helped;
use crate::vision::Photo;
use crate::{Error, Report, Request};

/// A puzzle that has been read, or with `--grid all` the puzzles of one photo.
#[derive(Debug)]
pub(super) struct Subject {
    /// What is on the page, not yet answered. Never empty.
    pub(super) reports: Vec<Report>,
    pub(super) photo: Option<Photo>,
    /// The earlier positions of a saved game.
    pub(super) history: Vec<Snapshot>,
    /// See [`Job::stem`].
    pub(super) stem: String,
}

/// How to read a job.
#[derive(Debug)]
pub(super) struct Reading {
    pub(super) request: Request,
    pub(super) all_grids: bool,
    pub(super) debug: Option<StageFolder>,
}

impl Reading {
    /// `None` for a file that has nothing to do with sudoku.
    pub(super) fn read(&self, job: Job) -> Result<Option<Subject>, Error> {
        let Job { source, stem, content, .. } = job;
        let mut subject = Subject { reports: Vec::new(), photo: None, history: Vec::new(), stem };
        match content {
            Content::Bystander => return Ok(None),
            Content::Faulty(error) => return Err(error),
            Content::Typed(game) => {
                subject.reports = vec![Report::reading(game.sheet, &self.request)?];
                subject.history = game.history;
            }
            Content::Picture { file, page } => {
                let (photo, page) = helped(self.request.parallel, recognize::warm_up, || {
                    let photo = Photo::decode_shared(file, page)?;
                    self.page(&photo, &subject.stem).map(|page| (photo, page))
                })?;
                subject.reports = self.reports_of(&page)?;
                subject.photo = Some(photo);
            }
        }
        subject.reports.iter_mut().for_each(|report| report.source = source.clone());
        Ok(Some(subject))
    }

    /// The stages are written even if no grid is found, which is when they are most wanted.
    fn page(&self, photo: &Photo, stem: &str) -> Result<Page, Error> {
        let mut stages = Vec::new();
        let wanted = self.debug.is_some().then_some(&mut stages);
        let page = recognize::read_in_stages(photo, &self.request.read_options(), wanted);
        self.debug.iter().try_for_each(|folder| folder.write(stem, &stages))?;
        page
    }

    fn reports_of(&self, page: &Page) -> Result<Vec<Report>, Error> {
        let wanted =
            if self.all_grids { 0..page.grids.len() } else { page.chosen..page.chosen + 1 };
        wanted.map(|index| Report::reading_of_grid(page, index, &self.request)).collect()
    }
}
