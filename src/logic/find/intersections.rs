//! Pointing and claiming: a digit confined to where two houses cross, as a box and a line do.

use super::study::size;
use super::{Flow, Found, GO_ON, Study};
use crate::board::{CellSet, Digit, House, Position};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::{the, within};
use crate::logic::catalogue::Form;
use crate::logic::proof::unit::spread;
use crate::logic::{Step, Technique, Unit};
use crate::wording::Message;

/// If a house can hold a digit only where another crosses it, the digit is in the crossing,
/// so the rest of the other cannot hold it. It is claiming where the first house is a line.
///
/// A `DIRECT` one leaves the digit a single place in a neighbour of the first house. Sudoku
/// Explainer rates these low, since they can be seen without pencil marks.
pub fn find<const DIRECT: bool>(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    let claiming = technique == Technique::Claiming;
    for house in position.houses().filter(|house| house.is_line() == claiming) {
        let crossings = position.rules().crossings(house);
        for (digit, &spots) in Digit::all().zip(study.spots(house)) {
            if size(spots) < 2 {
                continue;
            }
            let places = study.places(house, digit);
            for &other in crossings.iter().filter(|other| places.is_subset(other.cells())) {
                let targets = study.places(other, digit) - places;
                if targets.is_empty() || DIRECT && !leaves_single(study, house, digit, targets) {
                    continue;
                }
                let step =
                    Step::argued(position, technique, argument(position, house, other, digit));
                found(if DIRECT { step.in_form(Form::Direct) } else { step })?;
            }
        }
    }
    GO_ON
}

/// Whether, without `targets`, `digit` has one place in some house of the shape of `like`.
fn leaves_single(study: &Study<'_>, like: House, digit: Digit, targets: CellSet) -> bool {
    let houses = targets.iter().flat_map(|target| study.position.rules().houses_of(target));
    let mut alike = houses.filter(|house| house.shape() == like.shape());
    alike.any(|&house| (study.places(house, digit) - targets).single().is_some())
}

/// The argument that `house` takes the `digit` of `other`, which may be a cage.
pub fn argument(position: &Position, house: House, other: House, digit: Digit) -> Argument {
    let targets = (position.places(digit) & other.cells()) - house.cells();
    let reason = Message::new("step-intersection")
        .with("house", within(house))
        .with("digit", the(digit))
        .with("other", within(other));
    let (needs, limits) = (vec![Unit::Digit(house, digit)], vec![Unit::Digit(other, digit)]);
    Argument::counting(position, needs, limits, spread(targets, digit).collect(), reason)
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn a_box_or_a_window_points_along_a_line() {
        assert!(finds(&Rules::CLASSIC, "5@box1=r1c1,r1c2", Technique::Pointing, "r1c9-5"));
        assert!(!finds(&Rules::CLASSIC, "5@box1=r1c1,r2c2", Technique::Pointing, "r9c9-5"));
        assert!(finds(
            &Rules::CLASSIC.with_diagonals(),
            "5@box1=r1c1,r2c2",
            Technique::Pointing,
            "r9c9-5"
        ));
        assert!(finds(
            &Rules::CLASSIC.with_windows().unwrap(),
            "5@window1=r2c3,r2c4",
            Technique::Pointing,
            "r2c9-5"
        ));
    }

    #[test]
    fn a_line_claims_a_digit_of_a_box() {
        assert!(finds(
            &Rules::of_size(6).unwrap(),
            "5@column1=r1c1,r2c1",
            Technique::Claiming,
            "r2c3-5"
        ));
        assert!(finds(
            &Rules::CLASSIC.with_diagonals(),
            "5@diagonal1=r1c1,r2c2",
            Technique::Claiming,
            "r3c1-5"
        ));
    }
}
