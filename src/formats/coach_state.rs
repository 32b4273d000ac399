//! A game as sudoku.coach shares it: `SCv7_32_`, and then JSON, packed by zlib and written in base 32.

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::game::Game;
use super::place::Place;
use super::text::entries_beside;
use crate::Error;
use crate::board::{DigitSet, Grid, Sheet};
use crate::wording::Message;

const SIGN: &str = "SCv7_32_";
/// Many times a game with every mark and colour.
const MAX_UNPACKED: usize = 1 << 20;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct State {
    grid_size: Option<usize>,
    regions: Vec<IgnoredAny>,
    given_constraints: Vec<IgnoredAny>,
    given_digits: String,
    user_digits: Option<String>,
    user_cell_candidates: Option<String>,
    user_box_candidates: Option<String>,
}

/// The game on this line, alone or in a link; `None` if there is none.
pub(super) fn read(text: &str, line: u64) -> Option<Result<Game, Error>> {
    let code = &text[text.find(SIGN)?..];
    let place = Place::of(code, text, line);
    let damaged = || {
        let error = place.error(Message::new("format-bad-link"));
        error.with_help(Message::new("format-bad-link-help"))
    };
    let game = || {
        let json = decompress_to_vec_zlib_with_limit(&base_32(&code[SIGN.len()..]), MAX_UNPACKED);
        let state: State =
            json.ok().and_then(|json| serde_json::from_slice(&json).ok()).ok_or_else(damaged)?;
        let has_rules = !(state.regions.is_empty() && state.given_constraints.is_empty());
        if has_rules || state.grid_size.is_some_and(|size| size != 9) {
            return Err(place.error(Message::new("format-coach-rules")));
        }
        let grid = |digits: &str| digits.parse::<Grid>().map_err(|_| damaged());
        let mut sheet = Sheet::new(grid(&state.given_digits)?);
        let entries = state.user_digits.as_deref().map_or(Ok(Grid::EMPTY), grid)?;
        sheet.entries = entries_beside(&sheet.givens, &entries, place)?;
        sheet.notes = marks(state.user_cell_candidates.as_deref()).ok_or_else(damaged)?;
        sheet.corner_marks = marks(state.user_box_candidates.as_deref()).ok_or_else(damaged)?;
        Ok(Game::at(line, sheet))
    };
    Some(game())
}

/// The bytes up to the first character that is not from `0` to `v`.
fn base_32(text: &str) -> Vec<u8> {
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0, 0);
    for figure in text.chars().map_while(|character| character.to_digit(32)) {
        (bits, count) = (bits << 5 | figure, count + 5);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    bytes
}

/// A mask for each cell, between dashes, in which bit 1 is the digit 1.
fn marks(masks: Option<&str>) -> Option<[DigitSet; 81]> {
    let mut marks = [DigitSet::EMPTY; 81];
    for (digits, mask) in marks.iter_mut().zip(masks.unwrap_or_default().split_terminator('-')) {
        *digits = DigitSet::from_bits(mask.parse::<u16>().ok()? >> 1);
    }
    Some(marks)
}
