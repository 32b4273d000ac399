//! Plain backtracking.

use std::ops::ControlFlow;

use super::Candidates;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House};

type Visit<'a> = &'a mut dyn FnMut(&Grid) -> ControlFlow<()>;

pub(super) fn search(candidates: &Candidates, visit: Visit) -> ControlFlow<()> {
    descend(candidates, CellSet::ALL, visit)
}

fn descend(candidates: &Candidates, open: CellSet, visit: Visit) -> ControlFlow<()> {
    let Some(cell) = open.iter().min_by_key(|&cell| candidates[cell].len()) else {
        let digits = Cell::all().filter_map(|cell| Some((cell, candidates[cell].first()?)));
        return visit(&digits.collect());
    };
    let mut choices: Vec<(Cell, Digit)> = candidates[cell].iter().map(|d| (cell, d)).collect();
    for house in House::all().take(if choices.len() > 1 { 27 } else { 0 }) {
        let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in house.cells() {
            twice |= once & candidates[cell];
            once |= candidates[cell];
            if !open.contains(cell) {
                placed |= candidates[cell];
            }
        }
        if let Some(digit) = (!(twice | placed)).first() {
            let places = house.cells().iter().filter(|&cell| candidates[cell].contains(digit));
            choices = places.map(|cell| (cell, digit)).collect();
            break;
        }
    }
    for (cell, digit) in choices {
        let mut next = *candidates;
        next[cell] = digit.into();
        cell.peers().iter().for_each(|peer| next[peer].remove(digit));
        descend(&next, open.without(cell), visit)?;
    }
    ControlFlow::Continue(())
}
