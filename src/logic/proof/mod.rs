//! The one language in which every step is proved.

pub(super) mod checker;
pub(super) mod unit;

use serde::Serialize;

use self::unit::Unit;
use crate::board::{Candidate, Cell, CellSet, DigitSet, House};

/// A graph of inferences, each of which rests on the position and on earlier ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Proof(pub(super) Vec<Inference>);

/// A claim, and why it holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Inference {
    /// What is claimed.
    #[serde(flatten)]
    pub claim: Claim,
    /// The kind of reason.
    #[serde(flatten)]
    pub rule: Rule,
    /// The earlier inferences that it rests on, counted from 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub from: Vec<usize>,
}

/// A statement about the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Claim {
    /// At least one of these is true. With an empty list, it is a contradiction.
    OneOf(Vec<Candidate>),
    /// All of these are false.
    NoneOf(Vec<Candidate>),
}

/// The reasons that a proof may give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// A supposition. What rests on it counts only once `Discharge` or `Cases` has closed it.
    Suppose,
    /// Each false candidate clashes with every candidate of one of the premises.
    Clash,
    /// The pigeonhole principle. Premises rule candidates out, or are further needs.
    #[non_exhaustive]
    Count {
        /// Each of these has at least one true candidate.
        needs: Vec<Unit>,
        /// Each of these has at most one.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        limits: Vec<Unit>,
    },
    /// The cells cannot all take a digit of their pair, for they could then all swap to the
    /// other and give a second solution. Premises rule candidates out.
    #[non_exhaustive]
    Unique {
        /// The cells, each with its two digits.
        pairs: Vec<(Cell, DigitSet)>,
    },
    /// From a supposition and what followed: it is false, or what followed is true.
    Discharge,
    /// From a list of cases, and each one's supposition and outcome: what all of them share.
    Cases,
    /// Every way to fill the cells of some sums, with no clash, bears the claim out. Premises
    /// rule candidates out, or list some of which a filling must use one.
    #[non_exhaustive]
    Sum {
        /// The sums that a filling must meet.
        sums: Vec<Sum>,
        /// Further cells to fill, which are in none of the sums.
        #[serde(skip_serializing_if = "is_empty")]
        with: CellSet,
    },
}

fn is_empty(cells: &CellSet) -> bool {
    cells.is_empty()
}

/// Houses and cages added up, less others. Each has a known total, so the cells that do not
/// cancel out have one too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sum {
    /// What is added.
    pub plus: Vec<House>,
    /// What is taken away.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub minus: Vec<House>,
}

impl Sum {
    /// The cells that are left added, and those left taken away. The houses of one side do not
    /// overlap in any sum that a finder makes.
    pub(super) fn cells(&self) -> [CellSet; 2] {
        let area = |houses: &[House]| houses.iter().fold(CellSet::EMPTY, |all, h| all | h.cells());
        let (plus, minus) = (area(&self.plus), area(&self.minus));
        [plus - minus, minus - plus]
    }

    /// The totals of the two sides.
    pub(super) fn totals(&self) -> [i32; 2] {
        [&self.plus, &self.minus].map(|side| side.iter().map(|h| i32::from(h.total())).sum())
    }

    /// The cage, if the sum is just one.
    pub(super) fn cage(&self) -> Option<House> {
        self.plus.first().copied().filter(|house| house.is_cage())
    }
}

impl Claim {
    /// The candidates that it speaks of.
    pub fn candidates(&self) -> &[Candidate] {
        match self {
            Self::OneOf(candidates) | Self::NoneOf(candidates) => candidates,
        }
    }
}

impl Proof {
    /// The inferences, each after those that it rests on.
    pub fn inferences(&self) -> &[Inference] {
        &self.0
    }

    /// The size of the proof: how many links there are in its graph. A premise is one link,
    /// and so is each unit that a count needs.
    pub fn links(&self) -> usize {
        let links = |inference: &Inference| match &inference.rule {
            Rule::Count { needs, .. } => needs.len().max(inference.from.len()),
            Rule::Sum { sums, .. } => sums.len().max(inference.from.len()),
            Rule::Clash | Rule::Unique { .. } => inference.from.len().max(1),
            Rule::Suppose | Rule::Discharge | Rule::Cases => 0,
        };
        self.0.iter().map(links).sum()
    }

    /// Adds an inference, and returns its number.
    pub(super) fn infer(&mut self, claim: Claim, rule: Rule, from: Vec<usize>) -> usize {
        self.0.push(Inference { claim, rule, from });
        self.0.len() - 1
    }

    pub(super) fn suppose(&mut self, claim: Claim) -> usize {
        self.infer(claim, Rule::Suppose, Vec::new())
    }

    pub(super) fn clash(&mut self, targets: Vec<Candidate>, from: Vec<usize>) -> usize {
        self.infer(Claim::NoneOf(targets), Rule::Clash, from)
    }

    /// Infers that one of `left` is true, since the premises rule out the rest of `unit`.
    pub(super) fn rest_of(&mut self, unit: Unit, left: Vec<Candidate>, from: Vec<usize>) -> usize {
        self.infer(Claim::OneOf(left), Rule::Count { needs: vec![unit], limits: Vec::new() }, from)
    }

    /// A proof by counting alone.
    pub(super) fn counting(claim: Claim, needs: Vec<Unit>, limits: Vec<Unit>) -> Self {
        Self(vec![Inference { claim, rule: Rule::Count { needs, limits }, from: Vec::new() }])
    }

    /// The claims that nothing else rests on.
    pub(super) fn conclusions(&self) -> impl Iterator<Item = &Claim> {
        let is_used =
            |index: usize| self.0[index..].iter().any(|later| later.from.contains(&index));
        (0..self.0.len()).filter(move |&index| !is_used(index)).map(|index| &self.0[index].claim)
    }
}
