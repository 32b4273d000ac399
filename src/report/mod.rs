//! What every command answers, and the way from a sheet or a photo to that answer.

mod json;
mod notice;
mod other_kind;
mod paper;
mod pile;
mod request;
mod solve;
mod source;

pub(crate) use json::{SCHEMA, schema_of};
pub(crate) use paper::PhotoInk;
pub(crate) use pile::PileRow;
pub use request::{Request, Shown, Task};
pub(crate) use solve::Solve;
pub use source::Source;

use crate::board::{Grid, Position, Sheet};
use crate::coach::{self, Check, CheckOptions, Hint, Offer, Turns, Verdict};
use crate::generate::design::Design;
use crate::logic::{self, Grade, Ladder, Progress, Step, Watch, unwatched};
use crate::recognize::{self, Page, no_such_grid};
use crate::search::{Count, Searcher, Status};
use crate::vision::{GridMap, Photo, Point};
use crate::{Error, Lang, Stop};

/// More cells than this are better seen on the grid than read in a list.
pub(crate) const MAX_LISTED: usize = 12;

/// The answer about one puzzle. Serialised, it is what `gridlens --json` prints.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Where the puzzle came from. It has no name until the caller gives it one.
    pub source: Source,
    /// The language of its sentences.
    pub lang: Lang,
    /// What is on the page, with the user's corrections.
    pub sheet: Sheet,
    /// Where the grid is, if it is in a photo.
    pub(crate) location: Option<Box<Location>>,
    pub(crate) answer: Answer,
}

/// An input that got no answer. Serialised, it stands in the place of a [`Report`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The input.
    pub source: Source,
    /// The language of its sentences.
    pub lang: Lang,
    /// What went wrong.
    pub error: Error,
}

/// A grid's place in a photo.
#[derive(Clone, Debug)]
pub(crate) struct Location {
    pub(crate) map: GridMap,
    /// The height of the printed digits, as a share of a cell.
    pub(crate) digit_height: f32,
    pub(crate) paper: PhotoInk,
    /// Whether the user named its kind, and so overruled the picture.
    pub(crate) is_kind_imposed: bool,
    /// Which of `grids` it is.
    pub(crate) index: usize,
    /// Every grid of the photo, in reading order.
    pub(crate) grids: Vec<GridOnPage>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GridOnPage {
    pub(crate) corners: [Point; 4],
    pub(crate) is_printed_solution: bool,
}

/// What was found out, beyond what is on the page. It holds no more than was asked for.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Read,
    Solve(Solve),
    Check(Check),
    Hint(Hint),
    Grade(Grade),
    Count(Count),
    Design(Box<Design>),
}

/// A report in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Fine,
    /// Nothing is known to be wrong, but some cells must be confirmed.
    Unsure,
    /// Mistakes, no solution, or several.
    Bad,
}

/// Answers a request about the main grid of a photo, or the one that it names.
pub fn answer(photo: &Photo, request: &Request) -> Result<Report, Error> {
    request.stop.heed()?;
    let page = recognize::read(photo, &request.read_options())?;
    Report::of_grid(&page, page.chosen, request)
}

impl Report {
    /// Answers a request about a typed puzzle. Its `corners` and `grid` play no part.
    pub fn new(sheet: Sheet, request: &Request) -> Result<Self, Error> {
        Self::reading(sheet, request)?.answered(request, &mut unwatched)
    }

    /// Answers a request about a page's grid number `index`, counted from 0.
    ///
    /// Unlike a report on that grid's sheet alone, it can be drawn on the photo.
    pub fn of_grid(page: &Page, index: usize, request: &Request) -> Result<Self, Error> {
        Self::reading_of_grid(page, index, request)?.answered(request, &mut unwatched)
    }

    /// Only what is on the sheet, with the request's corrections.
    pub(crate) fn reading(mut sheet: Sheet, request: &Request) -> Result<Self, Error> {
        request.amend(&mut sheet)?;
        let (source, lang) = (Source::default(), request.lang);
        Ok(Self { source, lang, sheet, location: None, answer: Answer::Read })
    }

    /// Only what is in the page's grid number `index`, with the request's corrections.
    pub(crate) fn reading_of_grid(
        page: &Page,
        index: usize,
        request: &Request,
    ) -> Result<Self, Error> {
        let reading = page.grids.get(index).ok_or_else(|| no_such_grid(index, page.grids.len()))?;
        let grids = page.grids.iter().map(|grid| GridOnPage {
            corners: grid.map.corners(),
            is_printed_solution: grid.is_printed_solution,
        });
        let (map, digit_height) = (reading.map.clone(), reading.digit_height);
        let paper = PhotoInk::of(&reading.sheet, &request.fixes);
        let location = Location {
            map,
            digit_height,
            paper,
            is_kind_imposed: request.rules.is_some(),
            index,
            grids: grids.collect(),
        };
        let report = Self::reading(reading.sheet.clone(), request)?;
        Ok(Self { location: Some(Box::new(location)), ..report })
    }

    /// This report, with the request's task done on its sheet. If `watch` breaks, the answer is
    /// the best that there was time for; if the request's stop is due, there is none.
    pub(crate) fn answered(self, request: &Request, watch: Watch<'_>) -> Result<Self, Error> {
        self.answered_until(&Stop::default(), request, watch)
    }

    /// Like [`Report::answered`], but a search that is still going at `deadline` is an error,
    /// since half a search tells nothing.
    pub(crate) fn answered_until(
        self,
        deadline: &Stop,
        request: &Request,
        watch: Watch<'_>,
    ) -> Result<Self, Error> {
        let searcher = Searcher::new(&self.sheet.rules).until(&request.stop.or(deadline));
        let answer = self.answer_to(request, &searcher, &mut |progress| {
            request.stop.flow()?;
            deadline.flow()?;
            watch(progress)
        });
        request.stop.heed()?;
        searcher.finished()?;
        Ok(Self { answer: answer?, ..self })
    }

    /// Tells a check in which order the entries were written.
    pub(crate) fn in_order(mut self, turns: &Turns) -> Self {
        if let Answer::Check(check) = &mut self.answer {
            check.put_in_order(&self.sheet, turns);
        }
        self
    }

    fn answer_to(
        &self,
        request: &Request,
        searcher: &Searcher,
        watch: Watch<'_>,
    ) -> Result<Answer, Error> {
        let (sheet, ladder) = (&self.sheet, &request.ladder);
        Ok(match request.task {
            Task::Read => Answer::Read,
            Task::SolveOrCheck(_) if sheet.entries != Grid::EMPTY => {
                Answer::Check(coach::check_watched(searcher, sheet, CheckOptions::default(), watch))
            }
            Task::Check(options) => {
                Answer::Check(coach::check_watched(searcher, sheet, options, watch))
            }
            Task::Hint(options) => {
                Answer::Hint(coach::hint_watched(searcher, sheet, options, ladder, watch))
            }
            Task::Solve(shown) | Task::SolveOrCheck(shown) => {
                Answer::Solve(Solve::new(sheet, searcher, shown, ladder, watch)?)
            }
            Task::Grade => graded(sheet, searcher, ladder, watch)?,
            Task::Count(limit) => {
                let here = Progress { filled: sheet.givens.filled().len(), candidates: 0 };
                Answer::Count(
                    searcher.count_with_progress(&sheet.givens, limit.max(1), |_| watch(here)),
                )
            }
            Task::Design => {
                Answer::Design(Box::new(Design::of(searcher, &sheet.givens, ladder, watch)))
            }
        })
    }

    /// The solution, if it was asked for and there is exactly one.
    pub fn solution(&self) -> Option<Grid> {
        match &self.answer {
            Answer::Solve(solve) => solve.outcome.unique(),
            _ => None,
        }
    }

    /// The steps of the solution, if reasoning was asked for.
    pub fn steps(&self) -> Option<&[Step]> {
        match &self.answer {
            Answer::Solve(solve) => solve.shown_steps(),
            _ => None,
        }
    }

    /// The verdict on the player's entries, if they were checked.
    pub fn check(&self) -> Option<&Check> {
        if let Answer::Check(check) = &self.answer { Some(check) } else { None }
    }

    /// The hint, if one was asked for.
    pub fn hint(&self) -> Option<&Hint> {
        if let Answer::Hint(hint) = &self.answer { Some(hint) } else { None }
    }

    /// The grade, if it was asked for and the puzzle has one solution.
    pub fn grade(&self) -> Option<&Grade> {
        if let Answer::Grade(grade) = &self.answer { Some(grade) } else { None }
    }

    /// The number of solutions, if they were counted.
    pub fn count(&self) -> Option<&Count> {
        if let Answer::Count(count) = &self.answer { Some(count) } else { None }
    }

    /// How many solutions the puzzle has, if the task took finding out.
    pub fn status(&self) -> Option<Status> {
        match &self.answer {
            Answer::Read => None,
            Answer::Solve(solve) => Some(solve.outcome.status()),
            Answer::Check(check) | Answer::Hint(Hint { check, .. }) => Some(check.status),
            Answer::Grade(_) => Some(Status::Unique),
            Answer::Count(count) => Some(count.status()),
            Answer::Design(design) => Some(design.status()),
        }
    }

    pub(crate) fn standing(&self) -> Standing {
        match &self.answer {
            Answer::Read | Answer::Count(_) => Standing::Fine,
            Answer::Check(check) | Answer::Hint(Hint { check, .. }) if check.is_bad() => {
                Standing::Bad
            }
            Answer::Check(check) if check.verdict == Verdict::Unsure => Standing::Unsure,
            Answer::Hint(Hint { offer: Offer::Blocked, .. }) => Standing::Unsure,
            Answer::Hint(Hint { offer: Offer::Full, check, .. }) if !check.is_finished() => {
                Standing::Unsure
            }
            Answer::Check(_) | Answer::Hint(_) => Standing::Fine,
            _ if self.status() == Some(Status::Unique) => Standing::Fine,
            _ => Standing::Bad,
        }
    }
}

impl Failure {
    /// The failure of `source`.
    pub fn new(source: Source, error: Error, lang: Lang) -> Self {
        Self { source, lang, error }
    }
}

/// Only a sound puzzle has a grade. For any other, the answer is what is wrong with it.
fn graded(
    sheet: &Sheet,
    searcher: &Searcher,
    ladder: &Ladder,
    watch: Watch<'_>,
) -> Result<Answer, Error> {
    let solve = Solve::new(sheet, searcher, Shown::Digits, ladder, watch)?;
    let start = Position::under(&sheet.rules, &sheet.givens);
    let solution = solve.outcome.unique();
    let grade = solution.and_then(|it| logic::grade_of_sound(&start, it, ladder, watch));
    Ok(grade.map_or(Answer::Solve(solve), Answer::Grade))
}
