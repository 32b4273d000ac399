//! Any puzzles on a sheet to print.

use crate::app::call::{Call, Reply};
use crate::logic::unwatched;
use crate::render::{Format, MAX_ON_SHEET, SheetPuzzle, SheetStyle};
use crate::search::Status;
use crate::{Error, Report, Request, Shown, Task};

/// Solves and grades what was read. Gives the puzzle for a sheet, and the report of its grade.
pub(crate) fn prepare(reading: Report, request: &Request) -> Result<(SheetPuzzle, Report), Error> {
    let answer =
        |task| reading.clone().answered(&Request { task, ..request.clone() }, &mut unwatched);
    let (solved, graded) = (answer(Task::Solve(Shown::Digits))?, answer(Task::Grade)?);
    let mut sheet = graded.sheet.clone();
    // The player's digits are left off the paper, and so are the doubts about them.
    if let Some(doubts) = &mut sheet.doubts {
        (doubts.entries, doubts.notes) = Default::default();
    }
    let puzzle = SheetPuzzle {
        sheet,
        name: graded.source.title.clone(),
        difficulty: graded.grade().map(|grade| grade.difficulty),
        solution: solved.solution().ok_or(solved.status().unwrap_or(Status::None)),
    };
    Ok((puzzle, graded))
}

pub(super) fn print(call: &Call) -> Result<Reply, Error> {
    let (options, request) = (&call.options, call.request(Task::Read));
    let style = SheetStyle {
        title: options.title.clone(),
        subtitle: None,
        per_page: options.per_page,
        name_line: options.name_line,
        paper: options.paper,
        lang: call.lang,
    };
    // One more than fits is enough to be refused.
    let readings = call.open_all(&request, MAX_ON_SHEET + 1)?;
    style.check(readings.len())?;
    let puzzles = readings.into_iter().map(|reading| Ok(prepare(reading, &request)?.0));
    let mut pdf = Vec::new();
    style.write(&puzzles.collect::<Result<Vec<_>, Error>>()?, options.answers, &mut pdf)?;
    Ok(Reply::file(Format::Pdf.mime(), pdf))
}
