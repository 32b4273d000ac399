//! A whole puzzle on one line, perhaps with a name, a rating or its solution beside it.

use super::Item;
use crate::Error;
use crate::board::{Digit, DigitSet, Grid, Sheet};
use crate::formats::game::{Game, Mark, sheet_of};
use crate::formats::hodoku::read_grid;
use crate::formats::place::{Place, offset_of};

/// A run of cells this long was meant for a puzzle; no date or serial number is.
const MIN_BROKEN_CELLS: usize = 24;

/// The usual line of a large collection, read quickly: 81 digits and dots, and nothing else.
pub(super) fn only_cells(text: &str) -> Option<Grid> {
    let bytes: &[u8; 81] = text.as_bytes().try_into().ok()?;
    let values = bytes.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') });
    let largest = values.iter().fold(0, |largest, &value| value.max(largest));
    (largest <= 9).then(|| Grid::from_values(values))
}

/// A puzzle and then ` # ` and its title, which is only a title whatever it looks like.
pub(super) fn titled(text: &str, line: u64) -> Option<Game> {
    let (cells, title) = text.split_once(" # ")?;
    Some(Game::at(line, Sheet::new(only_cells(cells)?)).named(title))
}

/// Nine characters a cell: each candidate in its own place, or else `.` or `0`.
pub(super) fn candidates(text: &str, line: u64) -> Option<Item> {
    let text = Some(text.trim()).filter(|text| text.len() == 9 * 81)?;
    let mark = |places: &[u8]| {
        let mut digits = DigitSet::EMPTY;
        for (digit, &byte) in Digit::all().zip(places).filter(|(_, byte)| !b".0".contains(byte)) {
            digits.insert(Digit::from_char(byte.into()).filter(|&found| found == digit)?);
        }
        let notes = if digits == DigitSet::ALL { Mark::EMPTY } else { Mark::Notes(digits) };
        Some(digits.single().map_or(notes, Mark::Given))
    };
    let marks: Option<Vec<Mark>> = text.as_bytes().chunks(9).map(mark).collect();
    Some(Ok(Game::at(line, sheet_of(marks?))))
}

/// The puzzles on this line, if it has any that are sound.
pub(super) fn whole(text: &str, line: u64) -> Option<Vec<Item>> {
    let slowly = |field| read_grid(field, |_| Place::start_of(line)).ok();
    let read = |field| only_cells(field).map(Sheet::new).or_else(|| slowly(field));
    let long_fields = fields(text).filter(|field| field.len() >= 81);
    let mut grids: Vec<(&str, Sheet)> =
        long_fields.filter_map(|field| Some((field, read(field)?))).collect();
    if grids.is_empty() {
        return spread_out(text).map(|sheet| vec![Ok(Game::at(line, sheet))]);
    }
    let name = beside(text, grids.iter().map(|&(field, _)| field));
    // Beside a puzzle, a full grid is its solution.
    let is_open = |sheet: &Sheet| sheet.givens.values().contains(&0);
    if grids.iter().any(|(_, sheet)| is_open(sheet)) {
        grids.retain(|(_, sheet)| is_open(sheet));
    } else if fields(text).take_while(|&field| field != grids[0].0).any(is_nearly_a_puzzle) {
        return None;
    } else {
        grids.truncate(1);
    }
    Some(grids.into_iter().map(|(_, sheet)| Ok(Game::at(line, sheet).named(&name))).collect())
}

/// What is left of `text` without `parts`, which are slices of it, in order.
fn beside<'a>(text: &str, parts: impl Iterator<Item = &'a str>) -> String {
    let (mut rest, mut from) = (String::new(), 0);
    for part in parts {
        let start = offset_of(part, text);
        rest += &text[from..start];
        from = start + part.len();
    }
    rest + &text[from..]
}

/// What is wrong with a line that was meant for a puzzle; `None` if it was not.
pub(super) fn broken(text: &str, line: u64) -> Option<Error> {
    let place = |part: &str| Place::of(part, text, line);
    if let Some(field) = fields(text).find(|field| is_nearly_a_puzzle(field)) {
        // A stray sign may have cut the puzzle in two.
        let word = text.split_whitespace().find(|word| word.contains(field)).unwrap_or(field);
        return read_grid(if word.chars().count() == 81 { word } else { field }, place).err();
    }
    let cells: String = fields(text).collect();
    is_nearly_a_puzzle(&cells).then(|| {
        let foreign = |c: char| !is_separator(c) && Mark::from_char(c).is_none();
        match text.matches(foreign).next() {
            Some(found) => place(found).bad_cell(found),
            None => place(text.trim()).wrong_length(cells.chars().count()),
        }
    })
}

fn is_separator(character: char) -> bool {
    !matches!(character, '0'..='9' | '.')
        && (character.is_whitespace() || ",;:|\"'=#/?&()[]{}<>`".contains(character))
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

fn is_nearly_a_puzzle(field: &str) -> bool {
    let cells = field.chars().filter(|&c| c == '+' || Mark::from_char(c).is_some()).count();
    let strokes = field.matches(['-', '_', '*']).count();
    let is_ornament = strokes * 2 > cells && field.matches(char::is_numeric).count() < 8;
    cells >= MIN_BROKEN_CELLS && cells * 5 >= field.chars().count() * 4 && !is_ornament
}

/// 81 cells with something between them: spaces, or the commas of a table with empty fields.
fn spread_out(text: &str) -> Option<Sheet> {
    let table = ['\t', ';', ','].into_iter().find_map(|delimiter| {
        let cell = |field: &str| match field.trim().trim_matches('"') {
            "" => Some(Mark::EMPTY),
            cell => Mark::from_char(cell.parse().ok()?),
        };
        text.split(delimiter).map(cell).collect::<Option<Vec<_>>>().filter(|row| row.len() == 81)
    });
    // Nine cells with all their candidates are 81 digits as well.
    let is_row = fields(text).all(|field| field == "123456789");
    let marks = table.or_else(|| fields(text).flat_map(str::chars).map(Mark::from_char).collect());
    marks.filter(|marks| marks.len() == 81 && !is_row).map(sheet_of)
}
