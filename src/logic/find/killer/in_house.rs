//! Cages against a house, and against each other within one.

use super::alone::{MOST_LISTED, what_fits};
use super::equation::gather;
use super::sets::{Sets, narrow};
use super::{Equation, cage_like};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::{the, within};
use crate::logic::argument::sums::listed;
use crate::logic::catalogue::Form;
use crate::logic::find::{Flow, Found, GO_ON, Study};
use crate::logic::proof::unit::{open, spread};
use crate::logic::{Claim, MarkedSet, Marks, Proof, Rule, Step, Technique, Unit};
use crate::wording::{Arg, Message};

/// If a house can hold a digit only inside a cage, the cage must hold it, and hold it there.
pub fn claiming(study: &Study<'_>, technique: Technique, form: Form, found: Found<'_>) -> Flow {
    let position = study.position;
    for cage in cage_like(study, form) {
        let is_inside = |&(house, digit): &(House, Digit)| {
            let places = study.places(house, digit);
            !places.is_empty() && places.is_subset(cage.cells())
        };
        let houses = position.houses().filter(|house| (house.cells() & cage.cells()).len() > 1);
        let units = houses.flat_map(|house| Digit::all().map(move |digit| (house, digit)));
        let mut claims: Vec<(House, Digit)> = units.filter(is_inside).collect();
        let rules_out = |claims: &[_]| with_claims(position, cage, claims).1;
        let before = cage.fit(position).unused.len();
        if claims.is_empty() || rules_out(&claims).len() == before {
            continue;
        }
        // As few claims as still rule something out.
        for index in (0..claims.len()).rev() {
            let claim = claims.remove(index);
            if rules_out(&claims).len() == before {
                claims.insert(index, claim);
            }
        }
        found(Step::argued(position, technique, claimed(position, cage, &claims)).in_form(form))?;
    }
    GO_ON
}

/// The sets of a cage that must hold each claimed digit in its house, and the candidates that
/// this leaves unused.
fn with_claims(
    position: &Position,
    cage: &Equation,
    claims: &[(House, Digit)],
) -> (Sets, Vec<Candidate>) {
    let allowed =
        claims.iter().fold(cage.sets_by_total(), |sets, claim| sets & Sets::holding(claim.1));
    let options = |cell: Cell| {
        let elsewhere = claims.iter().filter(|claim| !claim.0.cells().contains(cell));
        position.candidates(cell) - elsewhere.map(|claim| claim.1).collect()
    };
    let (mut kept, count) = gather(cage.cells(), options);
    let sets = narrow(&mut kept[..count], |n| if n == count { allowed } else { Sets::ALL })[count];
    (sets, unused(position, cage.cells(), kept))
}

fn unused(
    position: &Position,
    cells: impl IntoIterator<Item = Cell>,
    kept: [DigitSet; 9],
) -> Vec<Candidate> {
    cells
        .into_iter()
        .zip(kept)
        .flat_map(|(cell, kept)| open(position, cell.into(), !kept))
        .collect()
}

fn claimed(position: &Position, cage: &Equation, claims: &[(House, Digit)]) -> Argument {
    let (sets, targets) = with_claims(position, cage, claims);
    let (mut proof, mut marks) = (Proof::default(), cage.marks(position));
    let mut from = Vec::new();
    for &(house, digit) in claims {
        let unit = Unit::Digit(house, digit);
        from.push(proof.rest_of(unit, unit.open(position).collect(), Vec::new()));
        marks.houses.extend((!marks.houses.contains(&house)).then_some(house));
    }
    let claim = |&(house, digit): &(House, Digit)| {
        Message::new("step-claim")
            .with("digit", the(digit))
            .with("house", within(house))
            .with("cells", Arg::any(position.places(digit) & house.cells()))
    };
    let statement = Message::new("step-claimed")
        .with("statement", cage.statement())
        .with("claims", Arg::all(claims.iter().map(claim)));
    let reason = what_fits(position, cage, sets, &targets).with("statement", statement);
    cage.infer(&mut proof, Claim::NoneOf(targets), from);
    Argument::new(proof, marks, reason)
}

/// What a cage has in one house; or a cell there by itself.
struct Share<'a> {
    cage: Option<&'a Equation>,
    cells: CellSet,
    /// The sets of digits that those cells can hold.
    sets: Sets,
}

impl<'a> Share<'a> {
    fn of_cage(position: &Position, cage: &'a Equation, house: House) -> Self {
        let cells = cage.cells() & house.cells();
        Self { cage: Some(cage), cells, sets: Self::narrowed(position, cage, cells, Sets::ALL).0 }
    }

    /// The sets that `cells` can hold within `cage`, among those `allowed`; and the candidates of
    /// the cage that are then unused.
    fn narrowed(
        position: &Position,
        cage: &Equation,
        cells: CellSet,
        allowed: Sets,
    ) -> (Sets, Vec<Candidate>) {
        let order = cells.iter().chain(cage.cells() - cells);
        let (mut kept, count) = gather(order.clone(), |cell| position.candidates(cell));
        let if_at = |n, at, sets| if n == at { sets } else { Sets::ALL };
        let sets = narrow(&mut kept[..count], |n| {
            if_at(n, cells.len(), allowed) & if_at(n, count, cage.sets_by_total())
        });
        (sets[cells.len()], unused(position, order, kept))
    }

    fn is_apart_from(&self, other: &Self) -> bool {
        let whole = |share: &Self| share.cage.map_or(share.cells, Equation::cells);
        !whole(self).intersects(whole(other))
    }

    /// "The cage at r1c1 adds up to 5, in r1c1 and r1c2. That leaves 1+4 or 2+3 for r1c1 and r1c2."
    fn statement(&self) -> Message {
        let message = match self.cage {
            Some(cage) if cage.cells() == self.cells => Message::new("step-share-whole"),
            Some(_) => Message::new("step-share-part"),
            None => Message::new("step-share-cell"),
        };
        let message = message.with("cells", self.cells).with("sets", listed(self.sets.iter()));
        self.cage.iter().fold(message, |message, cage| message.with("statement", cage.statement()))
    }
}

/// Visits each share of a house that is of `form`, with each other one that has few sets.
fn each_pair(
    study: &Study<'_>,
    form: Form,
    mut visit: impl FnMut(House, &Share<'_>, &Share<'_>) -> Flow,
) -> Flow {
    let position = study.position;
    let is_derived = |share: &Share<'_>| share.cage.is_some_and(|cage| cage.sum.cage().is_none());
    for house in position.houses() {
        let derived = (form == Form::Derived).then(|| cage_like(study, form)).into_iter().flatten();
        let cages = cage_like(study, Form::Usual).chain(derived);
        let cages = cages.filter(|cage| (cage.cells() & house.cells()).len() > 1);
        let cells = (house.cells() & position.empty_cells()).iter().map(|cell| {
            let sets = Sets::from_cells(&[position.candidates(cell)]);
            Share { cage: None, cells: cell.into(), sets }
        });
        let shares: Vec<Share<'_>> =
            cells.chain(cages.map(|cage| Share::of_cage(position, cage, house))).collect();
        for other in shares.iter().filter(|share| share.sets.len() <= MOST_LISTED) {
            for one in shares.iter().filter(|one| one.cage.is_some() && one.is_apart_from(other)) {
                if (is_derived(one) || is_derived(other)) == (form == Form::Derived) {
                    visit(house, one, other)?;
                }
            }
        }
    }
    GO_ON
}

/// The rule and the marks of an argument about two shares of a house.
fn about_both(position: &Position, house: House, shares: [&Share<'_>; 2]) -> (Rule, Marks) {
    let cages = shares.iter().filter_map(|share| share.cage);
    let lone = shares.iter().filter(|share| share.cage.is_none());
    let with = lone.fold(CellSet::EMPTY, |all, share| all | share.cells);
    let cells = cages.clone().fold(with, |all, cage| all | cage.cells());
    let marks = Marks {
        houses: vec![house],
        sets: shares
            .map(|share| MarkedSet { cells: share.cells, digits: share.sets.union() })
            .into(),
        ..Marks::of(open(position, cells, DigitSet::ALL))
    };
    (Rule::Sum { sums: cages.map(|cage| cage.sum.clone()).collect(), with }, marks)
}

/// A cage cannot take a set that would leave none for another cage, or a cell, of its house.
pub fn conflict(study: &Study<'_>, technique: Technique, form: Form, found: Found<'_>) -> Flow {
    let position = study.position;
    each_pair(study, form, |house, one, other| {
        let leaves_room = |set: &DigitSet| other.sets.iter().any(|theirs| !theirs.intersects(*set));
        let barred: Vec<DigitSet> = one.sets.iter().filter(|set| !leaves_room(set)).collect();
        let Some(cage) = one.cage.filter(|_| (1..=MOST_LISTED).contains(&barred.len())) else {
            return GO_ON;
        };
        let allowed = one.sets.iter().filter(leaves_room).collect();
        let (_, targets) = Share::narrowed(position, cage, one.cells, allowed);
        if targets.len() == cage.fit(position).unused.len() {
            return GO_ON;
        }
        let reason = Message::new("step-cage-conflict")
            .with("other", other.statement())
            .with("statement", cage.statement())
            .with("cells", one.cells)
            .with("sets", listed(barred))
            .with("house", within(house))
            .with("others", other.cells);
        let (rule, marks) = about_both(position, house, [other, one]);
        let mut proof = Proof::default();
        proof.infer(Claim::NoneOf(targets), rule, Vec::new());
        found(Step::argued(position, technique, Argument::new(proof, marks, reason)).in_form(form))
    })
}

/// Two cages of a house, joined, may have to hold a digit that neither must hold alone. The rest
/// of the house cannot hold it.
pub fn joined(study: &Study<'_>, technique: Technique, form: Form, found: Found<'_>) -> Flow {
    let position = study.position;
    each_pair(study, form, |house, one, other| {
        if one.sets.len() > MOST_LISTED {
            return GO_ON;
        }
        let pairs = one.sets.iter().flat_map(|a| other.sets.iter().map(move |b| (a, b)));
        let joint: Sets = pairs.filter(|(a, b)| !a.intersects(*b)).map(|(a, b)| a | b).collect();
        let cells = one.cells | other.cells;
        let targets = |digit| study.places(house, digit) - cells;
        let sure = joint.common() - one.sets.common() - other.sets.common();
        let digits: DigitSet = sure.iter().filter(|&digit| !targets(digit).is_empty()).collect();
        let Some(first) = digits.first() else { return GO_ON };
        let (rule, marks) = about_both(position, house, [one, other]);
        let mut proof = Proof::default();
        for digit in digits {
            let held = Claim::OneOf(open(position, cells, digit.into()).collect());
            let held = proof.infer(held, rule.clone(), Vec::new());
            proof.clash(spread(targets(digit), digit).collect(), vec![held]);
        }
        let reason = Message::new("step-joined-cages")
            .with("one", one.statement())
            .with("other", other.statement())
            .with("digits", if digits.len() == 1 { Arg::from(the(first)) } else { digits.into() })
            .with("house", within(house));
        found(Step::argued(position, technique, Argument::new(proof, marks, reason)).in_form(form))
    })
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::find::sketch::{finds, killer};

    #[test]
    fn a_cage_holds_what_a_house_confines_to_it() {
        assert!(finds(
            &killer("10:r1c1,r1c2"),
            "1@row1=r1c1,r1c2",
            Technique::CageClaiming,
            "r1c1-4"
        ));
    }

    #[test]
    fn a_cage_leaves_room_for_its_neighbour() {
        assert!(finds(&killer("5:r1c1,r1c2 6:r1c3,r1c4"), "", Technique::CageConflict, "r1c3-2"));
        assert!(finds(&killer("5:r1c1,r1c2"), "r1c9=14", Technique::CageConflict, "r1c1-4"));
    }

    #[test]
    fn two_cages_may_need_a_digit_between_them() {
        assert!(finds(&killer("12:r1c1,r1c2 15:r1c4,r1c5"), "", Technique::JoinedCages, "r1c9-9"));
        assert!(!finds(&killer("12:r1c1,r1c2 15:r1c4,r1c5"), "", Technique::JoinedCages, "r1c9-8"));
    }
}
