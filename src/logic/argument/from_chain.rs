//! The arguments that a chain makes: about its two ends, or about every joint of a loop.

use super::chain::{Chain, Strong, affirmed};
use super::marks::{Link, MarkedSet};
use super::phrase::{about, the};
use super::{Argument, Details, sight};
use crate::board::{Candidate, HouseKind, Position};
use crate::logic::proof::unit::Unit;
use crate::logic::proof::{Claim, Proof, Rule};
use crate::wording::{Arg, Message};

impl Chain {
    /// The chain as an argument about its two ends, if that has any effect.
    pub fn argument(&self, position: &Position, reason: Message) -> Option<Argument> {
        let targets: Vec<Candidate> = self.targets(position).collect();
        if targets.is_empty() {
            return None;
        }
        let [start, end] = self.ends();
        let mut proof = Proof::default();
        let supposition = proof.suppose(Claim::NoneOf(start.candidates().collect()));
        let first = self.0[0].cross(&mut proof, supposition);
        let last = self.0[1..].iter().fold(first, |cause, link| link.follow(&mut proof, cause));
        let mut either: Vec<Candidate> = start.candidates().chain(end.candidates()).collect();
        either.sort_unstable();
        either.dedup();
        let is_placement = either.len() == 1;
        let either = proof.infer(Claim::OneOf(either), Rule::Discharge, vec![supposition, last]);
        if !is_placement {
            proof.clash(targets, vec![either]);
        }
        Some(Argument {
            ends: Some([start, end]),
            ..Argument::new(proof, self.marks(position), reason)
        })
    }

    /// The argument in general words, with the links told after them.
    pub fn general_argument(&self, position: &Position) -> Option<Argument> {
        let [start, end] = self.ends();
        let reason = match start.candidates().next().filter(|_| start.cells.len() == 1) {
            Some(only) if start == end => about("step-chain-to-itself", only),
            _ if start.digit == end.digit => Message::new("step-chain-digit")
                .with("digit", the(start.digit))
                .with("cells", Arg::any(start.cells | end.cells)),
            _ => {
                Message::new("step-chain").with("start", affirmed(start)).with("end", affirmed(end))
            }
        };
        let argument = self.argument(position, reason.with("count", self.0.len()))?;
        Some(argument.with_details(Details::Chain(self.clone())))
    }

    /// A loop has as many strong links as weak ones. Each strong link needs a true end, and each
    /// weak link allows at most one, so every weak link has exactly one: whatever clashes with
    /// both its ends is false. Likewise each set must hold the digits that do not link it.
    pub fn loop_argument(&self, position: &Position, reason: Message) -> Option<Argument> {
        let mut proof = Proof::default();
        let mut gone = Vec::new();
        // The places of a digit may lie in several houses at once, and clear them all.
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Block] {
            let (needs, limits) = self.loop_units(position, kind)?;
            let among = |units: &[Unit], c| units.iter().filter(|unit| unit.contains(c)).count();
            let known = gone.len();
            for candidate in limits.iter().flat_map(|limit| limit.open(position)) {
                if among(&limits, candidate) > among(&needs, candidate)
                    && !gone.contains(&candidate)
                {
                    gone.push(candidate);
                }
            }
            if gone.len() > known {
                let claim = Claim::NoneOf(gone[known..].to_vec());
                proof.infer(claim, Rule::Count { needs, limits }, Vec::new());
            }
        }
        let [start, end] = self.ends();
        let mut marks = self.marks(position);
        marks.links.push(Link { from: end, to: start, strong: false });
        (!gone.is_empty()).then(|| Argument::new(proof, marks, reason))
    }

    /// The argument of a loop in general words, with the links told after them.
    pub fn general_loop_argument(&self, position: &Position) -> Option<Argument> {
        let reason = if self.0.iter().any(|link| link.marked_set().is_some()) {
            Message::new("step-loop-with-sets").with("cells", self.ends()[0].cells)
        } else {
            let joints = self.joints().map(|(link, next)| [link.to, next.from]);
            let effects =
                sight::sentences(joints.filter_map(|ends| sight::of_joint(position, ends)));
            Message::new("step-loop").with("effects", effects?)
        };
        let argument = self.loop_argument(position, reason.with("count", self.0.len()))?;
        Some(argument.with_details(Details::Chain(self.clone())))
    }

    /// Each link of a loop, with the next.
    fn joints(&self) -> impl Iterator<Item = (&Strong, &Strong)> {
        self.0.iter().zip(self.0.iter().cycle().skip(1))
    }

    /// The needs and limits of a loop, with houses of `kind` wherever there is a choice.
    fn loop_units(&self, position: &Position, kind: HouseKind) -> Option<(Vec<Unit>, Vec<Unit>)> {
        let limit = |cells, digit| {
            let house = position.common_houses(cells).max_by_key(|house| house.kind() == kind)?;
            Some(Unit::Digit(house, digit))
        };
        let (mut needs, mut limits) = (Vec::new(), Vec::new());
        for (link, next) in self.joints() {
            needs.extend(link.units().0);
            if let Some(MarkedSet { cells, digits }) = link.marked_set() {
                for digit in digits.without(link.from.digit).without(link.to.digit) {
                    limits.push(limit(cells & position.places(digit), digit)?);
                }
            }
            limits.push(if link.to.digit == next.from.digit {
                limit(link.to.cells | next.from.cells, link.to.digit)?
            } else {
                Unit::Cell(link.to.cells.single()?)
            });
        }
        Some((needs, limits))
    }
}
