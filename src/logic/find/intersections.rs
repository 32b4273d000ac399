//! Pointing and claiming: a digit confined to where a box and a line cross.

use super::study::{Spots, cell_at};
use super::{Flow, Found, GO_ON, Study};
use crate::board::{Cell, Digit, House, HouseKind};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::{the, within};
use crate::logic::catalogue::Form;
use crate::logic::proof::unit::spread;
use crate::logic::{Step, Technique, Unit};
use crate::wording::Message;

/// If a house can hold a digit only where another crosses it, the digit is in the crossing,
/// so the rest of the other cannot hold it. It is pointing where the first house is a box.
///
/// A `DIRECT` one leaves the digit a single place in a neighbour of the first house. Sudoku
/// Explainer rates these low, since they can be seen without pencil marks.
pub fn find<const DIRECT: bool>(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let pointing = technique == Technique::Pointing;
    for house in House::all().filter(|house| (house.kind() == HouseKind::Block) == pointing) {
        for (digit, &spots) in Digit::all().zip(study.spots(house)) {
            let Some(other) = confining(house, spots) else { continue };
            let targets = study.places(other, digit) - house.cells();
            let leaves_single = |target: Cell| {
                let neighbour = target.houses()[house.kind() as usize];
                (study.places(neighbour, digit) - targets).single().is_some()
            };
            if targets.is_empty() || DIRECT && !targets.iter().any(leaves_single) {
                continue;
            }
            let reason = Message::new("step-intersection")
                .with("house", within(house))
                .with("digit", the(digit))
                .with("other", within(other));
            let argument = Argument::counting(
                study.position,
                vec![Unit::Digit(house, digit)],
                vec![Unit::Digit(other, digit)],
                spread(targets, digit).collect(),
                reason,
            );
            let step = Step::argued(study.position, technique, argument);
            found(if DIRECT { step.in_form(Form::Direct) } else { step })?;
        }
    }
    GO_ON
}

/// The other house that holds all of `spots`, if there are two or more.
#[inline]
fn confining(house: House, spots: Spots) -> Option<House> {
    if spots & spots.wrapping_sub(1) == 0 {
        return None;
    }
    let first = spots.trailing_zeros() as usize;
    let across = spots & !(0o007 << (first / 3 * 3)) == 0;
    let down = spots & !(0o111 << (first % 3)) == 0;
    let kind = match house.kind() {
        HouseKind::Block if across => HouseKind::Row,
        HouseKind::Block if down => HouseKind::Column,
        HouseKind::Row | HouseKind::Column if across => HouseKind::Block,
        _ => return None,
    };
    Some(cell_at(house, first).houses()[kind as usize])
}
