//! The consequences of one supposition, and the cause of each.

use std::mem::take;

use crate::board::{Candidate, Cell, CellSet, DigitSet, House, Position};
use crate::logic::Unit;
use crate::logic::find::killer::Equation;

/// What draws a consequence, or is broken.
#[derive(Clone, Copy)]
pub enum Cause {
    Unit(Unit),
    /// An equation, by its number.
    Sum(usize),
}

#[derive(Clone, Copy)]
pub enum Event {
    Supposed(Candidate),
    Forced(Candidate, Cause),
    /// This equation ruled some candidates out.
    Narrowed(usize),
    Broken(Cause),
}

/// A position under a supposition. The cages come first among its equations.
#[derive(Clone)]
pub struct Sequel<'a> {
    pub position: &'a Position,
    pub equations: &'a [&'a Equation],
    pub events: Vec<Event>,
    /// The candidates that are left. A cell that has been forced keeps its digit.
    options: [DigitSet; 81],
    forced: CellSet,
    /// For each candidate that is gone, the number of the event that ruled it out.
    lost_by: [[u16; 9]; 81],
    /// The cells that have lost a candidate since they were last looked at.
    changed: CellSet,
}

/// Ends with what is broken.
type Outcome = Result<(), Cause>;

impl<'a> Sequel<'a> {
    pub fn new(position: &'a Position, equations: &'a [&'a Equation]) -> Self {
        Self {
            position,
            equations,
            events: Vec::new(),
            options: std::array::from_fn(|index| position.candidates(Cell::from_index(index))),
            forced: CellSet::EMPTY,
            lost_by: [[0; 9]; 81],
            changed: CellSet::EMPTY,
        }
    }

    /// The event that ruled out a candidate of the position, if one did.
    pub fn lost_by(&self, Candidate { cell, digit }: Candidate) -> Option<usize> {
        (!self.options[cell].contains(digit)).then(|| self.lost_by[cell][digit.index()].into())
    }

    pub fn suppose(&mut self, supposed: Candidate) -> Outcome {
        self.place(supposed, Event::Supposed(supposed));
        self.follow().inspect_err(|&cause| self.events.push(Event::Broken(cause)))
    }

    /// Goes round by round, so that the nearest contradiction is met first. Derived sums are
    /// harder to follow, and wait until nothing else moves.
    fn follow(&mut self) -> Outcome {
        let cages = self.equations.partition_point(|equation| equation.sum.cage().is_some());
        let mut waiting = CellSet::EMPTY;
        loop {
            let changed = take(&mut self.changed);
            waiting |= changed;
            if waiting.is_empty() {
                return Ok(());
            } else if changed.is_empty() {
                self.sums(cages..self.equations.len(), take(&mut waiting))?;
            } else {
                changed.iter().try_for_each(|cell| self.cell(cell))?;
                self.sums(0..cages, changed)?;
                let houses =
                    self.position.houses().filter(|house| house.cells().intersects(changed));
                houses.into_iter().try_for_each(|house| self.house(house))?;
            }
        }
    }

    fn cell(&mut self, cell: Cell) -> Outcome {
        let cause = Cause::Unit(Unit::Cell(cell));
        if let Some(digit) = self.options[cell].single() {
            self.force(Candidate::new(cell, digit), cause);
        }
        if self.options[cell].is_empty() { Err(cause) } else { Ok(()) }
    }

    fn house(&mut self, house: House) -> Outcome {
        let members = self.position.rules().members(house);
        let [mut needed, mut once, mut twice] = [DigitSet::EMPTY; 3];
        for &cell in members {
            needed |= self.position.candidates(cell);
            twice |= once & self.options[cell];
            once |= self.options[cell];
        }
        for digit in needed - twice {
            let cause = Cause::Unit(Unit::Digit(house, digit));
            let &cell =
                members.iter().find(|&&cell| self.options[cell].contains(digit)).ok_or(cause)?;
            self.force(Candidate::new(cell, digit), cause);
        }
        Ok(())
    }

    fn sums(&mut self, numbers: std::ops::Range<usize>, changed: CellSet) -> Outcome {
        for number in numbers.filter(|&n| self.equations[n].cells().intersects(changed)) {
            let mut kept = Vec::new();
            self.equations[number].narrow(
                |cell| self.options[cell],
                |cell, digits| {
                    kept.extend((digits != self.options[cell]).then_some((cell, digits)));
                },
            );
            if kept.iter().any(|(_, digits)| digits.is_empty()) {
                return Err(Cause::Sum(number));
            }
            let settled =
                kept.iter().find_map(|&(cell, d)| Some(Candidate::new(cell, d.single()?)));
            if let Some(settled) = settled {
                // The cell has changed, so the sum gets another turn for whatever else it gives.
                self.force(settled, Cause::Sum(number));
            } else if !kept.is_empty() {
                self.events.push(Event::Narrowed(number));
                kept.into_iter().for_each(|(cell, digits)| self.rule_out(cell, !digits));
            }
        }
        Ok(())
    }

    fn force(&mut self, candidate: Candidate, cause: Cause) {
        if !self.forced.contains(candidate.cell) {
            self.place(candidate, Event::Forced(candidate, cause));
        }
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate, event: Event) {
        self.events.push(event);
        self.forced.insert(cell);
        self.rule_out(cell, !DigitSet::from(digit));
        for peer in self.position.peers(cell) & self.position.places(digit) {
            self.rule_out(peer, digit.into());
        }
    }

    /// Takes `digits` from `cell`, by the latest event.
    fn rule_out(&mut self, cell: Cell, digits: DigitSet) {
        for digit in self.options[cell] & digits {
            self.lost_by[cell][digit.index()] = self.events.len() as u16 - 1;
            self.changed.insert(cell);
        }
        self.options[cell] -= digits;
    }
}
