//! The notations of other kinds of sudoku. Each fits on a line.

mod andoku;
pub(super) mod fpuzzles;
mod killer;
mod solo;
pub(super) mod wiki;

use super::game::{Game, Mark};
use super::place::{Place, quoted};
use crate::Error;
use crate::board::{Cell, CellSet, Grid, Rules, Sheet};
use crate::wording::Message;

/// `None` if the text is not in this notation at all.
type Read = Option<Result<Sheet, Error>>;

/// The game on this line, if it is in one of these notations.
pub(super) fn read(text: &str, line: u64) -> Option<Result<Game, Error>> {
    let notations: [fn(&str) -> Read; 5] =
        [killer::jsudoku, killer::arrows, solo::read, andoku::read, wiki::killer];
    let in_notation = |word: &str| {
        let sheet = || notations.iter().find_map(|read| read(word));
        fpuzzles::read_link(word).or_else(|| Some(sheet()?.map(Game::new)))
    };
    let game = small(text).or_else(|| text.split_whitespace().find_map(in_notation))?;
    let place = Place::of(text.trim_start(), text, line);
    Some(game.map(|game| Game { line, ..game }).map_err(|error| place.locate(error)))
}

/// 16, 36 or 64 cells, perhaps with a space after each row, or with a name after `#`.
fn small(text: &str) -> Option<Result<Game, Error>> {
    let (cells, name) = text.split_once('#').unwrap_or((text, ""));
    let rows: Vec<usize> = cells.split_whitespace().map(|row| row.chars().count()).collect();
    let size = [4, 6, 8].into_iter().find(|&n| rows == [n * n] || rows == vec![n; n])?;
    let marks: Option<Vec<Mark>> =
        cells.split_whitespace().flat_map(str::chars).map(Mark::from_char).collect();
    // A row of dashes is a rule, and one with larger digits a classic puzzle that was cut short.
    let rules =
        Rules::of_size(size).ok().filter(|_| cells.contains(|c| "0123456789.".contains(c)))?;
    let given =
        |(cell, mark)| if let Mark::Given(digit) = mark { Some((cell, digit)) } else { None };
    let givens: Grid = rules.cells().iter().zip(marks?).filter_map(given).collect();
    rules.admit(&givens).ok()?;
    Some(Ok(Game::new(Sheet::under(&rules, givens)).named(name)))
}

/// The groups that `cells` form when each pair of `joins` is in one, in reading order.
fn groups(cells: CellSet, joins: impl IntoIterator<Item = [Cell; 2]>) -> Vec<CellSet> {
    let mut group_of: [CellSet; 81] = std::array::from_fn(|index| Cell::from_index(index).into());
    for [one, other] in joins {
        let joined = group_of[one] | group_of[other];
        joined.iter().for_each(|cell| group_of[cell] = joined);
    }
    let firsts = cells.iter().filter(|&cell| group_of[cell].first() == Some(cell));
    firsts.map(|cell| group_of[cell]).collect()
}

/// `rules` with a cage for each of the `groups`, whose sum stands in just one of its cells.
fn with_cages(rules: &Rules, groups: Vec<CellSet>, sums: &[(Cell, u32)]) -> Result<Rules, Error> {
    let cage = |cells: CellSet| {
        let mut own = sums.iter().filter(|(cell, _)| cells.contains(*cell));
        let message = match (own.next(), own.next()) {
            (Some(&(_, sum)), None) => return Ok((sum, cells)),
            (Some(_), Some(_)) => Message::new("kinds-cage-two-sums"),
            (None, _) => Message::new("board-cage-no-sum"),
        };
        Err(Error::new("bad-rules", message.with("cell", cells.first().unwrap_or(Cell::at(0, 0)))))
    };
    rules.with_cages(groups.into_iter().map(cage).collect::<Result<Vec<_>, _>>()?)
}

fn malformed(notation: &str) -> Error {
    Error::new("bad-puzzle", Message::new("kinds-malformed").with("notation", notation))
}

fn unknown_rule(name: &str) -> Error {
    Error::new("unknown-rule", Message::new("board-unknown-rule").with("name", quoted(name)))
}
