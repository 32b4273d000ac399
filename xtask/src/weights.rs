//! Turns the networks' weights inside a module to half precision, for a smaller download.
//!
//! The last bits of a weight are noise, which gzip cannot shorten. Nothing in a module can move,
//! so the halves fill the first part of each constant's place, and zeros the rest.

use std::ops::Range;

use crate::Outcome;

/// Of the 23 bits of a fraction, a half has 10.
const DROPPED_BITS: u32 = 13;
/// 2 to the power of -112: a float's exponent is biased by 127, and a half's by 15.
const TO_HALF_BIAS: f32 = f32::from_bits(15 << 23);
const LARGEST_HALF: f32 = 65504.0;

// Fields of `onnx.proto`.
const GRAPH: usize = 7;
const CONSTANT: usize = 5;
const DATA_TYPE: usize = 2;
const RAW_DATA: usize = 9;
const FLOAT: u8 = 1;
const FLOAT16: u8 = 10;

/// Changes the copy of the file `onnx` that `module` holds, if it holds one.
pub fn halve_within(module: &mut [u8], onnx: &[u8]) -> Outcome<()> {
    let Some(start) = module.windows(onnx.len()).position(|window| window == onnx) else {
        return Ok(());
    };
    for graph in fields(onnx, 0..onnx.len(), GRAPH)? {
        for constant in fields(onnx, graph, CONSTANT)? {
            let data_type = fields(onnx, constant.clone(), DATA_TYPE)?;
            let Some(mark) = data_type.into_iter().find(|at| onnx[at.clone()] == [FLOAT]) else {
                continue;
            };
            module[start + mark.start] = FLOAT16;
            for data in fields(onnx, constant, RAW_DATA)? {
                let mut halves = Vec::new();
                for &weight in onnx[data.clone()].as_chunks().0 {
                    halves.extend(half(f32::from_le_bytes(weight))?.to_le_bytes());
                }
                halves.resize(data.len(), 0);
                module[start..][data].copy_from_slice(&halves);
            }
        }
    }
    Ok(())
}

/// The bits of the nearest half-precision number.
fn half(weight: f32) -> Outcome<u16> {
    if weight.abs() > LARGEST_HALF {
        return Err(format!("the weight {weight} is too large for half precision").into());
    }
    let size =
        ((weight.abs() * TO_HALF_BIAS).to_bits() + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS;
    Ok(u16::from(weight.is_sign_negative()) << 15 | size as u16)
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
