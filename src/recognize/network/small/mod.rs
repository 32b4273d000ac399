//! Runs a network in WebAssembly, where tract would take the first download well past 4 MB.
//!
//! It reads the same files, but knows only the operators that `models/train/graph.py` writes, in
//! the forms that it writes them. A test holds it to tract on every network in `models/`.

mod layer;
mod onnx;

use prost::Message;
use wide::f32x4;

use self::layer::Layer;
use self::onnx::{Graph, Model, Node};
use super::model::{BATCH, Fill, Lanes};

/// The last axis always ends in the tiles of a batch, so each vector holds one value of each.
struct Tensor {
    shape: Vec<usize>,
    values: Vec<f32x4>,
}

enum Operator {
    Conv {
        layer: Layer,
        strides: [usize; 2],
        margin: usize,
    },
    Gemm(Layer),
    Relu,
    Mul(f32),
    /// An axis of -1 takes what the others leave.
    Reshape(Vec<i64>),
    /// Turns the second of three axes into one value.
    Reduce(fn(&[f32x4]) -> f32x4),
    /// Along the first axis.
    Concat,
}

/// A network, ready to run.
pub(super) struct Plan {
    input_shape: Vec<usize>,
    /// Each with the tensors that it takes: 0 is the input, 1 the first step's result, and so on.
    steps: Vec<(Operator, Vec<usize>)>,
}

impl Plan {
    pub(super) fn load(onnx: &[u8]) -> Self {
        let Model { graph } = Model::decode(onnx).expect("the built-in model is valid");
        let names = || [&graph.input.name].into_iter().chain(graph.nodes.iter().map(|n| &n.output));
        let step = |node: &Node| {
            let taken = node.inputs.iter().filter_map(|input| names().position(|n| n == input));
            (Operator::of(node, &graph), taken.collect())
        };
        Self { input_shape: graph.input.shape(), steps: graph.nodes.iter().map(step).collect() }
    }

    /// What turns one batch after another into scores.
    pub(super) fn runner(&self) -> impl FnMut(Fill<'_>) -> Vec<Lanes> {
        |fill| {
            let mut pixels = vec![[0.0; BATCH]; self.input_shape.iter().product::<usize>() / BATCH];
            fill(&mut pixels);
            let values = pixels.into_iter().map(f32x4::from_array).collect();
            let mut tensors = vec![Tensor { shape: self.input_shape.clone(), values }];
            for (operator, taken) in &self.steps {
                let taken: Vec<&Tensor> = taken.iter().map(|&index| &tensors[index]).collect();
                tensors.push(operator.apply(&taken));
            }
            tensors[self.steps.len()].values.iter().map(|scores| scores.to_array()).collect()
        }
    }
}

impl Operator {
    fn of(node: &Node, graph: &Graph) -> Self {
        let constant = |index: usize| graph.constant(&node.inputs[index]).expect("a constant");
        match node.operator.as_str() {
            "Conv" => Self::Conv {
                layer: Layer::new(constant(1), constant(2)),
                strides: [0, 1].map(|axis| node.list("strides")[axis] as usize),
                margin: node.list("pads")[0] as usize,
            },
            "Gemm" => Self::Gemm(Layer::new(constant(0), constant(2))),
            "Relu" => Self::Relu,
            "Mul" => Self::Mul(constant(1).floats()[0]),
            "Reshape" => Self::Reshape(constant(1).integers()),
            "ReduceMean" => Self::Reduce(mean),
            "ReduceLogSumExp" => Self::Reduce(log_sum_exp),
            "Concat" => Self::Concat,
            other => unreachable!("no built-in model uses {other}"),
        }
    }

    fn apply(&self, taken: &[&Tensor]) -> Tensor {
        let x = taken[0];
        match self {
            Self::Conv { layer, strides, margin } => layer.convolve(x, *strides, *margin),
            Self::Gemm(layer) => layer.multiply(x),
            Self::Relu => x.map(|value| value.fast_max(f32x4::ZERO)),
            Self::Mul(factor) => x.map(|value| value * f32x4::splat(*factor)),
            Self::Reshape(axes) => {
                let named = axes.iter().product::<i64>().unsigned_abs() as usize;
                let left = x.values.len() * BATCH / named;
                let shape = axes.iter().map(|&axis| axis.try_into().unwrap_or(left)).collect();
                Tensor { shape, values: x.values.clone() }
            }
            Self::Reduce(reduce) => Tensor::rows(x.values.chunks(x.shape[1]).map(reduce).collect()),
            Self::Concat => Tensor::rows(taken.iter().flat_map(|x| &x.values).copied().collect()),
        }
    }
}

impl Tensor {
    fn rows(values: Vec<f32x4>) -> Self {
        Self { shape: vec![values.len(), BATCH], values }
    }

    fn map(&self, change: impl Fn(f32x4) -> f32x4) -> Self {
        Self { shape: self.shape.clone(), values: self.values.iter().map(|&v| change(v)).collect() }
    }
}

fn mean(values: &[f32x4]) -> f32x4 {
    values.iter().sum::<f32x4>() / f32x4::splat(values.len() as f32)
}

fn log_sum_exp(values: &[f32x4]) -> f32x4 {
    // With the largest taken out, no power can overflow.
    let largest = values.iter().fold(values[0], |a, &b| a.fast_max(b));
    let powers =
        values.iter().map(|&value| f32x4::from_array((value - largest).to_array().map(f32::exp)));
    largest + f32x4::from_array(powers.sum::<f32x4>().to_array().map(f32::ln))
}

#[cfg(test)]
mod tests {
    use super::super::model::tests::{assert_near, fixture};
    use super::super::tract;
    use super::*;

    #[test]
    fn every_network_gives_the_scores_that_tract_does() {
        let picture = fixture();
        let fill = |pixels: &mut [Lanes]| {
            let side = pixels.len().isqrt();
            for (at, lanes) in pixels.iter_mut().enumerate() {
                let grey = |lane| picture[((at % side + 80 * lane) as u32, (at / side) as u32)][0];
                *lanes = std::array::from_fn(|lane| 1.0 - f32::from(grey(lane)) / 255.0);
            }
        };
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/models")).unwrap();
        let mut networks: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        networks.retain(|path| path.extension().is_some_and(|extension| extension == "onnx"));
        assert!(networks.len() >= 2);
        for onnx in networks.iter().map(|path| std::fs::read(path).unwrap()) {
            let ours = Plan::load(&onnx).runner()(&fill);
            let theirs = tract::Plan::load(&onnx).runner()(&fill);
            assert_near(ours.as_flattened(), theirs.as_flattened());
        }
    }
}
