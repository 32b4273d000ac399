//! The vector operations that the search is written in, and their portable form.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use wide::bytemuck::cast;
use wide::{i16x16, u64x4};

/// One 16-bit value for each box. The box in band `b` and stack `s` has lane `4b + s`,
/// and the other seven lanes are idle.
pub(super) type Values = [u16; 16];

/// [`Values`] in a form that the processor works on at once. Arithmetic wraps.
///
/// Every method must be inlined, so that it is compiled with its caller's instructions.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    fn load(values: Values) -> Self;

    fn store(self) -> Values;

    /// The bits that `other` does not have.
    fn without(self, other: Self) -> Self;

    /// Zero in the lanes where `condition`, which is under 2¹⁵, is zero.
    fn only_where(self, condition: Self) -> Self;

    /// All ones in the lanes that are zero, and zero in the others.
    fn zeros(self) -> Self;

    /// The number of bits in each lane, which has at most nine.
    fn bit_counts(self) -> Self;

    fn shifted_left<const BITS: i32>(self) -> Self;

    /// The smaller value in each lane. Both are under 2¹⁵.
    fn min(self, other: Self) -> Self;

    /// The smallest of the lanes, all of which are under 2¹⁵.
    fn smallest(self) -> u16;

    /// Whether any bit is set.
    fn any(self) -> bool;

    /// For each box, the values of the next two in its band, going round. Idle lanes are zero.
    fn others_in_band(self) -> [Self; 2];

    /// For each box, the values of the next two in its stack, going round.
    fn others_in_stack(self) -> [Self; 2];

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::load([value; 16])
    }

    /// Each lane less its lowest bit: zero unless it had two.
    #[inline(always)]
    fn rest(self) -> Self {
        self & (self - Self::splat(1))
    }
}

/// The vectors that every processor of the target has: SSE2, NEON, or plain integers.
pub(super) type Portable = i16x16;

impl Lanes for Portable {
    #[inline(always)]
    fn load(values: Values) -> Self {
        cast(values)
    }

    #[inline(always)]
    fn store(self) -> Values {
        cast(self)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn only_where(self, condition: Self) -> Self {
        self & !condition.zeros()
    }

    #[inline(always)]
    fn zeros(self) -> Self {
        self.simd_eq(Self::splat(0))
    }

    #[inline(always)]
    fn bit_counts(self) -> Self {
        let pairs = self - ((self >> 1) & Self::splat(0x55));
        let fours = (pairs & Self::splat(0x133)) + ((pairs >> 2) & Self::splat(0x33));
        (fours + (fours >> 4) + (fours >> 8)) & Self::splat(0xF)
    }

    #[inline(always)]
    fn shifted_left<const BITS: i32>(self) -> Self {
        self << BITS
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self::min(self, other)
    }

    #[inline(always)]
    fn smallest(self) -> u16 {
        self.reduce_min() as u16
    }

    #[inline(always)]
    fn any(self) -> bool {
        !self.zeros().all()
    }

    #[inline(always)]
    fn others_in_band(self) -> [Self; 2] {
        // A band is 64 bits, with its idle lane at one end.
        let bands: u64x4 = cast(self);
        let back =
            |bits: u32| if cfg!(target_endian = "little") { bands >> bits } else { bands << bits };
        let on =
            |bits: u32| if cfg!(target_endian = "little") { bands << bits } else { bands >> bits };
        let boxes: u64x4 = cast([[u16::MAX, u16::MAX, u16::MAX, 0]; 4]);
        [cast((back(16) | on(32)) & boxes), cast((back(32) | on(16)) & boxes)]
    }

    #[inline(always)]
    fn others_in_stack(self) -> [Self; 2] {
        let [top, middle, bottom, idle]: [u64; 4] = cast(self);
        [cast([middle, bottom, top, idle]), cast([bottom, top, middle, idle])]
    }
}
