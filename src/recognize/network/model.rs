//! The networks, and the only use of tract. `models/README.md` is their card.

use std::sync::{Arc, LazyLock, Mutex};

use tract_onnx::prelude::*;

use crate::threads::with_second_thread;

/// How many tiles a network takes at once, interleaved pixel by pixel.
pub(crate) const BATCH: usize = 4;

/// Reads every cell.
pub(crate) static CELL: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../models/cell.onnx")));

/// Reads handwriting and notes again, more closely. A page with none never loads it.
pub(crate) static CLOSE: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../../models/close.onnx")));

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

/// Gives a tile by its number, on whichever thread will look at it.
pub(crate) type Cut<'a> = &'a (dyn Fn(usize) -> Tile + Sync);

/// Whatever can look at tiles.
pub(crate) trait Classifier {
    /// The outputs for `count` tiles. They are the same with or without a second thread.
    fn classify(&self, count: usize, cut: Cut<'_>, parallel: bool) -> Vec<Output>;
}

/// A network that is built into the program.
pub(crate) struct Network(Arc<TypedRunnableModel>);

impl Network {
    fn load(mut onnx: &[u8]) -> Self {
        let mut load = || {
            let mut model = tract_onnx::onnx().model_for_read(&mut onnx)?.into_typed()?;
            // `into_optimized` would simplify the graph first, and ours has nothing to simplify.
            model.optimize()?;
            model.into_runnable()
        };
        Self(load().expect("the built-in model is valid"))
    }

    /// Fills in batches of outputs, each given with its number, until none is left.
    fn work<'a>(
        &self,
        cut: Cut<'_>,
        next: impl Fn() -> Option<(usize, &'a mut [Output])>,
    ) -> TractResult<()> {
        let mut state = self.0.spawn()?;
        let shape = self.0.model().input_fact(0)?.shape.as_concrete().unwrap_or_default();
        while let Some((batch, outputs)) = next() {
            let mut input = Tensor::zero::<f32>(shape)?;
            let mut view = input.view_mut();
            let (pixels, _) = view.as_slice_mut::<f32>()?.as_chunks_mut::<BATCH>();
            for lane in 0..outputs.len() {
                let tile = cut(batch * BATCH + lane);
                assert_eq!(tile.len(), pixels.len(), "a tile for another network");
                pixels.iter_mut().zip(tile).for_each(|(pixel, value)| pixel[lane] = value);
            }
            let answers = state.run(tvec![input.into()])?;
            let view = answers[0].view();
            let (scores, _) = view.as_slice::<f32>()?.as_chunks::<BATCH>();
            for (lane, output) in outputs.iter_mut().enumerate() {
                output.extend(scores.iter().map(|score| score[lane]));
            }
        }
        Ok(())
    }
}

impl Classifier for Network {
    fn classify(&self, count: usize, cut: Cut<'_>, parallel: bool) -> Vec<Output> {
        let mut outputs = vec![Output::new(); count];
        let batches = Mutex::new(outputs.chunks_mut(BATCH).enumerate());
        let work = || {
            let next = || batches.lock().ok()?.next();
            self.work(cut, next).expect("the built-in model takes any tile");
        };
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
