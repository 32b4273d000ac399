//! Applies the constraints to the candidates, the cheapest first, until none has more to say.

use super::model::{Constraints, Group, MOST_CAGES, Model};
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::search::Candidates;

/// A point of the search.
#[derive(Clone)]
pub(super) struct State {
    pub candidates: Candidates,
    places: [CellSet; 9],
    /// The cells whose digit has not yet been taken from their peers.
    pub open: CellSet,
    /// For each cage, a bit for each of its sets that may still fit.
    sets: [u16; MOST_CAGES],
}

/// The constraint on these cells cannot be met.
pub(super) struct DeadEnd(pub CellSet);

/// `None` once a constraint cannot be met.
pub(super) type Alive = Option<()>;

impl State {
    pub fn start(model: &Model, candidates: &Candidates) -> Result<Self, DeadEnd> {
        let mut state = Self {
            candidates: [DigitSet::EMPTY; 81],
            places: [CellSet::EMPTY; 9],
            open: model.cells,
            sets: [0; MOST_CAGES],
        };
        for (sets, cage) in state.sets.iter_mut().zip(&model.cages) {
            // An implied cage may have no cell, and then nothing would ever look at it.
            if cage.sets.is_empty() {
                return Err(DeadEnd(cage.cells.set));
            }
            *sets = (1 << cage.sets.len()) - 1;
        }
        let mut narrowing = Narrowing::new(model, &mut state);
        for cell in model.cells {
            let digits = candidates[cell] & model.digits;
            digits.first().ok_or(DeadEnd(cell.into()))?;
            digits.iter().for_each(|digit| narrowing.state.places[digit.index()].insert(cell));
            narrowing.set(cell, digits);
        }
        narrowing.finish().map(|()| state)
    }

    /// Leaves `cell` only `digits`, and follows that up.
    pub fn suppose(&mut self, model: &Model, cell: Cell, digits: DigitSet) -> Result<(), DeadEnd> {
        let mut narrowing = Narrowing::new(model, self);
        narrowing.keep(cell, digits).ok_or(DeadEnd(cell.into()))?;
        narrowing.finish()
    }

    pub fn grid(&self) -> Grid {
        Grid::from_values(self.candidates.map(|digits| digits.first().map_or(0, Digit::get)))
    }
}

pub(super) struct Narrowing<'a> {
    pub model: &'a Model,
    pub state: &'a mut State,
    /// The open cells that are down to one candidate.
    singles: CellSet,
    /// The constraints whose cells have changed.
    due: Constraints,
}

impl<'a> Narrowing<'a> {
    fn new(model: &'a Model, state: &'a mut State) -> Self {
        Self { model, state, singles: CellSet::EMPTY, due: Constraints::default() }
    }

    fn finish(mut self) -> Result<(), DeadEnd> {
        let model = self.model;
        loop {
            let Constraints { cages, houses, balances } = self.due;
            if let Some(cell) = self.singles.first() {
                self.place(cell).ok_or(DeadEnd(cell.into()))?;
            } else if cages != 0 {
                let index = cages.trailing_zeros() as usize;
                self.cage(index).ok_or(DeadEnd(model.cages[index].cells.set))?;
                self.due.cages &= !(1 << index);
            } else if houses != 0 {
                let house = &model.houses[houses.trailing_zeros() as usize];
                self.due.houses &= houses - 1;
                self.house(house).ok_or(DeadEnd(house.set))?;
            } else if balances != 0 {
                let index = balances.trailing_zeros() as usize;
                self.balance(&model.balances[index]).ok_or(DeadEnd(model.balances[index].cells))?;
                self.due.balances &= !(1 << index);
            } else {
                return Ok(());
            }
        }
    }

    #[inline]
    fn set(&mut self, cell: Cell, digits: DigitSet) {
        self.state.candidates[cell] = digits;
        let watchers = &self.model.watchers[cell];
        self.due.cages |= watchers.cages;
        self.due.houses |= watchers.houses;
        self.due.balances |= watchers.balances;
        if digits.single().is_some() {
            self.singles.insert(cell);
        }
    }

    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> Alive {
        let before = self.state.candidates[cell];
        if !before.is_subset(digits) {
            (before & digits).first()?;
            (before - digits).iter().for_each(|gone| self.state.places[gone.index()].remove(cell));
            self.set(cell, before & digits);
        }
        Some(())
    }

    #[inline]
    fn strike(&mut self, digit: Digit, cells: CellSet) -> Alive {
        let holders = self.state.places[digit.index()] & cells;
        holders.iter().try_for_each(|cell| self.keep(cell, !DigitSet::from(digit)))
    }

    fn place(&mut self, cell: Cell) -> Alive {
        self.singles.remove(cell);
        self.state.open.remove(cell);
        self.strike(self.state.candidates[cell].first()?, self.model.peers[cell])
    }

    /// Every digit needs a place, and one with a single place goes there.
    fn house(&mut self, house: &Group) -> Alive {
        let tally = Tally::of(house.list.iter().map(|&cell| self.state.candidates[cell]));
        let hidden = tally.once() - tally.settled;
        if !hidden.is_empty() {
            for &cell in &house.list {
                let own = self.state.candidates[cell] & hidden;
                if !own.is_empty() {
                    self.keep(cell, own.single()?.into())?;
                }
            }
        }
        (tally.seen == self.model.digits).then_some(())
    }

    /// A candidate stays only if some set of the cage can use it.
    fn cage(&mut self, index: usize) -> Alive {
        let cage = &self.model.cages[index];
        let (mut cells, mut open) = ([Cell::at(0, 0); 9], [DigitSet::EMPTY; 9]);
        let (mut count, mut settled, mut offered) = (0, DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in &cage.cells.list {
            let digits = self.state.candidates[cell];
            offered |= digits;
            if digits.single().is_some() {
                settled |= digits;
            } else {
                (cells[count], open[count]) = (cell, digits);
                count += 1;
            }
        }
        let (mut usable, mut needed) = ([DigitSet::EMPTY; 9], !settled);
        let (mut untried, mut fitting) = (self.state.sets[index], 0);
        while untried != 0 {
            let number = untried.trailing_zeros();
            untried &= untried - 1;
            let set = cage.sets[number as usize];
            if settled.is_subset(set)
                && set.is_subset(offered)
                && let Some(shares) = share_out(set - settled, &open[..count])
            {
                usable = std::array::from_fn(|place| usable[place] | shares[place]);
                needed &= set;
                fitting |= 1 << number;
            }
        }
        self.state.sets[index] = (fitting != 0).then_some(fitting)?;
        (0..count).try_for_each(|place| self.keep(cells[place], usable[place]))?;
        needed.iter().try_for_each(|digit| self.require(digit, cage.cells.set))
    }

    /// One of `cells` holds `digit`, so no cell that sees all its places there does.
    fn require(&mut self, digit: Digit, cells: CellSet) -> Alive {
        let places = self.state.places[digit.index()] & cells;
        if let Some(only) = places.single() {
            return self.keep(only, digit.into());
        }
        places.first()?;
        let seers = places.iter().fold(CellSet::ALL, |seers, at| seers & self.model.peers[at]);
        self.strike(digit, seers)
    }
}

/// How often digits occur among the candidates of some cells.
#[derive(Default)]
struct Tally {
    seen: DigitSet,
    seen_again: DigitSet,
    /// Those that are a cell's only candidate.
    settled: DigitSet,
}

impl Tally {
    #[inline]
    fn of(cells: impl Iterator<Item = DigitSet>) -> Self {
        let mut tally = Self::default();
        for digits in cells {
            tally.seen_again |= tally.seen & digits;
            tally.seen |= digits;
            tally.settled |= if digits.single().is_some() { digits } else { DigitSet::EMPTY };
        }
        tally
    }

    #[inline]
    fn once(&self) -> DigitSet {
        self.seen - self.seen_again
    }
}

/// What each of `cells` can take if they hold just the digits of `set`, after one round of
/// singles among them. `None` if they cannot.
#[inline]
fn share_out(set: DigitSet, cells: &[DigitSet]) -> Option<[DigitSet; 9]> {
    let tally = Tally::of(cells.iter().map(|&digits| digits & set));
    let (mut shares, mut singles) = ([DigitSet::EMPTY; 9], 0);
    for (share, &digits) in shares.iter_mut().zip(cells) {
        let digits = digits & set;
        *share = if digits.single().is_some() {
            singles += 1;
            digits
        } else if digits.intersects(tally.once()) {
            (digits & tally.once()).single()?.into()
        } else {
            digits - tally.settled
        };
        share.first()?;
    }
    (singles == tally.settled.len()).then_some(shares)
}
