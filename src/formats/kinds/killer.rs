//! The two notations in which forums post killers.

use std::collections::BTreeMap;

use super::{Read, groups, malformed, unknown_rule, with_cages};
use crate::Error;
use crate::board::{Cell, CellSet, Grid, Rules, Sheet};

/// JSudoku's `3x3::k:`, and then for each cell 256 times its cage's sum, plus the cage's number.
pub(super) fn jsudoku(text: &str) -> Read {
    let (options, numbers) = text.strip_prefix("3x3:")?.split_once(":k:")?;
    let sheet = || {
        let rules = match options {
            "" => Rules::CLASSIC,
            "d" => Rules::CLASSIC.with_diagonals(),
            other => return Err(unknown_rule(other)),
        };
        let numbers = numbers.trim_end_matches(':').split(':').map(|number| number.parse().ok());
        let numbers = numbers.collect::<Option<Vec<u32>>>().filter(|all| all.len() == 81);
        let mut cages: BTreeMap<u32, CellSet> = BTreeMap::new();
        for (cell, number) in Cell::all().zip(numbers.ok_or_else(|| malformed("JSudoku"))?) {
            cages.entry(number).or_default().insert(cell);
        }
        let cages = cages.into_iter().map(|(number, cells)| (number / 256, cells));
        Ok(Sheet::under(&rules.with_cages(cages.filter(|&(sum, _)| sum > 0))?, Grid::EMPTY))
    };
    Some(sheet())
}

/// Each arrow, and the rows and columns by which it points.
const ARROWS: [(char, [isize; 2]); 8] = [
    ('<', [0, -1]),
    ('>', [0, 1]),
    ('^', [-1, 0]),
    ('v', [1, 0]),
    ('`', [-1, -1]),
    ('\'', [-1, 1]),
    (',', [1, -1]),
    ('.', [1, 1]),
];
/// No classic puzzle has this many by a slip, and no killer has fewer.
const FEWEST_ARROWS: usize = 9;

/// A character for each cell: its cage's sum, or an arrow to a neighbour in the cage.
pub(super) fn arrows(text: &str) -> Read {
    let sum_of = |sign| ('0'..='9').chain('A'..='Z').chain('a'..='j').position(|c| c == sign);
    let arrow_of = |sign| ARROWS.iter().find(|arrow| arrow.0 == sign).map(|arrow| arrow.1);
    let is_notation = text.len() == 81
        && text.matches(['<', '>', '^', 'v']).count() >= FEWEST_ARROWS
        && text.chars().all(|sign| sum_of(sign).is_some() || arrow_of(sign).is_some());
    let sheet = || -> Result<Sheet, Error> {
        let (mut sums, mut joins) = (Vec::new(), Vec::new());
        for (cell, sign) in Cell::all().zip(text.chars()) {
            sums.extend(sum_of(sign).map(|sum| (cell, sum as u32)));
            if let Some(by) = arrow_of(sign) {
                joins.push([cell, cell.moved(by).ok_or_else(|| malformed("arrows"))?]);
            }
        }
        // A sum of 0 heads cells that are in no cage.
        let mut cages = groups(CellSet::ALL, joins);
        cages.retain(|cage| !sums.iter().any(|&(cell, sum)| sum == 0 && cage.contains(cell)));
        Ok(Sheet::under(&with_cages(&Rules::CLASSIC, cages, &sums)?, Grid::EMPTY))
    };
    is_notation.then(sheet)
}
