//! Rows gathered into grids of nine, and what their cells mean.
//!
//! Empty lines may stand between grids or inside one. A grid may span paragraphs but must
//! end with one, so that a missing row spoils its own puzzle and cannot shift the next.

use super::row::{FILLERS, Row, Token};
use crate::Error;
use crate::board::{Digit, DigitSet, Sheet};
use crate::formats::game::{Mark, sheet_of};
use crate::formats::place::Place;
use crate::wording::Message;

/// An unbroken run of grids is cut here, to bound the memory. Ten rows a grid divide it too.
const MAX_RUN_ROWS: usize = 9_000;
/// With this many cells of several digits, they are candidates and not slips of the finger.
const MIN_CANDIDATE_CELLS: usize = 4;
const ROW_LABELS: [&str; 5] = ["123456789", "012345678", "ABCDEFGHI", "ABCDEFGHJ", "abcdefghi"];

/// The rows that are not yet part of a grid.
#[derive(Default)]
pub(super) struct Rows {
    /// From earlier paragraphs: too few for a grid.
    waiting: Vec<Row>,
    paragraph: Vec<Row>,
}

/// The 81 cells of a grid, as written.
pub(super) struct Block(Vec<Token>);

impl Rows {
    /// Adds a row, and says whether the paragraph must end here.
    pub fn push(&mut self, row: Row) -> bool {
        self.paragraph.push(row);
        self.paragraph.len() >= MAX_RUN_ROWS
    }

    /// The grids that this paragraph completes.
    pub fn end_paragraph(&mut self) -> Vec<Result<Block, Error>> {
        let mut blocks = Vec::new();
        if self.paragraph.is_empty() {
            return blocks;
        }
        let together: Vec<&Row> = self.waiting.iter().chain(&self.paragraph).collect();
        let continues =
            together.len() < 9 || grid_rows(&together).is_some_and(|rows| rows.len() == 9);
        if !continues || is_title(&self.waiting) {
            blocks.extend(
                self.take_leftover().filter(|(_, real)| *real).map(|(error, _)| Err(error)),
            );
        }
        self.waiting.append(&mut self.paragraph);
        let rows: Vec<&Row> = self.waiting.iter().collect();
        match grid_rows(&rows) {
            Some(rows) => blocks.extend(rows.chunks(9).map(Block::new)),
            None if rows.len() < 9 || rows.iter().all(|row| row.is_filler()) => {
                self.waiting.truncate(9 - 1);
                return blocks;
            }
            None => blocks.push(Err(wrong_height(&self.waiting))),
        }
        self.waiting.clear();
        blocks
    }

    /// What is wrong with the rows that wait, and whether they were surely meant for a grid.
    pub fn take_leftover(&mut self) -> Option<(Error, bool)> {
        let rows = std::mem::take(&mut self.waiting);
        let written = rows.iter().any(|row| !row.is_filler());
        written.then(|| (wrong_height(&rows), !is_title(&rows)))
    }
}

/// A date or a number above a grid can look like a row or two.
fn is_title(rows: &[Row]) -> bool {
    (1..=2).contains(&rows.len()) && rows.iter().all(|row| row.is_suspect(9))
}

/// The rows without titles, headings and spacing, if that leaves whole grids.
fn grid_rows<'a>(rows: &[&'a Row]) -> Option<Vec<&'a Row>> {
    let width = rows.get(rows.len() / 2)?.tokens.len();
    let rows = without_rules(rows);
    let untitled = trimmed(&rows, |row| row.is_suspect(width));
    let headless = without(untitled, |index, row| index == 0 && row.is_heading());
    [&rows[..], untitled, &headless].into_iter().find_map(without_spacing)
}

/// Nine dashes are a rule where no other row has a dash for an empty cell.
fn without_rules<'a>(rows: &[&'a Row]) -> Vec<&'a Row> {
    let written = without(rows, |_, row| row.is_filler());
    let is_used =
        |sign: &&str| written.iter().any(|row| row.tokens.iter().any(|t| t.text == *sign));
    let rules: Vec<&str> = FILLERS.into_iter().filter(|sign| !is_used(sign)).collect();
    without(rows, |_, row| !written.is_empty() && row.filler().is_some_and(|s| rules.contains(&s)))
}

/// An empty row of a table may be spacing, or the grid's own. Only the count can tell.
fn without_spacing<'a>(rows: &[&'a Row]) -> Option<Vec<&'a Row>> {
    let written = without(rows, |_, row| row.is_filler());
    if written.is_empty() {
        return (rows.len() == 9).then(|| rows.to_vec());
    }
    // An empty row after each grid; unless one before each would do as well.
    let is_spaced = rows.iter().skip(9).step_by(10).all(|row| row.is_filler())
        && !(rows.len().is_multiple_of(10) && rows.iter().step_by(10).all(|row| row.is_filler()));
    let unspaced = without(rows, |index, _| is_spaced && index % 10 == 9);
    let readings = [written, unspaced, trimmed(rows, Row::is_filler).to_vec()];
    readings.into_iter().find(|reading| reading.len().is_multiple_of(9))
}

fn without<'a>(rows: &[&'a Row], unwanted: impl Fn(usize, &Row) -> bool) -> Vec<&'a Row> {
    let kept = rows.iter().enumerate().filter(|&(index, row)| !unwanted(index, row));
    kept.map(|(_, row)| *row).collect()
}

fn trimmed<'a, 'b>(rows: &'b [&'a Row], unwanted: impl Fn(&Row) -> bool) -> &'b [&'a Row] {
    let start = rows.iter().position(|row| !unwanted(row)).unwrap_or(rows.len());
    let end = rows.iter().rposition(|row| !unwanted(row)).map_or(start, |last| last + 1);
    &rows[start..end]
}

fn wrong_height(rows: &[Row]) -> Error {
    if let Some(row) = rows.first().filter(|_| rows.iter().all(|row| row.tokens.len() != 9)) {
        return wrong_width(row);
    }
    let line = rows.first().map_or(1, |row| row.line);
    let error =
        Place::start_of(line).error(Message::new("format-wrong-height").with("count", rows.len()));
    if rows.iter().any(|row| row.filler() == Some("")) {
        return error.with_help(Message::new("format-empty-rows-help"));
    }
    error
}

fn wrong_width(row: &Row) -> Error {
    let place =
        row.tokens.get(9).or(row.tokens.last()).map_or(Place::start_of(row.line), |t| t.place);
    place.error(Message::new("format-wrong-width").with("count", row.tokens.len()))
}

/// Which column is the grid's first, in rows that are all `width` wide.
fn first_column(rows: &[&Row], width: usize) -> Option<usize> {
    let column = |index: usize| -> String {
        rows.iter().map(|row| row.tokens[index].text.trim_start_matches(['r', 'R'])).collect()
    };
    let is_margin = |index| column(index).is_empty();
    let is_label = |index| is_margin(index) || ROW_LABELS.contains(&column(index).as_str());
    let mut starts = (0..=width.checked_sub(9)?)
        .filter(|&start| (0..start).all(is_label) && (start + 9..width).all(is_margin));
    starts.next().filter(|_| starts.next().is_none())
}

impl Block {
    fn new(rows: &[&Row]) -> Result<Self, Error> {
        let width = rows[0].tokens.len();
        let even = rows.iter().all(|row| row.tokens.len() == width);
        let Some(start) = even.then(|| first_column(rows, width)).flatten() else {
            return Err(wrong_width(
                rows.iter().find(|row| row.tokens.len() != 9).unwrap_or(&rows[0]),
            ));
        };
        Ok(Self(rows.iter().flat_map(|row| &row.tokens[start..start + 9]).cloned().collect()))
    }

    pub fn place(&self) -> Place {
        self.0[0].place
    }

    /// Whether some cell is written as `text`.
    pub fn uses(&self, text: &str) -> bool {
        self.0.iter().any(|token| token.text == text)
    }

    /// The cells as givens, entries and candidates.
    pub fn sheet(&self) -> Result<Sheet, Error> {
        let plain: Vec<Option<Mark>> = self.0.iter().map(|token| plain_mark(&token.text)).collect();
        let long = self.0.iter().filter(|token| token.text.matches(char::is_numeric).count() > 1);
        let has_candidates =
            long.count() >= MIN_CANDIDATE_CELLS || !plain.contains(&Some(Mark::EMPTY));
        let marks = self.0.iter().zip(plain).map(|(token, plain)| {
            let mark = plain.or_else(|| candidates(&token.text).filter(|_| has_candidates));
            mark.ok_or_else(|| token.place.bad_cell(&token.text))
        });
        marks.collect::<Result<Vec<_>, _>>().map(sheet_of)
    }

    /// The cells as notes, where even a lone digit is one.
    pub fn notes(&self) -> Result<[DigitSet; 81], Error> {
        let mut notes = [DigitSet::EMPTY; 81];
        for (digits, token) in notes.iter_mut().zip(&self.0) {
            *digits = token.text.parse().map_err(|_| token.place.bad_cell(&token.text))?;
        }
        Ok(notes)
    }
}

fn plain_mark(text: &str) -> Option<Mark> {
    let mut characters = text.chars();
    match (characters.next(), characters.next(), characters.next()) {
        (None, ..) => Some(Mark::EMPTY),
        (Some(only), None, _) => Mark::from_char(only),
        (Some('u' | '+'), Some(digit), None) => Digit::from_char(digit).map(Mark::Entry),
        _ => None,
    }
}

/// Several digits, among the letters and signs with which a post points at them.
fn candidates(text: &str) -> Option<Mark> {
    let digits: Vec<Digit> = text.chars().filter_map(Digit::from_char).collect();
    (digits.len() > 1 && !text.contains(['0', '.']))
        .then(|| Mark::Notes(digits.into_iter().collect()))
}
