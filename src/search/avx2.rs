//! The search in AVX2 instructions, which x86 processors have had since 2013.
//!
//! Safety: [`Avx2`] is private to this file, and is used only under [`search`], which checks
//! for the instructions first. That is all that the intrinsics here require.

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, ControlFlow, Sub};

use super::engine::{self, Cells, Visit};
use super::lanes::{Lanes, Values};

/// Runs the search; `None` if this processor cannot.
pub(super) fn search(start: &Cells, visit: Visit) -> Option<ControlFlow<()>> {
    #[target_feature(enable = "avx2")]
    fn enabled(start: &Cells, visit: Visit) -> ControlFlow<()> {
        engine::search::<Avx2>(start, visit)
    }
    // SAFETY: the processor has the instructions.
    is_x86_feature_detected!("avx2").then(|| unsafe { enabled(start, visit) })
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! operators {
    ($($name:ident $method:ident $intrinsic:ident;)*) => {$(
        impl $name for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )*};
}

operators! {
    BitAnd bitand _mm256_and_si256;
    BitOr bitor _mm256_or_si256;
    BitXor bitxor _mm256_xor_si256;
    Add add _mm256_add_epi16;
    Sub sub _mm256_sub_epi16;
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn load(values: Values) -> Self {
        // SAFETY: both are 32 bytes in which any bits are valid.
        Self(unsafe { std::mem::transmute::<Values, __m256i>(values) })
    }

    #[inline(always)]
    fn store(self) -> Values {
        // SAFETY: as in `load`.
        unsafe { std::mem::transmute::<__m256i, Values>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn only_where(self, condition: Self) -> Self {
        Self(unsafe { _mm256_sign_epi16(self.0, condition.0) })
    }

    #[inline(always)]
    fn zeros(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi16(self.0, Self::splat(0).0) })
    }

    /// Two look-ups of four bits each, and the ninth bit.
    #[inline(always)]
    fn bit_counts(self) -> Self {
        unsafe {
            let counts = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let counts = _mm256_broadcastsi128_si256(counts);
            let low = self & Self::splat(0xF);
            let high = Self(_mm256_srli_epi16::<4>(self.0)) & Self::splat(0xF);
            Self(_mm256_shuffle_epi8(counts, low.0))
                + Self(_mm256_shuffle_epi8(counts, high.0))
                + Self(_mm256_srli_epi16::<8>(self.0))
        }
    }

    #[inline(always)]
    fn shifted_left<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm256_slli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm256_min_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn smallest(self) -> u16 {
        unsafe {
            let (low, high) =
                (_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(low, high))) as u16
        }
    }

    #[inline(always)]
    fn any(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn others_in_band(self) -> [Self; 2] {
        unsafe {
            [
                Self(_mm256_shufflehi_epi16::<NEXT>(_mm256_shufflelo_epi16::<NEXT>(self.0))),
                Self(_mm256_shufflehi_epi16::<LAST>(_mm256_shufflelo_epi16::<LAST>(self.0))),
            ]
        }
    }

    #[inline(always)]
    fn others_in_stack(self) -> [Self; 2] {
        unsafe {
            [
                Self(_mm256_permute4x64_epi64::<NEXT>(self.0)),
                Self(_mm256_permute4x64_epi64::<LAST>(self.0)),
            ]
        }
    }
}

/// Turn the first three of four things by one place, and by two.
const NEXT: i32 = 0b11_00_10_01;
const LAST: i32 = 0b11_01_00_10;
