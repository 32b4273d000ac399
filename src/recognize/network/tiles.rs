//! From a flat grid to the model's input. `models/train/tiles.py` does the same, to the number.

use image::{GrayImage, Luma};

use super::model::Tile;
use crate::board::Cell;
use crate::vision::{FLAT_CELL, FLAT_MARGIN, FLAT_SIDE};

/// The side of a tile: a cell, and a little of its neighbours.
pub(crate) const TILE: usize = 48;
pub(crate) const CELL: usize = FLAT_CELL as usize;
/// Grid lines stay this far from the middle part of a cell, even under a loose mesh.
const INSET: usize = 8;
/// The page's contrast is that of its eighth darkest cell: even a sparse puzzle has eight digits.
const CONTRAST_RANK: usize = 8;
/// Below this contrast there is no ink, and stretching it would turn noise into digits.
const MIN_CONTRAST: f32 = 0.1;
/// How much darker, or lighter, than the page's ink a pixel can count as.
const MAX_INK: f32 = 1.5;
/// Grey levels added to the paper's, so that noise in deep shadow is not taken for ink. Like the
/// constants above, it is as the networks were trained.
const BLACK_LEVEL: f32 = 8.0;

/// How far right and down a tile is moved, by up to four pixels.
pub(crate) type Shift = (isize, isize);

/// A flat grid, measured so that tiles can be cut from it.
pub(crate) struct Tiles<'a> {
    flat: &'a GrayImage,
    paper: [u8; 81],
    ink: [f32; 81],
    contrast: f32,
}

impl<'a> Tiles<'a> {
    pub(crate) fn new(flat: &'a GrayImage) -> Self {
        debug_assert_eq!(flat.dimensions(), (FLAT_SIDE, FLAT_SIDE));
        let paper =
            std::array::from_fn(|index| paper_of(rows(flat, Cell::from_index(index), 0).flatten()));
        let ink: [f32; 81] = std::array::from_fn(|index| {
            let darkest = rows(flat, Cell::from_index(index), INSET).flatten().min();
            darkness(darkest.copied().unwrap_or_default(), paper[index])
        });
        let mut ranked = ink;
        ranked.sort_by(|a, b| b.total_cmp(a));
        Self { flat, paper, ink, contrast: ranked[CONTRAST_RANK - 1].max(MIN_CONTRAST) }
    }

    pub(crate) fn with_more_contrast(&self, gain: f32) -> Self {
        Self { contrast: self.contrast / gain, ..*self }
    }

    /// Takes the page's ink to be at least this dark. A killer may have no digits to show it.
    pub(crate) fn expect_ink(&mut self, contrast: f32) {
        self.contrast = self.contrast.max(contrast);
    }

    /// The cell's tile, in which the page's ink is 1.
    pub(crate) fn cut(&self, cell: Cell, (right, down): Shift) -> Tile {
        let levels = levels(self.paper[cell], self.contrast);
        let (left, top) = corner(cell);
        let left = (left - (TILE - CELL) / 2).saturating_add_signed(right);
        let top = (top - (TILE - CELL) / 2).saturating_add_signed(down);
        let mut tile = vec![0.0; TILE * TILE];
        let lines = self.flat.as_raw().chunks_exact(FLAT_SIDE as usize).skip(top);
        for (row, line) in tile.chunks_exact_mut(TILE).zip(lines) {
            for (value, &pixel) in row.iter_mut().zip(&line[left..]) {
                *value = levels[usize::from(pixel)];
            }
        }
        tile
    }

    /// The brightness of the cell's paper.
    pub(crate) fn paper(&self, cell: Cell) -> u8 {
        self.paper[cell]
    }

    /// The brightness that a stroke has in the cell, if it has this share of the page's ink.
    pub(crate) fn grey_of(&self, cell: Cell, ink: f32) -> u8 {
        (f32::from(self.paper[cell]) * (1.0 - ink * self.contrast)) as u8
    }

    /// The darkest point of the middle of the cell, where the page's ink is 1.
    pub(crate) fn ink(&self, cell: Cell) -> f32 {
        self.ink[cell] / self.contrast
    }

    /// How far the cell strays from even paper, either way, where the page's ink is 1. Unlike
    /// [`Self::ink`] it covers nearly all the cell, so it must see past blurred lines.
    pub(crate) fn deepest_mark(&self, cell: Cell) -> f32 {
        /// The pixels left out along each side: a tenth of the cell, where its lines are.
        const EDGE: usize = 4;
        const SIDE: usize = (CELL - 2 * EDGE) / 2;
        // Sums of four pixels, which evens out the grain.
        let mut sums = [[0.0; SIDE]; SIDE];
        for (y, row) in rows(self.flat, cell, EDGE).enumerate() {
            let pairs = row.as_chunks::<2>().0.iter().map(|&[a, b]| f32::from(a) + f32::from(b));
            sums[y / 2].iter_mut().zip(pairs).for_each(|(sum, pair)| *sum += pair);
        }
        // A line, or a slope of the light, runs the whole way along a row or a column.
        let less_mean = |line: [f32; SIDE]| {
            let mean = line.iter().sum::<f32>() / SIDE as f32;
            line.map(|sum| sum - mean)
        };
        let across = sums.map(less_mean);
        let left = (0..SIDE).flat_map(|x| less_mean(across.map(|row| row[x])));
        let deepest = left.map(f32::abs).fold(0.0, f32::max) / 4.0;
        deepest / (f32::from(self.paper[cell]) + BLACK_LEVEL) / self.contrast
    }

    /// Whether something as dark as the page's ink covers enough of the middle to hide a digit.
    pub(crate) fn is_blotted(&self, cell: Cell) -> bool {
        /// The side of the middle, in pixels: about the width of a digit.
        const CORE: usize = 12;
        /// The share of the page's contrast that is as dark as its ink. Set by trial.
        const AS_DARK: f32 = 0.9;
        /// The share of the middle that a blot covers, and a stroke does not. Set by trial.
        const COVERED: f32 = 0.4;
        let is_dark = |pixel: &&u8| darkness(**pixel, self.paper[cell]) > AS_DARK * self.contrast;
        let dark = rows(self.flat, cell, (CELL - CORE) / 2).flatten().filter(is_dark).count();
        dark as f32 > COVERED * (CORE * CORE) as f32
    }

    /// The largest step between two neighbouring pixels, as a share of the depth of the ink.
    pub(crate) fn sharpness(&self, cell: Cell) -> f32 {
        let middle = || rows(self.flat, cell, INSET);
        let steps = middle().flat_map(|row| row.windows(2).map(|pair| pair[0].abs_diff(pair[1])));
        let depth = middle().flatten().map(|pixel| pixel.abs_diff(self.paper[cell])).max();
        f32::from(steps.max().unwrap_or(0)) / f32::from(depth.unwrap_or(0).max(1))
    }
}

/// The 81 tiles exactly as the model is given them.
pub(crate) fn model_input(flat: &GrayImage) -> GrayImage {
    let tiles = Tiles::new(flat);
    side_by_side(TILE, Cell::all().map(|cell| (cell, tiles.cut(cell, (0, 0)))))
}

/// Tiles `side` pixels wide, each in the place of its cell. Paper is mid-grey.
pub(crate) fn side_by_side(side: usize, tiles: impl Iterator<Item = (Cell, Tile)>) -> GrayImage {
    let pitch = side + 2;
    let mut picture = GrayImage::from_pixel(9 * pitch as u32, 9 * pitch as u32, Luma([255]));
    for (cell, tile) in tiles {
        for (n, ink) in tile.into_iter().enumerate() {
            let (x, y) = (cell.column() * pitch + n % side, cell.row() * pitch + n / side);
            let grey = (127.5 * (1.0 - ink / MAX_INK)).round() as u8;
            picture.put_pixel(x as u32 + 1, y as u32 + 1, Luma([grey]));
        }
    }
    picture
}

/// The top left pixel of a cell in a flat grid.
pub(crate) fn corner(cell: Cell) -> (usize, usize) {
    (FLAT_MARGIN as usize + cell.column() * CELL, FLAT_MARGIN as usize + cell.row() * CELL)
}

fn rows(flat: &GrayImage, cell: Cell, inset: usize) -> impl Iterator<Item = &[u8]> {
    let (left, top) = corner(cell);
    let lines = flat.as_raw().chunks_exact(FLAT_SIDE as usize);
    lines
        .skip(top + inset)
        .take(CELL - 2 * inset)
        .map(move |l| &l[left + inset..left + CELL - inset])
}

/// The level that three fifths of a cell's pixels lie below: no digit covers enough to move it.
pub(crate) fn paper_of<'a>(pixels: impl Iterator<Item = &'a u8>) -> u8 {
    quantile_of(pixels.copied(), 3, 5)
}

/// The value that would stand `parts` out of `whole` of the way along, were they sorted.
/// imageproc's `percentile` needs a whole picture, which would mean a copy of each cell.
pub(crate) fn quantile_of(values: impl Iterator<Item = u8>, parts: u32, whole: u32) -> u8 {
    let mut counts = [0_u32; 256];
    values.for_each(|value| counts[usize::from(value)] += 1);
    let (mut seen, below) = (0, counts.iter().sum::<u32>() * parts / whole);
    let level = counts.iter().position(|count| {
        seen += count;
        seen > below
    });
    level.unwrap_or(255) as u8
}

/// What each brightness becomes in a tile.
pub(crate) fn levels(paper: u8, contrast: f32) -> [f32; 256] {
    std::array::from_fn(|pixel| (darkness(pixel as u8, paper) / contrast).clamp(-MAX_INK, MAX_INK))
}

/// Towards 1 for black ink, 0 for paper, and towards -1 for light on dark.
pub(crate) fn darkness(pixel: u8, paper: u8) -> f32 {
    (f32::from(paper) - f32::from(pixel)) / (f32::from(paper.max(pixel)) + BLACK_LEVEL)
}
