//! Which way up a grid lies, told from its digits.

use image::{ImageBuffer, Pixel, imageops};

use crate::board::Cell;
use crate::recognize::network::looks::Looks;
use crate::recognize::network::model::BATCH;
use crate::recognize::network::output::{CellReading, POSE};
use crate::recognize::statistics::softmax;
use crate::vision::GridMap;

/// Tiles are looked at a few at a time, until one pose is well ahead or this many are seen.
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
    pub(crate) const UPRIGHT: Self = Self { mirrored: false, turns: 0 };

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

    /// Counts from the upright grid's first corner a mesh that lies in this pose.
    pub(crate) fn undo_map(self, map: &GridMap) -> GridMap {
        GridMap::of_size(map.size(), |x, y| {
            let (column, row) = self.place_of(x, y, map.size());
            map.crossing(column, row)
        })
    }

    /// Where a place of the upright grid is in one that lies in this pose. Places count up to
    /// `last`.
    pub(crate) fn place_of(self, column: usize, row: usize, last: usize) -> (usize, usize) {
        let start = (if self.mirrored { last - column } else { column }, row);
        (0..self.turns).fold(start, |(x, y), _| (last - y, x))
    }
}

/// The poses that a flat grid may lie in, likeliest first. Mostly one, and never none.
pub(crate) fn poses(looks: &mut Looks<'_>) -> Vec<Pose> {
    let mut inkiest: Vec<Cell> = Cell::all().collect();
    inkiest.sort_by(|&a, &b| looks.tiles.ink(b).total_cmp(&looks.tiles.ink(a)));

    let mut votes: [f32; 8] = std::array::from_fn(|n| if n < 4 { 0.0 } else { -MIRROR_PENALTY });
    let outputs = inkiest[..MAX_TILES].chunks(BATCH * looks.threads()).flat_map(|c| looks.at(c));
    for (output, seen) in outputs.zip(1_usize..) {
        let is_digit = 1.0 - CellReading::new(&output).values[0];
        for (vote, chance) in votes.iter_mut().zip(softmax::<8>(&output[POSE])) {
            *vote += is_digit * chance.ln().max(-MAX_VOTE);
        }
        if seen.is_multiple_of(BATCH) && contenders(&votes).len() == 1 {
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
    use crate::recognize::network::model::CELL;
    use crate::recognize::network::model::tests::{Fake, fixture};
    use crate::recognize::network::output::{FEATURES, SCORES};

    #[test]
    fn every_pose_is_told_and_undone() {
        let upright = fixture();
        for mirrored in [false, true] {
            let mut flat = if mirrored { imageops::flip_horizontal(&upright) } else { fixture() };
            for turns in 0..4 {
                let pose = Pose { mirrored, turns };
                assert_eq!(poses(&mut Looks::new(&*CELL, &flat, mirrored)), [pose]);
                assert!(pose.undo(&flat) == upright);
                flat = imageops::rotate90(&flat);
            }
        }
    }

    #[test]
    fn the_mesh_is_turned_as_the_flat_picture_is() {
        let lying = image::GrayImage::from_fn(10, 10, |x, y| [(y * 10 + x) as u8].into());
        for pose in (0..8).map(|n| Pose { mirrored: n >= 4, turns: n % 4 }) {
            let (x, y) = pose.place_of(2, 5, 9);
            assert_eq!(pose.undo(&lying)[(2, 5)], lying[(x as u32, y as u32)], "{pose:?}");
        }
    }

    #[test]
    fn symmetric_digits_leave_several_poses_with_the_mirrored_last() {
        let expected = [Pose { mirrored: false, turns: 2 }, Pose { mirrored: true, turns: 0 }];
        let mut eight = vec![0.0; SCORES + FEATURES];
        [8, POSE.start + 2, POSE.start + 4].into_iter().for_each(|score| eight[score] = 20.0);
        assert_eq!(poses(&mut Looks::new(&Fake::saying(eight), &fixture(), false)), expected);
    }
}
