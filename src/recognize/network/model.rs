//! The networks. `models/README.md` is their card.

use std::sync::{LazyLock, Mutex};

use super::Plan;
use crate::threads::with_second_thread;

/// How many tiles a network takes at once, interleaved pixel by pixel.
pub(crate) const BATCH: usize = 4;

/// Reads every cell.
pub(crate) static CELL: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../models/cell.onnx")));

/// Reads handwriting and notes again, more closely. A page with none never loads it.
pub(crate) static CLOSE: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../models/close.onnx")));

/// Reads a killer's sums. A classic puzzle that reads well never loads it.
pub(crate) static SUMS: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../models/sums.onnx")));

/// Loads the network that every photo needs now, rather than at the first one.
///
/// That takes a few milliseconds. Call it on another thread while a photo is being decoded.
pub fn warm_up() {
    LazyLock::force(&CELL);
}

/// Row after row of pixels: 0 for paper, and 1 for ink.
pub(crate) type Tile = Vec<f32>;

/// What a network says of a tile.
pub(crate) type Output = Vec<f32>;

/// One value, for each tile of a batch.
pub(super) type Lanes = [f32; BATCH];

/// Writes a batch of tiles over a blank input.
pub(super) type Fill<'a> = &'a dyn Fn(&mut [Lanes]);

/// Gives a tile by its number, on whichever thread will look at it.
pub(crate) type Cut<'a> = &'a (dyn Fn(usize) -> Tile + Sync);

/// Whatever can look at tiles.
pub(crate) trait Classifier {
    /// The outputs for `count` tiles. They are the same with or without a second thread.
    fn classify(&self, count: usize, cut: Cut<'_>, parallel: bool) -> Vec<Output>;
}

/// A network that is built into the program.
pub(crate) struct Network(Plan);

impl Network {
    fn load(onnx: &[u8]) -> Self {
        Self(Plan::load(onnx))
    }

    /// Fills in batches of outputs, each given with its number, until none is left.
    fn work<'a>(&self, cut: Cut<'_>, next: impl Fn() -> Option<(usize, &'a mut [Output])>) {
        let mut run = self.0.runner();
        while let Some((batch, outputs)) = next() {
            let scores = run(&|pixels| {
                for lane in 0..outputs.len() {
                    let tile = cut(batch * BATCH + lane);
                    assert_eq!(tile.len(), pixels.len(), "a tile for another network");
                    pixels.iter_mut().zip(tile).for_each(|(pixel, value)| pixel[lane] = value);
                }
            });
            for (lane, output) in outputs.iter_mut().enumerate() {
                output.extend(scores.iter().map(|score| score[lane]));
            }
        }
    }
}

impl Classifier for Network {
    fn classify(&self, count: usize, cut: Cut<'_>, parallel: bool) -> Vec<Output> {
        let mut outputs = vec![Output::new(); count];
        let batches = Mutex::new(outputs.chunks_mut(BATCH).enumerate());
        let work = || self.work(cut, || batches.lock().ok()?.next());
        with_second_thread(parallel && count > BATCH, work, work);
        outputs
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use image::GrayImage;

    use super::*;

    /// A rendered flat grid, upright.
    pub(crate) fn fixture() -> GrayImage {
        image::load_from_memory(include_bytes!("../../../models/fixture.png")).unwrap().into_luma8()
    }

    /// The rows of numbers that PyTorch gave for it.
    pub(crate) fn rows(text: &str) -> Vec<Vec<f32>> {
        text.lines().map(|line| line.split(' ').map(|n| n.parse().unwrap()).collect()).collect()
    }

    #[track_caller]
    pub(crate) fn assert_near(found: &[f32], expected: &[f32]) {
        assert_eq!(found.len(), expected.len());
        let is_near = found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.005);
        assert!(is_near, "{found:?} for {expected:?}");
    }

    /// Gives every tile the same output, and counts them.
    pub(crate) struct Fake(pub Output, pub std::cell::Cell<usize>);

    impl Fake {
        pub fn saying(output: Output) -> Self {
            Self(output, 0.into())
        }
    }

    impl Classifier for Fake {
        fn classify(&self, count: usize, _: Cut<'_>, _: bool) -> Vec<Output> {
            self.1.set(self.1.get() + count);
            vec![self.0.clone(); count]
        }
    }
}
