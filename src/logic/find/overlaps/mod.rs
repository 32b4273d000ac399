//! What follows from how the houses of a jigsaw, a diagonal puzzle or a windoku overlap.

mod hidden_window;
mod leftovers;

pub use hidden_window::hidden_window;
pub use leftovers::leftovers;

use super::{Flow, Found, GO_ON, Study};
use crate::board::{CellSet, Digit, House, Position};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::{the, within};
use crate::logic::proof::unit::spread;
use crate::logic::{Claim, Marks, Proof, Step, Technique, Unit};
use crate::wording::{Arg, Message};

/// A house needs each digit, so a cell that sees all of a digit's places there cannot hold it.
/// Where the places all share a second house, it is pointing or claiming instead.
pub fn common_peer(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    for (house, digit) in position.houses().flat_map(|h| Digit::all().map(move |d| (h, d))) {
        let places = study.places(house, digit);
        let crossings = position.common_houses(places).filter(|other| !other.is_cage());
        let targets = crossings.fold(watchers(position, places, digit), |left, h| left - h.cells());
        if places.len() < 2 || targets.is_empty() {
            continue;
        }
        let mut proof = Proof::default();
        let held =
            proof.rest_of(Unit::Digit(house, digit), spread(places, digit).collect(), Vec::new());
        proof.clash(spread(targets, digit).collect(), vec![held]);
        let reason = Message::new("step-common-peer")
            .with("digit", the(digit))
            .with("house", within(house))
            .with("places", Arg::any(places))
            .with("count", places.len())
            .with("targets", targets)
            .with("many", targets.len());
        let marks = Marks { houses: vec![house], ..Marks::of(spread(places, digit)) };
        found(Step::argued(position, technique, Argument::new(proof, marks, reason)))?;
    }
    GO_ON
}

/// The candidates for `digit` that see all of `places`.
fn watchers(position: &Position, places: CellSet, digit: Digit) -> CellSet {
    position.places(digit) & position.common_peers(places)
}

/// The count that puts `digit` in one of `places`; and, if they are several, what that removes.
/// `None` if it removes nothing.
fn somewhere_in(
    position: &Position,
    places: CellSet,
    digit: Digit,
    [needs, limits]: [Vec<Unit>; 2],
) -> Option<Proof> {
    let targets = watchers(position, places, digit);
    if places.is_empty() || (places.len() > 1 && targets.is_empty()) {
        return None;
    }
    let mut proof = Proof::counting(Claim::OneOf(spread(places, digit).collect()), needs, limits);
    if places.len() > 1 {
        proof.clash(spread(targets, digit).collect(), vec![0]);
    }
    Some(proof)
}

fn units(houses: &[House], digit: Digit) -> Vec<Unit> {
    houses.iter().map(|&house| Unit::Digit(house, digit)).collect()
}

fn area(houses: &[House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |area, house| area | house.cells())
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn a_cell_may_see_both_places_on_a_diagonal() {
        assert!(finds(
            &Rules::CLASSIC.with_diagonals(),
            "5@diagonal1=r1c1,r5c5",
            Technique::CommonPeer,
            "r1c5-5"
        ));
        assert!(finds(
            &Rules::CLASSIC.with_diagonals(),
            "5@diagonal1=r1c1,r5c5",
            Technique::CommonPeer,
            "r9c1-5"
        ));
    }
}
