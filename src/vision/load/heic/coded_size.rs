//! The size that a picture was really coded at, which the size in its header may belie.

use super::container::take;

/// In an `hvcC` property, the lists of parameter sets come after this many bytes.
const CONFIGURATION: usize = 22;
const SEQUENCE_PARAMETER_SET: u32 = 33;
/// The bits that give a profile, and a level.
const PROFILE: usize = 88;
const LEVEL: usize = 8;

/// The width and height in the sequence parameter set, as H.265 lays it out in 7.3.2.2.
pub(super) fn of(hvcc: &[u8]) -> Option<[u32; 2]> {
    let bytes = without_escapes(sequence_parameter_set(hvcc)?);
    let bits =
        &mut bytes.iter().flat_map(|byte| (0..8).rev().map(move |n| u32::from(byte >> n & 1)));
    // The unit's header, and the number of its video parameter set.
    bits.nth(16 + 4 - 1)?;
    let sublayers = fixed(bits, 3)? as usize;
    bits.nth(PROFILE + LEVEL)?;
    if sublayers > 0 {
        let flags: Vec<u32> = bits.take(16).collect();
        let lengths = flags.iter().zip([PROFILE, LEVEL].repeat(sublayers));
        bits.take(lengths.map(|(&has, length)| has as usize * length).sum()).for_each(drop);
    }
    let (_id, chroma_format) = (golomb(bits)?, golomb(bits)?);
    if chroma_format == 3 {
        bits.next()?;
    }
    Some([golomb(bits)?, golomb(bits)?])
}

fn sequence_parameter_set(hvcc: &[u8]) -> Option<&[u8]> {
    let mut rest = hvcc.get(CONFIGURATION..)?;
    for _ in 0..take(&mut rest, 1)? {
        let kind = take(&mut rest, 1)? & 0x3f;
        for _ in 0..take(&mut rest, 2)? {
            let length = take(&mut rest, 2)? as usize;
            let unit = rest.split_off(..length)?;
            if kind == SEQUENCE_PARAMETER_SET {
                return Some(unit);
            }
        }
    }
    None
}

/// A 3 is put in after any two zeros, so that they are not taken for the start of a unit.
fn without_escapes(unit: &[u8]) -> Vec<u8> {
    let is_escape = |at: usize| at >= 2 && unit[at - 2..=at] == [0, 0, 3];
    (0..unit.len()).filter(|&at| !is_escape(at)).map(|at| unit[at]).collect()
}

fn fixed(bits: &mut impl Iterator<Item = u32>, count: usize) -> Option<u32> {
    (0..count).try_fold(0, |number, _| Some(number << 1 | bits.next()?))
}

/// An exponential Golomb code: as many zeros as there are digits after the first 1.
fn golomb(bits: &mut impl Iterator<Item = u32>) -> Option<u32> {
    let zeros = bits.position(|bit| bit == 1).filter(|&zeros| zeros < 31)?;
    Some((1 << zeros) - 1 + fixed(bits, zeros)?)
}
