//! Convolutions and dense layers, which are where all the time goes.

use wide::f32x4;

use super::Tensor;
use super::onnx::Constant;

/// This many outputs at this many places are summed at once: the sums then fill half of a
/// processor's 16 vector registers, and leave the rest for what is being multiplied.
const OUTPUTS: usize = 4;
const PLACES: usize = 2;

/// Weighted sums of the same inputs, at many places.
pub(super) struct Layer {
    /// Outputs, inputs, and for a convolution the height and width of its kernel.
    shape: Vec<usize>,
    /// For each group of outputs, their weights for each input in turn.
    weights: Vec<[f32; OUTPUTS]>,
    biases: Vec<f32>,
}

impl Layer {
    pub(super) fn new(weights: &Constant, biases: &Constant) -> Self {
        let shape: Vec<usize> = weights.shape.iter().map(|&length| length as usize).collect();
        let (all, inputs) = (weights.floats(), shape[1..].iter().product::<usize>());
        let mut weights = Vec::new();
        for group in all.chunks(inputs * OUTPUTS) {
            let weight = |output, input| group.get(output * inputs + input).copied().unwrap_or(0.0);
            weights.extend((0..inputs).map(|input| std::array::from_fn(|o| weight(o, input))));
        }
        Self { shape, weights, biases: biases.floats() }
    }

    /// Takes and gives a row for each channel.
    pub(super) fn multiply(&self, x: &Tensor) -> Tensor {
        let row = x.values.len() / x.shape[0];
        let places: Vec<usize> = (0..row).collect();
        let inputs: Vec<usize> = (0..x.shape[0]).map(|channel| channel * row).collect();
        let values = self.sums(&x.values, &places, &inputs);
        Tensor { shape: vec![self.shape[0], x.shape[1]], values }
    }

    /// Slides a square kernel over the maps, with `margin` zeros around each. `strides` are the
    /// steps down and across.
    pub(super) fn convolve(&self, x: &Tensor, strides: [usize; 2], margin: usize) -> Tensor {
        let (channels, height, width, kernel) = (x.shape[1], x.shape[2], x.shape[3], self.shape[2]);
        let [tall, wide] = [height, width].map(|side| side + 2 * margin);
        let mut padded = vec![f32x4::ZERO; channels * tall * wide];
        for (map, target) in x.values.chunks(height * width).zip(padded.chunks_mut(tall * wide)) {
            for (row, target) in map.chunks(width).zip(target.chunks_mut(wide).skip(margin)) {
                target[margin..][..width].copy_from_slice(row);
            }
        }
        let lattice = |[rows, columns]: [usize; 2], [down, across]: [usize; 2]| {
            (0..rows * columns).map(move |at| at / columns * down * wide + at % columns * across)
        };
        let size = [(tall - kernel) / strides[0] + 1, (wide - kernel) / strides[1] + 1];
        let places: Vec<usize> = lattice(size, strides).collect();
        let under_kernel = |map| lattice([kernel; 2], [1; 2]).map(move |at| map * tall * wide + at);
        let inputs: Vec<usize> = (0..channels).flat_map(under_kernel).collect();
        let shape = vec![1, self.shape[0], size[0], size[1], x.shape[4]];
        Tensor { shape, values: self.sums(&padded, &places, &inputs) }
    }

    /// Each output at each place. An input lies in `values` at the place plus its own offset.
    fn sums(&self, values: &[f32x4], places: &[usize], inputs: &[usize]) -> Vec<f32x4> {
        let mut all = vec![f32x4::ZERO; self.biases.len() * places.len()];
        let mut gathered = vec![[f32x4::ZERO; PLACES]; inputs.len()];
        for (first, here) in (0..).step_by(PLACES).zip(places.chunks(PLACES)) {
            let starts: [usize; PLACES] = std::array::from_fn(|at| here[at.min(here.len() - 1)]);
            for (slot, input) in gathered.iter_mut().zip(inputs) {
                *slot = starts.map(|start| values[start + input]);
            }
            let sums = self.weights.chunks(inputs.len()).flat_map(|group| weigh(group, &gathered));
            for ((sums, &bias), row) in sums.zip(&self.biases).zip(all.chunks_mut(places.len())) {
                for (target, sum) in row[first..].iter_mut().zip(sums) {
                    *target = sum + f32x4::splat(bias);
                }
            }
        }
        all
    }
}

#[inline(never)]
fn weigh(weights: &[[f32; OUTPUTS]], inputs: &[[f32x4; PLACES]]) -> [[f32x4; PLACES]; OUTPUTS] {
    let mut sums = [[f32x4::ZERO; PLACES]; OUTPUTS];
    for (weights, inputs) in weights.iter().zip(inputs) {
        for (sums, &weight) in sums.iter_mut().zip(weights) {
            for (sum, &input) in sums.iter_mut().zip(inputs) {
                *sum += input * f32x4::splat(weight);
            }
        }
    }
    sums
}
