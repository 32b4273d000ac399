//! The names of the techniques.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::Rating;
use crate::board::serde_as_text;
use crate::wording::{Arg, Message};
use crate::{Error, Lang};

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

macro_rules! techniques {
    ($($family:ident { $($variant:ident $id:literal $tenths:literal,)* })*) => {
        /// A way to make progress. As text and in JSON it is a name such as `hidden-single`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!("`", $id, "`")] $variant,)*)*
        }

        const TABLE: &[(Technique, &str, Family, Rating)] = &[
            $($((Technique::$variant, $id, Family::$family, Rating::from_tenths($tenths)),)*)*
        ];
    };
}

// The ratings, in tenths, are Sudoku Explainer's. A technique that it lacks is rated like
// the nearest one that it has.
techniques! {
    Singles {
        FullHouse "full-house" 10,
        HiddenSingle "hidden-single" 12,
        NakedSingle "naked-single" 23,
    }
    Intersections {
        Pointing "pointing" 26,
        Claiming "claiming" 28,
    }
    Subsets {
        NakedPair "naked-pair" 30,
        HiddenPair "hidden-pair" 34,
        NakedTriple "naked-triple" 36,
        HiddenTriple "hidden-triple" 40,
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
        UniqueLoop "unique-loop" 46,
        BugPlusOne "bug-plus-one" 56,
        BugPlusMany "bug-plus-many" 57,
    }
    Chains {
        XChain "x-chain" 54,
        XyChain "xy-chain" 66,
        AlternatingChain "alternating-chain" 70,
        AlternatingLoop "alternating-loop" 70,
        GroupedChain "grouped-chain" 73,
        GroupedLoop "grouped-loop" 73,
    }
    AlmostLockedSets {
        SueDeCoq "sue-de-coq" 60,
        AlsXz "als-xz" 62,
        AlsXyWing "als-xy-wing" 77,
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
}

impl Technique {
    /// Every technique, by family, with [`Technique::Guess`] last.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        TABLE.iter().map(|row| row.0)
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

    /// The techniques that `name` stands for: one technique, a family (`fish`), or
    /// numbered types (`unique-rectangle`).
    pub fn named(name: &str) -> Result<Vec<Self>, Error> {
        let wanted = letters(name);
        let named: Vec<Self> = Self::all()
            .filter(|technique| {
                let stem = technique.id().trim_end_matches(char::is_numeric);
                letters(stem) == wanted || letters(technique.family().id()) == wanted
            })
            .collect();
        if named.is_empty() { Ok(vec![name.parse()?]) } else { Ok(named) }
    }
}

/// A name without what people vary: case, hyphens, spaces, and the spelling of colour.
fn letters(name: &str) -> String {
    let name = name.to_lowercase().replace("color", "colour");
    name.chars().filter(|c| c.is_alphanumeric()).collect()
}

impl FromStr for Technique {
    type Err = Error;

    /// Reads an id, or a name in any language, whatever its case and hyphens.
    fn from_str(text: &str) -> Result<Self, Error> {
        let wanted = letters(text);
        let is_named = |t: &Self| Lang::ALL.iter().any(|&lang| letters(&t.name(lang)) == wanted);
        let by_id = Self::all().find(|technique| letters(technique.id()) == wanted);
        by_id.or_else(|| Self::all().find(is_named)).ok_or_else(|| unknown(text))
    }
}

fn unknown(text: &str) -> Error {
    let wanted = letters(text);
    let ids = || Technique::all().map(Technique::id);
    let is_alike = |id: String| id.contains(&wanted) || strsim::osa_distance(&id, &wanted) <= 2;
    let alike: Vec<&str> = ids().filter(|id| is_alike(letters(id))).collect();
    let names = if alike.is_empty() { ids().collect() } else { alike };
    Error::new("bad-technique", Message::new("technique-unknown").with("text", text))
        .with_help(Message::new("technique-unknown-help").with("names", Arg::any(names)))
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

serde_as_text!(Technique);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_and_names_read_back() {
        for technique in Technique::all() {
            assert_eq!(technique.id().parse(), Ok(technique));
            assert_eq!(technique.name(Lang::Italian).parse(), Ok(technique));
        }
        assert_eq!("Simple Coloring".parse(), Ok(Technique::SimpleColouring));
    }

    #[test]
    fn a_name_may_stand_for_several_techniques() {
        assert_eq!(Technique::named("unique-rectangle").unwrap().len(), 6);
        assert_eq!(Technique::named("wings").unwrap().len(), 4);
        assert_eq!(Technique::named("unique-rectangle-2"), Ok(vec![Technique::UniqueRectangle2]));
    }

    #[test]
    fn part_of_a_name_gets_suggestions() {
        let help = "kite".parse::<Technique>().unwrap_err().help(Lang::English).unwrap();
        assert_eq!(help, "try two-string-kite");
    }
}
