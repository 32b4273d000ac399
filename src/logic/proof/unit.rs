//! What the rules ask for: a digit for each cell, and a place for each digit in each house.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};

/// One thing that the rules ask for. Cages aside, it is candidates of which exactly one is true.
///
/// In JSON it is `{"cell": "r1c2"}`; `{"digit": 5, "row": 3}`, with any
/// [`Shape::id`](crate::board::Shape::id) in place of `row`; or `{"cage": 7}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A cell holds one digit.
    Cell(Cell),
    /// A house holds a digit once, and a cage at most once.
    Digit(House, Digit),
    /// A cage adds up to its sum. It is only ever met as a contradiction.
    Cage(House),
}

impl Unit {
    /// Its candidates, as cells and digits.
    pub(crate) fn extent(self) -> (CellSet, DigitSet) {
        match self {
            Self::Cell(cell) => (cell.into(), DigitSet::ALL),
            Self::Digit(house, digit) => (house.cells(), digit.into()),
            Self::Cage(cage) => (cage.cells(), DigitSet::ALL),
        }
    }

    /// Its candidates that are open in `position`.
    pub(in crate::logic) fn open(self, position: &Position) -> impl Iterator<Item = Candidate> {
        let (cells, digits) = self.extent();
        open(position, cells, digits)
    }

    #[inline]
    pub(in crate::logic) fn contains(self, candidate: Candidate) -> bool {
        match self {
            Self::Cell(cell) => cell == candidate.cell,
            Self::Digit(house, digit) => {
                digit == candidate.digit && house.cells().contains(candidate.cell)
            }
            Self::Cage(cage) => cage.cells().contains(candidate.cell),
        }
    }

    pub(in crate::logic) fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) | Self::Cage(_) => None,
            Self::Digit(house, _) => Some(house),
        }
    }

    /// A unit that `position` can no longer satisfy.
    pub(in crate::logic) fn broken_in(position: &Position) -> Option<Self> {
        let rules = position.rules();
        let emptied = || position.empty_cells().iter().find(|&c| position.candidates(c).is_empty());
        let homeless = |house: House| {
            let cells = rules.members(house).iter();
            let missing = cells.fold(rules.digits(), |left, &cell| left - position.possible(cell));
            Some(Self::Digit(house, missing.first()?))
        };
        let spoilt = || rules.cages().iter().copied().find(|&cage| is_spoilt(position, cage));
        (emptied().map(Self::Cell))
            .or_else(|| position.houses().find_map(homeless))
            .or_else(|| spoilt().map(Self::Cage))
    }
}

/// Whether the digits written in `cage` repeat, pass its sum, or fill it and fall short.
fn is_spoilt(position: &Position, cage: House) -> bool {
    let empty = (cage.cells() & position.empty_cells()).len();
    let written = position.grid().digits_in(cage.cells());
    let (least, sum) = (written.total() + empty, usize::from(cage.total()));
    written.len() + empty < cage.cells().len() || least > sum || (empty == 0 && least < sum)
}

/// The candidates of `position` for `digits` in `cells`, by digit.
pub(in crate::logic) fn open(
    position: &Position,
    cells: CellSet,
    digits: DigitSet,
) -> impl Iterator<Item = Candidate> {
    digits.iter().flat_map(move |digit| spread(position.places(digit) & cells, digit))
}

/// The candidate `digit` in each of `cells`.
pub(in crate::logic) fn spread(
    cells: CellSet,
    digit: Digit,
) -> impl Iterator<Item = Candidate> + Clone {
    cells.iter().map(move |cell| Candidate::new(cell, digit))
}

impl Serialize for Unit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self {
            Self::Cell(cell) => map.serialize_entry("cell", cell)?,
            Self::Digit(house, digit) => {
                map.serialize_entry("digit", digit)?;
                map.serialize_entry(house.shape().id(), &house.number())?;
            }
            Self::Cage(cage) => map.serialize_entry("cage", &cage.number())?,
        }
        map.end()
    }
}
