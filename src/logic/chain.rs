//! Alternating chains: strong links, each joined to the next by a weak one.
//!
//! If the first node is false the last is true, so whatever clashes with both is false. Many
//! named patterns are short chains, and get their proof and marks here.

use super::argument::{Argument, Telling};
use super::phrase::{about, the, within};
use super::step::Line;
use super::unit::{common_houses, common_peers, open, spread};
use super::{Claim, Link, MarkedSet, Marks, Node, Proof, Rule, Unit};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};
use crate::wording::{Arg, Message};

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Strong {
    pub from: Node,
    pub to: Node,
    pub via: Via,
}

/// Why a link is strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Via {
    /// Its two nodes are all that is left of a unit.
    Unit(Unit),
    /// Cells of a house have one digit more than their number, so they cannot lose two.
    Set { house: House, cells: CellSet, digits: DigitSet },
}

impl Strong {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    pub fn is_grouped(&self) -> bool {
        self.from.cells.single().is_none() || self.to.cells.single().is_none()
    }

    /// The link between the two candidates of `cell`, from `digit` to the other.
    pub fn in_cell(position: &Position, cell: Cell, digit: Digit) -> Option<Self> {
        let other = position.candidates(cell).without(digit).single()?;
        let [from, to] = [digit, other].map(|digit| Node { cells: cell.into(), digit });
        Some(Self { from, to, via: Via::Unit(Unit::Cell(cell)) })
    }

    pub fn house(&self) -> Option<House> {
        match self.via {
            Via::Unit(unit) => unit.house(),
            Via::Set { .. } => None,
        }
    }

    /// The needs and limits that leave one of the two nodes to be true.
    fn units(&self) -> (Vec<Unit>, Vec<Unit>) {
        match self.via {
            Via::Unit(unit) => (vec![unit], Vec::new()),
            Via::Set { house, cells, digits } => {
                let others = digits.without(self.from.digit).without(self.to.digit);
                let limits = others.iter().map(|digit| Unit::Digit(house, digit));
                (cells.iter().map(Unit::Cell).collect(), limits.collect())
            }
        }
    }

    /// Infers `to` from a claim that clashes with `from`.
    pub fn follow(&self, proof: &mut Proof, cause: usize) -> usize {
        let denial = proof.clash(self.from.candidates().collect(), vec![cause]);
        self.cross(proof, denial)
    }

    /// Infers `to` from the claim that `from` is false.
    fn cross(&self, proof: &mut Proof, denial: usize) -> usize {
        let (needs, limits) = self.units();
        let claim = Claim::OneOf(self.to.candidates().collect());
        proof.infer(claim, Rule::Count { needs, limits }, vec![denial])
    }

    /// What happens once `from` is false.
    fn outcome(&self) -> Message {
        let Node { cells: places, digit } = self.to;
        match self.via {
            Via::Unit(Unit::Cell(_)) => Message::new("step-link-cell").with("digit", digit),
            Via::Unit(Unit::Digit(house, _)) => Message::new("step-link-house")
                .with("digit", the(digit))
                .with("house", within(house))
                .with("cells", Arg::any(places)),
            Via::Set { cells, digits, .. } => Message::new("step-link-set")
                .with("set", cells)
                .with("digits", digits.without(self.from.digit))
                .with("digit", the(digit))
                .with("cells", Arg::any(places)),
        }
    }

    /// The link as what follows if the stem of a death blossom takes the digit of `from`.
    pub fn as_petal(&self) -> Line {
        let message = Message::new("step-link-petal")
            .with("digit", self.from.digit)
            .with("denied", denied(self.from))
            .with("outcome", self.outcome());
        Line { depth: 0, message }
    }

    pub fn marked_set(&self) -> Option<MarkedSet> {
        match self.via {
            Via::Set { cells, digits, .. } => Some(MarkedSet { cells, digits }),
            Via::Unit(_) => None,
        }
    }
}

/// One or more strong links; the end of each clashes with the start of the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chain(pub Vec<Strong>);

impl Chain {
    pub fn ends(&self) -> [Node; 2] {
        [self.0[0].from, self.0[self.0.len() - 1].to]
    }

    /// Whether the end clashes with the start.
    pub fn is_loop(&self) -> bool {
        let [start, end] = self.ends();
        end.clashes_with(start)
    }

    /// The candidates that clash with both ends.
    pub fn targets(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        let [start, end] = self.ends();
        let in_cell =
            start.cells.single().map_or(DigitSet::EMPTY, |cell| position.candidates(cell));
        let peers = spread(position.places(start.digit) & common_peers(start.cells), start.digit);
        let clashing = peers.chain(open(position, start.cells, in_cell.without(start.digit)));
        clashing.filter(move |&target| end.clashes_with(target.into()))
    }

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
        Some(Argument::new(proof, self.marks(position), reason))
    }

    /// The argument in general words, with the links told after them.
    pub fn told(&self, position: &Position) -> Option<Argument> {
        let [start, end] = self.ends();
        let reason = match start.candidates().next().filter(|_| start.cells.len() == 1) {
            Some(only) if start == end => about("step-chain-to-itself", only),
            _ => Message::new("step-chain")
                .with("denied", denied(start))
                .with("start", affirmed(start))
                .with("end", affirmed(end)),
        };
        let argument = self.argument(position, reason.with("count", self.0.len()))?;
        Some(argument.told(Telling::Chain(self.clone())))
    }

    /// In a loop the needs use up the limits: each weak link has a true end, and each set
    /// holds the digits that it is not linked by.
    pub fn told_as_loop(&self, position: &Position) -> Option<Argument> {
        let mut proof = Proof::default();
        let mut gone = Vec::new();
        // A weak link may lie in a box and a line at once, and clears both.
        for prefer_lines in [true, false] {
            let (needs, limits) = self.loop_units(prefer_lines)?;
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
        let key = if marks.sets.is_empty() { "step-loop" } else { "step-loop-with-sets" };
        let reason = Message::new(key).with("count", self.0.len()).with("cells", start.cells);
        let argument = Argument::new(proof, marks, reason).told(Telling::Chain(self.clone()));
        (!gone.is_empty()).then_some(argument)
    }

    fn loop_units(&self, prefer_lines: bool) -> Option<(Vec<Unit>, Vec<Unit>)> {
        let (mut needs, mut limits) = (Vec::new(), Vec::new());
        for (link, next) in self.0.iter().zip(self.0.iter().cycle().skip(1)) {
            let (more_needs, more_limits) = link.units();
            needs.extend(more_needs);
            limits.extend(more_limits);
            let mut houses = common_houses(link.to.cells | next.from.cells);
            let house = if prefer_lines { houses.next_back() } else { houses.next() };
            limits.push(if link.to.digit == next.from.digit {
                Unit::Digit(house?, link.to.digit)
            } else {
                Unit::Cell(link.to.cells.single()?)
            });
        }
        Some((needs, limits))
    }

    fn marks(&self, position: &Position) -> Marks {
        let sets: Vec<MarkedSet> = self.0.iter().filter_map(Strong::marked_set).collect();
        let nodes =
            self.0.iter().flat_map(|link| link.from.candidates().chain(link.to.candidates()));
        let in_sets = sets.iter().flat_map(|set| open(position, set.cells, set.digits));
        let mut marks = Marks::of(nodes.chain(in_sets));
        let mut previous = None;
        for &Strong { from, to, .. } in &self.0 {
            marks.links.extend(previous.map(|cause| Link { from: cause, to: from, strong: false }));
            marks.links.push(Link { from, to, strong: true });
            previous = Some(to);
        }
        // More houses than these would shade most of the grid.
        if self.0.len() <= 3 {
            marks.houses = self.0.iter().filter_map(Strong::house).collect();
        }
        Marks { sets, ..marks }
    }

    pub fn lines(&self) -> Vec<Line> {
        let line = |(index, link): (usize, &Strong)| {
            let key = if index == 0 { "step-link-first" } else { "step-link-next" };
            Message::new(key).with("denied", denied(link.from)).with("outcome", link.outcome())
        };
        let closing = Message::new("step-link-closing").with("denied", denied(self.ends()[0]));
        let messages = self.0.iter().enumerate().map(line).chain(self.is_loop().then_some(closing));
        messages.map(|message| Line { depth: 0, message }).collect()
    }
}

/// "r1c2 or r1c3 is 5"
fn affirmed(node: Node) -> Message {
    Message::new("step-is").with("cells", Arg::any(node.cells)).with("digit", node.digit)
}

/// "r1c2 and r1c3 are not 5"
fn denied(node: Node) -> Message {
    Message::new("step-is-not")
        .with("cells", node.cells)
        .with("count", node.cells.len())
        .with("digit", node.digit)
}
