//! The fields of an ONNX file that our networks use. The numbers are those of `onnx.proto`.

use prost::Message;

/// The data type of half-precision numbers.
const FLOAT16: i32 = 10;
/// 2 to the power of 112: a float's exponent is biased by 127, and a half's by 15.
const FROM_HALF_BIAS: f32 = f32::from_bits(239 << 23);

#[derive(Message)]
pub(super) struct Model {
    #[prost(message, required, tag = "7")]
    pub(super) graph: Graph,
}

#[derive(Message)]
pub(super) struct Graph {
    /// Each comes after those that it uses, and the last gives the output.
    #[prost(message, repeated, tag = "1")]
    pub(super) nodes: Vec<Node>,
    #[prost(message, repeated, tag = "5")]
    constants: Vec<Constant>,
    #[prost(message, required, tag = "11")]
    pub(super) input: Input,
}

#[derive(Message)]
pub(super) struct Node {
    #[prost(string, repeated, tag = "1")]
    pub(super) inputs: Vec<String>,
    #[prost(string, tag = "2")]
    pub(super) output: String,
    #[prost(string, tag = "4")]
    pub(super) operator: String,
    #[prost(message, repeated, tag = "5")]
    attributes: Vec<Attribute>,
}

#[derive(Message)]
struct Attribute {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(int64, repeated, tag = "8")]
    numbers: Vec<i64>,
}

#[derive(Message)]
pub(super) struct Constant {
    #[prost(int64, repeated, tag = "1")]
    pub(super) shape: Vec<i64>,
    #[prost(int32, tag = "2")]
    data_type: i32,
    #[prost(string, tag = "8")]
    name: String,
    #[prost(bytes, tag = "9")]
    bytes: Vec<u8>,
}

#[derive(Message)]
pub(super) struct Input {
    #[prost(string, tag = "1")]
    pub(super) name: String,
    #[prost(message, required, tag = "2")]
    kind: Kind,
}

#[derive(Message)]
struct Kind {
    #[prost(message, required, tag = "1")]
    tensor: TensorKind,
}

#[derive(Message)]
struct TensorKind {
    #[prost(message, required, tag = "2")]
    shape: Shape,
}

#[derive(Message)]
struct Shape {
    #[prost(message, repeated, tag = "1")]
    axes: Vec<Axis>,
}

#[derive(Message)]
struct Axis {
    #[prost(int64, tag = "1")]
    length: i64,
}

impl Graph {
    pub(super) fn constant(&self, name: &str) -> Option<&Constant> {
        self.constants.iter().find(|constant| constant.name == name)
    }
}

impl Node {
    /// An attribute that is a list. It is empty if the node has none of that name.
    pub(super) fn list(&self, name: &str) -> &[i64] {
        let found = self.attributes.iter().find(|attribute| attribute.name == name);
        found.map_or(&[], |attribute| &attribute.numbers)
    }
}

impl Constant {
    pub(super) fn floats(&self) -> Vec<f32> {
        // `xtask/src/weights.rs` writes these, with padding after them.
        if self.data_type == FLOAT16 {
            let count = self.shape.iter().product::<i64>() as usize;
            let halves = self.bytes.as_chunks().0.iter().take(count);
            return halves.map(|&bytes| from_half(u16::from_le_bytes(bytes))).collect();
        }
        self.bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
    }

    pub(super) fn integers(&self) -> Vec<i64> {
        self.bytes.as_chunks().0.iter().map(|&bytes| i64::from_le_bytes(bytes)).collect()
    }
}

fn from_half(bits: u16) -> f32 {
    let (sign, size) = (u32::from(bits & 0x8000) << 16, u32::from(bits & 0x7fff) << 13);
    f32::from_bits(sign | size) * FROM_HALF_BIAS
}

impl Input {
    pub(super) fn shape(&self) -> Vec<usize> {
        self.kind.tensor.shape.axes.iter().map(|axis| axis.length as usize).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_are_read_without_their_padding() {
        let bytes = [0x3c00, 0xc100, 0x0001, 0, 0, 0].map(u16::to_le_bytes).concat();
        let constant = Constant { shape: vec![3], data_type: FLOAT16, name: String::new(), bytes };
        assert_eq!(constant.floats(), [1.0, -2.5, 1.0 / 16_777_216.0]);
    }
}
