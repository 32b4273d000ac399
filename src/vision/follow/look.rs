//! What a grid looks like in one frame, at a small part of the cost of reading it.

use image::GrayImage;
use serde::{Deserialize, Serialize};

use super::{Relief, dot, miniature};
use crate::board::{Cell, CellSet};
use crate::vision::GridMap;
use crate::vision::find::{Pyramid, quantile};

/// Pixels to a cell: the fewest at which digits still differ from each other.
const CELL: usize = 12;
/// So many of them, next to each side, belong to its line.
const INSET: usize = 2;
const INSIDE: usize = CELL - 2 * INSET;

// All were set by trial, on videos made from the training photos.
/// A cell is inked if it has this share of the contrast of the boldest tenth.
const INKED: f32 = 0.4;
const BOLDEST: f32 = 0.9;
/// This share of the inked cells may differ, as under a thumb.
const COVERED: f32 = 0.33;
/// The others must correlate this well.
const ALIKE: f32 = 0.7;
/// Glare makes paper at least this bright, and this much brighter than the rest of the page.
const GLARING: f32 = 225.0;
const GLARE_STEP: f32 = 8.0;
/// It veils a cell, in it or at its edge, where a line keeps under this share of the usual contrast.
const FADED: f32 = 0.25;

/// The ink in each cell of a grid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Look {
    /// The inside of one cell after another, in reading order.
    insides: Relief,
    /// Cells so washed out by a reflection that a digit there may leave no trace.
    pub veiled: CellSet,
}

impl Look {
    pub fn new(pyramid: &Pyramid<'_>, map: &GridMap) -> Self {
        let flat = miniature(pyramid, map, CELL, INSET);
        let tiles =
            || cells_of(flat.width() as usize / CELL).map(|cell| Tile { flat: &flat, cell });
        let usual_paper = quantile(tiles().map(Tile::paper), 0.5);
        let usual_line = quantile(tiles().map(Tile::faintest_line), 0.5);
        let is_lit = |tile: &Tile<'_>| tile.paper() > usual_paper + GLARE_STEP;
        let glaring: CellSet =
            tiles().filter(|tile| is_lit(tile) && tile.paper() > GLARING).map(|t| t.cell).collect();
        let is_veiled = |tile: &Tile<'_>| {
            glaring.iter().any(|cell| tile.touches(cell))
                && is_lit(tile)
                && tile.faintest_line() < FADED * usual_line
        };
        Self {
            insides: Relief(tiles().flat_map(Tile::inside).collect()),
            veiled: tiles().filter(is_veiled).map(|tile| tile.cell).collect(),
        }
    }

    /// Whether the same digits stand in the same cells.
    pub fn is_like(&self, other: &Self) -> bool {
        let compared = (self.inked() | other.inked()) - self.veiled - other.veiled;
        let pairs =
            self.cells().zip(other.cells()).filter(|((cell, _), _)| compared.contains(*cell));
        let correlations =
            pairs.map(|((_, a), (_, b))| dot(a, b) as f32 / (contrast(a) * contrast(b)).max(1.0));
        self.insides.0.len() == other.insides.0.len() && quantile(correlations, COVERED) > ALIKE
    }

    /// How crisp the ink is, whatever the light. It compares frames of one grid, and no more.
    pub fn sharpness(&self) -> f32 {
        let inked = self.inked() - self.veiled;
        let crispness = |inside: &[i8]| {
            let square = |(&a, &b): (&i8, &i8)| (f32::from(a) - f32::from(b)).powi(2);
            let across = inside.chunks(INSIDE).flat_map(|row| row.iter().zip(&row[1..]));
            let down = inside.iter().zip(&inside[INSIDE..]);
            across.chain(down).map(square).sum::<f32>() / contrast(inside).powi(2).max(1.0)
        };
        let cells = self.cells().filter(|&(cell, _)| inked.contains(cell));
        quantile(cells.map(|(_, inside)| crispness(inside)), 0.5)
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, &[i8])> {
        let size = (self.insides.0.len() / (INSIDE * INSIDE)).isqrt();
        cells_of(size).zip(self.insides.0.chunks_exact(INSIDE * INSIDE))
    }

    fn inked(&self) -> CellSet {
        let least = INKED * quantile(self.cells().map(|(_, inside)| contrast(inside)), BOLDEST);
        self.cells().filter(|(_, inside)| contrast(inside) > least).map(|(cell, _)| cell).collect()
    }
}

fn cells_of(size: usize) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |cell| cell.row() < size && cell.column() < size)
}

fn contrast(inside: &[i8]) -> f32 {
    (dot(inside, inside) as f32).sqrt()
}

/// One cell of a flat grid.
#[derive(Clone, Copy)]
struct Tile<'a> {
    flat: &'a GrayImage,
    cell: Cell,
}

impl Tile<'_> {
    /// The places count from [`INSET`] pixels outside the cell's corner.
    fn at(self, x: usize, y: usize) -> f32 {
        let (x, y) = (self.cell.column() * CELL + x, self.cell.row() * CELL + y);
        self.flat.as_raw()[y * self.flat.width() as usize + x].into()
    }

    fn touches(self, other: Cell) -> bool {
        self.cell.row().abs_diff(other.row()).max(self.cell.column().abs_diff(other.column())) <= 1
    }

    fn inner_pixels(self) -> [f32; INSIDE * INSIDE] {
        std::array::from_fn(|n| self.at(2 * INSET + n % INSIDE, 2 * INSET + n / INSIDE))
    }

    /// No digit covers as much as half of a cell.
    fn paper(self) -> f32 {
        quantile(self.inner_pixels().into_iter(), 0.6)
    }

    /// The inside, less the even slope of light that fits it best.
    fn inside(self) -> [i8; INSIDE * INSIDE] {
        let mut pixels = self.inner_pixels();
        let from_middle = |n: usize| n as f32 - (INSIDE - 1) as f32 / 2.0;
        let shapes: [[f32; INSIDE * INSIDE]; 3] = [
            [1.0; INSIDE * INSIDE],
            std::array::from_fn(|n| from_middle(n % INSIDE)),
            std::array::from_fn(|n| from_middle(n / INSIDE)),
        ];
        for shape in &shapes {
            let product = |other: &[f32]| shape.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
            let amount = product(&pixels) / product(shape);
            pixels.iter_mut().zip(shape).for_each(|(pixel, shape)| *pixel -= amount * shape);
        }
        pixels.map(|pixel| pixel as i8)
    }

    /// By how many grey levels the faintest of the cell's four lines differs from its paper.
    fn faintest_line(self) -> f32 {
        let along = || 2 * INSET..2 * INSET + INSIDE;
        let upright = |x| along().map(|y| self.at(x, y)).sum::<f32>() / INSIDE as f32;
        let level = |y| along().map(|x| self.at(x, y)).sum::<f32>() / INSIDE as f32;
        // A line lies between two pixels, and their neighbours are paper.
        let depth = |cut: [f32; 4]| (cut[0] - cut[1] - cut[2] + cut[3]).abs() / 2.0;
        let cuts = [0, CELL].map(|start| std::array::from_fn(|n| start + n));
        let depths = cuts.map(|cut| depth(cut.map(upright)).min(depth(cut.map(level))));
        depths[0].min(depths[1])
    }
}
