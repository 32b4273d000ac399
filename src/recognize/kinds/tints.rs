//! The colour of each cell's paper.

use super::fine_grid::FineGrid;
use super::sides::Side;
use crate::board::Cell;
use crate::recognize::network::tiles::quantile_of;
use crate::vision::find::quantile;
use crate::vision::{Photo, Point};

/// A cell is sampled at this many places each way, which start this far inside its lines.
const SAMPLES: usize = 8;
const INSET: f32 = 0.19;
/// Added to a channel's level, so that noise in the dark is not taken for a change of colour.
const BLACK_LEVEL: f32 = 30.0;
/// The least step that is a change of colour: about three levels in every channel.
const MIN_STEP: f32 = 0.012;
/// At least two fifths of the sides are within one cage or region, so the step at this quantile
/// is noise. A change of colour is this many times that. Set by trial.
const NOISE_QUANTILE: f32 = 0.3;
const OVER_NOISE: f32 = 3.5;

/// The colours of a grid's cells.
pub(crate) struct Tints {
    colours: [[f32; 3]; 81],
    /// The least [`Self::step`] between two cells that are meant to differ.
    pub(super) change: f32,
}

impl Tints {
    pub fn new(photo: &Photo, grid: &FineGrid) -> Self {
        let mut tints = Self { colours: [[0.0; 3]; 81], change: MIN_STEP };
        grid.cells().iter().for_each(|cell| tints.colours[cell] = paper(photo, grid, cell));
        let steps = Side::all(grid.size()).map(|side| tints.step(side.cells()));
        tints.change = (OVER_NOISE * quantile(steps, NOISE_QUANTILE)).max(MIN_STEP);
        tints
    }

    /// How much two cells differ: the root mean square of the channels' relative differences.
    pub(super) fn step(&self, [one, other]: [Cell; 2]) -> f32 {
        let channels = self.colours[one].iter().zip(self.colours[other]);
        let squares = channels.map(|(a, b)| ((a - b) / (a.max(b) + BLACK_LEVEL)).powi(2));
        (squares.sum::<f32>() / 3.0).sqrt()
    }
}

/// The median of each channel, which a digit does not move. A bold one covers half of the middle
/// of its cell, so the samples there are left out.
fn paper(photo: &Photo, grid: &FineGrid, cell: Cell) -> [f32; 3] {
    let (width, height) = photo.luma().dimensions();
    let share = |n: usize| INSET + (1.0 - 2.0 * INSET) * n as f32 / (SAMPLES - 1) as f32;
    let places = (0..SAMPLES * SAMPLES).map(|n| (n % SAMPLES, n / SAMPLES));
    let is_aside = |n: usize| !(2..SAMPLES - 2).contains(&n);
    let sample = |(x, y)| {
        let place = Point::new(cell.column() as f32 + share(x), cell.row() as f32 + share(y));
        let at = grid.map.to_photo(place);
        photo.colour_at((at.x as u32).min(width - 1), (at.y as u32).min(height - 1))
    };
    let samples: Vec<_> = places.filter(|&(x, y)| is_aside(x) || is_aside(y)).map(sample).collect();
    [0, 1, 2].map(|channel| f32::from(quantile_of(samples.iter().map(|rgb| rgb[channel]), 1, 2)))
}
