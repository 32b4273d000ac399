//! Naked and hidden pairs, triples and quads.
//!
//! These and the plain fish are one idea: if N things each need a slot of their own, and have
//! only N slots between them, nothing else can have those slots. [`locked`] finds that.

use super::study::{ALL_SPOTS, Spots, each, size};
use super::{Flow, Found, GO_ON, Study};
use crate::board::{CellSet, DigitSet, House};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::within;
use crate::logic::catalogue::Form;
use crate::logic::proof::unit::open;
use crate::logic::{Claim, Marks, Proof, Rule, Step, Technique, Unit};
use crate::wording::{Arg, Message};

/// Visits each choice of `N` things that have `N` slots between them, one of which some other
/// thing could take. `slots` holds each thing's slots.
#[inline]
pub fn locked<const N: usize>(
    slots: &[Spots; 9],
    mut visit: impl FnMut(Spots, Spots) -> Flow,
) -> Flow {
    let fits = |thing: usize| Spots::from((1..=N).contains(&size(slots[thing]))) << thing;
    let few = (0..9).map(fits).sum();
    if size(few) < N {
        return GO_ON;
    }
    choose(slots, few, N, N, (0, 0), &mut |things, taken| {
        let contested = each(!things & ALL_SPOTS).any(|other| slots[other] & taken != 0);
        if contested && size(taken) == N { visit(things, taken) } else { GO_ON }
    })
}

/// Visits each way to add `count` things from `pool` that leaves at most `room` slots taken.
pub fn choose(
    slots: &[Spots; 9],
    mut pool: Spots,
    count: usize,
    room: usize,
    (things, taken): (Spots, Spots),
    visit: &mut impl FnMut(Spots, Spots) -> Flow,
) -> Flow {
    while size(pool) >= count {
        let thing = pool.trailing_zeros() as usize;
        pool &= pool - 1;
        let (things, taken) = (things | 1 << thing, taken | slots[thing]);
        match count {
            _ if size(taken) > room => {}
            1 => visit(things, taken)?,
            _ => choose(slots, pool, count - 1, room, (things, taken), visit)?,
        }
    }
    GO_ON
}

/// `N` cells of a house or a cage with `N` digits between them use those digits up.
pub fn naked<const N: usize>(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    for house in position.houses().chain(position.rules().cages().iter().copied()) {
        locked::<N>(&study.candidates_in(house), |spots, digits| {
            found(naked_step(
                study,
                technique,
                study.cells_at(house, spots),
                DigitSet::from_bits(digits),
            ))
        })?;
    }
    GO_ON
}

/// The cells may lie in a box and a line at once, and then they clear both.
fn naked_step(study: &Study<'_>, technique: Technique, cells: CellSet, digits: DigitSet) -> Step {
    let position = study.position;
    let targets_in = |area: CellSet| open(position, area - cells, digits);
    let (mut houses, mut cleared) = (Vec::new(), CellSet::EMPTY);
    for house in position.common_houses(cells) {
        // A cage is named only for what it adds.
        let area = if house.is_cage() { house.cells() - cleared } else { house.cells() };
        houses.extend(targets_in(area).next().map(|_| house));
        cleared |= area;
    }
    let reason = Message::new("step-naked-subset")
        .with("cells", cells)
        .with("digits", digits)
        .with("houses", Arg::all(houses.iter().map(|&house| within(house))));
    let mut proof = Proof::default();
    for &house in &houses {
        let needs = cells.iter().map(Unit::Cell).collect();
        let limits = digits.iter().map(|digit| Unit::Digit(house, digit)).collect();
        let targets = Claim::NoneOf(targets_in(house.cells()).collect());
        proof.infer(targets, Rule::Count { needs, limits }, Vec::new());
    }
    let marks = Marks { houses, ..Marks::of(open(position, cells, digits)) };
    Step::argued(position, technique, Argument::new(proof, marks, reason))
}

/// `N` digits with `N` places between them in a house fill those places.
pub fn hidden<const N: usize>(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    for house in study.position.houses() {
        locked::<N>(study.spots(house), |digits, spots| {
            found(hidden_step(study, technique, house, DigitSet::from_bits(digits), spots))
        })?;
    }
    GO_ON
}

/// A hidden subset that leaves another digit with one place in the house. Sudoku Explainer
/// rates these low, since they can be seen without pencil marks.
pub fn direct<const N: usize>(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    for house in study.position.houses() {
        let slots = study.spots(house);
        locked::<N>(slots, |digits, spots| {
            if !slots.iter().any(|&other| other & spots != 0 && size(other & !spots) == 1) {
                return GO_ON;
            }
            let step = hidden_step(study, technique, house, DigitSet::from_bits(digits), spots);
            found(step.in_form(Form::Direct))
        })?;
    }
    GO_ON
}

fn hidden_step(
    study: &Study<'_>,
    technique: Technique,
    house: House,
    digits: DigitSet,
    spots: Spots,
) -> Step {
    let cells = study.cells_at(house, spots);
    let reason = Message::new("step-hidden-subset")
        .with("house", within(house))
        .with("digits", digits)
        .with("cells", cells);
    let argument = Argument::counting(
        study.position,
        digits.iter().map(|digit| Unit::Digit(house, digit)).collect(),
        cells.iter().map(Unit::Cell).collect(),
        open(study.position, cells, !digits).collect(),
        reason,
    );
    Step::argued(study.position, technique, argument)
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::{finds, killer};

    #[test]
    fn a_naked_pair_clears_its_house_or_its_cage() {
        assert!(finds(&Rules::CLASSIC, "r1c1=12 r1c5=12", Technique::NakedPair, "r1c9-2"));
        assert!(finds(
            &killer("8:r3c3,r3c4,r4c4"),
            "r3c3=12 r4c4=12",
            Technique::NakedPair,
            "r3c4-2"
        ));
        assert!(!finds(&Rules::CLASSIC, "r3c3=12 r4c4=12", Technique::NakedPair, "r3c4-2"));
    }

    #[test]
    fn a_hidden_pair_clears_its_cells() {
        assert!(finds(
            &Rules::of_size(4).unwrap(),
            "1@row1=r1c1,r1c3 2@row1=r1c1,r1c3",
            Technique::HiddenPair,
            "r1c3-4"
        ));
    }
}
