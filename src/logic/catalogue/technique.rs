//! The techniques, their families and their ratings.

use std::fmt;

use serde::Serialize;

use super::Rating;
use crate::Lang;
use crate::board::{Kind, Rules, serde_as_text};
use crate::wording::Message;

/// Techniques that share an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Family {
    /// A cell or a digit with one possibility left.
    Singles,
    /// A digit confined to where a box and a line cross.
    Intersections,
    /// Some cells of a house that take as many digits.
    Subsets,
    /// A digit confined, in some lines, to as many crossing lines.
    Fish,
    /// Two linked houses, for one digit.
    SingleDigit,
    /// A few cells with few candidates.
    Wings,
    /// Candidates in two colours, of which one is true.
    Colouring,
    /// Patterns that a puzzle with one solution cannot hold.
    Uniqueness,
    /// One line of consequences.
    Chains,
    /// Sets of cells with one digit too many.
    AlmostLockedSets,
    /// Consequences that branch.
    Forcing,
    /// Not logic: trial and error.
    Guess,
    /// What follows from how regions, diagonals and windows overlap.
    Overlaps,
    /// The digits that can make a cage's sum.
    Cages,
    /// The totals of houses, against those of their cages.
    RuleOf45,
}

impl Family {
    /// The name in JSON and on the command line, such as `single-digit`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Intersections => "intersections",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::SingleDigit => "single-digit",
            Self::Wings => "wings",
            Self::Colouring => "colouring",
            Self::Uniqueness => "uniqueness",
            Self::Chains => "chains",
            Self::AlmostLockedSets => "almost-locked-sets",
            Self::Forcing => "forcing",
            Self::Guess => "guess",
            Self::Overlaps => "overlaps",
            Self::Cages => "cages",
            Self::RuleOf45 => "rule-of-45",
        }
    }

    /// The name for people.
    pub fn name(self, lang: Lang) -> String {
        self.message().text(lang)
    }

    pub(crate) fn message(self) -> Message {
        Message::new(format!("technique-family-{}", self.id()))
    }
}

/// A form of a technique that is rated apart from the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Form {
    Usual,
    /// A hidden single in a row or a column, which is harder to see than one in a box.
    InLine,
    /// It gives a digit at once, so it can be seen without pencil marks.
    Direct,
    /// A chain on one digit with two strong links.
    TwoLinks,
    /// The same with three.
    ThreeLinks,
    /// The same with four.
    FourLinks,
    /// A chain that closes on itself.
    Loop,
    /// Its almost locked set has five cells.
    FiveCells,
    /// A unique loop of eight cells.
    EightCells,
    /// A sum of three empty cells.
    ThreeCells,
    /// The rule of 45 over more than one house.
    SeveralHouses,
    /// The cells that it treats as a cage have their sum from the rule of 45.
    Derived,
    /// The pattern at any size. A chain then gains for its length: see `Rating::for_length`.
    AnySize,
}

macro_rules! techniques {
    ($($family:ident {
        $($variant:ident $id:literal $tenths:literal $([$($form:ident $other:literal),+])?,)*
    })*) => {
        /// A way to make progress. As text and in JSON it is a name such as `hidden-single`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!("`", $id, "`")] $variant,)*)*
        }

        const TABLE: &[(Technique, &str, Family, Rating)] = &[
            $($((Technique::$variant, $id, Family::$family, Rating::from_tenths($tenths)),)*)*
        ];

        impl Technique {
            /// The rating of one of its forms: the usual one, unless the table gives another.
            #[inline]
            pub(in crate::logic) const fn rating_as(self, form: Form) -> Rating {
                match (self, form) {
                    $($($($((Self::$variant, Form::$form) => Rating::from_tenths($other),)+)?)*)*
                    _ => self.rating(),
                }
            }
        }
    };
}

// Every rating is here, in tenths: that of the usual form, and then those of other forms. They
// are Sudoku Explainer's. A technique that it lacks is rated like the nearest one that it has.
techniques! {
    Singles {
        FullHouse "full-house" 10,
        HiddenSingle "hidden-single" 12 [InLine 15],
        NakedSingle "naked-single" 23,
    }
    Intersections {
        Pointing "pointing" 26 [Direct 17],
        Claiming "claiming" 28 [Direct 19],
    }
    Subsets {
        NakedPair "naked-pair" 30,
        HiddenPair "hidden-pair" 34 [Direct 20],
        NakedTriple "naked-triple" 36,
        HiddenTriple "hidden-triple" 40 [Direct 25],
        NakedQuad "naked-quad" 50,
        HiddenQuad "hidden-quad" 54,
    }
    Fish {
        XWing "x-wing" 32,
        Swordfish "swordfish" 38,
        Jellyfish "jellyfish" 52,
        FinnedXWing "finned-x-wing" 43,
        SashimiXWing "sashimi-x-wing" 43,
        FinnedSwordfish "finned-swordfish" 53,
        SashimiSwordfish "sashimi-swordfish" 53,
        FinnedJellyfish "finned-jellyfish" 58,
        SashimiJellyfish "sashimi-jellyfish" 58,
    }
    SingleDigit {
        Skyscraper "skyscraper" 40,
        TwoStringKite "two-string-kite" 41,
        TurbotFish "turbot-fish" 42,
        EmptyRectangle "empty-rectangle" 43,
    }
    Wings {
        XyWing "xy-wing" 42,
        XyzWing "xyz-wing" 44,
        WWing "w-wing" 44,
        WxyzWing "wxyz-wing" 55,
    }
    Colouring {
        RemotePair "remote-pair" 44,
        SimpleColouring "simple-colouring" 49,
        MultiColouring "multi-colouring" 53,
    }
    Uniqueness {
        UniqueRectangle1 "unique-rectangle-1" 45,
        UniqueRectangle2 "unique-rectangle-2" 45,
        UniqueRectangle3 "unique-rectangle-3" 46,
        UniqueRectangle4 "unique-rectangle-4" 45,
        UniqueRectangle5 "unique-rectangle-5" 46,
        UniqueRectangle6 "unique-rectangle-6" 46,
        HiddenRectangle "hidden-rectangle" 47,
        AvoidableRectangle "avoidable-rectangle" 47,
        UniqueLoop "unique-loop" 46 [EightCells 47, AnySize 50],
        BugPlusOne "bug-plus-one" 56,
        BugPlusMany "bug-plus-many" 57,
    }
    Chains {
        XChain "x-chain" 54 [FourLinks 58, AnySize 66],
        XyChain "xy-chain" 66 [Loop 65],
        AlternatingChain "alternating-chain" 70,
        AlternatingLoop "alternating-loop" 70,
        GroupedChain "grouped-chain" 73 [TwoLinks 43, ThreeLinks 56, FourLinks 60],
        GroupedLoop "grouped-loop" 73,
    }
    AlmostLockedSets {
        SueDeCoq "sue-de-coq" 60,
        AlsXz "als-xz" 62 [FiveCells 66, AnySize 75],
        // Its three links gain a tenth for their length, unless they make a loop.
        AlsXyWing "als-xy-wing" 77 [AnySize 76],
        AlsChain "als-chain" 78,
        DeathBlossom "death-blossom" 79,
    }
    Forcing {
        Nishio "nishio" 75,
        CellForcingChain "cell-forcing-chain" 80,
        HouseForcingChain "house-forcing-chain" 80,
        ContradictionForcingChain "contradiction-forcing-chain" 85,
        DynamicForcingChain "dynamic-forcing-chain" 85,
        NestedForcingChain "nested-forcing-chain" 95,
    }
    Guess {
        Guess "guess" 120,
    }
    // The rest are for other kinds of sudoku, and their ratings are our own.
    Overlaps {
        HiddenWindow "hidden-window" 24 [AnySize 31],
        CommonPeer "common-peer" 29,
        Leftovers "leftovers" 35,
    }
    Cages {
        CageRemainder "cage-remainder" 11,
        CageSets "cage-sets" 20 [Direct 14, ThreeCells 25, AnySize 33],
        CageDigit "cage-digit" 29 [Derived 44],
        CageClaiming "cage-claiming" 35 [Derived 48],
        CageConflict "cage-conflict" 41 [Derived 57],
        JoinedCages "joined-cages" 43 [Derived 59],
        CageChain "cage-chain" 72,
    }
    RuleOf45 {
        Innie "innie" 18 [SeveralHouses 24],
        Outie "outie" 21 [SeveralHouses 27],
        SplitCage "split-cage" 31,
        Innies "innies" 32 [ThreeCells 37, AnySize 46],
        Outies "outies" 34 [ThreeCells 39, AnySize 47],
        InniesAndOuties "innies-and-outies" 42 [AnySize 55],
    }
}

impl Technique {
    /// Every technique for classic puzzles, by family, with [`Technique::Guess`] last.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        TABLE[..=Self::Guess as usize].iter().map(|row| row.0)
    }

    /// [`Technique::all`], and then those that only other kinds of sudoku call for.
    pub fn of_all_kinds() -> impl DoubleEndedIterator<Item = Self> + Clone {
        TABLE.iter().map(|row| row.0)
    }

    /// Whether it can arise under `rules`.
    #[inline]
    pub(crate) fn suits(self, rules: &Rules) -> bool {
        self <= Self::Guess || (!rules.is_classic() && self.suits_kind(Kind::of(rules)))
    }

    /// Whether it can arise in puzzles of `kind`.
    pub(crate) fn suits_kind(self, kind: Kind) -> bool {
        match (self, self.family()) {
            (Self::HiddenWindow, _) => kind.windoku,
            (Self::Leftovers, _) => kind.jigsaw,
            (Self::CommonPeer, _) => kind != Kind::default(),
            (_, Family::Cages | Family::RuleOf45) => kind.killer,
            _ => true,
        }
    }

    /// The name in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The family that it belongs to.
    pub const fn family(self) -> Family {
        TABLE[self as usize].2
    }

    /// The rating of its plainest form. A step has its own: a longer chain is rated higher.
    pub const fn rating(self) -> Rating {
        TABLE[self as usize].3
    }

    /// Whether it places a digit with no need for pencil marks to be rubbed out first.
    pub const fn is_single(self) -> bool {
        matches!(self.family(), Family::Singles)
    }

    /// Whether it holds only for a puzzle with exactly one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self.family(), Family::Uniqueness)
    }

    /// The name for people.
    pub fn name(self, lang: Lang) -> String {
        self.message().text(lang)
    }

    pub(crate) fn message(self) -> Message {
        Message::new(format!("technique-{}", self.id()))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

serde_as_text!(Technique);
