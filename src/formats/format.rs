//! The formats that can be written, and their names.

use std::fmt;
use std::str::FromStr;

use super::place::quoted;
use crate::Error;
use crate::board::Rules;
use crate::wording::{Arg, Message};

/// A way to write a puzzle. Reading needs none: it is told from the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// 81 characters on a line, with `.` for an empty cell.
    Line,
    /// Nine lines in a frame.
    Grid,
    /// Nine lines of nine fields, between commas.
    Csv,
    /// Nine lines of nine fields, between tabs.
    Tsv,
    /// SadMan's `.sdk`.
    Sdk,
    /// A `.sdm` collection: 81 digits on a line.
    Sdm,
    /// SudoCue's `.sdx`.
    Sdx,
    /// Simple Sudoku's `.ss`.
    SimpleSudoku,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// qqwing's readable layout.
    Qqwing,
    /// qqwing's nine bare lines.
    QqwingCompact,
    /// qqwing's table of puzzles.
    QqwingCsv,
    /// A grid of candidates, as forums post them.
    PencilMarks,
    /// A line of HoDoKu's library.
    Hodoku,
    /// A link to SudokuWiki's solver.
    SudokuWiki,
    /// A link to Sudoku Exchange.
    SudokuExchange,
    /// A link to Sudoku Coach's solver.
    SudokuCoach,
    /// The saved game, which keeps everything.
    Json,
    /// A link to SudokuPad, which holds any rules.
    SudokuPad,
}

impl Format {
    const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Csv,
        Self::Tsv,
        Self::Sdk,
        Self::Sdm,
        Self::Sdx,
        Self::SimpleSudoku,
        Self::OpenSudoku,
        Self::Qqwing,
        Self::QqwingCompact,
        Self::QqwingCsv,
        Self::PencilMarks,
        Self::Hodoku,
        Self::SudokuWiki,
        Self::SudokuExchange,
        Self::SudokuCoach,
        Self::Json,
        Self::SudokuPad,
    ];

    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    /// The name that `--format` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Csv => "csv",
            Self::Tsv => "tsv",
            Self::Sdk => "sdk",
            Self::Sdm => "sdm",
            Self::Sdx => "sdx",
            Self::SimpleSudoku => "ss",
            Self::OpenSudoku => "opensudoku",
            Self::Qqwing => "qqwing",
            Self::QqwingCompact => "qqwing-compact",
            Self::QqwingCsv => "qqwing-csv",
            Self::PencilMarks => "pencil-marks",
            Self::Hodoku => "hodoku",
            Self::SudokuWiki => "sudokuwiki",
            Self::SudokuExchange => "sudokuexchange",
            Self::SudokuCoach => "sudokucoach",
            Self::Json => "json",
            Self::SudokuPad => "sudokupad",
        }
    }

    /// The usual extension of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Csv | Self::Tsv | Self::Sdk | Self::Sdm | Self::Sdx => self.name(),
            Self::SimpleSudoku | Self::OpenSudoku | Self::Json => self.name(),
            Self::QqwingCsv => "csv",
            _ => "txt",
        }
    }

    /// The format that a file with this extension is written in.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::all().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// Whether it is the address of a web page.
    pub(crate) const fn is_link(self) -> bool {
        matches!(
            self,
            Self::SudokuWiki | Self::SudokuExchange | Self::SudokuCoach | Self::SudokuPad
        )
    }

    /// Whether it can hold a puzzle under `rules`.
    pub fn holds(self, rules: &Rules) -> bool {
        match self {
            Self::Json | Self::SudokuPad => true,
            // The length of a line tells its size, and nothing else.
            Self::Line | Self::Sdm => Rules::of_size(rules.size()).is_ok_and(|it| it == *rules),
            _ => rules.is_classic(),
        }
    }

    /// Refuses a puzzle whose rules it cannot hold.
    pub(crate) fn admit(self, rules: &Rules) -> Result<(), Error> {
        if self.holds(rules) {
            return Ok(());
        }
        let message = Message::new("kinds-format-cannot").with("format", self.name());
        let names = Arg::any(Self::all().filter(|other| other.holds(rules)).map(Self::name));
        Err(Error::new("bad-format", message.with("kind", rules.title()))
            .with_help(Message::new("kinds-format-cannot-help").with("names", names)))
    }

    /// Whether it holds the player's entries and notes as well as the givens.
    pub const fn keeps_progress(self) -> bool {
        matches!(
            self,
            Self::Sdk
                | Self::Sdx
                | Self::OpenSudoku
                | Self::PencilMarks
                | Self::Hodoku
                | Self::SudokuWiki
                | Self::Json
        )
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Case, hyphens and dots do not matter: `.SDK` and `sudoku-coach` are understood.
impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters = |name: &str| name.to_lowercase().replace(['-', '_', '.', ' '], "");
        let wanted = letters(text);
        let known = Self::all().find(|format| letters(format.name()) == wanted);
        known.ok_or_else(|| {
            let names = Arg::any(Self::all().map(Self::name));
            let message = Message::new("format-unknown").with("name", quoted(text));
            Error::new("bad-format", message.with("names", names))
        })
    }
}
