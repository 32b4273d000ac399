//! The open candidates and units of a position, by number.

use crate::board::{Candidate, Cell, Digit, House};
use crate::logic::Unit;
use crate::logic::find::Study;
use crate::logic::find::study::{cell_at, each};

/// What a unit may do in a line of reasoning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Nothing.
    Ignored,
    /// Be left empty, which is a contradiction.
    Breaks,
    /// That, and force its last candidate.
    Forces,
}

pub struct Net {
    pub candidates: Vec<Candidate>,
    pub units: Vec<Unit>,
    /// The four units of each candidate.
    pub units_of: Vec<[u16; 4]>,
    /// The candidates of all the units, one unit after another, and where each starts.
    members: Vec<u16>,
    starts: Vec<u16>,
    numbers: [[u16; 9]; 81],
}

impl Net {
    pub fn new(study: &Study<'_>) -> Self {
        let position = study.position;
        let mut net = Self {
            candidates: Vec::with_capacity(320),
            units: Vec::with_capacity(324),
            units_of: Vec::new(),
            members: Vec::with_capacity(1280),
            starts: vec![0],
            numbers: [[0; 9]; 81],
        };
        for cell in position.empty_cells() {
            for digit in position.candidates(cell) {
                net.numbers[cell][digit.index()] = net.candidates.len() as u16;
                net.candidates.push(Candidate::new(cell, digit));
            }
        }
        net.units_of = vec![[0; 4]; net.candidates.len()];
        for cell in position.empty_cells() {
            net.add(
                Unit::Cell(cell),
                3,
                position.candidates(cell).iter().map(|digit| (cell, digit)),
            );
        }
        for house in House::all() {
            for (digit, &spots) in Digit::all().zip(study.spots(house)).filter(|pair| *pair.1 != 0)
            {
                let members = each(spots).map(|spot| (cell_at(house, spot), digit));
                net.add(Unit::Digit(house, digit), house.kind() as usize, members);
            }
        }
        net
    }

    fn add(&mut self, unit: Unit, slot: usize, members: impl Iterator<Item = (Cell, Digit)>) {
        for (cell, digit) in members {
            let number = self.numbers[cell][digit.index()];
            self.members.push(number);
            self.units_of[usize::from(number)][slot] = self.units.len() as u16;
        }
        self.units.push(unit);
        self.starts.push(self.members.len() as u16);
    }

    /// The number of a candidate that is open.
    pub fn number(&self, candidate: Candidate) -> usize {
        self.numbers[candidate.cell][candidate.digit.index()].into()
    }

    #[inline]
    pub fn members(&self, unit: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let range = usize::from(self.starts[unit])..usize::from(self.starts[unit + 1]);
        self.members[range].iter().map(|&member| usize::from(member))
    }

    /// The role of each unit, given the unit and how many candidates it has.
    pub fn roles(&self, role: impl Fn(Unit, usize) -> Role) -> Vec<Role> {
        self.units.iter().enumerate().map(|(n, &unit)| role(unit, self.members(n).len())).collect()
    }
}
