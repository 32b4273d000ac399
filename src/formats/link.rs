//! Links that hold a puzzle. They are parsed, never fetched.

use super::game::{Game, Mark, has_progress, sheet_of};
use super::kinds::wiki;
use super::place::Place;
use crate::Error;
use crate::board::{Cell, Digit, DigitSet, Sheet};
use crate::wording::Message;

pub(super) const SUDOKU_WIKI: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
pub(super) const SUDOKU_EXCHANGE: &str = "https://sudokuexchange.com/play/?s=";
pub(super) const SUDOKU_COACH: &str = "https://sudoku.coach/en/solver/";

/// Starts SudokuWiki's packed position, which has two figures in base 36 for each cell.
const PACKED: &str = "S9B";
/// In it, 1 to 9 are givens, the next nine are entries, and the rest is a mask of notes.
const PACKED_ENTRIES: u32 = 9;
const PACKED_NOTES: u32 = 18;

/// The game in a link on this line; `None` if it has no link to a puzzle.
pub(super) fn read(text: &str, line: u64) -> Option<Result<Game, Error>> {
    let ends_link = |c: char| c.is_whitespace() || "\"'<>()[]".contains(c);
    if !text.contains('/') {
        return None;
    }
    text.split(ends_link).find_map(|link| {
        let (payload, unpack) = payload(link)?;
        let place = Place::of(payload, text, line);
        let cells = percent_decoded(payload).replace([',', ';'], "");
        let game = || {
            let rules = wiki::rules(link).map_err(|error| place.locate(error))?;
            let marks = plain(&cells).or_else(|| unpack(cells.trim_end_matches('.')));
            let marks = marks.ok_or_else(|| {
                let error = place.error(Message::new("format-bad-link"));
                error.with_help(Message::new("format-bad-link-help"))
            })?;
            Ok(Game::at(line, Sheet { rules, ..sheet_of(marks) }))
        };
        Some(game())
    })
}

/// The value of the parameter whose `name` ends with `=`.
pub(super) fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).find_map(|pair| pair.strip_prefix(name))
}

type Unpack = fn(&str) -> Option<Vec<Mark>>;

/// The part of a link that should hold the cells, and how its site packs them.
fn payload(link: &str) -> Option<(&str, Unpack)> {
    let host = link.to_ascii_lowercase();
    if host.contains("sudokuwiki.org/") {
        Some((parameter(link, "bd=")?, |cells| wiki_packed(cells).or_else(|| wiki_bits(cells))))
    } else if host.contains("sudokuexchange.com/") {
        Some((parameter(link, "s=")?, exchange_runs))
    } else if host.contains("sudoku.coach/") {
        let (_, rest) = ["/solver/", "/play/", "/s/"].iter().find_map(|at| link.split_once(at))?;
        Some((rest.split(['/', '?', '#']).next()?, |_| None))
    } else {
        None
    }
}

pub(super) fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => decoded.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => decoded.extend(["%", part]),
        }
    }
    decoded
}

fn whole(marks: Option<Vec<Mark>>) -> Option<Vec<Mark>> {
    marks.filter(|marks| marks.len() == 81)
}

fn plain(cells: &str) -> Option<Vec<Mark>> {
    whole(cells.chars().map(Mark::from_char).collect())
}

fn pairs(cells: &str, radix: u32, mark: impl Fn(u32) -> Option<Mark>) -> Option<Vec<Mark>> {
    let figure = |byte| char::from(byte).to_digit(radix);
    let (pairs, []) = cells.as_bytes().as_chunks() else { return None };
    whole(pairs.iter().map(|&[high, low]| mark(figure(high)? * radix + figure(low)?)).collect())
}

fn wiki_packed(cells: &str) -> Option<Vec<Mark>> {
    let digit = |value: u32| Digit::new(value as u8);
    // The first letter tells the kind of sudoku.
    pairs(cells.strip_prefix(['S', 'X', 'J', 'W'])?.strip_prefix(&PACKED[1..])?, 36, |value| {
        match value {
            0 => Some(Mark::EMPTY),
            1..=PACKED_ENTRIES => digit(value).map(Mark::Given),
            10..=PACKED_NOTES => digit(value - PACKED_ENTRIES).map(Mark::Entry),
            _ => {
                let mask = (value - PACKED_NOTES) as u16;
                (mask <= DigitSet::ALL.bits()).then_some(Mark::Notes(DigitSet::from_bits(mask)))
            }
        }
    })
}

/// SudokuWiki's older packing, in base 32: a mask of digits, over a bit that marks a given.
fn wiki_bits(cells: &str) -> Option<Vec<Mark>> {
    pairs(cells, 32, |value| {
        let digits = DigitSet::from_bits((value >> 1) as u16);
        match (digits.single(), value & 1 == 1) {
            (digit, true) => digit.map(Mark::Given),
            (Some(digit), false) => Some(Mark::Entry(digit)),
            (None, false) => Some(Mark::Notes(digits)),
        }
    })
}

/// Sudoku Exchange's short links, in base 60: the units are a cell, and the tens count
/// the empty cells after it.
fn exchange_runs(cells: &str) -> Option<Vec<Mark>> {
    let mut marks = Vec::new();
    for character in cells.chars() {
        let value = ('0'..='9').chain('A'..='Z').chain('a'..='x').position(|c| c == character)?;
        marks.push(Digit::new(value as u8 % 10).map_or(Mark::EMPTY, Mark::Given));
        marks.extend(std::iter::repeat_n(Mark::EMPTY, value / 10));
    }
    whole(Some(marks))
}

/// The cells as SudokuWiki takes them: plain digits, or packed if the player has begun.
pub(super) fn wiki_cells(sheet: &Sheet) -> String {
    if !has_progress(sheet) {
        return sheet.givens.to_string();
    }
    let figures = Cell::all().flat_map(|cell| {
        let value = match Mark::with_candidates(sheet, cell) {
            Mark::Given(digit) => u32::from(digit.get()),
            Mark::Entry(digit) => u32::from(digit.get()) + PACKED_ENTRIES,
            Mark::Notes(notes) => u32::from(notes.bits()) + PACKED_NOTES,
        };
        [value / 36, value % 36]
    });
    PACKED.chars().chain(figures.filter_map(|figure| char::from_digit(figure, 36))).collect()
}
