//! Singles: a cell with one digit left, or a digit with one place left in a house.
//!
//! Nine steps in ten are singles, so in a classic puzzle all the houses of a kind are searched
//! at once, by counting with bit operations on the whole grid.

use super::{Flow, Found, GO_ON, Study};
use crate::board::{Candidate, Cell, CellSet, Digit, House, HouseKind, Position, Rules, Shape};
use crate::logic::argument::single::Single;
use crate::logic::catalogue::Form;
use crate::logic::{Ladder, Step, Technique, Unit};

const KINDS: [HouseKind; 3] = [HouseKind::Block, HouseKind::Row, HouseKind::Column];

/// The top left cell of each classic box.
const BOX_CORNERS: u128 = {
    let (mut corners, mut block) = (0, 0);
    while block < 9 {
        corners |= 1 << House::block(block).cells().bits().trailing_zeros();
        block += 1;
    }
    corners
};

/// The easiest full house or hidden single that `ladder` allows.
#[inline]
pub fn easiest(position: &Position, ladder: &Ladder) -> Option<Single> {
    let allows = |technique: Technique, form| ladder.allows(technique, technique.rating_as(form));
    let hidden_in = |kind, form| {
        if allows(Technique::HiddenSingle, form) { hidden(position, kind) } else { None }
    };
    (allows(Technique::FullHouse, Form::Usual).then(|| full_house(position)).flatten())
        .or_else(|| hidden_in(HouseKind::Block, Form::Usual))
        .or_else(|| hidden_in(HouseKind::Row, Form::InLine))
        .or_else(|| hidden_in(HouseKind::Column, Form::InLine))
}

/// The single that the solver would take: [`easiest`], or else a naked one.
#[inline]
pub fn any(position: &Position, ladder: &Ladder) -> Option<Single> {
    let naked_in = |cell| {
        let digit = position.candidates(cell).single()?;
        Some(Single { placed: Candidate::new(cell, digit), unit: Unit::Cell(cell) })
    };
    easiest(position, ladder).or_else(|| {
        let naked = position.empty_cells().iter().find_map(naked_in);
        naked.filter(|_| ladder.allows(Technique::NakedSingle, Technique::NakedSingle.rating()))
    })
}

/// Every digit that a single gives right now, each by its easiest reason, easiest first.
pub fn all_singles(position: &Position) -> Vec<Step> {
    let houses =
        position.houses().flat_map(|house| Digit::all().map(move |d| Unit::Digit(house, d)));
    let mut steps: Vec<Step> = houses
        .chain(Cell::all().map(Unit::Cell))
        .filter_map(|unit| {
            let mut open = unit.open(position);
            let placed = open.next().filter(|_| open.next().is_none())?;
            Some(Step::single(position, Single { placed, unit }))
        })
        .collect();
    steps.sort_by_key(Step::rating);
    let mut seen = CellSet::EMPTY;
    steps.retain(|step| {
        let before = seen;
        seen |= step.placements().iter().map(|placed| placed.cell).collect();
        seen != before
    });
    steps
}

fn full_house(position: &Position) -> Option<Single> {
    KINDS.into_iter().find_map(|kind| {
        let (house, cell) = house_with_one_of(position.rules(), position.empty_cells(), kind)?;
        let digit = position.candidates(cell).first()?;
        Some(Single { placed: Candidate::new(cell, digit), unit: Unit::Digit(house, digit) })
    })
}

#[inline]
fn hidden(position: &Position, kind: HouseKind) -> Option<Single> {
    Digit::all().find_map(|digit| {
        let (house, cell) = house_with_one_of(position.rules(), position.places(digit), kind)?;
        Some(Single { placed: Candidate::new(cell, digit), unit: Unit::Digit(house, digit) })
    })
}

pub fn naked(study: &Study<'_>, _: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    for cell in position.empty_cells() {
        if let Some(digit) = position.candidates(cell).single() {
            let single = Single { placed: Candidate::new(cell, digit), unit: Unit::Cell(cell) };
            found(Step::single(position, single))?;
        }
    }
    GO_ON
}

/// The first house of `kind` that holds exactly one of `cells`, and that cell. A diagonal is
/// looked at after the columns.
#[inline(always)]
fn house_with_one_of(rules: &Rules, cells: CellSet, kind: HouseKind) -> Option<(House, Cell)> {
    if rules.is_classic() {
        return classic_house_with_one_of(cells, kind);
    }
    let kind_of =
        |h: &House| if h.shape() == Shape::Diagonal { HouseKind::Column } else { h.kind() };
    let mut houses = rules.houses().iter().filter(|house| kind_of(house) == kind);
    houses.find_map(|&house| Some((house, (cells & house.cells()).single()?)))
}

/// The same answer, from all nine houses at once.
#[inline(always)]
fn classic_house_with_one_of(cells: CellSet, kind: HouseKind) -> Option<(House, Cell)> {
    // A house is three threes of cells. These are the strides within and between the threes,
    // and the first cell of each house.
    let (inner, outer, firsts) = match kind {
        HouseKind::Block => (1, 9, BOX_CORNERS),
        HouseKind::Row => (1, 3, House::column(0).cells().bits()),
        HouseKind::Column => (9, 27, House::row(0).cells().bits()),
    };
    let (once, twice) = add_three(cells.bits(), 0, inner);
    let (once, twice) = add_three(once, twice, outer);
    let house = CellSet::from_bits(once & !twice & firsts).first()?.houses()[kind as usize];
    Some((house, (cells & house.cells()).first()?))
}

/// Adds to each bit's count, which stops at two, the counts one and two strides above it.
#[inline(always)]
fn add_three(once: u128, twice: u128, stride: u32) -> (u128, u128) {
    let (second, third) = (once >> stride, once >> (2 * stride));
    let carried = twice | twice >> stride | twice >> (2 * stride);
    (once | second | third, carried | once & second | (once | second) & third)
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::{finds, sketch};

    #[test]
    fn a_cell_of_a_small_grid_has_few_digits_to_lose() {
        assert!(finds(
            &Rules::of_size(4).unwrap(),
            "r1c2!1 r2c2!2 r4c1!3",
            Technique::NakedSingle,
            "r1c1=4"
        ));
    }

    #[test]
    fn a_diagonal_has_hidden_singles_like_a_line() {
        let position = sketch(&Rules::CLASSIC.with_diagonals(), "5@diagonal1=r4c4");
        let single = super::easiest(&position, &Default::default()).unwrap();
        assert_eq!(single.placed.to_string(), "r4c4=5");
        assert_eq!(single.kind(&position), (Technique::HiddenSingle, super::Form::InLine));
    }
}
