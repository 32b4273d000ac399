//! What kind of thing a line of text is.

use super::row::Row;
use super::{Item, one_line};
use crate::formats::{coach_state, hodoku, kinds, link};

pub(super) enum Line<'a> {
    /// Nothing, or a comment.
    Blank,
    /// A horizontal rule.
    Rule,
    /// A title, or anything else that is no part of a puzzle.
    Words,
    /// The `#D` line of a `.sdk` file.
    Description(&'a str),
    /// What qqwing says about a puzzle, or the tags around a grid in a forum post.
    Chatter,
    Section(Section),
    Row(Row),
    /// Whole puzzles, sound or not: nearly always one.
    Puzzles(Vec<Item>),
}

/// A part of a `.sdk` file, headed by its name in brackets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    State,
    PencilMarks,
    Other,
}

const CHATTER_STARTS: [&str; 11] = [
    "Number of ",
    "Difficulty: ",
    "Time: ",
    "The solution to the puzzle",
    "There are ",
    "Puzzle has no solution",
    "Puzzle is not possible",
    "No solve instructions",
    "[code",
    "[/code",
    "```",
];
const CHATTER_PARTS: [&str; 3] = ["Round: ", " generated in ", " solved in "];

impl<'a> Line<'a> {
    pub fn of(text: &'a str, number: u64) -> Self {
        let trimmed = text.trim();
        if let Some(words) = trimmed.strip_prefix("#D") {
            return Self::Description(words);
        }
        // "#12" before a puzzle is its number, and no comment.
        let label = trimmed
            .strip_prefix('#')
            .and_then(|rest| rest.split([' ', '\t', ',', ';', ':']).next());
        let is_numbered = label.is_some_and(|label| label.parse::<u32>().is_ok())
            && one_line::whole(text, number).is_some();
        let is_comment =
            trimmed.trim_start_matches('"').starts_with('#') || trimmed.starts_with("//");
        // With eight delimiters, it may be a row of empty cells.
        let is_empty = text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c))
            && text.matches(['\t', ',', ';']).count() < 8;
        if is_empty || (is_comment && !is_numbered) {
            return Self::Blank;
        }
        if let Some(game) = one_line::titled(text, number) {
            return Self::Puzzles(vec![Ok(game)]);
        }
        let notations =
            [coach_state::read, one_line::candidates, kinds::read, hodoku::read, link::read];
        if let Some(item) = notations.iter().find_map(|read| read(text, number)) {
            return Self::Puzzles(vec![item]);
        }
        if is_rule(trimmed) {
            return Self::Rule;
        }
        if let Some(items) = one_line::whole(text, number) {
            return Self::Puzzles(items);
        }
        if is_chatter(trimmed) {
            return Self::Chatter;
        }
        if let Some(section) = Section::of(trimmed) {
            return Self::Section(section);
        }
        match Row::of(text, number) {
            Some(row) => Self::Row(row),
            None => one_line::broken(text, number)
                .map_or(Self::Words, |error| Self::Puzzles(vec![Err(error)])),
        }
    }
}

impl Section {
    fn of(text: &str) -> Option<Self> {
        let name = text.strip_prefix('[')?.strip_suffix(']')?.to_lowercase();
        match name.as_str() {
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks),
            _ if name.starts_with("puzzle") => Some(Self::Puzzle),
            _ => name.chars().all(char::is_alphabetic).then_some(Self::Other),
        }
    }
}

fn is_chatter(text: &str) -> bool {
    CHATTER_STARTS.iter().any(|start| text.starts_with(start))
        || CHATTER_PARTS.iter().any(|part| text.contains(part))
}

/// Nine dashes may be an empty row instead, which only the rows around can tell.
fn is_rule(text: &str) -> bool {
    if text.contains(char::is_alphanumeric) {
        return false;
    }
    let drawn = |c: char| !super::row::is_bar(c) && ('\u{2500}'..='\u{257F}').contains(&c);
    let strokes = text.chars().filter(|c| "-_*".contains(*c)).count();
    let dots = text.matches('.').count();
    let surely = text.contains(|c| drawn(c) || "+=~—–".contains(c));
    surely || (strokes > dots && strokes + dots != 9)
}
