//! A branching proof in words and in arrows: one line for each digit that is forced.

use super::marks::{Link, Marks};
use super::phrase::{Line, about, contradiction, removals, the, within};
use crate::board::{Candidate, DigitSet, Rules};
use crate::logic::proof::unit::Unit;
use crate::logic::proof::{Claim, Inference, Proof, Rule, Sum};
use crate::wording::{Arg, Message};

/// Each inference, with the number of suppositions that are open around it, and whether it
/// ends one of several cases.
fn walk(proof: &Proof) -> impl Iterator<Item = (&Inference, usize, bool)> {
    let all = proof.inferences();
    let cases = all.iter().filter(|inference| inference.rule == Rule::Cases);
    let ends: Vec<usize> = cases.flat_map(|c| c.from.iter().copied().skip(2).step_by(2)).collect();
    all.iter().enumerate().scan(0, move |open: &mut usize, (index, inference)| {
        let ends_case = ends.contains(&index);
        *open = open.saturating_sub(usize::from(inference.rule == Rule::Discharge));
        let depth = *open;
        *open =
            (depth + usize::from(inference.rule == Rule::Suppose)).saturating_sub(ends_case.into());
        Some((inference, depth, ends_case))
    })
}

pub(in crate::logic) fn lines(proof: &Proof) -> Vec<Line> {
    let line = |(inference, depth, ends_case): (&Inference, usize, bool)| {
        let claimed = inference.claim.candidates();
        let message = match &inference.rule {
            Rule::Suppose => about("step-suppose", *claimed.first()?),
            Rule::Discharge => about("step-refuted", *claimed.first()?),
            Rule::Clash if ends_case => {
                Message::new("step-case-removes").with("removals", removals(claimed))
            }
            Rule::Count { needs, .. } if !inference.from.is_empty() => {
                forced(proof, inference, *needs.first()?)
            }
            Rule::Sum { sums, .. } => summed(proof, inference, sums.first()?),
            _ => return None,
        };
        Some(Line { depth, message })
    };
    walk(proof).filter_map(line).collect()
}

/// The candidates that an inference takes for false, each with the true one that clashes
/// with it. One that was refuted has none.
fn losses(proof: &Proof, inference: &Inference) -> Vec<(Candidate, Option<Candidate>)> {
    let all = proof.inferences();
    let of_premise = |&premise: &usize| {
        let Inference { claim, rule, from } = &all[premise];
        let cause = from.first().filter(|_| *rule == Rule::Clash);
        let cause = cause.and_then(|&cause| all[cause].claim.candidates().first().copied());
        claim.candidates().iter().map(move |&lost| (lost, cause))
    };
    inference.from.iter().flat_map(of_premise).collect()
}

/// "Then r1c2 cannot be 4 (r1c7 has it) or 6 (r5c2 has it), so it is 9."
fn forced(proof: &Proof, inference: &Inference, unit: Unit) -> Message {
    let losses = losses(proof, inference);
    let left = inference.claim.candidates();
    let loss = |alike: &[(Candidate, Option<Candidate>)]| {
        let what = |&(lost, _): &(Candidate, _)| -> Arg {
            if unit.house().is_some() { lost.cell.into() } else { lost.digit.into() }
        };
        let message = match alike[0] {
            (lost, Some(cause)) if cause.cell == lost.cell => about("step-loss-filled", cause),
            (_, Some(cause)) => about("step-loss-seen", cause).with("count", alike.len()),
            (_, None) => Message::new("step-loss-refuted"),
        };
        message.with("what", Arg::any(alike.iter().map(what)))
    };
    let message = match (unit, left.first()) {
        (Unit::Cell(_), Some(&placed)) => about("step-forced-cell", placed),
        (Unit::Cell(cell), None) => Message::new("step-broken-cell").with("cell", cell),
        (Unit::Digit(house, digit), Some(placed)) => Message::new("step-forced-house")
            .with("digit", the(digit))
            .with("house", within(house))
            .with("cell", placed.cell),
        (Unit::Digit(house, digit), None) => {
            Message::new("step-broken-house").with("digit", the(digit)).with("house", within(house))
        }
        (Unit::Cage(_), _) => return contradiction(unit),
    };
    message.with("losses", Arg::any(losses.chunk_by(|a, b| a.1 == b.1).map(loss)))
}

/// "Since r1c1 is 5, the cage of 12 at r1c1 puts 7 in r1c2."
fn summed(proof: &Proof, inference: &Inference, sum: &Sum) -> Message {
    let [plus, minus] = sum.cells();
    let mut facts = Vec::new();
    let mut lost = [DigitSet::EMPTY; 81];
    for (gone, cause) in losses(proof, inference) {
        match cause.filter(|cause| (plus | minus).contains(cause.cell)) {
            Some(placed) => facts.push(about("step-fact-is", placed)),
            None => lost[gone.cell].insert(gone.digit),
        }
    }
    facts.dedup();
    for cell in (plus | minus).iter().filter(|&cell| !lost[cell].is_empty()) {
        facts.push(
            Message::new("step-fact-is-not")
                .with("cell", cell)
                .with("digits", Arg::any(lost[cell])),
        );
    }
    let outcome = match (&inference.claim, inference.claim.candidates().first()) {
        (Claim::NoneOf(gone), _) => {
            Message::new("step-sum-removes").with("removals", removals(gone))
        }
        (Claim::OneOf(_), Some(&placed)) => about("step-sum-places", placed),
        (Claim::OneOf(_), None) => Message::new("step-sum-fails"),
    };
    let key = if facts.is_empty() { "step-sum-anyway" } else { "step-sum-since" };
    let outcome = outcome.with("sum", super::sums::name(sum));
    Message::new(key).with("facts", Arg::all(facts)).with("outcome", outcome)
}

/// The arrows of the outermost suppositions. Inner ones would bury the grid, so only the
/// candidates that they refute are marked.
pub(in crate::logic) fn marks(rules: &Rules, proof: &Proof) -> Marks {
    let mut candidates = Vec::new();
    let mut links = Vec::new();
    for (inference, depth, _) in walk(proof).filter(|&(_, depth, _)| depth <= 1) {
        let claimed = inference.claim.candidates();
        match (&inference.rule, &inference.claim) {
            (Rule::Suppose, _) if depth == 0 => candidates.extend(claimed),
            (Rule::Discharge, _) if depth == 1 => candidates.extend(claimed),
            (Rule::Clash, Claim::NoneOf(lost)) => {
                let causes =
                    inference.from.iter().flat_map(|&p| proof.inferences()[p].claim.candidates());
                for &cause in causes {
                    let victims = lost.iter().filter(|&&lost| rules.forbid(cause, lost));
                    links.extend(victims.map(|&lost| (cause, lost, false)));
                }
            }
            (Rule::Count { .. }, Claim::OneOf(left)) => {
                let lost = losses(proof, inference).into_iter().map(|loss| loss.0);
                links.extend(lost.flat_map(|lost| left.iter().map(move |&to| (lost, to, true))));
            }
            _ => {}
        }
    }
    candidates.extend(links.iter().flat_map(|&(from, to, _)| [from, to]));
    let link = |(from, to, strong): (Candidate, Candidate, bool)| Link {
        from: from.into(),
        to: to.into(),
        strong,
    };
    Marks { links: links.into_iter().map(link).collect(), ..Marks::of(candidates) }
}
