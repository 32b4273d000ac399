//! Shows the model the 81 cells of a grid, and the doubtful ones again.

use super::bare;
use super::cell::{CellReading, Content, median, sigmoid};
use super::looks::Looks;
use super::model::Output;
use super::tiles::Shift;
use crate::board::{Cell, CellSet, Grid};

/// Where else a doubtful cell is looked at from, in pixels.
const SHIFTS: [Shift; 4] = [(-2, -1), (1, -2), (2, 1), (-1, 2)];
/// A cell is looked at again if its first reading is wrong more often than this.
const SECOND_LOOK_DOUBT: f32 = 0.01;
/// Bounds the time that a very blurred picture takes.
const MAX_SECOND_LOOKS: usize = 24;
/// A thumb or a reflection covers fewer cells than this.
const HOPELESS: usize = 20;
/// What a rubber leaves of a note is fainter than this share of the page's ink, and pencil is
/// not. The model takes some such ghosts for notes, so they are never more likely than this.
const GHOST_INK: f32 = 0.28;
const GHOST_NOTES: f32 = 0.8;
/// A black square reflects less than this share of the paper's light; a shaded cell, more.
const BLACK_SQUARE: f32 = 0.45;

/// The readings of a grid's cells.
#[derive(Clone, Debug)]
pub(crate) struct Cells {
    pub(super) readings: Box<[CellReading; 81]>,
    /// How crisp the digits are: above 0.4 in focus, and 0.2 when strokes run together.
    pub(super) sharpness: f32,
    /// The brightness of each cell's paper.
    pub(super) paper: [u8; 81],
    /// Cells read as blank under a pen or a blot, which may lie on a given.
    pub(super) blotted: CellSet,
    /// Cells in which nothing but even paper is to be seen.
    pub(super) bare: CellSet,
}

/// How many of a grid's cells hold each sort of thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Census {
    /// A digit from 1 to 9, printed or handwritten.
    pub digits: usize,
    /// A letter or a black square: a crossword, a chessboard, or a 16×16 with letters.
    pub foreign: usize,
    /// A 0 or a number from 10 up: a table, a calendar, or a 16×16.
    pub numbers: usize,
    /// The dashed outline of a killer's cage.
    pub cages: usize,
    /// Glare, a finger, running text, or a line through the middle: a misplaced mesh.
    pub hidden: usize,
    /// How many cells are expected to be misread. Of two meshes or poses, the lower is better.
    pub doubt: f32,
}

/// Reads an upright flat grid. `is_all_lined` says that no part of its ruling is hidden.
pub(super) fn read_cells(looks: &mut Looks<'_>, is_all_lined: bool) -> Cells {
    let bare = bare::cells(&looks.tiles);
    let outputs = bare::first_looks(looks, if is_all_lined { bare } else { CellSet::EMPTY });
    let tiles = &looks.tiles;
    let mut cells = Cells {
        readings: Box::new(std::array::from_fn(|index| CellReading::new(&outputs[index]))),
        paper: std::array::from_fn(|index| tiles.paper(Cell::from_index(index))),
        sharpness: 1.0,
        blotted: CellSet::EMPTY,
        bare,
    };
    if !cells.census().is_hopeless() {
        look_again(&mut cells.readings, &outputs, looks);
    }
    for (cell, reading) in Cell::all().zip(cells.readings.iter_mut()) {
        if tiles.ink(cell) < GHOST_INK && reading.screen < 0.5 {
            reading.has_notes = reading.has_notes.min(GHOST_NOTES);
        }
    }
    let written = cells.written();
    cells.blotted = (!written).iter().filter(|&cell| tiles.is_blotted(cell)).collect();
    cells.sharpness = median(written.iter().map(|cell| tiles.sharpness(cell))).unwrap_or(1.0);
    cells
}

/// Reads the most doubtful cells by the mean of their `first` look and some shifted ones.
fn look_again(readings: &mut [CellReading; 81], first: &[Output], looks: &Looks<'_>) {
    let mut doubtful: Vec<Cell> =
        Cell::all().filter(|&cell| doubt(&readings[cell]) > SECOND_LOOK_DOUBT).collect();
    doubtful.retain(|&cell| readings[cell].chance_of(Content::Ordinary) > 0.1);
    doubtful.sort_by(|&a, &b| doubt(&readings[b]).total_cmp(&doubt(&readings[a])));
    doubtful.truncate(MAX_SECOND_LOOKS);
    let views: Vec<_> = doubtful.iter().flat_map(|&cell| SHIFTS.map(|by| (cell, by))).collect();
    for (&cell, more) in doubtful.iter().zip(looks.shifted(&views).chunks(SHIFTS.len())) {
        let mut sums = first[cell.index()].clone();
        more.iter().for_each(|look| sums.iter_mut().zip(look).for_each(|(sum, x)| *sum += x));
        sums.iter_mut().for_each(|sum| *sum /= (1 + more.len()) as f32);
        readings[cell] = CellReading::new(&sums);
    }
}

impl Census {
    /// Whether so few cells are those of a sudoku that no further look could make it one.
    pub(super) fn is_hopeless(&self) -> bool {
        self.foreign + self.numbers + self.cages + self.hidden >= HOPELESS
    }
}

/// The chance that the digit, its role or the presence of notes is misread.
fn doubt(reading: &CellReading) -> f32 {
    let second = match reading.digit() {
        Some(_) => sigmoid(-reading.hand.abs()),
        // Notes matter less than digits.
        None => reading.has_notes.min(1.0 - reading.has_notes) / 10.0,
    };
    1.0 - reading.confidence() + second
}

impl Cells {
    /// What the grid holds, by which a crossword or a misplaced mesh is told from a sudoku.
    pub(crate) fn census(&self) -> Census {
        let holding = |content| self.matching(|reading| reading.chance_of(content) > 0.5);
        let misread = |r: &CellReading| 1.0 - r.confidence() * r.chance_of(Content::Ordinary);
        Census {
            digits: (self.written() & holding(Content::Ordinary)).len(),
            foreign: (holding(Content::Foreign) | self.black_squares()).len(),
            numbers: holding(Content::Number).len(),
            cages: holding(Content::Cage).len(),
            hidden: holding(Content::Hidden).len(),
            doubt: self.readings.iter().map(misread).sum(),
        }
    }

    /// The cells that more likely than not hold a large digit.
    pub(super) fn written(&self) -> CellSet {
        self.matching(|reading| reading.digit().is_some())
    }

    /// The likeliest large digit of each cell.
    pub(super) fn digits(&self) -> Grid {
        Cell::all().filter_map(|cell| Some((cell, self.readings[cell].digit()?))).collect()
    }

    /// Empty cells far darker than those on both sides, as a shadow's edge is not. The model
    /// hardly sees them, since a tile is measured against its own paper.
    fn black_squares(&self) -> CellSet {
        let is_black = |&cell: &Cell| {
            let is_lighter = |down: isize, right: isize| {
                let row = cell.row().wrapping_add_signed(down);
                Cell::new(row, cell.column().wrapping_add_signed(right)).is_some_and(|other| {
                    f32::from(self.paper[cell]) < BLACK_SQUARE * f32::from(self.paper[other])
                })
            };
            (is_lighter(0, -1) && is_lighter(0, 1)) || (is_lighter(-1, 0) && is_lighter(1, 0))
        };
        (!self.written()).iter().filter(is_black).collect()
    }

    pub(super) fn matching(&self, test: impl Fn(&CellReading) -> bool) -> CellSet {
        Cell::all().filter(|&cell| test(&self.readings[cell])).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recognize::cell::{CONTENT, FEATURES, HAS_NOTES, SCORES};
    use crate::recognize::model::tests::{Fake, fixture};
    use crate::recognize::model::{CELL, Classifier};

    /// Cannot make out anything.
    fn baffled() -> Fake {
        Fake::saying(vec![0.0; SCORES + FEATURES])
    }

    fn read_by(classifier: &dyn Classifier, parallel: bool) -> Cells {
        read_cells(&mut Looks::new(classifier, &fixture(), parallel), true)
    }

    #[test]
    fn a_second_thread_changes_nothing() {
        let [alone, shared] = [false, true].map(|parallel| read_by(&*CELL, parallel));
        assert_eq!(format!("{alone:?}"), format!("{shared:?}"));
    }

    #[test]
    fn a_blurred_picture_gets_few_second_looks_and_a_crossword_none() {
        let (blurred, mut crossword) = (baffled(), baffled());
        crossword.0[CONTENT.start + Content::Foreign as usize] = 2.0;
        for (fake, more) in [(blurred, MAX_SECOND_LOOKS * SHIFTS.len()), (crossword, 0)] {
            read_by(&fake, false);
            assert_eq!(fake.1.get(), 81 + more);
        }
    }

    #[test]
    fn notes_too_faint_for_pencil_are_in_doubt() {
        let mut notes_on_paper = vec![-9.0; SCORES + FEATURES];
        (notes_on_paper[0], notes_on_paper[HAS_NOTES]) = (9.0, 9.0);
        let (flat, fake) = (fixture(), Fake::saying(notes_on_paper));
        let mut looks = Looks::new(&fake, &flat, false);
        let clear = read_cells(&mut looks, true).matching(|reading| reading.has_notes > 0.95);
        let inked: CellSet =
            Cell::all().filter(|&cell| looks.tiles.ink(cell) >= GHOST_INK).collect();
        assert!(clear == inked && !clear.is_empty() && clear != CellSet::ALL);
    }

    #[test]
    fn black_squares_are_foreign_but_a_shadow_is_not() {
        let foreign = |is_dark: fn(Cell) -> bool| {
            let mut cells = read_by(&baffled(), false);
            Cell::all().for_each(|cell| cells.paper[cell] = if is_dark(cell) { 50 } else { 200 });
            cells.census().foreign
        };
        assert_eq!(foreign(|cell| cell.row() % 2 == 1 && cell.column() % 2 == 1), 16);
        assert_eq!(foreign(|cell| cell.row() > cell.column()), 0);
    }
}
