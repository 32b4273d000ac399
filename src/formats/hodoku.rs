//! HoDoKu's library lines: `:technique:digits:grid:deleted candidates:...`.
//!
//! In the grid a `+` comes before each of the player's digits. A deleted candidate is three
//! figures: the digit, its row and its column.

use super::game::{Game, Mark, allowed, sheet_of};
use super::place::{Place, quoted};
use crate::Error;
use crate::board::{Cell, Digit, Sheet};
use crate::wording::Message;

/// The game on this line; `None` if it is not a library line.
pub(super) fn read(text: &str, line: u64) -> Option<Result<Game, Error>> {
    let mut fields = text.trim().trim_matches('"').strip_prefix(':')?.split(':');
    fields.next().filter(|technique| technique.starts_with(|c: char| c.is_ascii_digit()))?;
    let grid = fields.nth(1)?;
    let deleted = fields.next().unwrap_or_default();
    let place = |part: &str| Place::of(part, text, line);
    let sheet = read_grid(grid, place).and_then(|sheet| delete(sheet, deleted, place));
    Some(sheet.map(|sheet| Game::at(line, sheet)))
}

/// 81 cells, in which `+` marks an entry.
pub(super) fn read_grid(grid: &str, place: impl Fn(&str) -> Place) -> Result<Sheet, Error> {
    let mut marks = Vec::with_capacity(81);
    for cell in grid.split_inclusive(|character| character != '+') {
        let mut characters = cell.chars();
        let mark = characters.next_back().and_then(Mark::from_char);
        marks.push(match (characters.as_str(), mark) {
            ("", Some(mark)) => mark,
            ("+", Some(Mark::Given(digit))) => Mark::Entry(digit),
            _ => return Err(place(cell).bad_cell(cell)),
        });
    }
    match marks.len() {
        81 => Ok(sheet_of(marks)),
        count => Err(place(grid).wrong_length(count)),
    }
}

fn delete(mut sheet: Sheet, deleted: &str, place: impl Fn(&str) -> Place) -> Result<Sheet, Error> {
    if !deleted.trim().is_empty() {
        for cell in !sheet.digits().filled() {
            sheet.notes[cell] = allowed(&sheet, cell);
        }
    }
    for candidate in deleted.split_whitespace() {
        let figures: Option<Vec<Digit>> = candidate.chars().map(Digit::from_char).collect();
        let Some(&[digit, row, column]) = figures.as_deref() else {
            let problem = Message::new("format-bad-candidate").with("found", quoted(candidate));
            return Err(place(candidate).error(problem));
        };
        sheet.notes[Cell::at(row.index(), column.index())].remove(digit);
    }
    Ok(sheet)
}

pub(super) fn write(sheet: &Sheet) -> String {
    let mut grid = String::new();
    let mut deleted = Vec::new();
    for cell in Cell::all() {
        match Mark::of(sheet, cell) {
            Mark::Given(digit) => grid.push(digit.to_char()),
            Mark::Entry(digit) => grid.extend(['+', digit.to_char()]),
            Mark::EMPTY => grid.push('.'),
            Mark::Notes(notes) => {
                grid.push('.');
                let name = |digit| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1);
                deleted.extend((allowed(sheet, cell) - notes).iter().map(name));
            }
        }
    }
    format!(":0000:x:{grid}:{}::\n", deleted.join(" "))
}
