//! Rules a flat grid whose lines are missing, since the network knows a cell by its lines.

use image::GrayImage;

use crate::board::Cell;
use crate::recognize::cells::Census;
use crate::recognize::network::tiles::{CELL, Tiles, corner};

/// A keypad or a magic square has one digit in each box.
const MIN_DIGITS: usize = 10;
/// A mesh that is off its cells cuts through their digits, and leaves more doubt than this for each.
const MAX_DOUBT_PER_DIGIT: f32 = 0.3;

/// Whether the cells show a guessed grid to be in its place, even if they make no proper puzzle.
pub(super) fn is_borne_out(census: Census) -> bool {
    census.digits >= MIN_DIGITS && census.doubt < MAX_DOUBT_PER_DIGIT * census.digits as f32
}

/// Draws each cell's sides, half as dark as the page's ink, wherever they are not darker already.
pub(super) fn draw_in(flat: &mut GrayImage) {
    let tiles = Tiles::new(flat);
    let greys: Vec<u8> = Cell::all().map(|cell| tiles.grey_of(cell, 0.5)).collect();
    for (cell, grey) in Cell::all().zip(greys) {
        let (left, top) = corner(cell);
        for along in 0..=CELL {
            for (x, y) in [(along, 0), (along, CELL), (0, along), (CELL, along)] {
                let pixel = &mut flat[((left + x) as u32, (top + y) as u32)][0];
                *pixel = grey.min(*pixel);
            }
        }
    }
}
