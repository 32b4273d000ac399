//! Forcing chains: suppose a candidate, and follow the singles that it forces.
//!
//! The kinds differ in which units may force. `scan` tries all the candidates at once, and
//! `trail` then follows the few that fail, to keep their reasons.

mod nested;
mod net;
mod scan;
mod trail;

pub use nested::nested;
pub use net::{Net, Role};
use trail::Refutation;
pub use trail::{State, Trail};

use super::{Flow, Found, GO_ON, Study};
use crate::board::Candidate;
use crate::logic::argument::phrase::{about, contradiction, the, within};
use crate::logic::argument::{Argument, Details, narrate};
use crate::logic::{Proof, Rule, Step, Technique, Unit};
use crate::wording::{Arg, Message};

/// How many failing candidates are enough to choose a short chain from.
const ENOUGH: usize = 12;

/// One digit alone: a candidate that would leave its digit no place in some house.
pub fn nishio(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let roles = study.net().roles(|unit, _| unit.house().map_or(Role::Ignored, |_| Role::Forces));
    each_refutation(study, &roles, found, |trail, r| refuted_step(study, trail, r, technique))
}

/// A candidate whose consequences, taken together, leave some unit empty.
pub fn by_contradiction(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let roles = study.net().roles(|_, _| Role::Forces);
    each_refutation(study, &roles, found, |trail, r| refuted_step(study, trail, r, technique))
}

/// A plain chain from each candidate of a cell or a house, all against one target.
///
/// A plain chain can be read backwards. So we look for a target which, if true, would empty the
/// unit by plain chains, and then tell each chain from the unit's end.
pub fn by_cases(study: &Study<'_>, _: Technique, found: Found<'_>) -> Flow {
    let roles = study.net().roles(|_, size| if size == 2 { Role::Forces } else { Role::Breaks });
    each_refutation(study, &roles, found, |trail, refutation| {
        let unit = trail.broken_unit(refutation)?;
        let technique = match unit {
            Unit::Cell(_) => Technique::CellForcingChain,
            _ => Technique::HouseForcingChain,
        };
        cases_step(study, trail, unit, trail.net.candidates[refutation.candidate], technique)
    })
}

/// The same, where the consequences of each case work together.
pub fn by_dynamic_cases(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let net = study.net();
    let roles = net.roles(|_, _| Role::Forces);
    let mut trail = Trail::new(net, &roles);
    let start = trail.start();
    let outcome = |candidate| {
        let mut state = start.clone();
        trail.suppose(&mut state, candidate);
        trail.follow(&mut state, |_| false);
        state
    };
    let outcomes: Vec<State> = (0..net.candidates.len()).map(outcome).collect();
    let mut steps = Vec::new();
    for (number, &unit) in net.units.iter().enumerate().filter(|&(n, _)| net.is_need(n)) {
        let always_gone =
            |&target: &usize| net.members(number).all(|c| outcomes[c].is_ruled_out(target));
        for target in (0..net.candidates.len()).filter(always_gone) {
            let mut trail = Trail::new(net, &roles);
            steps.extend(cases_step(study, &mut trail, unit, net.candidates[target], technique));
        }
    }
    steps.sort_by_key(Step::rating);
    steps.into_iter().try_for_each(found)
}

/// Offers the step of each refutation that a scan finds, the smallest first.
fn each_refutation(
    study: &Study<'_>,
    roles: &[Role],
    found: Found<'_>,
    step: impl Fn(&mut Trail<'_>, Refutation) -> Option<Step>,
) -> Flow {
    let mut trail = Trail::new(study.net(), roles);
    let start = trail.start();
    let failing = scan::refutable(&trail, &start, ENOUGH);
    let mut refutations: Vec<Refutation> =
        failing.iter().filter_map(|&c| trail.refute(&start, c)).collect();
    refutations.sort_by_cached_key(|&refutation| trail.size(refutation));
    refutations.into_iter().try_for_each(|r| step(&mut trail, r).map_or(GO_ON, &mut *found))
}

fn refuted_step(
    study: &Study<'_>,
    trail: &mut Trail<'_>,
    refutation: Refutation,
    technique: Technique,
) -> Option<Step> {
    let unit = trail.broken_unit(refutation)?;
    let proof = trail.proof_of(refutation);
    let inner =
        proof.inferences().iter().filter(|inference| inference.rule == Rule::Discharge).count() - 1;
    let key = if inner == 0 { "step-refutation" } else { "step-nested-refutation" };
    let reason = about(key, trail.net.candidates[refutation.candidate])
        .with("count", inner)
        .with("outcome", contradiction(unit));
    Some(narrated_step(study, technique, proof, unit, reason))
}

fn cases_step(
    study: &Study<'_>,
    trail: &mut Trail<'_>,
    unit: Unit,
    target: Candidate,
    technique: Technique,
) -> Option<Step> {
    let proof = trail.by_cases(unit, &[target])?;
    let options = match unit {
        Unit::Cell(cell) => Message::new("step-cases-cell")
            .with("cell", cell)
            .with("digits", Arg::any(study.position.candidates(cell))),
        Unit::Digit(house, digit) => Message::new("step-cases-house")
            .with("digit", the(digit))
            .with("house", within(house))
            .with("cells", Arg::any(study.places(house, digit))),
        Unit::Cage(_) => return None,
    };
    Some(narrated_step(
        study,
        technique,
        proof,
        unit,
        about("step-cases", target).with("options", options),
    ))
}

/// The step of a proof that is read line by line, and turns on `unit`.
fn narrated_step(
    study: &Study<'_>,
    technique: Technique,
    proof: Proof,
    unit: Unit,
    reason: Message,
) -> Step {
    let mut marks = narrate::marks(study.position.rules(), &proof);
    match unit {
        Unit::Cell(cell) => marks.cells.insert(cell),
        Unit::Digit(house, _) | Unit::Cage(house) => marks.houses.push(house),
    }
    let is_refutation = proof.inferences().last().is_some_and(|last| last.rule == Rule::Discharge);
    marks.dead_end = is_refutation.then_some(unit);
    let links = proof.inferences().iter().filter(|inference| match inference.rule {
        Rule::Suppose | Rule::Clash => true,
        Rule::Count { .. } => !inference.from.is_empty(),
        _ => false,
    });
    let nodes = links.map(|inference| inference.claim.candidates().len().max(1)).sum();
    let rating = technique.rating().for_length(nodes);
    let argument = Argument::new(proof, marks, reason).with_details(Details::Proof);
    Step::argued(study.position, technique, argument).rated(rating)
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::{finds, killer};

    #[test]
    fn a_candidate_that_empties_a_house_is_false() {
        assert!(finds(
            &Rules::of_size(6).unwrap(),
            "5@row1=r1c1,r1c5 5@row5=r5c1,r5c6",
            Technique::Nishio,
            "r2c6-5"
        ));
    }

    #[test]
    fn a_cage_need_not_hold_a_digit() {
        assert!(!finds(
            &killer("12:r3c3,r3c4,r4c4"),
            "r3c3=234 r4c4=234",
            Technique::Nishio,
            "r3c9-5"
        ));
    }
}
