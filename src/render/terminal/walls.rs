//! The lines of a grid in box-drawing characters, whatever its regions and cages.

use crate::board::{Cell, Rules, Shape};

/// What parts two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wall {
    None,
    Light,
    Heavy,
    /// A killer's heavy line, where a cage goes across it.
    Crossed,
}

/// The junction of four arms, each missing, light or heavy: a row for the one that goes up, and
/// then by those that go right, down and left.
const JUNCTIONS: [&str; 3] =
    [" ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳", "╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈", "╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"];

/// Lines and cells are counted from 0, and line `n` comes just before cell `n`.
pub(super) struct Walls<'a>(pub &'a Rules);

impl Walls<'_> {
    /// Whether the line before this column takes any room.
    pub fn has_upright(&self, line: usize) -> bool {
        self.is_irregular() || self.wall([0, line as isize - 1], [0, line as isize]) != Wall::None
    }

    /// Whether the line above this row takes any room.
    pub fn has_level(&self, line: usize) -> bool {
        self.is_irregular() || self.wall([line as isize - 1, 0], [line as isize, 0]) != Wall::None
    }

    /// The wall on the left of a cell.
    pub fn upright(&self, row: usize, column: usize) -> char {
        let [row, column] = [row, column].map(|at| at as isize);
        [' ', '│', '┃', '┇'][self.wall([row, column - 1], [row, column]) as usize]
    }

    /// The wall above a cell.
    pub fn level(&self, row: usize, column: usize) -> char {
        let [row, column] = [row, column].map(|at| at as isize);
        [' ', '─', '━', '┅'][self.wall([row - 1, column], [row, column]) as usize]
    }

    /// Where the walls meet at the top left of a cell.
    pub fn junction(&self, row: usize, column: usize) -> char {
        let [y, x] = [row, column].map(|at| at as isize);
        let around = [[y - 1, x - 1], [y - 1, x], [y, x], [y, x - 1]];
        let [up, right, down, left] =
            [0, 1, 2, 3].map(|n| (self.wall(around[n], around[(n + 1) % 4]) as usize).min(2));
        JUNCTIONS[up].chars().nth(9 * right + 3 * down + left).unwrap_or(' ')
    }

    /// The sum that stands above a cell, if that is the first of a cage.
    pub fn sum_above(&self, row: usize, column: usize) -> Option<u8> {
        let cell = Cell::new(row, column)?;
        self.0.cage_of(cell).filter(|cage| cage.cells().first() == Some(cell)).map(|it| it.total())
    }

    /// What stands before and after a digit, to show that it is on a diagonal or in a window.
    pub fn shading(&self, cell: Cell) -> [char; 2] {
        let houses = self.0.houses_of(cell);
        let is_on =
            |number| houses.iter().any(|h| h.shape() == Shape::Diagonal && h.number() == number);
        let tint = if houses.iter().any(|h| h.shape() == Shape::Window) { '░' } else { ' ' };
        match (is_on(1), is_on(2)) {
            (true, true) => ['╳', tint],
            (true, false) => ['╲', tint],
            (false, true) => ['╱', tint],
            (false, false) => [tint; 2],
        }
    }

    fn is_irregular(&self) -> bool {
        self.0.is_jigsaw() || !self.0.cages().is_empty()
    }

    /// Between two places, each a row and a column, which may be outside the grid.
    fn wall(&self, one: [isize; 2], other: [isize; 2]) -> Wall {
        let cell = |place| Cell::at(0, 0).moved(place).filter(|&at| self.0.cells().contains(at));
        let cells = [one, other].map(cell);
        let [region, other_region] = cells.map(|cell| Some(self.0.houses_of(cell?)[0]));
        let [cage, other_cage] = cells.map(|cell| self.0.cage_of(cell?));
        match (region != other_region, cage != other_cage) {
            (false, false) => Wall::None,
            (false, true) => Wall::Light,
            (true, _) if self.0.cages().is_empty() => Wall::Light,
            (true, false) if cage.is_some() => Wall::Crossed,
            (true, _) => Wall::Heavy,
        }
    }
}
