//! The order in which the techniques beyond hidden singles are tried.

use super::{
    Purpose, Rung, als, chains, colouring, fish, forcing, intersections, single_digit, singles,
    subsets, uniqueness, wings,
};
use crate::logic::catalogue::{Form, Technique};

const TEACH: &[Purpose] = &[Purpose::Teaching];
const RATE: &[Purpose] = &[Purpose::Rating];
const BOTH: &[Purpose] = &[Purpose::Teaching, Purpose::Rating];

macro_rules! rungs {
    ($($purposes:ident $first:ident $(| $other:ident)* $(as $form:ident)? => $find:expr;)*) => {
        &[$(Rung {
            rating: Technique::$first.rating_as([$(Form::$form,)? Form::Usual][0]),
            techniques: &[Technique::$first $(, Technique::$other)*],
            purposes: $purposes,
            find: $find,
        }),*]
    };
}

/// The ladder. Each rung says what it is used for, the names of its steps, their easiest form if
/// that is not the usual one, and its finder.
pub const RUNGS: &[Rung] = rungs! {
    // A reader would rather have any single than an elimination, however it is rated.
    TEACH NakedSingle => singles::naked;
    BOTH Pointing as Direct => intersections::find::<true>;
    BOTH Claiming as Direct => intersections::find::<true>;
    BOTH HiddenPair as Direct => subsets::direct::<2>;
    RATE NakedSingle => singles::naked;
    BOTH HiddenTriple as Direct => subsets::direct::<3>;
    BOTH Pointing => intersections::find::<false>;
    BOTH Claiming => intersections::find::<false>;
    BOTH NakedPair => subsets::naked::<2>;
    BOTH XWing => fish::plain::<2>;
    BOTH HiddenPair => subsets::hidden::<2>;
    BOTH NakedTriple => subsets::naked::<3>;
    BOTH Swordfish => fish::plain::<3>;
    BOTH HiddenTriple => subsets::hidden::<3>;
    BOTH Skyscraper => single_digit::find;
    BOTH TwoStringKite => single_digit::find;
    BOTH TurbotFish => single_digit::find;
    BOTH XyWing => wings::xy;
    TEACH FinnedXWing | SashimiXWing => fish::finned::<2>;
    TEACH EmptyRectangle => single_digit::find;
    BOTH GroupedChain as TwoLinks => single_digit::find;
    BOTH XyzWing => wings::xyz;
    TEACH RemotePair => colouring::remote_pairs;
    TEACH WWing => wings::w;
    RATE UniqueRectangle1 => uniqueness::whole_rectangles;
    TEACH UniqueRectangle1 => uniqueness::rectangle;
    TEACH UniqueRectangle2 => uniqueness::rectangle;
    TEACH UniqueRectangle4 => uniqueness::rectangle;
    TEACH UniqueRectangle3 => uniqueness::rectangle;
    TEACH UniqueRectangle5 => uniqueness::rectangle;
    TEACH UniqueRectangle6 => uniqueness::rectangle;
    BOTH UniqueLoop => uniqueness::unique_loop;
    TEACH HiddenRectangle => uniqueness::rectangle;
    TEACH AvoidableRectangle => uniqueness::avoidable_rectangle;
    TEACH SimpleColouring => colouring::simple;
    BOTH NakedQuad => subsets::naked::<4>;
    BOTH Jellyfish => fish::plain::<4>;
    TEACH MultiColouring => colouring::multi;
    TEACH FinnedSwordfish | SashimiSwordfish => fish::finned::<3>;
    BOTH HiddenQuad => subsets::hidden::<4>;
    BOTH XChain | GroupedChain => chains::short_x_chain::<3>;
    BOTH WxyzWing => als::wing::<3>;
    BOTH BugPlusOne | BugPlusMany => uniqueness::bug;
    TEACH FinnedJellyfish | SashimiJellyfish => fish::finned::<4>;
    BOTH XChain | GroupedChain as FourLinks => chains::short_x_chain::<4>;
    TEACH SueDeCoq => als::sue_de_coq;
    BOTH AlsXz => als::wing::<4>;
    BOTH AlsXz as FiveCells => als::wing::<5>;
    BOTH XChain as AnySize => chains::find;
    BOTH XyChain as Loop => chains::find;
    BOTH AlternatingChain | AlternatingLoop => chains::find;
    TEACH GroupedChain | GroupedLoop => chains::find;
    TEACH AlsXz as AnySize => chains::find;
    BOTH Nishio => forcing::nishio;
    TEACH AlsXyWing => chains::find;
    TEACH AlsChain => chains::find;
    TEACH DeathBlossom => als::death_blossom;
    BOTH CellForcingChain | HouseForcingChain => forcing::by_cases;
    BOTH ContradictionForcingChain => forcing::by_contradiction;
    BOTH DynamicForcingChain => forcing::by_dynamic_cases;
    BOTH NestedForcingChain => forcing::nested;
};
