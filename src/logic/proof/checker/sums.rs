//! The checker's `sum` rule, which tries every way to fill some cells.

use std::collections::HashSet;

use super::{Checker, is_set_aside, one_of};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Rules};
use crate::logic::proof::{Claim, Sum};

impl Checker<'_> {
    /// The digits of a house or a cage add up to its total. Add some of those equations and
    /// take others away, and most cells cancel. The solution fills the rest with digits that
    /// are possible, do not clash, and make the equation true. So whatever holds of every such
    /// filling holds of the solution.
    pub(super) fn sum(
        &self,
        claim: &Claim,
        premises: &[&Claim],
        sums: &[Sum],
        with: CellSet,
    ) -> bool {
        let rules = self.position.rules();
        let Some(equations) =
            sums.iter().map(|sum| equation(rules, sum)).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        let is_counted =
            |&cell: &Cell| with.contains(cell) || equations.iter().any(|e| e.weights[cell] != 0);
        let options_of = |cell: Cell| {
            let is_left = |&digit: &_| {
                let candidate = Candidate { cell, digit };
                self.is_possible(candidate) && !is_set_aside(candidate, claim, premises)
            };
            (cell, DigitSet::ALL.iter().filter(is_left).collect())
        };
        let options: Vec<(Cell, DigitSet)> =
            rules.cells().iter().filter(is_counted).map(options_of).collect();
        let lists: Vec<&[Candidate]> =
            premises.iter().filter_map(|premise| one_of(premise)).collect();
        // A list that reaches beyond these cells could be met elsewhere.
        let is_filled =
            |candidate: &Candidate| options.iter().any(|option| option.0 == candidate.cell);
        if !lists.iter().all(|list| list.iter().all(is_filled)) {
            return false;
        }
        let mut search =
            Search { rules, equations: &equations, lists: &lists, failed: HashSet::new() };
        let mut can_fill = |options| {
            let owed = equations.iter().map(|equation| equation.total).collect();
            search.can_fill(Partial { options, owed, unmet: (0..lists.len()).collect() })
        };
        match claim {
            Claim::OneOf(_) => !can_fill(options),
            Claim::NoneOf(targets) => targets.iter().all(|target| {
                let narrowed = options.iter().map(|&(cell, digits)| {
                    (cell, if cell == target.cell { digits & target.digit.into() } else { digits })
                });
                is_filled(target) && !can_fill(narrowed.collect())
            }),
        }
    }
}

/// The cells' digits, each times its weight, add up to the total.
struct Equation {
    weights: [i32; 81],
    total: i32,
}

/// `None` if the sum names a house or a cage that the rules do not have.
fn equation(rules: &Rules, sum: &Sum) -> Option<Equation> {
    let mut equation = Equation { weights: [0; 81], total: 0 };
    for (sign, houses) in [(1, &sum.plus), (-1, &sum.minus)] {
        for house in houses {
            if !rules.houses().contains(house) && !rules.cages().contains(house) {
                return None;
            }
            house.cells().iter().for_each(|cell| equation.weights[cell] += sign);
            equation.total += sign * i32::from(house.total());
        }
    }
    Some(equation)
}

/// What is left to do, part of the way through a filling.
#[derive(PartialEq, Eq, Hash)]
struct Partial {
    /// The cells still to fill, with the digits that clash with nothing so far.
    options: Vec<(Cell, DigitSet)>,
    /// What those cells still owe to each equation.
    owed: Vec<i32>,
    /// The lists of which no candidate has been used yet.
    unmet: Vec<usize>,
}

struct Search<'a> {
    rules: &'a Rules,
    equations: &'a [Equation],
    lists: &'a [&'a [Candidate]],
    /// The same digits in another order leave the same task, which need not be tried again.
    failed: HashSet<Partial>,
}

impl Search<'_> {
    fn can_fill(&mut self, partial: Partial) -> bool {
        if !self.is_within_reach(&partial) || self.failed.contains(&partial) {
            return false;
        }
        let Some(&(cell, digits)) = partial.options.iter().min_by_key(|option| option.1.len())
        else {
            return partial.unmet.is_empty();
        };
        let works = digits
            .iter()
            .any(|digit| self.can_fill(self.after(&partial, Candidate { cell, digit })));
        if !works && digits.len() > 1 {
            self.failed.insert(partial);
        }
        works
    }

    /// Whether what is owed lies between the least and the most that the cells could give.
    fn is_within_reach(&self, partial: &Partial) -> bool {
        self.equations.iter().zip(&partial.owed).all(|(equation, owed)| {
            let (mut least, mut most) = (0, 0);
            for &(cell, digits) in &partial.options {
                let (Some(low), Some(high)) = (digits.first(), digits.iter().last()) else {
                    return false;
                };
                let [a, b] =
                    [low, high].map(|digit| equation.weights[cell] * i32::from(digit.get()));
                (least, most) = (least + a.min(b), most + a.max(b));
            }
            (least..=most).contains(owed)
        })
    }

    fn after(&self, partial: &Partial, written: Candidate) -> Partial {
        let Candidate { cell, digit } = written;
        let peers = self.rules.peers(cell);
        let others = partial.options.iter().filter(|option| option.0 != cell);
        let options = others.map(|&(other, digits)| {
            (other, if peers.contains(other) { digits.without(digit) } else { digits })
        });
        let owed = self.equations.iter().zip(&partial.owed);
        Partial {
            options: options.collect(),
            owed: owed.map(|(e, owed)| owed - e.weights[cell] * i32::from(digit.get())).collect(),
            unmet: partial
                .unmet
                .iter()
                .copied()
                .filter(|&n| !self.lists[n].contains(&written))
                .collect(),
        }
    }
}
