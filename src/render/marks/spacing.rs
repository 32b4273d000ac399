//! Where a step's candidates stand in their cells.

use super::digits::TOKEN;
use crate::board::{Cell, Digit, DigitSet, Rules};
use crate::render::scene::{centre, note_centre};
use crate::vision::Point;

/// Places for one to four candidates, from the middle of their cell, and the radius of each.
/// A pair stands far enough apart for an arrow between them.
const SPREADS: [(&[[f32; 2]], f32); 4] = [
    (&[[0.0, 0.0]], 0.23),
    (&[[-0.25, -0.25], [0.25, 0.25]], 0.2),
    (&[[-0.26, -0.25], [0.26, -0.25], [0.0, 0.26]], 0.19),
    (&[[-0.25, -0.25], [0.25, -0.25], [-0.25, 0.25], [0.25, 0.25]], 0.19),
];

/// The part of each cell that its candidates have.
#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct Keypad {
    scale: f32,
    shift: Point,
}

impl Keypad {
    /// The whole cell; but in a killer they keep inside the dashes, and below the sum.
    pub(crate) fn of(rules: &Rules) -> Self {
        match rules.cages() {
            [] => Self { scale: 1.0, shift: Point::default() },
            _ => Self { scale: 0.76, shift: Point::new(0.02, 0.07) },
        }
    }

    /// The middle of a candidate in its own place, and the radius of its disc.
    pub(super) fn key(self, cell: Cell, digit: Digit) -> (Point, f32) {
        self.fit(cell, (note_centre(cell, digit), TOKEN))
    }

    /// A disc that was placed with the whole cell in mind.
    fn fit(self, cell: Cell, (at, radius): (Point, f32)) -> (Point, f32) {
        (at + (centre(cell) - at) * (1.0 - self.scale) + self.shift, radius * self.scale)
    }
}

/// The candidates that a picture shows.
pub(super) struct Spacing {
    pub(super) shown: [DigitSet; 81],
    /// Whether a few candidates may share out their cell, to be read at the size of a phone.
    /// Otherwise each keeps its own place, like the keys of a telephone.
    pub(super) spread: bool,
    pub(super) keypad: Keypad,
}

impl Spacing {
    /// The middle of a candidate, and the radius of its disc.
    pub(super) fn place(&self, cell: Cell, digit: Digit) -> (Point, f32) {
        let shown = self.shown[cell];
        let rank = shown.iter().position(|other| other == digit).filter(|_| self.spread);
        let spread = rank.and_then(|rank| {
            let (places, radius) = SPREADS.get(shown.len() - 1)?;
            Some((centre(cell) + places[rank].into(), *radius))
        });
        spread.map_or(self.keypad.key(cell, digit), |disc| self.keypad.fit(cell, disc))
    }
}
