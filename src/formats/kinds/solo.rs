//! The game IDs of Simon Tatham's Solo: `parameters:givens,walls…`, alone or in a link.

use super::{Read, groups, malformed, with_cages};
use crate::Error;
use crate::board::{Cell, CellSet, Digit, Grid, Rules, Sheet};

struct Parameters {
    box_height: usize,
    size: usize,
    is_jigsaw: bool,
    has_diagonals: bool,
    has_cages: bool,
}

pub(super) fn read(text: &str) -> Read {
    let id = text.split_once("solo.html#").map_or(text, |(_, id)| id).replace("%3A", ":");
    let (parameters, description) = id.split_once(':')?;
    let is_code = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == ',';
    // Without a letter or a bar, it is a classic puzzle after a label.
    if !description.chars().all(is_code) || !description.contains(|c| matches!(c, 'a'..='z' | '_'))
    {
        return None;
    }
    Some(Parameters::read(parameters)?.sheet(description))
}

/// The number at the start of `text`, and the rest.
fn number(text: &str) -> Option<(u32, &str)> {
    let (figures, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    Some((figures.parse::<u16>().ok()?.into(), rest))
}

impl Parameters {
    fn read(text: &str) -> Option<Self> {
        let (height, rest) = number(text)?;
        let (width, letters) = match rest.strip_prefix('x').and_then(number) {
            Some(found) => found,
            None => (1, Some(rest).filter(|rest| rest.contains('j'))?),
        };
        // The symmetry and the difficulty may follow.
        let rules = letters.split(['r', 'm', 'a', 'd']).next()?;
        rules.chars().all(|c| "jxk".contains(c)).then_some(Self {
            box_height: height as usize,
            size: (height * width) as usize,
            is_jigsaw: rules.contains('j'),
            has_diagonals: rules.contains('x'),
            has_cages: rules.contains('k'),
        })
    }

    fn sheet(&self, description: &str) -> Result<Sheet, Error> {
        let bad = || malformed("Solo");
        let Self { size, box_height, .. } = *self;
        if !(4..=9).contains(&size) {
            return Err(Rules::of_size(size).err().unwrap_or_else(bad));
        }
        let mut parts = description.split(',');
        let mut next = || parts.next().ok_or_else(bad);
        let digit = |(cell, value)| Some((cell, Digit::new(u8::try_from(value).ok()?)?));
        let givens = self.numbers(next()?).and_then(|all| all.into_iter().map(digit).collect());
        let givens: Grid = givens.ok_or_else(bad)?;
        let mut rules = if self.is_jigsaw {
            let regions = self.walled(next()?).ok_or_else(bad)?;
            Rules::of_regions(self.cells().map(|at| regions.iter().position(|it| it.contains(at))))?
        } else {
            let width = size / box_height;
            Rules::of_regions(self.cells().map(|at| (at.row() / box_height, at.column() / width)))?
        };
        if self.has_diagonals {
            rules = rules.with_diagonals();
        }
        if self.has_cages {
            let cages = self.walled(next()?).ok_or_else(bad)?;
            rules = with_cages(&rules, cages, &self.numbers(next()?).ok_or_else(bad)?)?;
        }
        if next().is_ok() {
            return Err(bad());
        }
        rules.admit(&givens).map(|()| Sheet::under(&rules, givens))
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Cell::at(index / size, index % size))
    }

    /// Numbers in cells. A letter skips 1 to 26 cells, and a bar parts two numbers.
    fn numbers(&self, mut text: &str) -> Option<Vec<(Cell, u32)>> {
        let (mut cells, mut numbers) = (self.cells(), Vec::new());
        while let Some(first) = text.bytes().next() {
            if let Some((value, rest)) = number(text) {
                numbers.push((cells.next()?, value));
                text = rest;
                continue;
            }
            if first != b'_' {
                cells.nth(first.checked_sub(b'a')?.into())?;
            }
            text = &text[1..];
        }
        cells.next().is_none().then_some(numbers)
    }

    /// The areas between walls. A bar is a wall, and a letter is so many gaps and then a wall.
    fn walled(&self, text: &str) -> Option<Vec<CellSet>> {
        let inner = || self.cells().filter(|cell| cell.column() + 1 < self.size);
        let places = || inner().map(|cell| (cell.row(), cell.column()));
        let upright = places().map(|(y, x)| [Cell::at(y, x), Cell::at(y, x + 1)]);
        let level = places().map(|(x, y)| [Cell::at(y, x), Cell::at(y + 1, x)]);
        let (mut sides, mut joins) = (upright.chain(level), Vec::new());
        let mut has_ended = false;
        for sign in text.bytes() {
            let gaps = if sign == b'_' { 0 } else { sign.checked_sub(b'a')? + 1 };
            (!has_ended).then_some(())?;
            for _ in 0..gaps {
                joins.push(sides.next()?);
            }
            // One more wall than there are sides ends the list.
            has_ended = sides.next().is_none();
        }
        has_ended.then(|| groups(self.cells().collect(), joins))
    }
}
