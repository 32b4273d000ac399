//! The network, and the only use of tract. `models/README.md` is its card.

use std::sync::{Arc, LazyLock};

use tract_onnx::prelude::*;

use super::tiles::{TILE, Tile};

/// How many scores the network gives a tile. `cell.rs` says what they mean.
pub(super) const SCORES: usize = 36;
/// How many numbers describe a tile's looks.
pub(super) const FEATURES: usize = 128;

/// The scores of a tile, then its features.
pub(super) type Output = [f32; SCORES + FEATURES];

/// Whatever can look at a tile.
pub(super) trait Classifier: Sync {
    fn classify(&self, tiles: &mut dyn Iterator<Item = Tile>) -> Vec<Output>;
}

/// The network that is built into the program.
pub(super) struct Network(Arc<TypedRunnableModel>);

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::load().expect("the built-in model is valid"));

/// Loads the model now, which takes a few milliseconds, rather than at the first photo.
///
/// Call it on another thread while a photo is being decoded.
pub fn warm_up() {
    LazyLock::force(&NETWORK);
}

impl Network {
    fn load() -> TractResult<Self> {
        let mut bytes: &[u8] = include_bytes!("../../models/cell.onnx");
        Ok(Self(tract_onnx::onnx().model_for_read(&mut bytes)?.into_optimized()?.into_runnable()?))
    }

    // A tile at a time stays in the processor's cache, and is faster than a batch.
    fn run(&self, tiles: &mut dyn Iterator<Item = Tile>) -> TractResult<Vec<Output>> {
        let mut state = self.0.spawn()?;
        tiles
            .map(|tile| {
                let input = Tensor::from_shape(&[1, 1, TILE, TILE], &tile)?;
                let outputs = state.run(tvec![input.into()])?;
                Ok(outputs[0].view().as_slice::<f32>()?.try_into()?)
            })
            .collect()
    }
}

impl Classifier for Network {
    fn classify(&self, tiles: &mut dyn Iterator<Item = Tile>) -> Vec<Output> {
        self.run(tiles).expect("the built-in model takes any tile")
    }
}

#[cfg(test)]
pub(super) mod tests {
    use image::GrayImage;

    use super::*;
    use crate::board::Cell;
    use crate::recognize::tiles::Tiles;

    /// A rendered flat grid, upright.
    pub(in crate::recognize) fn fixture() -> GrayImage {
        image::load_from_memory(include_bytes!("../../models/fixture.png")).unwrap().into_luma8()
    }

    #[test]
    fn tiles_and_scores_are_those_of_training() {
        let flat = fixture();
        let tiles = Tiles::new(&flat);
        let lines: Vec<&str> = include_str!("../../models/fixture.txt").lines().collect();
        assert_eq!(lines.len(), 81);
        for (cell, line) in Cell::all().zip(lines) {
            let expected: Vec<f32> = line.split(' ').map(|n| n.parse().unwrap()).collect();
            assert_eq!(expected.len(), 1 + SCORES);

            let tile = tiles.cut(cell, (0, 0));
            let sum: f32 = tile.iter().enumerate().map(|(n, x)| x * (n % 97) as f32 / 97.0).sum();
            assert!((sum - expected[0]).abs() < 0.005, "{cell}: {sum} for {}", expected[0]);

            let output = NETWORK.classify(&mut [tile].into_iter())[0];
            for (score, expected) in output.iter().zip(&expected[1..]) {
                assert!((score - expected).abs() < 0.005, "{cell}: {score} for {expected}");
            }
        }
    }
}
