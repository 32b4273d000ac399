//! The order in which the techniques beyond singles are tried.

use super::{Rung, fish, intersections, subsets};
use crate::logic::{Rating, Technique};

macro_rules! rungs {
    ($($tenths:literal $technique:ident $find:expr;)*) => {
        &[$(Rung {
            technique: Technique::$technique,
            rating: Rating::from_tenths($tenths),
            find: $find,
        }),*]
    };
}

/// The whole ladder.
pub const TEACHING: &[Rung] = rungs! {
    26 Pointing intersections::find;
    28 Claiming intersections::find;
    30 NakedPair subsets::naked::<2>;
    32 XWing fish::plain::<2>;
    34 HiddenPair subsets::hidden::<2>;
    36 NakedTriple subsets::naked::<3>;
    38 Swordfish fish::plain::<3>;
    40 HiddenTriple subsets::hidden::<3>;
    50 NakedQuad subsets::naked::<4>;
    52 Jellyfish fish::plain::<4>;
    54 HiddenQuad subsets::hidden::<4>;
};

/// The techniques of Sudoku Explainer, in its order.
pub const RATING: &[Rung] = TEACHING;
