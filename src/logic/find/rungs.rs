//! The order in which the techniques beyond hidden singles are tried.

use super::{
    Purpose, Rung, als, chains, colouring, fish, forcing, intersections, killer, overlaps,
    single_digit, singles, subsets, uniqueness, wings,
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

/// A finder that looks for just one form of its technique.
macro_rules! with_form {
    ($find:path, $form:ident) => {
        |study, technique, found| $find(study, technique, Form::$form, found)
    };
}

/// The ladder. Each rung says what it is used for, the names of its steps, their easiest form if
/// that is not the usual one, and its finder.
pub const RUNGS: &[Rung] = rungs! {
    // A reader would rather have any single than an elimination, however it is rated.
    TEACH NakedSingle => singles::naked;
    BOTH CageRemainder => killer::remainder;
    BOTH CageSets as Direct => with_form!(killer::sets, Direct);
    BOTH Pointing as Direct => intersections::find::<true>;
    BOTH Innie => with_form!(killer::rule_of_45, Usual);
    BOTH Claiming as Direct => intersections::find::<true>;
    BOTH HiddenPair as Direct => subsets::direct::<2>;
    BOTH CageSets => with_form!(killer::sets, Usual);
    BOTH Outie => with_form!(killer::rule_of_45, Usual);
    RATE NakedSingle => singles::naked;
    BOTH HiddenWindow => overlaps::hidden_window::<true>;
    BOTH Innie as SeveralHouses => with_form!(killer::rule_of_45, SeveralHouses);
    BOTH HiddenTriple as Direct => subsets::direct::<3>;
    BOTH CageSets as ThreeCells => with_form!(killer::sets, ThreeCells);
    BOTH Pointing => intersections::find::<false>;
    BOTH Outie as SeveralHouses => with_form!(killer::rule_of_45, SeveralHouses);
    BOTH Claiming => intersections::find::<false>;
    BOTH CageDigit => with_form!(killer::sure_digit, Usual);
    BOTH CommonPeer => overlaps::common_peer;
    BOTH NakedPair => subsets::naked::<2>;
    BOTH HiddenWindow as AnySize => overlaps::hidden_window::<false>;
    BOTH SplitCage => with_form!(killer::rule_of_45, Usual);
    BOTH Innies => with_form!(killer::rule_of_45, Usual);
    BOTH XWing => fish::plain::<2>;
    BOTH CageSets as AnySize => with_form!(killer::sets, AnySize);
    BOTH Outies => with_form!(killer::rule_of_45, Usual);
    BOTH HiddenPair => subsets::hidden::<2>;
    BOTH Leftovers => overlaps::leftovers;
    BOTH CageClaiming => with_form!(killer::claiming, Usual);
    BOTH NakedTriple => subsets::naked::<3>;
    BOTH Innies as ThreeCells => with_form!(killer::rule_of_45, ThreeCells);
    BOTH Swordfish => fish::plain::<3>;
    BOTH Outies as ThreeCells => with_form!(killer::rule_of_45, ThreeCells);
    BOTH HiddenTriple => subsets::hidden::<3>;
    BOTH Skyscraper => single_digit::find;
    BOTH CageConflict => with_form!(killer::conflict, Usual);
    BOTH TwoStringKite => single_digit::find;
    BOTH InniesAndOuties => with_form!(killer::rule_of_45, Usual);
    BOTH TurbotFish => single_digit::find;
    BOTH XyWing => wings::xy;
    BOTH JoinedCages => with_form!(killer::joined, Usual);
    TEACH FinnedXWing | SashimiXWing => fish::finned::<2>;
    TEACH EmptyRectangle => single_digit::find;
    BOTH GroupedChain as TwoLinks => single_digit::find;
    BOTH CageDigit as Derived => with_form!(killer::sure_digit, Derived);
    BOTH XyzWing => wings::xyz;
    TEACH RemotePair => colouring::remote_pairs;
    TEACH WWing => wings::w;
    RATE UniqueRectangle1 => uniqueness::whole_rectangles;
    TEACH UniqueRectangle1 => uniqueness::rectangle;
    TEACH UniqueRectangle2 => uniqueness::rectangle;
    TEACH UniqueRectangle4 => uniqueness::rectangle;
    BOTH Innies as AnySize => with_form!(killer::rule_of_45, AnySize);
    TEACH UniqueRectangle3 => uniqueness::rectangle;
    TEACH UniqueRectangle5 => uniqueness::rectangle;
    TEACH UniqueRectangle6 => uniqueness::rectangle;
    BOTH UniqueLoop => uniqueness::unique_loop;
    BOTH Outies as AnySize => with_form!(killer::rule_of_45, AnySize);
    TEACH HiddenRectangle => uniqueness::rectangle;
    TEACH AvoidableRectangle => uniqueness::avoidable_rectangle;
    BOTH CageClaiming as Derived => with_form!(killer::claiming, Derived);
    TEACH SimpleColouring => colouring::simple;
    BOTH NakedQuad => subsets::naked::<4>;
    BOTH Jellyfish => fish::plain::<4>;
    TEACH MultiColouring => colouring::multi;
    TEACH FinnedSwordfish | SashimiSwordfish => fish::finned::<3>;
    BOTH HiddenQuad => subsets::hidden::<4>;
    BOTH XChain | GroupedChain => chains::short_x_chain::<3>;
    BOTH InniesAndOuties as AnySize => with_form!(killer::rule_of_45, AnySize);
    BOTH WxyzWing => als::wing::<3>;
    BOTH BugPlusOne | BugPlusMany => uniqueness::bug;
    BOTH CageConflict as Derived => with_form!(killer::conflict, Derived);
    TEACH FinnedJellyfish | SashimiJellyfish => fish::finned::<4>;
    BOTH XChain | GroupedChain as FourLinks => chains::short_x_chain::<4>;
    BOTH JoinedCages as Derived => with_form!(killer::joined, Derived);
    TEACH SueDeCoq => als::sue_de_coq;
    BOTH AlsXz => als::wing::<4>;
    BOTH AlsXz as FiveCells => als::wing::<5>;
    BOTH XChain as AnySize => chains::find;
    BOTH XyChain as Loop => chains::find;
    BOTH AlternatingChain | AlternatingLoop => chains::find;
    BOTH CageChain => killer::chain;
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
