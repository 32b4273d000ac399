//! The rules of play, which the page asks about and does not know itself.

use std::ops::ControlFlow;

use serde_json::json;

use crate::Error;
use crate::app::call::{Call, Reply};
use crate::app::display::{CageSets, Layout};
use crate::board::{Cell, CellSet, Grid, Position, Sheet, SizedGrid};
use crate::coach::{self, CheckOptions};
use crate::formats::{Format, Game, Snapshot};
use crate::logic::unwatched;
use crate::search::Searcher;

/// How many solutions the page gets at a time.
const BATCH: usize = 50;

/// What the rules alone say.
pub(super) fn board(call: &Call) -> Result<Reply, Error> {
    let sheet = call.sheet()?;
    let position = Position::with_entries_under(&sheet.rules, &sheet.givens, &sheet.entries);
    let candidates: Vec<_> = Cell::all().map(|cell| position.candidates(cell)).collect();
    let (rules, digits) = (&sheet.rules, sheet.digits());
    let twins: CellSet = rules.clashes(&digits).iter().flat_map(|clash| clash.cells).collect();
    let broken: CellSet = rules.broken_cages(&digits).iter().flat_map(|it| it.cells()).collect();
    let clashes = twins | (broken & digits.filled());
    let solved = position.is_full() && clashes.is_empty() && sheet.uncertain().is_empty();
    let (layout, cages) = (Layout::of(rules, call.lang), CageSets::all(&position));
    Reply::json(json!({
        "candidates": candidates,
        "clashes": clashes,
        "solved": solved,
        "layout": layout,
        "cages": cages,
    }))
}

pub(super) fn singles(call: &Call) -> Result<Reply, Error> {
    Reply::json(json!({ "placements": coach::fill_in_singles(&mut call.sheet()?) }))
}

/// The last position with no mistake, if there is one; and the mistakes of the present one.
pub(super) fn rewind(call: &Call) -> Result<Reply, Error> {
    let (before, now) = call.positions()?;
    let legible = |sheet: &Sheet| sheet.entries.only(!sheet.uncertain());
    let entries: Vec<Grid> = before.iter().chain([&now]).map(legible).collect();
    let searcher = Searcher::new(&now.rules).until(&call.stop);
    let right = coach::last_right_position(&searcher, &now.givens, &entries);
    let mistakes = coach::check_watched(&searcher, &now, CheckOptions::default(), &mut unwatched)
        .mistake_cells();
    Reply::json(json!({ "right": right, "mistakes": mistakes }))
}

/// A game in any format that we write.
pub(super) fn convert(call: &Call) -> Result<Reply, Error> {
    let (before, now) = call.positions()?;
    let game = Game { history: before.iter().map(Snapshot::of).collect(), ..Game::new(now) };
    let format = call.options.format.unwrap_or(Format::Json);
    format.admit(&game.sheet.rules)?;
    let text = format.write(&game);
    Ok(Reply::file("text/plain; charset=utf-8", text))
}

/// The next few solutions of a draft.
pub(super) fn solutions(call: &Call) -> Result<Reply, Error> {
    let (mut to_skip, mut solutions) = (call.options.skip, Vec::new());
    let sheet = call.sheet()?;
    let searcher = Searcher::new(&sheet.rules).until(&call.stop);
    let count = searcher.list(&sheet.givens, u64::MAX, |solution| {
        match to_skip.checked_sub(1) {
            Some(left) => to_skip = left,
            None if solutions.len() < BATCH => {
                solutions.push(SizedGrid::new(&sheet.rules, *solution))
            }
            None => return ControlFlow::Break(()),
        }
        call.stop.flow()
    });
    Reply::json(json!({ "solutions": solutions, "more": !count.complete }))
}
