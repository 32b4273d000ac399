//! What a puzzle's rules say, and the tables that follow from that.

use crate::board::{Cell, CellSet, House, Shape};

/// The rules, as they are stated.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Parts {
    /// In the order of their first cells. There are as many as the grid has rows.
    pub regions: Vec<CellSet>,
    pub diagonals: bool,
    pub windows: bool,
    pub cages: Vec<House>,
}

impl Parts {
    pub fn of_regions(mut regions: Vec<CellSet>) -> Self {
        regions.sort_by_key(|region| region.first());
        Self { regions, diagonals: false, windows: false, cages: Vec::new() }
    }

    pub fn classic() -> Self {
        Self::of_regions(boxes(3, 3))
    }
}

/// The rules, with what is looked up most worked out in advance.
pub(super) struct Layout {
    pub parts: Parts,
    pub cells: CellSet,
    pub houses: Vec<House>,
    /// For each cell, its houses and then its cage.
    pub houses_of: [Vec<House>; 81],
    pub peers: [CellSet; 81],
    /// By the index of a house or a cage: its cells, in reading order.
    pub members: Vec<Vec<Cell>>,
    /// By the index of a house: the other houses that share two cells or more with it.
    pub crossings: Vec<Vec<House>>,
}

impl Layout {
    pub fn new(parts: Parts) -> Self {
        let houses = houses(&parts);
        let houses_of: [Vec<House>; 81] = std::array::from_fn(|index| {
            let all = houses.iter().chain(&parts.cages).copied();
            all.filter(|house| house.cells().contains(Cell::from_index(index))).collect()
        });
        let peers = std::array::from_fn(|index| {
            let seen = houses_of[index].iter().fold(CellSet::EMPTY, |all, h| all | h.cells());
            seen.without(Cell::from_index(index))
        });
        let mut members = vec![Vec::new(); House::MOST + parts.cages.len()];
        for house in houses.iter().chain(&parts.cages) {
            members[house.index()] = house.cells().iter().collect();
        }
        let mut crossings = vec![Vec::new(); House::MOST];
        for house in &houses {
            let crosses =
                |other: &House| other != house && (other.cells() & house.cells()).len() > 1;
            crossings[house.index()] = houses.iter().copied().filter(crosses).collect();
        }
        let size = parts.regions.len();
        Self {
            cells: rectangle(0, 0, size, size),
            parts,
            houses,
            houses_of,
            peers,
            members,
            crossings,
        }
    }
}

fn houses(parts: &Parts) -> Vec<House> {
    let size = parts.regions.len();
    let is_boxed = |height: usize| {
        size.is_multiple_of(height) && parts.regions == boxes(height, size / height)
    };
    let region = if (2..size).any(is_boxed) { Shape::Block } else { Shape::Region };
    let mut houses = Vec::with_capacity(House::MOST);
    let mut add = |shape, all: Vec<CellSet>| {
        let total = (size * (size + 1) / 2) as u8;
        houses.extend(all.into_iter().enumerate().map(|(n, of)| House::new(shape, n, of, total)));
    };
    add(region, parts.regions.clone());
    add(Shape::Row, (0..size).map(|row| rectangle(row, 0, 1, size)).collect());
    add(Shape::Column, (0..size).map(|column| rectangle(0, column, size, 1)).collect());
    if parts.windows {
        let corners = [(1, 1), (1, 5), (5, 1), (5, 5)];
        add(Shape::Window, corners.map(|(top, left)| rectangle(top, left, 3, 3)).into());
    }
    if parts.diagonals {
        let falling = (0..size).map(|row| Cell::at(row, row)).collect();
        let rising = (0..size).map(|row| Cell::at(row, size - 1 - row)).collect();
        add(Shape::Diagonal, vec![falling, rising]);
    }
    houses
}

/// The boxes of a grid whose side is `height` × `width`, in reading order.
pub(super) fn boxes(height: usize, width: usize) -> Vec<CellSet> {
    let place = |n: usize| rectangle(n / height * height, n % height * width, height, width);
    (0..height * width).map(place).collect()
}

pub(super) fn rectangle(top: usize, left: usize, height: usize, width: usize) -> CellSet {
    let row = |row| (left..left + width).map(move |column| Cell::at(row, column));
    (top..top + height).flat_map(row).collect()
}
