//! The options that several commands share. Their help is in `help.ftl`.

pub(super) mod values;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use self::values::WhichGrid;
use crate::board::{AnyFix, Cell, Kind, SizedGrid};
use crate::coach::{CheckOptions, HintOptions, Level, Reveal};
use crate::formats::Format;
use crate::logic::{Ladder, Rating, Technique};
use crate::render::{self, Paper, PerPage, View};
use crate::vision::Point;
use crate::wording::Message;
use crate::{Error, Lang, Request};

/// The techniques that one name stands for. To clap, a plain `Vec` would mean several names.
type Named = Vec<Technique>;

#[derive(Debug, Args)]
pub(super) struct SolveArgs {
    #[arg(long, conflicts_with = "lines")]
    pub(super) steps: bool,
    #[arg(long, value_name = "N", value_parser = values::index, conflicts_with = "lines")]
    pub(super) step: Option<usize>,
    #[arg(long, conflicts_with = "lines")]
    pub(super) unfold: bool,
    #[command(flatten)]
    pub(super) puzzles: PuzzleArgs,
    #[command(flatten)]
    pub(super) output: OutputArgs,
    #[command(flatten)]
    pub(super) logic: LogicArgs,
}

#[derive(Debug, Args)]
pub(super) struct CheckArgs {
    #[arg(long, value_name = "HOW-MUCH", value_parser = values::reveal(), default_value = "cells")]
    reveal: Reveal,
    #[arg(long)]
    why: bool,
    #[arg(long)]
    unfold: bool,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub(super) timeout: Option<Duration>,
    #[command(flatten)]
    pub(super) puzzles: PuzzleArgs,
    #[command(flatten)]
    pub(super) output: OutputArgs,
}

#[derive(Debug, Args)]
pub(super) struct HintArgs {
    #[arg(long, value_name = "1|2|3", value_parser = values::level())]
    level: Option<Level>,
    #[arg(long)]
    all: bool,
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', value_parser = Technique::named)]
    knows: Vec<Named>,
    #[arg(long, value_name = "r3c4", conflicts_with = "all")]
    cell: Option<Cell>,
    #[arg(long, value_name = "N", value_parser = values::index, conflicts_with = "all")]
    way: Option<usize>,
    #[command(flatten)]
    pub(super) puzzles: PuzzleArgs,
    #[command(flatten)]
    pub(super) output: OutputArgs,
    #[command(flatten)]
    pub(super) logic: LogicArgs,
}

#[derive(Debug, Args)]
pub(super) struct ReadArgs {
    #[arg(long, value_name = "F", conflicts_with_all = ["json", "lines"])]
    pub(super) format: Option<Format>,
    #[command(flatten)]
    pub(super) puzzles: PuzzleArgs,
    #[command(flatten)]
    pub(super) output: OutputArgs,
}

#[derive(Debug, Args)]
pub(super) struct GradeArgs {
    #[command(flatten)]
    pub(super) puzzles: PuzzleArgs,
    #[command(flatten)]
    pub(super) logic: LogicArgs,
}

/// The puzzles, and what the user says about them.
#[derive(Debug, Args)]
#[command(next_help_heading = "help-heading-page")]
pub(super) struct PuzzleArgs {
    #[arg(value_name = "INPUT", required = true, help_heading = "help-heading-arguments")]
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub(super) inputs: Vec<OsString>,
    #[arg(long, value_name = "r3c4=7", value_delimiter = ',')]
    set: Vec<AnyFix>,
    #[arg(long, value_name = "81CHARS")]
    entries: Option<SizedGrid>,
    #[arg(long, value_name = "81CHARS")]
    givens: Option<SizedGrid>,
    #[arg(long, value_name = "R,...")]
    rules: Option<Kind>,
    #[arg(long, value_name = "N|all", value_parser = values::grid, conflicts_with = "corners")]
    grid: Option<WhichGrid>,
    #[arg(long, value_name = "N", value_parser = values::index)]
    pub(super) page: Option<usize>,
    #[arg(long, value_name = "x,y,...", value_parser = values::corners, allow_hyphen_values = true)]
    corners: Option<[Point; 4]>,
    #[arg(long, conflicts_with = "json", help_heading = "help-heading-general")]
    pub(super) lines: bool,
}

/// The files to write.
#[derive(Debug, Default, Args)]
#[command(next_help_heading = "help-heading-output")]
pub(super) struct OutputArgs {
    #[arg(short, long, value_name = "PATH")]
    pub(super) output: Option<PathBuf>,
    #[arg(long = "as", value_name = "EXT", value_parser = values::file_kind, requires = "output")]
    pub(super) kind: Option<render::Format>,
    #[arg(long)]
    pub(super) force: bool,
    #[arg(long, value_parser = values::view())]
    pub(super) view: Option<View>,
    #[arg(long)]
    pub(super) candidates: bool,
    #[arg(long, value_name = "a4|letter", ignore_case = true, value_parser = values::paper())]
    pub(super) paper: Option<Paper>,
    #[arg(long, value_name = "DIR")]
    pub(super) debug: Option<PathBuf>,
}

/// How a sheet to print looks.
#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "help-heading-sheet")]
pub(super) struct SheetArgs {
    #[arg(long, value_name = "1|2|4|6")]
    pub(super) per_page: Option<PerPage>,
    #[arg(long, value_name = "T")]
    pub(super) title: Option<String>,
    #[arg(long)]
    pub(super) name_line: bool,
    #[arg(long, value_name = "back|none|FILE.pdf")]
    pub(super) answers: Option<PathBuf>,
}

/// The limits of the reasoning.
#[derive(Debug, Args)]
#[command(next_help_heading = "help-heading-logic")]
pub(super) struct LogicArgs {
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', value_parser = Technique::named)]
    techniques: Vec<Named>,
    #[arg(long, value_name = "D")]
    max_difficulty: Option<Rating>,
    #[arg(long)]
    no_uniqueness: bool,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub(super) timeout: Option<Duration>,
}

impl PuzzleArgs {
    pub(super) fn wants_all_grids(&self) -> bool {
        self.grid == Some(WhichGrid::All)
    }

    pub(super) fn request(&self, lang: Lang) -> Result<Request, Error> {
        let amends = !self.set.is_empty() || self.givens.is_some() || self.entries.is_some();
        if amends && self.wants_all_grids() {
            return Err(Error::new("bad-call", Message::new("cli-call-which-grid"))
                .with_help(Message::new("cli-call-which-grid-help")));
        }
        Ok(Request {
            lang,
            rules: self.rules,
            fixes: AnyFix::cells(&self.set),
            rule_fixes: AnyFix::rules(&self.set),
            other_kinds: true,
            corners: self.corners,
            grid: if let Some(WhichGrid::One(index)) = self.grid { Some(index) } else { None },
            ..Request::default().with_typed(self.givens, self.entries)
        })
    }
}

impl CheckArgs {
    pub(super) fn options(&self) -> CheckOptions {
        CheckOptions {
            unfold: self.unfold,
            ..CheckOptions::new(self.reveal, self.why || self.unfold)
        }
    }
}

impl HintArgs {
    pub(super) fn options(&self) -> HintOptions {
        HintOptions {
            knows: (!self.knows.is_empty()).then(|| Ladder::known(self.knows.concat())),
            cell: self.cell,
            way: self.way.unwrap_or(0),
            ..HintOptions::new(self.level, self.all)
        }
    }
}

impl LogicArgs {
    pub(super) fn ladder(&self) -> Ladder {
        Ladder::limited(self.techniques.concat(), self.max_difficulty, self.no_uniqueness)
    }
}
