//! The input of a call: one puzzle of a file, or the sheets that the page holds.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::page_sheet::PageSheet;
use super::parts::{Content, Part, pages, puzzles};
use super::retake;
use super::subject::{Subject, Wanted};
use crate::app::call::Call;
use crate::app::errors;
use crate::app::options::Seek;
use crate::board::Sheet;
use crate::coach::Turns;
use crate::formats::{Game, Snapshot};
use crate::recognize::vote;
use crate::vision::Photo;
use crate::{Error, Report, Request, Source};

/// Nobody pages through more; the rest of a collection is for the command line.
const MOST_PUZZLES: usize = 10_000;
/// Many times the longest history that the page keeps. Parsed, JSON takes far more room than
/// its text, so this is much less than an input may be.
const JSON_LIMIT: usize = 4 << 20;

/// The one puzzle that a call is about, read and not yet answered.
pub(in crate::app) struct Opened {
    pub report: Report,
    pub photo: Option<Photo>,
    /// The earlier positions of a saved game.
    pub history: Vec<Snapshot>,
    /// When each entry was written.
    pub turns: Turns,
    /// How many grids the photo has, or puzzles the file.
    pub puzzles: usize,
    pub pages: usize,
    /// Whether it is the puzzle of the `known` option.
    pub is_known: bool,
}

impl Call {
    /// Reads the puzzle that the options pick, and puts in what the page already knows of it.
    pub(in crate::app) fn open(&self, request: &Request) -> Result<Opened, Error> {
        let options = &self.options;
        let known = options.known.clone().map(Sheet::from);
        // In a new photo of a whole page, the puzzle in hand need not be the main one.
        let all_grids = known.is_some() && options.seen.is_none() && !request.is_about_one_grid();
        let (subject, parts) = self.subject(request, Wanted { all_grids, ..Wanted::default() })?;
        let told = Some(&self.options.turns).filter(|turns| !turns.is_empty());
        let turns = told.map_or_else(|| subject.turns(), |turns| Turns(turns.clone()));
        let Subject { mut reports, chosen, photo, history } = subject;
        let retaken = known.as_ref().and_then(|known| {
            reports.iter().position(|report| retake::is_same_puzzle(known, &report.sheet))
        });
        let mut report = reports.remove(retaken.unwrap_or(chosen));
        let (puzzles, pages) =
            report.location.as_ref().map_or((parts, 1), |found| (found.grids.len(), parts));

        // The camera's vote knows more than this one frame of it, but not about the rules.
        let has_clear_rules = report.sheet.rule_doubts().is_empty();
        let seen = options.seen.clone().map(Sheet::from).filter(|_| has_clear_rules);
        if let Some(seen) = seen.filter(|seen| photo.is_some() && vote::agree(seen, &report.sheet))
        {
            report.sheet = seen;
        }
        let is_known = known.filter(|_| photo.is_some()).is_some_and(|known| {
            let confirmed = options.confirmed.iter().copied().collect();
            retake::carry_over(&known, confirmed, &mut report.sheet)
        });
        if let Some(replacement) = options.sheet.clone() {
            report.sheet = replacement.into();
            request.amend(&mut report.sheet)?;
        }
        Ok(Opened { report, photo, history, turns, puzzles, pages, is_known })
    }

    /// Reads the puzzles of a text, up to `most`; or the one that the options pick.
    pub(in crate::app) fn open_all(
        &self,
        request: &Request,
        most: usize,
    ) -> Result<Vec<Report>, Error> {
        if Photo::recognises(&self.input) || request.grid.is_some() {
            return Ok(vec![self.open(request)?.report]);
        }
        // The page's sheets are not saved games: a small grid has 81 places there.
        if let Ok(sheets) = self.parsed::<Vec<PageSheet>>()
            && !sheets.is_empty()
        {
            let read = |sheet: Sheet| {
                sheet.rules.admit(&sheet.digits())?;
                Report::reading(sheet, request)
            };
            return sheets.into_iter().take(most).map(Sheet::from).map(read).collect();
        }
        let mut all = Vec::new();
        for Part { source, content } in puzzles(&self.options.source, &self.input[..]).take(most) {
            all.extend(Subject::read(&source, content?, request, Wanted::default(), None)?.reports);
        }
        if all.is_empty() { Err(errors::coded("no-such-puzzle")) } else { Ok(all) }
    }

    /// Reads the chosen part, or the nearest page that has a grid; and counts the parts.
    fn subject(&self, request: &Request, wanted: Wanted) -> Result<(Subject, usize), Error> {
        let read = |part: Part| Subject::read(&part.source, part.content?, request, wanted, None);
        let (index, page) = (request.grid.unwrap_or(0), self.options.page());
        let (chosen, parts) = self.chosen_part(page, index)?;
        let others: Vec<usize> = match self.options.seek {
            Some(Seek::Forward) => (page.saturating_add(1)..parts).collect(),
            Some(Seek::Back) => (0..page.min(parts)).rev().collect(),
            None => Vec::new(),
        };
        let has_no_grid = |error: &Error| matches!(error.code(), "no-grid" | "not-classic");
        let refusal = match read(chosen) {
            Err(error) if has_no_grid(&error) => error,
            first => return Ok((first?, parts)),
        };
        for other in others {
            match read(self.chosen_part(other, index)?.0) {
                Err(error) if has_no_grid(&error) => {}
                found => return Ok((found?, parts)),
            }
        }
        Err(refusal)
    }

    /// That `page` of a picture file, or the puzzle at `index` of a text; and how many parts the input has.
    fn chosen_part(&self, page: usize, index: usize) -> Result<(Part, usize), Error> {
        let (name, missing) = (&self.options.source, || errors::coded("no-such-puzzle"));
        if Photo::recognises(&self.input) {
            let (mut chosen, count) = pages(name, Arc::clone(&self.input), Some(page))?;
            return Ok((chosen.next().ok_or_else(missing)?, count));
        }
        if let Ok(sheet) = self.sheet() {
            let content = Ok(Content::Typed(Game::new(sheet)));
            return Ok((Part { source: Source::named(name), content }, 1));
        }
        let mut all = puzzles(name, &self.input[..]).take(MOST_PUZZLES);
        let chosen = all.nth(index).ok_or_else(missing)?;
        Ok((chosen, index + 1 + all.count()))
    }

    /// The input, which must be a sheet.
    pub(in crate::app) fn sheet(&self) -> Result<Sheet, Error> {
        let sheet = Sheet::from(self.parsed::<PageSheet>()?);
        sheet.rules.admit(&sheet.digits()).map(|()| sheet)
    }

    /// The input, which must be the positions of a game: those before, oldest first, and the
    /// present one.
    pub(in crate::app) fn positions(&self) -> Result<(Vec<Sheet>, Sheet), Error> {
        let mut sheets: Vec<Sheet> =
            self.parsed::<Vec<PageSheet>>()?.into_iter().map(Sheet::from).collect();
        let now =
            sheets.pop().ok_or_else(|| errors::bad_request("expected at least one position"))?;
        Ok((sheets, now))
    }

    fn parsed<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let text = &self.input[..self.input.len().min(JSON_LIMIT)];
        serde_json::from_slice(text).map_err(errors::bad_request)
    }
}
