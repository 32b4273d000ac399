//! What the rules ask for: a digit for each cell, and a place for each digit in each house.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Position};

/// Nine candidates of which exactly one is true.
///
/// In JSON it is `{"cell": "r1c2"}`, or `{"digit": 5, "row": 3}` with `row`, `column` or `box`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A cell holds one digit.
    Cell(Cell),
    /// A house holds a digit once.
    Digit(House, Digit),
}

impl Unit {
    /// Its candidates, as cells and digits. One of the two sets has a single member.
    pub(crate) fn extent(self) -> (CellSet, DigitSet) {
        match self {
            Self::Cell(cell) => (cell.into(), DigitSet::ALL),
            Self::Digit(house, digit) => (house.cells(), digit.into()),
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
        }
    }

    pub(in crate::logic) fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) => None,
            Self::Digit(house, _) => Some(house),
        }
    }

    /// A unit that `position` can no longer satisfy.
    pub(in crate::logic) fn broken_in(position: &Position) -> Option<Self> {
        let emptied =
            position.empty_cells().iter().find(|&cell| position.candidates(cell).is_empty());
        emptied.map(Self::Cell).or_else(|| {
            let mut possible = [DigitSet::EMPTY; 27];
            for cell in Cell::all() {
                let digits =
                    position.grid().get(cell).map_or(position.candidates(cell), DigitSet::from);
                cell.houses().iter().for_each(|house| possible[house.index()] |= digits);
            }
            House::all().find_map(|h| Some(Self::Digit(h, (!possible[h.index()]).first()?)))
        })
    }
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

/// The cells that see every one of `cells`.
#[inline]
pub(in crate::logic) fn common_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |common, cell| common & cell.peers())
}

/// The houses that hold all of `cells`: none, one, or a box and a line; three for one cell.
#[inline]
pub(in crate::logic) fn common_houses(cells: CellSet) -> impl DoubleEndedIterator<Item = House> {
    let houses = cells.first().into_iter().flat_map(Cell::houses);
    houses.filter(move |house| cells.is_subset(house.cells()))
}

impl Serialize for Unit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self {
            Self::Cell(cell) => map.serialize_entry("cell", cell)?,
            Self::Digit(house, digit) => {
                let kind = match house.kind() {
                    HouseKind::Block => "box",
                    HouseKind::Row => "row",
                    HouseKind::Column => "column",
                };
                map.serialize_entry("digit", digit)?;
                map.serialize_entry(kind, &house.number())?;
            }
        }
        map.end()
    }
}
