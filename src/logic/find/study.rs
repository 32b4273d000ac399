//! A position, with the views of it that several finders share.

use crate::board::{Cell, CellSet, Digit, House, HouseKind, Position};

/// Some of the nine cells of a house, or of the nine lines of a kind: a bit for each.
pub type Spots = u16;

/// A position under study.
pub struct Study<'a> {
    pub position: &'a Position,
    spots: [[Spots; 9]; 27],
}

impl<'a> Study<'a> {
    pub fn new(position: &'a Position) -> Self {
        let mut spots = [[0; 9]; 27];
        for cell in position.empty_cells() {
            let [block, row, column] = cell.houses().map(House::index);
            let in_block = cell.row() % 3 * 3 + cell.column() % 3;
            for digit in position.candidates(cell).iter().map(Digit::index) {
                spots[block][digit] |= 1 << in_block;
                spots[row][digit] |= 1 << cell.column();
                spots[column][digit] |= 1 << cell.row();
            }
        }
        Self { position, spots }
    }

    /// Where each digit may go in `house`.
    #[inline]
    pub fn spots(&self, house: House) -> &[Spots; 9] {
        &self.spots[house.index()]
    }

    /// Where `digit` may go in `house`.
    #[inline]
    pub fn places(&self, house: House, digit: Digit) -> CellSet {
        self.position.places(digit) & house.cells()
    }
}

/// The cell at `spot` in `house`, in reading order.
#[inline]
pub fn cell_at(house: House, spot: usize) -> Cell {
    let number = usize::from(house.number() - 1);
    match house.kind() {
        HouseKind::Block => Cell::at(number / 3 * 3 + spot / 3, number % 3 * 3 + spot % 3),
        HouseKind::Row => Cell::at(number, spot),
        HouseKind::Column => Cell::at(spot, number),
    }
}

pub fn cells_at(house: House, spots: Spots) -> CellSet {
    each(spots).map(|spot| cell_at(house, spot)).collect()
}

/// The indices of the set bits.
#[inline]
pub fn each(mut spots: Spots) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let spot = (spots != 0).then(|| spots.trailing_zeros() as usize);
        spots &= spots.wrapping_sub(1);
        spot
    })
}

/// The number of set bits. A table beats `count_ones` where the compiler may not assume
/// the processor's own instruction, as on x86-64.
#[inline]
pub fn size(spots: Spots) -> usize {
    static SIZES: [u8; 512] = {
        let mut sizes = [0; 512];
        let mut spots = 0;
        while spots < 512 {
            sizes[spots] = spots.count_ones() as u8;
            spots += 1;
        }
        sizes
    };
    SIZES[usize::from(spots & 0o777)].into()
}
