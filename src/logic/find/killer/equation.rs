//! What some empty cells add up to, and which of their candidates can make that.

use std::cell::OnceCell;

use super::sets::{Sets, narrow};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Position};
use crate::logic::argument::sums::{amount, totals};
use crate::logic::proof::unit::open;
use crate::logic::{Claim, MarkedSet, Marks, Proof, Rule, Sum};
use crate::wording::{Arg, Message, naming};

/// A [`Sum`], with the digits on the page taken into account.
pub struct Equation {
    pub sum: Sum,
    /// The empty cells that are added, and those that are taken away.
    pub sides: [CellSet; 2],
    /// What those come to.
    pub total: i32,
    /// The empty cells, in groups within which all see each other, each with its sign.
    groups: Vec<(CellSet, i32)>,
    fit: OnceCell<Fit>,
}

/// How the candidates of a position can meet an equation.
pub struct Fit {
    /// The candidates that are in no way of meeting it.
    pub unused: Vec<Candidate>,
    /// If the equation is like a cage, the sets of digits that its cells can hold.
    pub sets: Sets,
}

/// The equation of each cage that has an empty cell.
pub fn cage_sums(position: &Position) -> Vec<Equation> {
    let cages =
        position.rules().cages().iter().filter(|c| c.cells().intersects(position.empty_cells()));
    cages
        .map(|&cage| Equation::new(position, Sum { plus: vec![cage], minus: Vec::new() }))
        .collect()
}

impl Equation {
    pub fn new(position: &Position, sum: Sum) -> Self {
        let ([plus, minus], [added, taken]) = (sum.cells(), sum.totals());
        let written = |cells: CellSet| -> i32 {
            cells.iter().filter_map(|c| position.grid().get(c)).map(|d| i32::from(d.get())).sum()
        };
        let total = added - taken - written(plus) + written(minus);
        let sides = [plus, minus].map(|side| side & position.empty_cells());
        let mut groups = Vec::new();
        for (mut left, sign) in sides.into_iter().zip([1, -1]) {
            while let Some(group) = largest_group(position, left) {
                groups.push((group, sign));
                left -= group;
            }
        }
        Self { sum, sides, total, groups, fit: OnceCell::new() }
    }

    /// Its empty cells.
    pub fn cells(&self) -> CellSet {
        self.sides[0] | self.sides[1]
    }

    /// Whether its cells all see each other, and are all on one side.
    pub fn is_cage_like(&self) -> bool {
        self.groups.len() == 1
    }

    /// The sets of digits that add up as the cells must, if it is like a cage.
    pub fn sets_by_total(&self) -> Sets {
        Sets::adding_up_to(self.total * self.groups[0].1)
    }

    pub fn fit(&self, position: &Position) -> &Fit {
        self.fit.get_or_init(|| {
            let mut unused = Vec::new();
            let sets = self.narrow(
                |cell| position.candidates(cell),
                |cell, kept| {
                    unused.extend(open(position, cell.into(), position.candidates(cell) - kept));
                },
            );
            Fit { unused, sets }
        })
    }

    /// Tells `keep` which of each cell's `options` have a part in meeting the equation. Returns
    /// the sets that the last group can hold. Clashes between groups are not looked for.
    pub fn narrow(
        &self,
        options: impl Fn(Cell) -> DigitSet,
        mut keep: impl FnMut(Cell, DigitSet),
    ) -> Sets {
        let reach = |&(cells, sign): &(CellSet, i32)| {
            let (digits, count) = gather(cells, &options);
            Totals::of(&digits[..count], sign)
        };
        let reaches: Vec<Totals> =
            if self.is_cage_like() { Vec::new() } else { self.groups.iter().map(reach).collect() };
        let mut last = Sets::NONE;
        for (index, &(cells, sign)) in self.groups.iter().enumerate() {
            let others = reaches.iter().enumerate().filter(|&(other, _)| other != index);
            let others = others.fold(Totals::ZERO, |all, (_, &more)| all.plus(more));
            let own = others.iter().map(|theirs| Sets::adding_up_to((self.total - theirs) * sign));
            let allowed = own.fold(Sets::NONE, |all, sets| all | sets);
            let (mut digits, count) = gather(cells, &options);
            last = narrow(&mut digits[..count], |n| if n == count { allowed } else { Sets::ALL })
                [count];
            cells.iter().zip(digits).for_each(|(cell, kept)| keep(cell, kept));
        }
        last
    }

    /// Infers `claim` from this sum and the premises.
    pub fn infer(&self, proof: &mut Proof, claim: Claim, from: Vec<usize>) -> usize {
        proof.infer(claim, Rule::Sum { sums: vec![self.sum.clone()], with: CellSet::EMPTY }, from)
    }

    /// One or two sentences that say what the empty cells come to, and why.
    pub fn statement(&self) -> Message {
        let ([added, taken], all) = (self.sum.totals(), self.sum.cells());
        let message = match (self.sum.cage(), all == self.sides) {
            (Some(cage), true) => naming("step-cage-whole", cage),
            (Some(cage), false) => naming("step-cage-rest", cage),
            (None, is_whole) => {
                Message::new(if is_whole { "step-area-whole" } else { "step-area-rest" })
                    .with("totals", totals(&self.sum))
                    .with("amount", amount(all, added - taken))
            }
        };
        let message =
            message.with("cells", self.cells()).with("total", Arg::Number(self.total.into()));
        message.with("rest", amount(self.sides, self.total))
    }

    /// Its houses or its cage, and its cells, with a colour for each side of a derived sum.
    pub fn marks(&self, position: &Position) -> Marks {
        let sides = self.sum.cells().into_iter().filter(|side| !side.is_empty());
        let sides = sides.filter(|_| self.sum.cage().is_none());
        Marks {
            houses: self.sum.plus.clone(),
            sets: sides
                .map(|cells| MarkedSet { cells, digits: position.rules().digits() })
                .collect(),
            ..Marks::of(open(position, self.cells(), DigitSet::ALL))
        }
    }
}

/// As many of `cells` as share a house or a cage, and any others that see all of those.
fn largest_group(position: &Position, cells: CellSet) -> Option<CellSet> {
    let houses = position.common_houses(cells.first()?.into());
    let mut group = houses.map(|house| house.cells() & cells).max_by_key(|group| group.len())?;
    for cell in cells - group {
        if group.is_subset(position.peers(cell)) && group.len() < 9 {
            group.insert(cell);
        }
    }
    Some(group)
}

/// The options of up to nine cells, and how many cells there are.
pub fn gather(
    cells: impl IntoIterator<Item = Cell>,
    options: impl Fn(Cell) -> DigitSet,
) -> ([DigitSet; 9], usize) {
    let (mut digits, mut count) = ([DigitSet::EMPTY; 9], 0);
    for cell in cells {
        digits[count] = options(cell);
        count += 1;
    }
    (digits, count)
}

/// The totals that some cells can come to, from -64 to 63. A derived sum has too few empty
/// cells to pass those bounds.
#[derive(Clone, Copy)]
struct Totals(u128);

impl Totals {
    const ZERO: Self = Self(1 << 64);

    /// Of cells that all differ, each with one of its `options`, added with `sign`.
    fn of(options: &[DigitSet], sign: i32) -> Self {
        let bit = |total: usize| 1 << (64 + sign * total as i32);
        Self(match options {
            [digits] => digits.iter().fold(0, |all, digit| all | bit(digit.get().into())),
            _ => Sets::from_cells(options).iter().fold(0, |all, set| all | bit(set.total())),
        })
    }

    fn iter(self) -> impl Iterator<Item = i32> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as i32 - 64)
    }

    fn plus(self, other: Self) -> Self {
        let shifted = |by: i32| if by < 0 { other.0 >> -by } else { other.0 << by };
        Self(self.iter().fold(0, |all, total| all | shifted(total)))
    }
}
