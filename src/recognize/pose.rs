//! Which way up a grid lies, told from its digits.

use image::GrayImage;
use image::{ImageBuffer, Pixel, imageops};

use super::cell::{CellReading, POSE, softmax};
use super::model::{Classifier, NETWORK};
use super::tiles::Tiles;
use crate::board::Cell;

/// Tiles are looked at this many at a time, until one pose is well ahead.
const ROUND: usize = 4;
const MAX_TILES: usize = 32;
/// One tile can count this much against a pose, so that no odd digit decides alone.
const MAX_VOTE: f32 = 4.0;
/// A lead that takes three clear digits to build.
const DECISIVE_LEAD: f32 = 11.0;
/// Mirrored pictures are rare: about one clear digit's worth of evidence against.
const MIRROR_PENALTY: f32 = 3.0;

/// How a flat grid differs from the upright one: mirrored left to right, and then turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose {
    pub mirrored: bool,
    /// Quarter turns clockwise, 0 to 3.
    pub turns: u8,
}

impl Pose {
    /// Sets upright a flat grid that lies in this pose.
    pub(crate) fn undo<P: Pixel<Subpixel = u8> + 'static>(
        self,
        flat: &ImageBuffer<P, Vec<u8>>,
    ) -> ImageBuffer<P, Vec<u8>> {
        let mut upright = match self.turns {
            1 => imageops::rotate270(flat),
            2 => imageops::rotate180(flat),
            3 => imageops::rotate90(flat),
            _ => flat.clone(),
        };
        if self.mirrored {
            imageops::flip_horizontal_in_place(&mut upright);
        }
        upright
    }
}

/// The poses that a flat grid may lie in, likeliest first. Mostly one, and never none.
pub(crate) fn poses(flat: &GrayImage) -> Vec<Pose> {
    poses_by(&*NETWORK, flat)
}

fn poses_by(classifier: &dyn Classifier, flat: &GrayImage) -> Vec<Pose> {
    let tiles = Tiles::new(flat);
    let mut inkiest: Vec<Cell> = Cell::all().collect();
    inkiest.sort_by(|&a, &b| tiles.ink(b).total_cmp(&tiles.ink(a)));

    let mut votes: [f32; 8] = std::array::from_fn(|n| if n < 4 { 0.0 } else { -MIRROR_PENALTY });
    for cells in inkiest[..MAX_TILES].chunks(ROUND) {
        for output in classifier.classify(&mut cells.iter().map(|&cell| tiles.cut(cell, (0, 0)))) {
            let is_digit = 1.0 - CellReading::new(&output).values[0];
            for (vote, chance) in votes.iter_mut().zip(softmax::<8>(&output[POSE])) {
                *vote += is_digit * chance.ln().max(-MAX_VOTE);
            }
        }
        if contenders(&votes).len() == 1 {
            break;
        }
    }
    contenders(&votes)
}

fn contenders(votes: &[f32; 8]) -> Vec<Pose> {
    let mut ranked: Vec<usize> = (0..8).collect();
    ranked.sort_by(|&a, &b| votes[b].total_cmp(&votes[a]));
    let close = ranked.iter().take_while(|&&n| votes[ranked[0]] - votes[n] < DECISIVE_LEAD);
    close.map(|&n| Pose { mirrored: n >= 4, turns: n as u8 % 4 }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recognize::model::tests::fixture;
    use crate::recognize::model::{FEATURES, Output, SCORES};
    use crate::recognize::tiles::Tile;

    /// Sees in every tile a digit that may lie in any of these poses, as an 8 may.
    struct Torn(&'static [usize]);

    impl Classifier for Torn {
        fn classify(&self, tiles: &mut dyn Iterator<Item = Tile>) -> Vec<Output> {
            let mut output = [0.0; SCORES + FEATURES];
            output[8] = 20.0;
            self.0.iter().for_each(|pose| output[POSE.start + pose] = 20.0);
            tiles.map(|_| output).collect()
        }
    }

    #[test]
    fn every_pose_is_told_and_undone() {
        let upright = fixture();
        for mirrored in [false, true] {
            let mut flat = if mirrored { imageops::flip_horizontal(&upright) } else { fixture() };
            for turns in 0..4 {
                let pose = Pose { mirrored, turns };
                assert_eq!(poses(&flat), [pose]);
                assert!(pose.undo(&flat) == upright);
                flat = imageops::rotate90(&flat);
            }
        }
    }

    #[test]
    fn symmetric_digits_leave_several_poses_with_the_mirrored_last() {
        let expected = [Pose { mirrored: false, turns: 2 }, Pose { mirrored: true, turns: 0 }];
        assert_eq!(poses_by(&Torn(&[4, 2]), &fixture()), expected);
    }
}
