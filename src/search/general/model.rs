//! Rules as constraints, with the tables that make them quick to apply.

use std::sync::LazyLock;

use super::sums::{self, Equation};
use crate::board::{Cell, CellSet, DigitSet, Rules};

/// What a search needs to know of the rules.
#[derive(Clone, Debug)]
pub(in crate::search) struct Model {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    pub(super) peers: [CellSet; 81],
    pub(super) houses: Vec<Group>,
    /// The printed cages, and then those that they imply.
    pub(super) cages: Vec<Cage>,
    pub(super) balances: Vec<Balance>,
    /// For each cell, the constraints that it is in.
    pub(super) watchers: [Constraints; 81],
}

/// Cells that all hold different digits. The list is quicker to go through than the set.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub set: CellSet,
    pub list: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub(super) struct Cage {
    pub cells: Group,
    /// The sets of digits that add up to its sum. There are at most twelve.
    pub sets: &'static [DigitSet],
}

/// A sum over cells that do not all see each other.
///
/// To subtract a digit is to add ten less the digit, and take ten off. So the digits of a
/// subtracted term are mirrored, the tens are in the total, and all that is left is addition.
#[derive(Clone, Debug)]
pub(super) struct Balance {
    pub cells: CellSet,
    pub terms: Vec<Term>,
    pub total: i32,
}

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub cells: Group,
    pub is_mirrored: bool,
}

/// Some of a model's constraints: a bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Constraints {
    pub cages: u128,
    pub houses: u64,
    pub balances: u64,
}

pub(super) const MOST_CAGES: usize = u128::BITS as usize;
const MOST_BALANCES: usize = u64::BITS as usize;

/// The sets of digits by their size and their sum.
static SETS: LazyLock<[[Vec<DigitSet>; 46]; 10]> = LazyLock::new(|| {
    let mut sets: [[Vec<DigitSet>; 46]; 10] =
        std::array::from_fn(|_| std::array::from_fn(|_| Vec::new()));
    for set in (0..=DigitSet::ALL.bits()).map(DigitSet::from_bits) {
        sets[set.len()][set.total()].push(set);
    }
    sets
});

impl Model {
    pub(in crate::search) fn new(rules: &Rules) -> Self {
        let mut houses: Vec<CellSet> = rules.houses().iter().map(|house| house.cells()).collect();
        if rules.has_windows() {
            houses.extend(hidden_windows());
        }
        let mut peers = std::array::from_fn(|index| rules.peers(Cell::from_index(index)));
        for &house in &houses {
            house.iter().for_each(|cell| peers[cell] |= house.without(cell));
        }
        let printed = rules.cages().iter().map(|cage| Cage::new(cage.cells(), cage.total().into()));
        let mut model = Self {
            cells: rules.cells(),
            digits: rules.digits(),
            peers,
            houses: houses.into_iter().map(Group::new).collect(),
            cages: printed.collect(),
            balances: Vec::new(),
            watchers: [Constraints::default(); 81],
        };
        sums::implied(rules).into_iter().for_each(|equation| model.add(equation));
        model.watch();
        model
    }

    /// What is implied only saves time, so it may be left out where there is no room.
    fn add(&mut self, Equation { plus, minus, total }: Equation) {
        let sees_all = |cell| plus.without(cell).is_subset(self.peers[cell]);
        if minus.is_empty() && plus.iter().all(sees_all) {
            let cage = Cage::new(plus, total);
            let is_same = |known: &Cage| known.cells.set == plus && known.sets == cage.sets;
            if self.cages.len() < MOST_CAGES && !self.cages.iter().any(is_same) {
                self.cages.push(cage);
            }
        } else if self.balances.len() < MOST_BALANCES {
            let terms = [self.terms(plus, false), self.terms(minus, true)].concat();
            let total = total + 10 * minus.len() as i32;
            self.balances.push(Balance { cells: plus | minus, terms, total });
        }
    }

    /// `cells` in a few large groups, since the larger a group, the narrower its range.
    fn terms(&self, mut cells: CellSet, is_mirrored: bool) -> Vec<Term> {
        let mut terms = Vec::new();
        while !cells.is_empty() {
            let groups = self.houses.iter().chain(self.cages.iter().map(|cage| &cage.cells));
            let largest = groups.map(|group| group.set & cells).max_by_key(|part| part.len());
            let group = cells.iter().fold(largest.unwrap_or_default(), |group, cell| {
                if group.is_subset(self.peers[cell]) { group.with(cell) } else { group }
            });
            terms.push(Term { cells: Group::new(group), is_mirrored });
            cells -= group;
        }
        terms
    }

    fn watch(&mut self) {
        for (index, house) in self.houses.iter().enumerate() {
            house.set.iter().for_each(|cell| self.watchers[cell].houses |= 1 << index);
        }
        for (index, cage) in self.cages.iter().enumerate() {
            cage.cells.set.iter().for_each(|cell| self.watchers[cell].cages |= 1 << index);
        }
        for (index, balance) in self.balances.iter().enumerate() {
            balance.cells.iter().for_each(|cell| self.watchers[cell].balances |= 1 << index);
        }
    }

    /// Where to guess before any dead end has been met: in the cells of many short sums.
    pub(super) fn tightness(&self) -> [f32; 81] {
        let cages = self.cages.iter().map(|cage| (cage.cells.set, 1.0));
        let balances = self.balances.iter().map(|balance| (balance.cells, 0.5));
        let mut tightness = [1.0; 81];
        for (cells, weight) in cages.chain(balances) {
            cells.iter().for_each(|cell| tightness[cell] += weight * (9 - cells.len()) as f32);
        }
        tightness
    }
}

impl Group {
    fn new(set: CellSet) -> Self {
        Self { set, list: set.iter().collect() }
    }
}

impl Cage {
    fn new(cells: CellSet, total: i32) -> Self {
        let sets = usize::try_from(total).ok().and_then(|total| SETS[cells.len()].get(total));
        Self { cells: Group::new(cells), sets: sets.map_or(&[], Vec::as_slice) }
    }
}

/// Three rows hold each digit three times, and their two windows twice. So the rest of them is
/// a house. The same goes for columns, and then for the nine cells that are still left.
fn hidden_windows() -> [CellSet; 5] {
    const BETWEEN: [usize; 3] = [0, 4, 8];
    let (first, second) = ([1, 2, 3], [5, 6, 7]);
    [(first, BETWEEN), (second, BETWEEN), (BETWEEN, first), (BETWEEN, second), (BETWEEN, BETWEEN)]
        .map(|(rows, columns)| {
            rows.into_iter().flat_map(|row| columns.map(|column| Cell::at(row, column))).collect()
        })
}
