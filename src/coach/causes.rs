//! Which mistakes came first, and which are honest consequences of another.
//!
//! The page does not show the order of writing. But right digits never force a wrong one, so a
//! wrong digit that is a single once some other mistakes are granted probably came from them.

use std::cmp::Reverse;

use super::judge::Judgement;
use super::order::Turns;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House, Rules};

/// A probable first cause, and what came of it.
pub(super) struct Family {
    pub first: Cell,
    pub followers: CellSet,
    /// The followers from which the whole family follows just as well.
    pub also_first: CellSet,
}

/// Sorts the mistakes into families, the earliest first, and then the largest.
pub(super) fn families(judgement: &Judgement, turns: &Turns) -> Vec<Family> {
    let mut explained = CellSet::EMPTY;
    let next = || {
        let left = judgement.wrong.filled() - explained;
        let reach_of = |cell| (cell, consequences(judgement, turns, explained.with(cell)));
        let reaches: Vec<(Cell, CellSet)> = turns.earliest(left).iter().map(reach_of).collect();
        let &(first, reach) = reaches.iter().min_by_key(|(_, reach)| Reverse(reach.len()))?;
        let equals = reaches.iter().filter(|&&(cell, other)| cell != first && other == reach);
        let also_first = equals.map(|&(cell, _)| cell).collect();
        explained = reach;
        Some(Family { first, followers: (reach & left).without(first), also_first })
    };
    std::iter::from_fn(next).collect()
}

/// The `granted` mistakes, and all the others that singles lead to from them.
fn consequences(judgement: &Judgement, turns: &Turns, mut granted: CellSet) -> CellSet {
    loop {
        let others = judgement.wrong.only(!granted);
        let follows = |&(cell, digit): &(Cell, Digit)| {
            let before = granted.iter().filter(|&other| turns.at(other) <= turns.at(cell));
            let believed = judgement.givens.merged(&judgement.wrong.only(before.collect()));
            // A right entry that clashes with this one was most likely written after it.
            let earlier = judgement
                .right
                .only(!(judgement.rules.peers(cell) & holders(&judgement.right, digit)));
            is_single(&judgement.rules, &believed.merged(&earlier), cell, digit)
        };
        let more: CellSet = others.digits().filter(follows).map(|(cell, _)| cell).collect();
        if more.is_empty() {
            return granted;
        }
        granted |= more;
    }
}

/// Whether a player who believes `page` would write `digit` in the empty `cell`.
fn is_single(rules: &Rules, page: &Grid, cell: Cell, digit: Digit) -> bool {
    let holders = holders(page, digit);
    let taken = holders.iter().fold(page.filled(), |taken, at| taken | rules.peers(at));
    let is_only_place = |house: &House| (house.cells() - taken).single() == Some(cell);
    let completes = |cage: House| {
        (cage.cells() - page.filled()).single() == Some(cell)
            && page.digits_in(cage.cells()).with(digit).total() == usize::from(cage.total())
    };
    rules.digits() - page.digits_in(rules.peers(cell)) == DigitSet::from(digit)
        || rules.houses_of(cell).iter().any(is_only_place)
        || rules.cage_of(cell).is_some_and(completes)
}

fn holders(page: &Grid, digit: Digit) -> CellSet {
    page.digits().filter(|&(_, held)| held == digit).map(|(cell, _)| cell).collect()
}
