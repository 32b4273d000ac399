//! Death blossom: a stem cell, and for each of its digits a set that would lose that digit.

use crate::board::{Candidate, Cell, CellSet, Digit, Position};
use crate::logic::argument::chain::Strong;
use crate::logic::argument::phrase::the;
use crate::logic::argument::{Argument, Details};
use crate::logic::find::{Flow, Found, GO_ON, Study};
use crate::logic::proof::unit::{open, spread};
use crate::logic::{Claim, Link, Marks, Proof, Rule, Step, Technique, Unit};
use crate::wording::{Arg, Message};

/// Whichever digit the stem takes, one of the sets is locked and holds z.
pub fn death_blossom(study: &Study<'_>, _: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    // For each candidate and each z, the cells that lose z if the candidate is true.
    let mut cleared = vec![[[CellSet::EMPTY; 9]; 9]; 81];
    for set in study.sets().iter().filter(|set| !set.is_repeat) {
        let watchers = set.all_watchers(position);
        for digit in set.digits {
            for stem in watchers[digit.index()] {
                for z in set.digits.without(digit) {
                    cleared[stem.index()][digit.index()][z.index()] |= watchers[z.index()];
                }
            }
        }
    }
    let mut stems: Vec<Cell> = position.empty_cells().iter().collect();
    stems.sort_by_key(|&stem| position.candidates(stem).len());
    for stem in stems {
        let digits = position.candidates(stem);
        for z in !digits {
            let by_digit = digits.iter().map(|d| cleared[stem.index()][d.index()][z.index()]);
            for target in by_digit.reduce(|a, b| a & b).unwrap_or_default() {
                step(study, stem, Candidate::new(target, z)).map_or(GO_ON, &mut *found)?;
            }
        }
    }
    GO_ON
}

/// The smallest set that holds the target's digit, in sight of it, if the stem is `digit`.
fn petal(study: &Study<'_>, stem: Cell, digit: Digit, target: Candidate) -> Option<Strong> {
    let position = study.position;
    let sets = study.sets().iter().filter(|set| {
        [(stem, digit), (target.cell, target.digit)].iter().all(|&(cell, digit)| {
            set.digits.contains(digit)
                && set.node(position, digit).cells.is_subset(position.peers(cell))
        })
    });
    Some(sets.min_by_key(|set| set.size)?.link(position, digit, target.digit))
}

fn step(study: &Study<'_>, stem: Cell, target: Candidate) -> Option<Step> {
    let position = study.position;
    let digits = position.candidates(stem);
    let petals: Vec<Strong> =
        digits.iter().map(|d| petal(study, stem, d, target)).collect::<Option<_>>()?;
    let z = target.digit;
    let places = petals.iter().fold(CellSet::EMPTY, |places, petal| places | petal.to.cells);

    let mut proof = Proof::default();
    let options = Unit::Cell(stem).open(position).collect();
    let mut cases = vec![proof.rest_of(Unit::Cell(stem), options, Vec::new())];
    for petal in &petals {
        let supposition = proof.suppose(Claim::OneOf(vec![Candidate::new(stem, petal.from.digit)]));
        cases.extend([supposition, petal.follow(&mut proof, supposition)]);
    }
    let either = proof.infer(Claim::OneOf(spread(places, z).collect()), Rule::Cases, cases);
    proof.clash(
        spread(position.places(z) & position.common_peers(places), z).collect(),
        vec![either],
    );

    let reason = Message::new("step-death-blossom")
        .with("stem", stem)
        .with("digits", Arg::any(digits))
        .with("digit", the(z))
        .with("places", Arg::any(places));
    let argument = Argument::new(proof, marks(position, stem, &petals), reason).leaving(z, places);
    Some(Step::argued(
        position,
        Technique::DeathBlossom,
        argument.with_details(Details::Petals(petals)),
    ))
}

fn marks(position: &Position, stem: Cell, petals: &[Strong]) -> Marks {
    let sets: Vec<_> = petals.iter().filter_map(Strong::marked_set).collect();
    let in_sets = sets.iter().flat_map(|set| open(position, set.cells, set.digits));
    let nodes =
        petals.iter().flat_map(|petal| petal.from.candidates().chain(petal.to.candidates()));
    let marks = Marks::of(in_sets.chain(nodes).chain(Unit::Cell(stem).open(position)));
    let links = petals.iter().flat_map(|&Strong { from, to, .. }| {
        let cause = Candidate::new(stem, from.digit).into();
        [Link { from: cause, to: from, strong: false }, Link { from, to, strong: true }]
    });
    Marks { sets, links: links.collect(), ..marks }
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn every_digit_of_the_stem_needs_a_petal() {
        assert!(finds(
            &Rules::CLASSIC,
            "r5c5=12 r5c1=13 r1c5=23",
            Technique::DeathBlossom,
            "r1c1-3"
        ));
        assert!(!finds(
            &Rules::CLASSIC,
            "r5c5=124 r5c1=13 r1c5=23",
            Technique::DeathBlossom,
            "r1c1-3"
        ));
    }
}
