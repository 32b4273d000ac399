//! From a contradiction back to its supposition: the proof of just what it needs.

use super::follow::{Cause, Event, Sequel};
use crate::board::{Candidate, DigitSet};
use crate::logic::find::killer::Equation;
use crate::logic::proof::unit::open;
use crate::logic::{Claim, Proof, Rule};

/// Candidates that are gone, as (the event that ruled it out, the candidate), in order.
type Losses = Vec<(usize, Candidate)>;

/// The proof that `supposed` is false. The last event of `sequel` is its contradiction.
pub fn proof(sequel: &Sequel<'_>, supposed: Candidate) -> Proof {
    let (events, end) = (&sequel.events, sequel.events.len() - 1);
    // For each event, the losses by it that a later one relies on; and those that it relies on.
    let mut wanted: Vec<Vec<Candidate>> = vec![Vec::new(); events.len()];
    let mut needed: Vec<(usize, Losses)> = Vec::new();
    for event in (0..=end).rev() {
        if event == end || event == 0 || !wanted[event].is_empty() {
            wanted[event].sort_unstable();
            wanted[event].dedup();
            let losses = premises(sequel, event, &wanted[event]);
            losses.iter().for_each(|&(by, lost)| wanted[by].push(lost));
            needed.push((event, losses));
        }
    }
    let mut proof = Proof::default();
    let mut written = vec![0; events.len()];
    for (event, losses) in needed.into_iter().rev() {
        let premise = |alike: &[(usize, Candidate)]| match (alike[0].0, events[alike[0].0]) {
            (by, Event::Narrowed(_)) => written[by],
            (by, _) => proof.clash(alike.iter().map(|loss| loss.1).collect(), vec![written[by]]),
        };
        let from: Vec<usize> = losses.chunk_by(|a, b| a.0 == b.0).map(premise).collect();
        let mut conclude = |left: Vec<Candidate>, cause, from| match cause {
            Cause::Unit(unit) => proof.rest_of(unit, left, from),
            Cause::Sum(number) => {
                sequel.equations[number].infer(&mut proof, Claim::OneOf(left), from)
            }
        };
        written[event] = match events[event] {
            Event::Forced(placed, cause) => conclude(vec![placed], cause, from),
            Event::Broken(cause) => conclude(Vec::new(), cause, from),
            Event::Supposed(candidate) => proof.suppose(Claim::OneOf(vec![candidate])),
            Event::Narrowed(number) => {
                let gone = Claim::NoneOf(std::mem::take(&mut wanted[event]));
                sequel.equations[number].infer(&mut proof, gone, from)
            }
        };
    }
    proof.infer(Claim::NoneOf(vec![supposed]), Rule::Discharge, vec![written[0], written[end]]);
    proof
}

/// The earlier losses that `event` rests on, where it is `wanted` for ruling those out.
fn premises(sequel: &Sequel<'_>, event: usize, wanted: &[Candidate]) -> Losses {
    let position = sequel.position;
    let lost_among = |candidates: &mut dyn Iterator<Item = Candidate>| {
        let losses = candidates.filter_map(|c| Some((sequel.lost_by(c)?, c)));
        let mut losses: Losses = losses.filter(|loss| loss.0 < event).collect();
        losses.sort_unstable();
        losses
    };
    let (equation, goal): (&Equation, Vec<Candidate>) = match sequel.events[event] {
        Event::Supposed(_) => return Vec::new(),
        Event::Forced(_, Cause::Unit(unit)) | Event::Broken(Cause::Unit(unit)) => {
            return lost_among(&mut unit.open(position));
        }
        Event::Narrowed(number) => (sequel.equations[number], wanted.to_vec()),
        Event::Forced(Candidate { cell, digit }, Cause::Sum(number)) => (
            sequel.equations[number],
            open(position, cell.into(), !DigitSet::from(digit)).collect(),
        ),
        Event::Broken(Cause::Sum(number)) => {
            let equation = sequel.equations[number];
            (equation, open(position, equation.cells(), DigitSet::ALL).collect())
        }
    };
    // A sum seldom needs all that its cells have lost. Drop what it can do without, latest first.
    let mut losses = lost_among(&mut open(position, equation.cells(), DigitSet::ALL));
    let mut causes: Vec<usize> = losses.iter().map(|loss| loss.0).collect();
    causes.dedup();
    for &cause in causes.iter().rev() {
        let fewer: Losses = losses.iter().copied().filter(|loss| loss.0 != cause).collect();
        let options = |cell| {
            let lost = fewer.iter().filter(|loss| loss.1.cell == cell).map(|loss| loss.1.digit);
            position.candidates(cell) - lost.collect()
        };
        let mut suffices = true;
        equation.narrow(options, |cell, kept| {
            suffices &= !goal.iter().any(|gone| gone.cell == cell && kept.contains(gone.digit));
        });
        if suffices {
            losses = fewer;
        }
    }
    losses
}
