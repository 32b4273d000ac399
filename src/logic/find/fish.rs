//! Fish: a digit confined, in some lines, to as many crossing lines.

use super::study::{Spots, each};
use super::subsets::locked;
use super::{Flow, Found, GO_ON, Study};
use crate::board::{CellSet, Digit, House};
use crate::logic::argument::Argument;
use crate::logic::phrase::{the, within_all};
use crate::logic::unit::spread;
use crate::logic::{Step, Technique, Unit};
use crate::wording::Message;

/// The lines of one direction, by number.
type Lines = fn(usize) -> House;

/// The lines that need the digit, and the lines that cross them.
const DIRECTIONS: [(Lines, Lines); 2] = [(House::row, House::column), (House::column, House::row)];

/// `N` lines that hold a digit only in `N` crossing lines use it up in those.
pub fn plain<const N: usize>(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    for digit in Digit::all() {
        for (along, across) in DIRECTIONS {
            let slots = std::array::from_fn(|line| study.spots(along(line))[digit.index()]);
            locked::<N>(&slots, |bases, covers| {
                let targets =
                    study.position.places(digit) & (area(across, covers) - area(along, bases));
                let reason = Message::new("step-fish")
                    .with("bases", within_all(each(bases).map(along)))
                    .with("digit", the(digit))
                    .with("covers", within_all(each(covers).map(across)));
                let argument = Argument::counting(
                    study.position,
                    units(along, bases, digit),
                    units(across, covers, digit),
                    spread(targets, digit).collect(),
                    reason,
                );
                found(Step::argued(study.position, technique, argument))
            })?;
        }
    }
    GO_ON
}

fn area(lines: Lines, numbers: Spots) -> CellSet {
    each(numbers).fold(CellSet::EMPTY, |area, number| area | lines(number).cells())
}

fn units(lines: Lines, numbers: Spots, digit: Digit) -> Vec<Unit> {
    each(numbers).map(|number| Unit::Digit(lines(number), digit)).collect()
}
