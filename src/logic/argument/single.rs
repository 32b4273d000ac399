//! The proof, marks and words of a single. Most steps are singles, and most are never
//! looked at, so these are made only when asked for.

use super::marks::{Blocker, Marks};
use super::phrase::{about, the, within};
use crate::board::{Candidate, Cell, CellSet, Digit, House, Position};
use crate::logic::catalogue::{Form, Technique};
use crate::logic::proof::unit::Unit;
use crate::logic::proof::{Claim, Proof};
use crate::wording::Message;

/// A candidate that is the last of its unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Single {
    pub placed: Candidate,
    pub unit: Unit,
}

impl Single {
    /// The technique, and its form.
    #[inline]
    pub fn kind(self, position: &Position) -> (Technique, Form) {
        match self.unit.house() {
            None => (Technique::NakedSingle, Form::Usual),
            Some(house) if (house.cells() & position.empty_cells()).single().is_some() => {
                (Technique::FullHouse, Form::Usual)
            }
            Some(house) if !house.is_line() => (Technique::HiddenSingle, Form::Usual),
            Some(_) => (Technique::HiddenSingle, Form::InLine),
        }
    }

    pub fn proof(self) -> Proof {
        Proof::counting(Claim::OneOf(vec![self.placed]), vec![self.unit], Vec::new())
    }

    pub fn message(self, position: &Position) -> Message {
        match (self.unit.house(), self.kind(position).0) {
            (None, _) => about("step-naked-single", self.placed),
            (Some(house), Technique::FullHouse) => {
                about("step-full-house", self.placed).with("house", within(house))
            }
            (Some(house), _) => Message::new("step-hidden-single")
                .with("house", within(house))
                .with("digit", the(self.placed.digit))
                .with("cell", self.placed.cell),
        }
    }

    pub fn marks(self, position: &Position) -> Marks {
        let Candidate { cell, digit } = self.placed;
        let (houses, blockers) = match self.unit.house() {
            Some(house) => {
                let others = (house.cells() & position.empty_cells()).without(cell);
                (vec![house], blockers_of_digit(position, digit, others))
            }
            None => (position.rules().houses_of(cell).to_vec(), blockers_of_cell(position, cell)),
        };
        Marks { houses, blockers, cells: cell.into(), ..Marks::default() }
    }
}

/// Few placed digits that between them keep `digit` out of `cells`, as far as they can.
fn blockers_of_digit(position: &Position, digit: Digit, mut cells: CellSet) -> Vec<Blocker> {
    let holders = position.grid().digits().filter(|&(_, held)| held == digit);
    let rays_of = |(cell, _)| position.common_houses(CellSet::from(cell)).map(move |h| (cell, h));
    let rays: Vec<(Cell, House)> = holders.flat_map(rays_of).collect();
    std::iter::from_fn(|| {
        let &(cell, house) = rays.iter().max_by_key(|(_, house)| (house.cells() & cells).len())?;
        let blocked = house.cells() & cells;
        cells -= blocked;
        (!blocked.is_empty()).then_some(Blocker { cell, blocked })
    })
    .collect()
}

/// For each digit that `cell` sees, the nearest cell that holds it.
fn blockers_of_cell(position: &Position, cell: Cell) -> Vec<Blocker> {
    let distance =
        |peer: &Cell| peer.row().abs_diff(cell.row()) + peer.column().abs_diff(cell.column());
    let nearest = |digit| {
        let holds = |&peer: &Cell| position.grid().get(peer) == Some(digit);
        position.peers(cell).iter().filter(holds).min_by_key(distance)
    };
    let blocker = |holder| Blocker { cell: holder, blocked: cell.into() };
    Digit::all().filter_map(nearest).map(blocker).collect()
}
