//! The order in which the techniques beyond hidden singles are tried.

use super::{
    Purpose, Rung, als, chains, colouring, fish, forcing, intersections, single_digit, singles,
    subsets, uniqueness, wings,
};
use crate::logic::{Rating, Technique};

const TEACH: &[Purpose] = &[Purpose::Teaching];
const RATE: &[Purpose] = &[Purpose::Rating];
const BOTH: &[Purpose] = &[Purpose::Teaching, Purpose::Rating];

macro_rules! rungs {
    ($($tenths:literal $purposes:ident $($technique:ident)|+ => $find:expr;)*) => {
        &[$(Rung {
            rating: Rating::from_tenths($tenths),
            techniques: &[$(Technique::$technique),+],
            purposes: $purposes,
            find: $find,
        }),*]
    };
}

/// The ladder. Each rung has its lowest rating in tenths, what it is used for, the names of
/// its steps, and its finder.
pub const RUNGS: &[Rung] = rungs! {
    // A reader would rather have any single than an elimination, however it is rated.
    23 TEACH NakedSingle => singles::naked;
    17 BOTH Pointing => intersections::find::<true>;
    19 BOTH Claiming => intersections::find::<true>;
    20 BOTH HiddenPair => subsets::direct::<2>;
    23 RATE NakedSingle => singles::naked;
    25 BOTH HiddenTriple => subsets::direct::<3>;
    26 BOTH Pointing => intersections::find::<false>;
    28 BOTH Claiming => intersections::find::<false>;
    30 BOTH NakedPair => subsets::naked::<2>;
    32 BOTH XWing => fish::plain::<2>;
    34 BOTH HiddenPair => subsets::hidden::<2>;
    36 BOTH NakedTriple => subsets::naked::<3>;
    38 BOTH Swordfish => fish::plain::<3>;
    40 BOTH HiddenTriple => subsets::hidden::<3>;
    40 BOTH Skyscraper => single_digit::find;
    41 BOTH TwoStringKite => single_digit::find;
    42 BOTH TurbotFish => single_digit::find;
    42 BOTH XyWing => wings::xy;
    43 TEACH FinnedXWing | SashimiXWing => fish::finned::<2>;
    43 TEACH EmptyRectangle => single_digit::find;
    43 BOTH GroupedChain => single_digit::find;
    44 BOTH XyzWing => wings::xyz;
    44 TEACH RemotePair => colouring::remote_pairs;
    44 TEACH WWing => wings::w;
    45 RATE UniqueRectangle1 => uniqueness::whole_rectangles;
    45 TEACH UniqueRectangle1 => uniqueness::rectangle;
    45 TEACH UniqueRectangle2 => uniqueness::rectangle;
    45 TEACH UniqueRectangle4 => uniqueness::rectangle;
    46 TEACH UniqueRectangle3 => uniqueness::rectangle;
    46 TEACH UniqueRectangle5 => uniqueness::rectangle;
    46 TEACH UniqueRectangle6 => uniqueness::rectangle;
    46 BOTH UniqueLoop => uniqueness::unique_loop;
    47 TEACH HiddenRectangle => uniqueness::rectangle;
    47 TEACH AvoidableRectangle => uniqueness::avoidable_rectangle;
    49 TEACH SimpleColouring => colouring::simple;
    50 BOTH NakedQuad => subsets::naked::<4>;
    52 BOTH Jellyfish => fish::plain::<4>;
    53 TEACH MultiColouring => colouring::multi;
    53 TEACH FinnedSwordfish | SashimiSwordfish => fish::finned::<3>;
    54 BOTH HiddenQuad => subsets::hidden::<4>;
    54 BOTH XChain | GroupedChain => chains::short_x_chain::<3>;
    55 BOTH WxyzWing => als::wing::<3>;
    56 BOTH BugPlusOne | BugPlusMany => uniqueness::bug;
    58 TEACH FinnedJellyfish | SashimiJellyfish => fish::finned::<4>;
    58 BOTH XChain | GroupedChain => chains::short_x_chain::<4>;
    60 TEACH SueDeCoq => als::sue_de_coq;
    62 BOTH AlsXz => als::wing::<4>;
    66 BOTH AlsXz => als::wing::<5>;
    66 BOTH XChain => chains::find;
    65 BOTH XyChain => chains::find;
    70 BOTH AlternatingChain | AlternatingLoop => chains::find;
    73 TEACH GroupedChain | GroupedLoop => chains::find;
    75 TEACH AlsXz => chains::find;
    75 BOTH Nishio => forcing::nishio;
    77 TEACH AlsXyWing => chains::find;
    78 TEACH AlsChain => chains::find;
    79 TEACH DeathBlossom => als::death_blossom;
    80 BOTH CellForcingChain | HouseForcingChain => forcing::by_cases;
    85 BOTH ContradictionForcingChain => forcing::by_contradiction;
    85 BOTH DynamicForcingChain => forcing::by_dynamic_cases;
    95 BOTH NestedForcingChain => forcing::nested;
};
