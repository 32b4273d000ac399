//! Decoding, on readings that are made up rather than seen.

mod covered;
mod givens;
mod player;
mod roles;
mod washed_out;

use image::{Rgb, RgbImage};

use super::{Context, Decoded, decode};
use crate::board::{
    Cell, CellSet, Correction, Digit, Doubts, Fix, Flaw, Grid, House, Rules, Sheet,
};
use crate::recognize::cells::{Cells, allow_for_wear};
use crate::recognize::network::output::{CellReading, FEATURES};
use crate::recognize::network::tiles::{CELL, corner};
use crate::search::{self, Status};
use crate::vision::FLAT_SIDE;

/// The puzzle of `samples/half-done.jpg`, which is symmetric.
const PUZZLE: &str =
    "020071960040050003007809100780020009051000320900060078004902600200010040018530090";
const BLACK: [u8; 3] = [20, 20, 20];
const BLUE: [u8; 3] = [30, 70, 210];
const WHITE: [u8; 3] = [250, 250, 250];

fn puzzle() -> Grid {
    PUZZLE.parse().unwrap()
}

fn solution() -> Grid {
    search::solve(&puzzle()).unique().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn doubts(sheet: &Sheet) -> &Doubts {
    sheet.doubts.as_ref().unwrap()
}

/// A page as the model might have read it, with a bar of ink for each digit.
struct Page {
    cells: Cells,
    picture: RgbImage,
    unseen: CellSet,
    rules: Rules,
}

impl Page {
    fn printed(givens: &Grid) -> Self {
        let blank = CellReading {
            values: std::array::from_fn(|value| f32::from(value == 0)),
            hand: -12.0,
            has_notes: 0.0,
            notes: [0.0; 9],
            contents: [1.0, 0.0, 0.0, 0.0, 0.0],
            height: 0.5,
            screen: 0.0,
            features: [0.0; FEATURES],
        };
        let readings = Box::new(std::array::from_fn(|_| blank.clone()));
        let mut page = Self {
            cells: Cells {
                readings,
                sharpness: 0.6,
                paper: [200; 81],
                blotted: CellSet::EMPTY,
                unmarked: !givens.filled(),
                print_sized: None,
            },
            picture: RgbImage::from_pixel(FLAT_SIDE, FLAT_SIDE, Rgb(WHITE)),
            unseen: CellSet::EMPTY,
            rules: Rules::CLASSIC,
        };
        givens.digits().for_each(|(cell, digit)| page.set(cell, digit.get(), BLACK, 4));
        page
    }

    fn on_screen(givens: &Grid) -> Self {
        let mut page = Self::printed(givens);
        page.cells.readings.iter_mut().for_each(|reading| reading.screen = 1.0);
        page
    }

    fn set(&mut self, cell: Cell, digit: u8, ink: [u8; 3], weight: usize) {
        self.see(cell, &[(digit, 1.0)]);
        self.paint(cell, ink, 18..18 + weight, 10..30);
    }

    fn write(&mut self, cell: Cell, digit: u8) {
        self.paint(cell, WHITE, 0..CELL, 0..CELL);
        self.set(cell, digit, BLUE, 2);
        self.cells.readings[cell].hand = 12.0;
    }

    fn paint(&mut self, cell: Cell, colour: [u8; 3], across: Span, down: Span) {
        let (left, top) = corner(cell);
        for (x, y) in across.flat_map(|x| down.clone().map(move |y| (x, y))) {
            self.picture.put_pixel((left + x) as u32, (top + y) as u32, Rgb(colour));
        }
    }

    fn see(&mut self, cell: Cell, chances: &[(u8, f32)]) {
        let values = &mut self.cells.readings[cell].values;
        *values = [0.0; 10];
        chances.iter().for_each(|&(value, chance)| values[usize::from(value)] = chance);
    }

    fn decoded(&self, fixes: &[Fix]) -> Decoded {
        let context = Context {
            rules: &self.rules,
            colour: &|_| self.picture.clone(),
            fixes,
            unseen: self.unseen,
        };
        decode(&self.cells, &context)
    }

    fn read_with(&self, fixes: &[Fix]) -> Sheet {
        self.decoded(fixes).sheet
    }

    fn read(&self) -> Sheet {
        self.read_with(&[])
    }
}

type Span = std::ops::Range<usize>;

/// Right entries for the first empty cells.
fn entries(count: usize) -> Grid {
    solution().only((!puzzle().filled()).iter().take(count).collect())
}

/// The puzzle with five spare givens that follow no pattern, and one of the five.
fn lopsided() -> (Grid, Cell) {
    (puzzle().merged(&entries(5)), cell("r1c4"))
}
