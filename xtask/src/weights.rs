//! Rounds the networks' weights inside a module, so that it compresses better.
//!
//! The last bits of a weight are noise, which gzip cannot shorten. So each keeps only as many as
//! it would have as a `bfloat16`, and the rest become zeros.

use std::ops::Range;

use crate::Outcome;

/// Of the 23 bits of a fraction, a `bfloat16` has 7.
const DROPPED_BITS: u32 = 16;

// Fields of `onnx.proto`.
const GRAPH: usize = 7;
const CONSTANT: usize = 5;
const DATA_TYPE: usize = 2;
const RAW_DATA: usize = 9;
const FLOAT: u8 = 1;

/// Rounds the copy of the file `onnx` that `module` holds, if it holds one.
pub fn round_within(module: &mut [u8], onnx: &[u8]) -> Outcome<()> {
    let Some(start) = module.windows(onnx.len()).position(|window| window == onnx) else {
        return Ok(());
    };
    for graph in fields(onnx, 0..onnx.len(), GRAPH)? {
        for constant in fields(onnx, graph, CONSTANT)? {
            let data_type = fields(onnx, constant.clone(), DATA_TYPE)?;
            if data_type.into_iter().any(|at| onnx[at] == [FLOAT]) {
                for data in fields(onnx, constant, RAW_DATA)? {
                    module[start..][data].as_chunks_mut().0.iter_mut().for_each(round);
                }
            }
        }
    }
    Ok(())
}

fn round(weight: &mut [u8; 4]) {
    let nearest = u32::from_le_bytes(*weight) + (1 << (DROPPED_BITS - 1));
    *weight = (nearest >> DROPPED_BITS << DROPPED_BITS).to_le_bytes();
}

/// Where each value of one field lies, in the Protocol Buffers message that lies at `message`.
fn fields(file: &[u8], mut message: Range<usize>, wanted: usize) -> Outcome<Vec<Range<usize>>> {
    let mut found = Vec::new();
    while !message.is_empty() {
        let (key, after_key) = number(file, message.start);
        let (value, after_value) = number(file, after_key);
        let place = match key & 7 {
            0 => after_key..after_value,
            2 => after_value..after_value + value,
            _ => return Err("a network's file holds a kind of field that is not known".into()),
        };
        message.start = place.end;
        found.extend((key >> 3 == wanted).then_some(place));
    }
    Ok(found)
}

/// The number at `start`, and where it ends. It takes 7 bits of each byte, the lowest first.
fn number(file: &[u8], start: usize) -> (usize, usize) {
    let end = start + 1 + file[start..].iter().take_while(|&&byte| byte >= 0x80).count();
    let digits = file[start..end].iter().rev().map(|&byte| usize::from(byte & 0x7f));
    (digits.fold(0, |value, digit| value << 7 | digit), end)
}
