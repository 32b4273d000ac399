//! Alternating chains: strong links, each joined to the next by a weak one.
//!
//! If the first node is false the last is true, so whatever clashes with both is false. Many
//! named patterns are short chains, and get their words and marks here.

use super::marks::{Link, MarkedSet, Marks, Node};
use super::phrase::{Line, the, within};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::proof::unit::{Unit, open, spread};
use crate::logic::proof::{Claim, Proof, Rule};
use crate::wording::{Arg, Message};

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Strong {
    pub from: Node,
    pub to: Node,
    pub via: Via,
}

/// Why a link is strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Via {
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
    pub(super) fn units(&self) -> (Vec<Unit>, Vec<Unit>) {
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
    pub(super) fn cross(&self, proof: &mut Proof, denial: usize) -> usize {
        let (needs, limits) = self.units();
        let claim = Claim::OneOf(self.to.candidates().collect());
        proof.infer(claim, Rule::Count { needs, limits }, vec![denial])
    }

    /// What happens once `from` is false. If it is a set, it goes by `number`, as in the picture.
    fn outcome(&self, number: usize) -> Message {
        let Node { cells: places, digit } = self.to;
        match self.via {
            Via::Unit(Unit::Cell(_) | Unit::Cage(_)) => {
                Message::new("step-link-cell").with("digit", digit)
            }
            Via::Unit(Unit::Digit(house, _)) => Message::new("step-link-house")
                .with("digit", the(digit))
                .with("house", within(house))
                .with("cells", Arg::any(places)),
            Via::Set { cells, digits, .. } => Message::new("step-link-set")
                .with("number", number)
                .with("set", cells)
                .with("count", cells.len())
                .with("digits", digits.without(self.from.digit))
                .with("digit", the(digit))
                .with("cells", Arg::any(places)),
        }
    }

    /// The link as what follows if the stem of a death blossom takes the digit of `from`.
    pub fn as_petal(&self, number: usize) -> Line {
        let message = Message::new("step-link-petal")
            .with("digit", self.from.digit)
            .with("denied", denied(self.from))
            .with("outcome", self.outcome(number));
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
pub(in crate::logic) struct Chain(pub Vec<Strong>);

impl Chain {
    pub fn ends(&self) -> [Node; 2] {
        [self.0[0].from, self.0[self.0.len() - 1].to]
    }

    /// Whether the end clashes with the start.
    pub fn is_loop(&self, position: &Position) -> bool {
        let [start, end] = self.ends();
        end.clashes_with(position, start)
    }

    /// The candidates that clash with both ends.
    pub fn targets(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        clashing_with(position, self.ends())
    }

    pub(super) fn marks(&self, position: &Position) -> Marks {
        let mut sets: Vec<MarkedSet> = self.0.iter().filter_map(Strong::marked_set).collect();
        // Of two sets, one may be a single cell, which the sentence calls a set too.
        if let (&[first, second], [_]) = (&self.0[..], &sets[..])
            && (first.to.digit, first.from.digit) == (second.from.digit, second.to.digit)
        {
            for (index, link) in [first, second].into_iter().enumerate() {
                if let Via::Unit(Unit::Cell(cell)) = link.via {
                    sets.insert(
                        index,
                        MarkedSet { cells: cell.into(), digits: position.candidates(cell) },
                    );
                }
            }
        }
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

    pub fn lines(&self, position: &Position) -> Vec<Line> {
        let line = |(index, link): (usize, &Strong)| {
            let key = if index == 0 { "step-link-first" } else { "step-link-next" };
            let (from, number) = (link.from, sets_among(&self.0[..=index]));
            let cause = self.0[..index].last().map(|previous| previous.to);
            let denied = match cause.filter(|cause| cause.digit == from.digit) {
                Some(seen) => stated("step-is-not-seen", from).with("seen", seen.cells),
                None => denied(from),
            };
            Message::new(key).with("denied", denied).with("outcome", link.outcome(number))
        };
        let closing = Message::new("step-link-closing").with("denied", denied(self.ends()[0]));
        let messages =
            self.0.iter().enumerate().map(line).chain(self.is_loop(position).then_some(closing));
        messages.map(|message| Line { depth: 0, message }).collect()
    }
}

pub(super) fn sets_among(links: &[Strong]) -> usize {
    links.iter().filter_map(Strong::marked_set).count()
}

/// The open candidates that clash with both nodes.
pub(in crate::logic) fn clashing_with(
    position: &Position,
    [one, other]: [Node; 2],
) -> impl Iterator<Item = Candidate> {
    let in_cell = one.cells.single().map_or(DigitSet::EMPTY, |cell| position.candidates(cell));
    let peers = spread(position.places(one.digit) & position.common_peers(one.cells), one.digit);
    let clashing = peers.chain(open(position, one.cells, in_cell.without(one.digit)));
    clashing.filter(move |&target| other.clashes_with(position, target.into()))
}

/// "one of r1c2 and r1c3 is 5"
pub(super) fn affirmed(node: Node) -> Message {
    stated("step-is", node)
}

/// "r1c2 and r1c3 are not 5"
fn denied(node: Node) -> Message {
    stated("step-is-not", node)
}

fn stated(key: &'static str, Node { cells, digit }: Node) -> Message {
    Message::new(key).with("cells", cells).with("count", cells.len()).with("digit", digit)
}
