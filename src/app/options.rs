//! The options of a call, each given as text, and named as on the command line.

use std::fmt::Display;
use std::num::{NonZeroU32, NonZeroUsize};
use std::str::FromStr;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};

use super::input::PageSheet;
use super::live::Frame;
use super::ranges::{GivensCount, Hardness};
use crate::board::{AnyFix, Cell, Kind, SizedGrid};
use crate::coach::{CheckOptions, HintOptions, Level, Reveal};
use crate::generate::Symmetry;
use crate::logic::{Ladder, Rating, Technique};
use crate::vision::{Point, parse_corners};
use crate::{Request, Shown, Task, formats, render};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Options {
    pub(super) source: String,
    givens: Option<SizedGrid>,
    entries: Option<SizedGrid>,
    pub(super) rules: Option<Kind>,
    #[serde(deserialize_with = "list")]
    set: Vec<AnyFix>,
    #[serde(deserialize_with = "corners")]
    corners: Option<[Point; 4]>,
    grid: Option<NonZeroUsize>,
    page: Option<NonZeroUsize>,

    steps: bool,
    step: Option<NonZeroUsize>,
    #[serde(deserialize_with = "list")]
    techniques: Vec<Techniques>,
    #[serde(deserialize_with = "parsed")]
    max_difficulty: Option<Rating>,
    no_uniqueness: bool,
    reveal: Reveal,
    pub(super) why: bool,
    unfold: bool,
    #[serde(deserialize_with = "level")]
    level: Option<Level>,
    all: bool,
    #[serde(deserialize_with = "list")]
    knows: Vec<Techniques>,
    cell: Option<Cell>,
    way: Option<NonZeroUsize>,
    pub(super) number: Option<NonZeroU32>,
    pub(super) answer: bool,
    pub(super) limit: Option<u64>,
    pub(super) skip: u32,
    #[serde(deserialize_with = "parsed")]
    pub(super) difficulty: Option<Hardness>,
    #[serde(deserialize_with = "parsed")]
    pub(super) givens_count: Option<GivensCount>,
    #[serde(deserialize_with = "parsed")]
    pub(super) symmetry: Option<Symmetry>,
    pub(super) size: Option<usize>,
    pub(super) seed: Option<u64>,
    #[serde(deserialize_with = "parsed")]
    pub(super) format: Option<formats::Format>,

    #[serde(deserialize_with = "extension")]
    pub(crate) export: Option<render::Format>,
    pub(super) view: Option<render::View>,
    pub(super) paper: render::Paper,
    pub(super) candidates: bool,

    pub(super) title: Option<String>,
    #[serde(deserialize_with = "parsed")]
    pub(super) per_page: Option<render::PerPage>,
    pub(super) name_line: bool,
    pub(super) answers: render::Answers,

    pub(super) display: bool,
    #[serde(deserialize_with = "embedded")]
    pub(super) sheet: Option<PageSheet>,
    #[serde(deserialize_with = "embedded")]
    pub(super) known: Option<PageSheet>,
    #[serde(deserialize_with = "embedded")]
    pub(super) seen: Option<PageSheet>,
    #[serde(deserialize_with = "embedded")]
    pub(super) live: Option<Frame>,
    #[serde(deserialize_with = "list")]
    pub(super) confirmed: Vec<Cell>,
    #[serde(deserialize_with = "list")]
    pub(super) turns: Vec<usize>,
    pub(super) seek: Option<Seek>,
}

/// Which way to go on from a page of a PDF that has no grid.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Seek {
    Forward,
    Back,
}

/// A technique, or a family of them.
#[derive(Debug)]
struct Techniques(Vec<Technique>);

impl FromStr for Techniques {
    type Err = crate::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Technique::named(name).map(Self)
    }
}

impl Options {
    pub(super) fn request(&self, task: Task) -> Request {
        Request {
            task,
            ladder: self.ladder(),
            rules: self.rules,
            fixes: AnyFix::cells(&self.set),
            rule_fixes: AnyFix::rules(&self.set),
            other_kinds: true,
            corners: self.corners,
            grid: self.grid.map(from_zero),
            ..Request::default().with_typed(self.givens, self.entries)
        }
    }

    /// The page of a PDF, counted from 0.
    pub(super) fn page(&self) -> usize {
        self.page.map_or(0, from_zero)
    }

    pub(super) fn shown(&self) -> Shown {
        match (self.step, self.steps) {
            (Some(step), _) => Shown::Step(from_zero(step)),
            (None, true) => Shown::Steps,
            (None, false) => Shown::Solution,
        }
    }

    pub(super) fn check(&self) -> CheckOptions {
        CheckOptions {
            unfold: self.unfold,
            ..CheckOptions::new(self.reveal, self.why || self.unfold)
        }
    }

    pub(super) fn hint(&self) -> HintOptions {
        let known = self.knows.iter().flat_map(|named| named.0.iter().copied());
        HintOptions {
            knows: (!self.knows.is_empty()).then(|| Ladder::known(known)),
            cell: self.cell,
            way: self.way.map_or(0, from_zero),
            ..HintOptions::new(self.level, self.all)
        }
    }

    fn ladder(&self) -> Ladder {
        let named = self.techniques.iter().flat_map(|named| named.0.iter().copied());
        Ladder::limited(named.collect(), self.max_difficulty, self.no_uniqueness)
    }
}

fn from_zero(number: NonZeroUsize) -> usize {
    number.get() - 1
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    d: D,
) -> Result<Option<T>, D::Error> {
    String::deserialize(d)?.parse().map(Some).map_err(D::Error::custom)
}

fn list<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(d: D) -> Result<Vec<T>, D::Error> {
    String::deserialize(d)?.split(',').map(|item| item.parse().map_err(D::Error::custom)).collect()
}

fn embedded<'de, D: Deserializer<'de>, T: DeserializeOwned>(d: D) -> Result<T, D::Error> {
    serde_json::from_str(&String::deserialize(d)?).map_err(D::Error::custom)
}

fn corners<'de, D: Deserializer<'de>>(d: D) -> Result<Option<[Point; 4]>, D::Error> {
    let corners = parse_corners(&String::deserialize(d)?);
    corners.map(Some).ok_or_else(|| D::Error::custom("expected eight numbers"))
}

fn level<'de, D: Deserializer<'de>>(d: D) -> Result<Option<Level>, D::Error> {
    Level::new(u8::deserialize(d)?).map(Some).ok_or_else(|| D::Error::custom("expected 1, 2 or 3"))
}

fn extension<'de, D: Deserializer<'de>>(d: D) -> Result<Option<render::Format>, D::Error> {
    let format = render::Format::from_extension(&String::deserialize(d)?);
    format.map(Some).ok_or_else(|| D::Error::custom("expected the extension of an export"))
}
