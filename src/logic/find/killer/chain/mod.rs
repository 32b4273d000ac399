//! Chains through cages: suppose a candidate, and follow singles and sums to a contradiction.
//!
//! `follow` draws every consequence, and `trace` keeps those that the contradiction needs.

mod follow;
mod trace;

use self::follow::{Cause, Sequel};
use super::Equation;
use crate::board::{Candidate, Cell};
use crate::logic::argument::phrase::{about, contradiction};
use crate::logic::argument::{Argument, Details, sums};
use crate::logic::find::{Flow, Found, GO_ON, Study};
use crate::logic::{Claim, Link, Marks, Proof, Rule, Step, Technique, Unit};
use crate::wording::Message;

/// How many failing candidates are enough to choose a short chain from.
const ENOUGH: usize = 24;

pub fn chain(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    let equations: Vec<&Equation> = study.cage_sums().iter().chain(study.derived_sums()).collect();
    let start = Sequel::new(position, &equations);
    // A candidate that goes from a cell with few is the nearest to a digit.
    let mut cells: Vec<Cell> = position.empty_cells().iter().collect();
    cells.sort_by_key(|&cell| position.candidates(cell).len());
    let candidates = cells.into_iter().flat_map(|cell| Unit::Cell(cell).open(position));
    let mut refuted = candidates.filter_map(|supposed| {
        let mut sequel = start.clone();
        let end = sequel.suppose(supposed).err()?;
        let proof = trace::proof(&sequel, supposed);
        // With no sum, it is a plain contradiction, which has a name of its own.
        let has_sum = proof.0.iter().any(|inference| matches!(inference.rule, Rule::Sum { .. }));
        has_sum.then_some((supposed, end, proof))
    });
    loop {
        let mut batch: Vec<_> = refuted.by_ref().take(ENOUGH).collect();
        if batch.is_empty() {
            return GO_ON;
        }
        batch.sort_by_key(|(.., proof)| proof.0.len());
        for (supposed, end, proof) in batch {
            let rating = technique.rating().for_length(proof.0.len());
            let argument = argument(supposed, end, &equations, proof);
            found(Step::argued(position, technique, argument).rated(rating))?;
        }
    }
}

fn argument(supposed: Candidate, end: Cause, equations: &[&Equation], proof: Proof) -> Argument {
    let mut marks = marks(&proof);
    let outcome = match end {
        Cause::Unit(unit) => {
            match unit {
                Unit::Cell(cell) => marks.cells.insert(cell),
                Unit::Digit(house, _) | Unit::Cage(house) => marks.houses.push(house),
            }
            contradiction(unit)
        }
        Cause::Sum(number) => {
            marks.cells |= equations[number].cells();
            Message::new("step-sum-fails").with("sum", sums::name(&equations[number].sum))
        }
    };
    let reason = about("step-refutation", supposed).with("outcome", outcome);
    Argument::new(proof, marks, reason).with_details(Details::Proof)
}

/// The cages on the way, and arrows from each digit that is forced to the next. A sum rules out
/// many candidates at once, so one stands for them all.
fn marks(proof: &Proof) -> Marks {
    let all = proof.inferences();
    let first = |index: usize| all[index].claim.candidates().first().copied();
    let (mut links, mut cages) = (Vec::new(), Vec::new());
    for (index, inference) in all.iter().enumerate().filter(|(_, i)| i.rule != Rule::Discharge) {
        if let Rule::Sum { sums, .. } = &inference.rule {
            cages.extend(sums[0].cage().filter(|cage| !cages.contains(cage)));
        }
        for &premise in &inference.from {
            let is_true = |index: usize| matches!(all[index].claim, Claim::OneOf(_));
            if let Some((from, to)) =
                first(premise).zip(first(index)).filter(|_| is_true(premise) != is_true(index))
            {
                links.push(Link { from: from.into(), to: to.into(), strong: is_true(index) });
            }
        }
    }
    Marks { links, houses: cages, ..Marks::of((0..all.len()).filter_map(first)) }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::find::sketch::{finds, killer};

    #[test]
    fn a_supposition_is_followed_through_two_cages() {
        assert!(finds(
            &killer("5:r1c1,r1c2 6:r1c3,r1c4"),
            "r1c1=1234 r1c2=1234 r1c3=1245 r1c4=1245",
            Technique::CageChain,
            "r1c3-2"
        ));
    }
}
