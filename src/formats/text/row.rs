//! One row of a grid, cut into the text of its cells.

use crate::formats::game::Mark;
use crate::formats::place::Place;

/// With fewer cells a line is a title; with more, a broken puzzle on one line.
const WIDTHS: std::ops::RangeInclusive<usize> = 6..=20;
/// Candidates, with the signs that forum posts put around them, are no longer than this.
const MAX_TOKEN_CHARS: usize = 12;

/// Signs for an empty cell, of which a whole row may also be spacing or a rule.
pub(super) const FILLERS: [&str; 4] = ["", "-", "_", "*"];

pub(super) struct Row {
    pub line: u64,
    pub tokens: Vec<Token>,
}

/// The text of one cell. In a table it may be empty.
#[derive(Clone)]
pub(super) struct Token {
    pub text: String,
    pub place: Place,
}

impl Row {
    /// The row on this line, sound or not; `None` if the line is nothing like one.
    pub fn of(text: &str, line: u64) -> Option<Self> {
        let content = unwrapped(text);
        let parts = delimited(content)
            .or_else(|| between_bars(content))
            .unwrap_or_else(|| words_or_characters(content));
        if !WIDTHS.contains(&parts.len()) {
            return None;
        }
        let token = |part: &str| Token {
            text: unquoted(part).to_owned(),
            place: Place::of(part.trim_start(), text, line),
        };
        let row = Self { line, tokens: parts.into_iter().map(token).collect() };
        let written = row.tokens.iter().filter(|token| !token.text.is_empty());
        let (cells, others): (Vec<_>, Vec<_>) = written.partition(|token| token.is_like_a_cell());
        let is_short = |token: &Token| token.text.chars().count() <= MAX_TOKEN_CHARS;
        let is_slip = matches!(others[..], [only] if !cells.is_empty() || only.text.len() == 1);
        ((cells.len() >= 2 * others.len() || is_slip) && row.tokens.iter().all(is_short))
            .then_some(row)
    }

    /// Whether it cannot be a row of a grid that is `width` wide.
    pub fn is_suspect(&self, width: usize) -> bool {
        let foreign = |token: &Token| !token.text.is_empty() && !token.is_like_a_cell();
        self.tokens.len() != width || self.tokens.iter().skip(width.saturating_sub(9)).any(foreign)
    }

    /// What every cell holds, if the row may be spacing or a rule and no row at all.
    pub fn filler(&self) -> Option<&str> {
        let first = self.tokens.first()?.text.as_str();
        let same = self.tokens.iter().all(|token| token.text == first);
        (same && FILLERS.contains(&first)).then_some(first)
    }

    pub fn is_filler(&self) -> bool {
        self.filler().is_some()
    }

    /// Whether it may be the numbers of the columns.
    pub fn is_heading(&self) -> bool {
        let text: String = self.tokens.iter().map(|token| token.text.as_str()).collect();
        text == "123456789" || text == "012345678"
    }
}

impl Token {
    fn is_like_a_cell(&self) -> bool {
        let figures = self.text.chars().filter(|&c| Mark::from_char(c).is_some()).count();
        let others = self.text.chars().count() - figures;
        others == 0 || (others <= 2 && self.text.contains(|c: char| c.is_ascii_digit()))
    }
}

pub(super) fn is_bar(character: char) -> bool {
    "|!¦│┃║┆┇┊┋╎╏".contains(character)
}

/// Without a comment at the end, or the brackets of a list in a program.
fn unwrapped(text: &str) -> &str {
    let text =
        [" # ", " //"].iter().fold(text, |text, sign| text.split(sign).next().unwrap_or(text));
    if text.trim_start().starts_with(['[', '{']) {
        text.trim_matches([' ', '\t', '[', ']', '{', '}', ',', ';'])
    } else {
        text
    }
}

/// A spreadsheet may quote a digit, or write it as `5.0`. Programs have words for an empty cell.
fn unquoted(field: &str) -> &str {
    let text = field.trim().trim_matches(['"', '\'']).trim();
    if ["-1", "-1.0", "null", "None", "nil", "NaN", "nan"].contains(&text) {
        return "0";
    }
    text.strip_suffix(".0").filter(|digit| digit.len() == 1).unwrap_or(text)
}

fn delimited(text: &str) -> Option<Vec<&str>> {
    let count = |delimiter: &char| text.matches(*delimiter).count();
    let delimiter = ['\t', ';', ','].into_iter().max_by_key(count)?;
    // Tabs may also indent a row, or stand for spaces around its bars.
    let is_spacing =
        delimiter == '\t' && text.trim().contains([' ', '|']) && !text.contains("\t\t");
    let is_indent = !text.trim().contains(delimiter) && text.trim().chars().count() >= 9;
    let is_table = count(&delimiter) + 1 >= *WIDTHS.start() && !is_indent;
    (is_table && (!is_spacing || count(&delimiter) == 8)).then(|| text.split(delimiter).collect())
}

/// A row in which an empty cell is only space: a bar after every cell, or after every third.
fn between_bars(text: &str) -> Option<Vec<&str>> {
    let trimmed = text.trim();
    let framed = trimmed.strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
    if trimmed.matches(is_bar).count() == 8 {
        return Some(text.split(is_bar).collect());
    }
    let fields: Vec<&str> = framed?.split(is_bar).filter(|field| !field.is_empty()).collect();
    if fields.len() >= 9 {
        return Some(fields);
    }
    let boxes: Option<Vec<[&str; 3]>> = fields.iter().map(|field| evenly_spaced(field)).collect();
    boxes.filter(|boxes| boxes.len() == 3).map(|boxes| boxes.concat())
}

fn evenly_spaced(field: &str) -> Option<[&str; 3]> {
    let places = match field.len() {
        3 => [0, 1, 2],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let fits = |(at, byte): (usize, u8)| byte == b' ' || (byte.is_ascii() && places.contains(&at));
    field.bytes().enumerate().all(fits).then(|| places.map(|at| &field[at..=at]))
}

fn words_or_characters(text: &str) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || is_bar(c) || c == ':' || c == '"';
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let characters: Vec<&str> = text.matches(|c| !is_gap(c)).collect();
    if characters.len() == 9 || words.len() < *WIDTHS.start() { characters } else { words }
}
