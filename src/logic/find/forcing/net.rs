//! The open candidates and units of a position, by number.

use crate::board::{Candidate, Cell, Digit, House};
use crate::logic::Unit;
use crate::logic::find::Study;

/// What a unit may do in a line of reasoning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Nothing.
    Ignored,
    /// Forbid a second true candidate.
    Limits,
    /// That, and be left empty, which is a contradiction.
    Breaks,
    /// That, and force its last candidate.
    Forces,
}

/// The units of one candidate: its cell, at most six houses, and its cage.
#[derive(Clone, Copy, Default)]
struct UnitList {
    units: [u16; 8],
    len: u8,
}

pub struct Net {
    pub candidates: Vec<Candidate>,
    pub units: Vec<Unit>,
    units_of: Vec<UnitList>,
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
        net.units_of = vec![UnitList::default(); net.candidates.len()];
        for cell in position.empty_cells() {
            net.add(Unit::Cell(cell), position.candidates(cell).iter().map(|digit| (cell, digit)));
        }
        // A cage that lies within one house forbids no repeat that the house does not.
        let cages = position.rules().cages().iter().copied();
        let cages = cages.filter(|cage| position.common_houses(cage.cells()).count() == 1);
        for house in position.houses().chain(cages) {
            for digit in Digit::all().filter(|&digit| !study.places(house, digit).is_empty()) {
                let members = study.places(house, digit).iter().map(|cell| (cell, digit));
                net.add(Unit::Digit(house, digit), members);
            }
        }
        net
    }

    fn add(&mut self, unit: Unit, members: impl Iterator<Item = (Cell, Digit)>) {
        for (cell, digit) in members {
            let number = self.numbers[cell][digit.index()];
            self.members.push(number);
            let list = &mut self.units_of[usize::from(number)];
            list.units[usize::from(list.len)] = self.units.len() as u16;
            list.len += 1;
        }
        self.units.push(unit);
        self.starts.push(self.members.len() as u16);
    }

    /// The units of a candidate. The first is its cell.
    #[inline]
    pub fn units_of(&self, candidate: usize) -> impl Iterator<Item = usize> + Clone {
        let UnitList { units, len } = &self.units_of[candidate];
        units[..usize::from(*len)].iter().map(|&unit| usize::from(unit))
    }

    /// The unit that is a candidate's cell.
    #[inline]
    pub fn cell_of(&self, candidate: usize) -> usize {
        self.units_of[candidate].units[0].into()
    }

    /// Whether the unit must have a true candidate. A digit in a cage need not.
    pub fn is_need(&self, unit: usize) -> bool {
        !self.units[unit].house().is_some_and(House::is_cage)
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

    /// The role of each unit, given the unit and how many candidates it has. A cage only limits.
    pub fn roles(&self, role: impl Fn(Unit, usize) -> Role) -> Vec<Role> {
        let role_of = |(n, &unit)| {
            if self.is_need(n) { role(unit, self.members(n).len()) } else { Role::Limits }
        };
        self.units.iter().enumerate().map(role_of).collect()
    }
}
