//! The rules of play, which the page asks about and does not know itself.

use axum::extract::State;
use serde::de::DeserializeOwned;
use serde_json::json as object;

use super::options::Options;
use super::sheet::PageSheet;
use super::{Answered, Room, file, json};
use crate::board::{Candidate, Cell, CellSet, Fix, Grid, Position, Role, Sheet};
use crate::coach::{self, CheckOptions, HintOptions};
use crate::formats::{Format, Game, Snapshot};
use crate::web::admission::Need;
use crate::web::failure::Failure;
use crate::web::upload::Upload;

/// Many times the longest history that the page keeps. Parsed, JSON takes far more room than
/// its text, so this is much less than an upload may be.
const JSON_LIMIT: usize = 4 << 20;

fn parse<T: DeserializeOwned>(upload: &Upload) -> Result<T, Failure> {
    let text = &upload.bytes[..upload.bytes.len().min(JSON_LIMIT)];
    serde_json::from_slice(text).map_err(Failure::bad_request)
}

pub(super) fn sheet_in(upload: &Upload) -> Result<Sheet, Failure> {
    parse::<PageSheet>(upload).map(Sheet::from)
}

/// The positions of a game: those before, oldest first, and the present one.
fn history_in(upload: &Upload) -> Result<(Vec<Sheet>, Sheet), Failure> {
    let mut sheets: Vec<Sheet> =
        parse::<Vec<PageSheet>>(upload)?.into_iter().map(Sheet::from).collect();
    let now = sheets.pop().ok_or_else(|| Failure::bad_request("expected at least one position"))?;
    Ok((sheets, now))
}

/// What the rules alone say. It takes microseconds, so it never waits behind other work.
pub(super) async fn board(upload: Upload) -> Answered {
    let sheet = sheet_in(&upload)?;
    let position = Position::with_entries(&sheet.givens, &sheet.entries);
    let candidates: Vec<_> = Cell::all().map(|cell| position.candidates(cell)).collect();
    let clashes: CellSet = sheet.digits().clashes().iter().flat_map(|clash| clash.cells).collect();
    let solved = position.is_full() && clashes.is_empty() && sheet.uncertain().is_empty();
    json(object!({ "candidates": candidates, "clashes": clashes, "solved": solved }))
}

/// Every digit that singles give, and those that they give in turn.
pub(super) async fn singles(State(room): Room, upload: Upload) -> Answered {
    room.run(Need::Search, move |_| {
        let mut sheet = sheet_in(&upload)?;
        let mut placements: Vec<Candidate> = Vec::new();
        loop {
            let hint = coach::hint(&sheet, HintOptions::new(None, true));
            let before = placements.len();
            for &single in hint.steps().flat_map(|step| step.placements()) {
                if placements.iter().all(|placed| placed.cell != single.cell) {
                    sheet.apply(Fix {
                        cell: single.cell,
                        digit: Some(single.digit),
                        role: Some(Role::Entry),
                    });
                    placements.push(single);
                }
            }
            if placements.len() == before {
                return json(object!({ "placements": placements }));
            }
        }
    })
    .await
}

/// The last position with no mistake, if there is one; and the mistakes of the present one.
pub(super) async fn rewind(State(room): Room, upload: Upload) -> Answered {
    room.run(Need::Search, move |_| {
        let (before, now) = history_in(&upload)?;
        let legible = |sheet: &Sheet| sheet.entries.only(!sheet.uncertain());
        let entries: Vec<Grid> = before.iter().chain([&now]).map(legible).collect();
        let right = coach::last_right_position(&now.givens, &entries);
        let check = coach::check(&now, CheckOptions::default());
        let mistakes = check.mistake_cells();
        json(object!({ "right": right, "mistakes": mistakes }))
    })
    .await
}

/// A game in any format that we write.
pub(super) async fn convert(State(room): Room, options: Options, upload: Upload) -> Answered {
    room.run(Need::Search, move |_| {
        let (before, now) = history_in(&upload)?;
        let game = Game { history: before.iter().map(Snapshot::of).collect(), ..Game::new(now) };
        Ok(file("text/plain; charset=utf-8", options.format.unwrap_or(Format::Json).write(&game)))
    })
    .await
}
