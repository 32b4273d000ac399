//! The shapes that would give a second solution.

use super::Deadly;
use crate::board::{Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::find::Study;

/// The longest unique loop looked for; longer ones hardly occur.
const LONGEST_LOOP: usize = 14;

/// With more cells of three candidates than this, a grave's guardians give nothing.
const MOST_GUARDED_CELLS: usize = 5;

/// The rectangles in two boxes that have a corner at `cell`, and all four in `pool`: its
/// neighbour in the row, its neighbour in the column, and the opposite corner.
fn corners(position: &Position, cell: Cell, pool: CellSet) -> impl Iterator<Item = [Cell; 3]> {
    let houses = position.rules().houses_of(cell);
    let [block, row, column] = [0, 1, 2].map(|n| (houses[n].cells() & pool).without(cell));
    let pairs = row.iter().flat_map(move |beside| column.iter().map(move |below| (beside, below)));
    pairs
        .filter(move |&(beside, below)| block.contains(beside) != block.contains(below))
        .map(|(beside, below)| [beside, below, Cell::at(below.row(), beside.column())])
        .filter(move |corners| pool.contains(corners[2]))
}

/// The rectangles of empty cells in which a corner has just the two digits.
pub fn rectangles(study: &Study<'_>) -> Vec<Deadly> {
    let position = study.position;
    let bivalue = study.bivalue_cells();
    let mut patterns = Vec::new();
    for cell in bivalue {
        let digits = position.candidates(cell);
        let pool = digits.iter().fold(CellSet::EMPTY, |pool, digit| pool | position.places(digit));
        // A corner may have lost a digit to reasoning, but not to a digit on the page.
        let is_free = |house: &House| digits.iter().all(|d| study.spots(*house)[d.index()] != 0);
        for others in corners(position, cell, pool) {
            let is_first =
                others.iter().all(|&other| other > cell || position.candidates(other) != digits);
            let mut houses = others.iter().flat_map(|&other| position.rules().houses_of(other));
            if is_first && houses.all(is_free) {
                let pairs = others.into_iter().chain([cell]).map(|cell| (cell, digits)).collect();
                let pattern = Deadly::new(position, pairs, "step-deadly-rectangle");
                patterns.extend(pattern.can_swap(position).then_some(pattern));
            }
        }
    }
    patterns
}

/// The rectangles with two neighbouring corners filled by the solver, and one or two empty.
pub fn avoidable(position: &Position) -> Vec<Deadly> {
    let grid = position.grid();
    let solved = !(position.given_cells() | position.empty_cells());
    let may_be =
        |cell, digit| grid.get(cell) == Some(digit) || position.candidates(cell).contains(digit);
    let mut patterns: Vec<Deadly> = Vec::new();
    for (cell, a) in solved.iter().filter_map(|cell| Some((cell, grid.get(cell)?))) {
        // The opposite corner is empty, and could take the same digit.
        for opposite in position.places(a) {
            let sides =
                [Cell::at(cell.row(), opposite.column()), Cell::at(opposite.row(), cell.column())];
            let Some(b) = sides.iter().find_map(|&side| grid.get(side)) else { continue };
            let block = position.rules().houses_of(cell)[0].cells();
            let in_two_boxes = block.contains(sides[0]) != block.contains(sides[1]);
            let fits = |&side: &Cell| may_be(side, b) && !position.given_cells().contains(side);
            if a != b && in_two_boxes && sides.iter().all(fits) {
                let digits = DigitSet::from(a).with(b);
                let pairs = [cell, opposite, sides[0], sides[1]].map(|cell| (cell, digits)).into();
                let pattern = Deadly::new(position, pairs, "step-deadly-avoidable");
                if pattern.can_swap(position)
                    && patterns.iter().all(|other| other.cells != pattern.cells)
                {
                    patterns.push(pattern);
                }
            }
        }
    }
    patterns
}

/// The loops of six or more cells that all have two digits, two cells to a house or a cage.
pub fn loops(study: &Study<'_>) -> Vec<Deadly> {
    let position = study.position;
    let bivalue = study.bivalue_cells();
    let mut patterns = Vec::new();
    for start in bivalue {
        let digits = position.candidates(start);
        let pool = digits.iter().fold(CellSet::ALL, |pool, digit| pool & position.places(digit));
        // Each loop is found from its first cell with no guardian.
        let tried: CellSet = (pool & bivalue).iter().take_while(|&cell| cell < start).collect();
        let mut search = LoopSearch { position, digits, patterns: &mut patterns };
        search.extend(CellSet::EMPTY, pool - tried, start, (0, DigitSet::EMPTY));
    }
    patterns
}

struct LoopSearch<'a> {
    position: &'a Position,
    digits: DigitSet,
    patterns: &'a mut Vec<Deadly>,
}

impl LoopSearch<'_> {
    /// Adds `cell` to `cells`, whose guardians are in `roofs` cells and of the digits `extras`.
    fn extend(
        &mut self,
        cells: CellSet,
        mut pool: CellSet,
        cell: Cell,
        (roofs, extras): (usize, DigitSet),
    ) {
        let own = self.position.candidates(cell) - self.digits;
        let (roofs, extras) = (roofs + usize::from(!own.is_empty()), extras | own);
        if roofs > 2 && extras.single().is_none() {
            return;
        }
        let houses_of = |cell| self.position.rules().houses_and_cage_of(cell);
        for house in houses_of(cell).iter().filter(|house| cells.intersects(house.cells())) {
            pool -= house.cells();
        }
        let (cells, pool) = (cells.with(cell), pool.without(cell));
        let mut houses = cells.iter().flat_map(houses_of);
        match houses.find(|house| (cells & house.cells()).single().is_some()) {
            Some(house) if cells.len() < LONGEST_LOOP => {
                for partner in pool & house.cells() {
                    self.extend(cells, pool, partner, (roofs, extras));
                }
            }
            None if cells.len() > 4 => {
                let pairs = cells.iter().map(|cell| (cell, self.digits)).collect();
                self.patterns.push(Deadly::new(self.position, pairs, "step-deadly-loop"));
            }
            _ => {}
        }
    }
}

/// The ways to leave two digits in every empty cell, and each digit twice in every house
/// or cage that can hold it.
pub fn graves(study: &Study<'_>) -> Vec<Deadly> {
    let position = study.position;
    let guarded = position.empty_cells() - study.bivalue_cells();
    let mut patterns = Vec::new();
    if (1..=MOST_GUARDED_CELLS).contains(&guarded.len()) {
        strip(study, position.clone(), guarded, &mut patterns);
    }
    patterns
}

/// Cuts each of the `guarded` cells of `stripped` down to a pair, in every way.
fn strip(study: &Study<'_>, stripped: Position, guarded: CellSet, patterns: &mut Vec<Deadly>) {
    let rules = study.position.rules();
    let count = |house: House, digit: Digit| (stripped.places(digit) & house.cells()).len();
    let Some(cell) = guarded.first() else {
        let mut houses = stripped.houses().chain(rules.cages().iter().copied());
        if houses.all(|house| Digit::all().all(|digit| matches!(count(house, digit), 0 | 2))) {
            let pairs = stripped
                .empty_cells()
                .iter()
                .map(|cell| (cell, stripped.candidates(cell)))
                .collect();
            patterns.push(Deadly::new(study.position, pairs, "step-deadly-grave"));
        }
        return;
    };
    let digits = stripped.candidates(cell);
    let is_needed =
        |&digit: &Digit| rules.houses_of(cell).iter().any(|&house| count(house, digit) <= 2);
    let needed: DigitSet = digits.iter().filter(is_needed).collect();
    let pairs = digits.iter().flat_map(|a| {
        digits.iter().filter(move |&b| a < b).map(move |b| DigitSet::from(a).with(b))
    });
    for pair in pairs.filter(|&pair| needed.is_subset(pair)) {
        let mut stripped = stripped.clone();
        stripped.restrict(cell, pair);
        strip(study, stripped, guarded.without(cell), patterns);
    }
}
