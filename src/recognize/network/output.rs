//! What the model makes of one cell.

use std::ops::Range;

use crate::board::{Digit, DigitSet};
use crate::recognize::statistics::{likeliest, sigmoid, softmax};

// The model's output, as `models/train/network.py` exports it: scores, and then features.
const VALUE: Range<usize> = 0..10;
const HAND: usize = 10;
pub(crate) const HAS_NOTES: usize = 11;
pub(crate) const POSE: Range<usize> = 12..20;
pub(crate) const CONTENT: Range<usize> = 20..25;
const HEIGHT: usize = 25;
const SCREEN: usize = 26;
pub(crate) const SCORES: usize = 27;
/// How many numbers describe a tile's looks.
pub(crate) const FEATURES: usize = 128;

/// What sort of thing a tile holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// What a classic sudoku's cell may: a digit, notes or nothing.
    Ordinary,
    /// A letter, or a black square.
    Foreign,
    /// A 0, or a number from 10 up.
    Number,
    /// The dashed outline of a killer's cage.
    Cage,
    /// Glare, a finger, or something that is no cell.
    Hidden,
}

/// Calibrated probabilities for one cell, from its pixels alone.
#[derive(Clone, Debug)]
pub(crate) struct CellReading {
    /// No large digit, then 1 to 9.
    pub values: [f32; 10],
    /// The log odds that the digit is handwritten.
    pub hand: f32,
    pub has_notes: f32,
    /// Each digit's being among the notes, if there are any. Only a close look tells.
    pub notes: [f32; 9],
    /// By [`Content`].
    pub contents: [f32; 5],
    /// Of a printed digit, as a share of the cell.
    pub height: f32,
    /// That the cell is on a screen.
    pub screen: f32,
    /// A unit vector. Tiles that look alike have vectors that point alike.
    pub features: [f32; FEATURES],
}

impl CellReading {
    pub(crate) fn new(output: &[f32]) -> Self {
        let features = &output[SCORES..];
        let length = features.iter().map(|x| x * x).sum::<f32>().sqrt().max(f32::EPSILON);
        Self {
            values: softmax(&output[VALUE]),
            hand: output[HAND],
            has_notes: sigmoid(output[HAS_NOTES]),
            notes: [0.5; 9],
            contents: softmax(&output[CONTENT]),
            height: output[HEIGHT],
            screen: sigmoid(output[SCREEN]),
            features: std::array::from_fn(|n| features[n] / length),
        }
    }

    /// The likeliest large digit, unless none is likelier.
    pub(crate) fn digit(&self) -> Option<Digit> {
        Digit::new(likeliest(&self.values) as u8)
    }

    /// The probability of [`Self::digit`].
    pub(crate) fn confidence(&self) -> f32 {
        self.values[likeliest(&self.values)]
    }

    pub(crate) fn chance_of(&self, content: Content) -> f32 {
        self.contents[content as usize]
    }

    /// The likeliest notes, given that there are some.
    pub(crate) fn noted(&self) -> DigitSet {
        let likely: DigitSet =
            Digit::all().filter(|digit| self.notes[digit.index()] > 0.5).collect();
        likely.with(Digit::from_index(likeliest(&self.notes)))
    }

    /// From 0 for tiles with nothing in common to 1 for the same tile.
    pub(crate) fn likeness(&self, other: &Self) -> f32 {
        self.features.iter().zip(&other.features).map(|(a, b)| a * b).sum()
    }
}
