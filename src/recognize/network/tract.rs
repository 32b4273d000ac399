//! Runs a network with tract, as the program does.

use std::sync::Arc;

use tract_onnx::prelude::*;

use super::model::{Fill, Lanes};

/// A network, ready to run.
pub(super) struct Plan(Arc<TypedRunnableModel>);

impl Plan {
    pub(super) fn load(mut onnx: &[u8]) -> Self {
        let mut load = || {
            let mut model = tract_onnx::onnx().model_for_read(&mut onnx)?.into_typed()?;
            // `into_optimized` would simplify the graph first, and ours has nothing to simplify.
            model.optimize()?;
            model.into_runnable()
        };
        Self(load().expect("the built-in model is valid"))
    }

    /// What turns one batch after another into scores, on one thread.
    pub(super) fn runner(&self) -> impl FnMut(Fill<'_>) -> Vec<Lanes> {
        let mut state = self.0.spawn().expect("the built-in model is valid");
        let mut run = move |fill: Fill<'_>| -> TractResult<_> {
            let shape = self.0.model().input_fact(0)?.shape.as_concrete().unwrap_or_default();
            let mut input = Tensor::zero::<f32>(shape)?;
            fill(input.view_mut().as_slice_mut::<f32>()?.as_chunks_mut().0);
            let answers = state.run(tvec![input.into()])?;
            Ok(answers[0].view().as_slice::<f32>()?.as_chunks().0.to_vec())
        };
        move |fill| run(fill).expect("the built-in model takes any tile")
    }
}
