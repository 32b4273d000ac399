//! Just enough of JPEG's Huffman coding to find where each block of 8×8 pixels ends. That is
//! several times quicker than decoding, since no coefficient is worked out or stored.
//!
//! A block is the change in its mean since the last block, and then up to 63 coefficients. Each is
//! a code and some plain bits. The low half of the code's symbol counts those bits, and the high
//! half counts the zeros that come before the coefficient.

use super::bits::{Reader, Writer};

/// This many bits are looked up at once: two or three coefficients of a photo.
const LOOKUP_BITS: u8 = 12;
const LOOKUPS: usize = 1 << LOOKUP_BITS;
/// The places in a block, of which the mean has the first.
const PLACES: usize = 64;
const SIXTEEN_ZEROS: u8 = 0xf0;

#[derive(Clone, Copy)]
struct Code {
    /// From the top.
    bits: u16,
    length: u8,
    symbol: u8,
}

/// One or more coefficients.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Run {
    bits: u8,
    places: u8,
    ends_block: bool,
}

impl Run {
    fn and(self, Code { length, symbol, .. }: Code) -> Self {
        let (zeros, size) = (symbol >> 4, symbol & 15);
        let ends_block = size == 0 && symbol != SIXTEEN_ZEROS;
        let places = if ends_block { 0 } else { zeros + 1 };
        Self { bits: self.bits + length + size, places: self.places + places, ends_block }
    }
}

pub(super) struct Table {
    /// In the order of their bits.
    codes: Vec<Code>,
    /// The code that each byte starts with, if it is no longer than that.
    short: [Option<Code>; 256],
    /// The coefficients whose codes lie within each lookup. Where there are none, the run is made
    /// too long for any block, so that it is never taken.
    runs: Box<[Run; LOOKUPS]>,
}

impl Table {
    /// Takes the number of codes of each length, and then their symbols. `None` if so many codes
    /// cannot be.
    pub(super) fn new(definition: &[u8]) -> Option<Self> {
        let (counts, symbols) = definition.split_first_chunk::<16>()?;
        let lengths = (1..=16).zip(counts).flat_map(|(length, &n)| (0..n).map(move |_| length));
        let (mut codes, mut short, mut next) = (Vec::new(), [None; 256], 0_usize);
        for (length, &symbol) in lengths.zip(symbols) {
            let code = Code { bits: next.try_into().ok()?, length, symbol };
            next += 1 << (16 - length);
            if length <= 8 {
                short.get_mut(usize::from(code.bits >> 8)..next >> 8)?.fill(Some(code));
            }
            codes.push(code);
        }
        let mut table = Self { codes, short, runs: Box::new([Run::default(); LOOKUPS]) };
        for lookup in 0..LOOKUPS {
            table.runs[lookup] = table.run_within((lookup as u32) << (32 - LOOKUP_BITS));
        }
        Some(table)
    }

    fn run_within(&self, next: u32) -> Run {
        let mut run = Run::default();
        while let Some(code) = self.code(next << run.bits)
            && run.bits + code.length <= LOOKUP_BITS
            && !run.ends_block
        {
            run = run.and(code);
        }
        if run.bits == 0 { Run { places: PLACES as u8, ..run } } else { run }
    }

    /// Reads the change in a block's mean.
    #[inline(always)]
    pub(super) fn read_change(&self, data: &mut Reader<'_>) -> Option<i32> {
        let next = data.peek()?;
        let Code { length, symbol: size, .. } = self.code(next).filter(|code| code.symbol < 16)?;
        data.skip(length + size);
        let value = (u64::from(next << length) >> (32 - size)) as i32;
        // Those that start with a zero are the negative ones.
        Some(if 2 * value < 1 << size { value + 1 - (1 << size) } else { value })
    }

    /// `None` if the table has no code for a change of this size.
    pub(super) fn write_change(&self, change: i32, out: &mut Writer) -> Option<()> {
        let size = (32 - change.unsigned_abs().leading_zeros()) as u8;
        let code = self.codes.iter().find(|code| code.symbol == size && size < 16)?;
        out.put(u32::from(code.bits) << 16, code.length);
        let value = if change < 0 { change - 1 } else { change };
        out.put((i64::from(value) << (32 - size)) as u32, size);
        Some(())
    }

    /// Passes over the rest of a block, and shows `passed` its bits as [`Writer::put`] takes them.
    #[inline(always)]
    pub(super) fn pass_block(
        &self,
        data: &mut Reader<'_>,
        mut passed: impl FnMut(u32, u8),
    ) -> Option<()> {
        let mut place = 1;
        while place < PLACES {
            let next = data.peek()?;
            let mut run = self.runs[(next >> (32 - LOOKUP_BITS)) as usize];
            // A full block has no end mark, so a run that fills it may reach into the next.
            if place + usize::from(run.places) >= PLACES {
                run = Run::default().and(self.code(next)?);
            }
            passed(next, run.bits);
            data.skip(run.bits);
            place += usize::from(run.places);
            if run.ends_block {
                break;
            }
        }
        (place <= PLACES).then_some(())
    }

    /// The code that these bits start with.
    #[inline(always)]
    fn code(&self, next: u32) -> Option<Code> {
        self.short[(next >> 24) as usize].or_else(|| {
            let top = (next >> 16) as u16;
            let code = *self.codes[..self.codes.partition_point(|code| code.bits <= top)].last()?;
            ((top ^ code.bits) >> (16 - code.length) == 0).then_some(code)
        })
    }
}
