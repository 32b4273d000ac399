//! How much the player wants to be told.

use serde::{Deserialize, Serialize};

use crate::board::Cell;
use crate::logic::Ladder;

/// How much a check tells. Each adds to the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reveal {
    /// How many entries are wrong.
    Count,
    /// Which boxes hold them.
    Region,
    /// Which cells they are, and which of them led to the others.
    #[default]
    Cells,
    /// What belongs in those cells.
    Digits,
}

/// What is asked of a check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckOptions {
    /// How much to tell.
    pub reveal: Reveal,
    /// Whether to add the reasoning, which may give digits away. It names cells, so below
    /// [`Reveal::Cells`] it is withheld.
    pub why: bool,
    /// Whether that reasoning is given even where it is long.
    pub unfold: bool,
}

/// How much a hint tells. Each adds to the one before. In JSON it is 1, 2 or 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// How hard the way is, and where to look.
    Where = 1,
    /// The technique of its hardest step, and the digits.
    Technique = 2,
    /// The steps, and their reasoning.
    Step = 3,
}

/// What is asked of a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintOptions {
    /// How much to tell. By default where to look; but with `all`, the digits themselves.
    pub level: Option<Level>,
    /// Whether to list every digit that singles give right now, in place of one next step.
    pub all: bool,
    /// The techniques that the player has applied wherever they can be, if they have said.
    pub knows: Option<Ladder>,
    /// The cell whose digit is wanted. By default any.
    pub cell: Option<Cell>,
    /// Which way, counted from 0. Each does without the hardest steps of those before it.
    pub way: usize,
}

impl CheckOptions {
    /// A check that tells this much.
    pub const fn new(reveal: Reveal, why: bool) -> Self {
        Self { reveal, why, unfold: false }
    }

    pub(super) fn explains(self) -> bool {
        self.why && self.reveal >= Reveal::Cells
    }
}

impl Level {
    /// Level 1, 2 or 3.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1 => Some(Self::Where),
            2 => Some(Self::Technique),
            3 => Some(Self::Step),
            _ => None,
        }
    }

    /// 1, 2 or 3.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// As much about a mistake as this level would tell about a step.
    pub(super) const fn reveal(self) -> Reveal {
        match self {
            Self::Where => Reveal::Count,
            Self::Technique => Reveal::Region,
            Self::Step => Reveal::Cells,
        }
    }
}

impl HintOptions {
    /// A hint that tells this much.
    pub const fn new(level: Option<Level>, all: bool) -> Self {
        Self { level, all, knows: None, cell: None, way: 0 }
    }

    pub(super) fn chosen_level(self) -> Level {
        self.level.unwrap_or(if self.all { Level::Step } else { Level::Where })
    }
}
