//! Says what a picture shows, when that is no sudoku that can be read.

use crate::Error;
use crate::board::Rules;
use crate::error::Shell;
use crate::recognize::cells::Census;
use crate::vision::find::Reject;
use crate::wording::Message;

/// A used sudoku has a few cells that look like a letter, a cage or a number, but not a seventh of
/// them. Set by trial.
const MANY_ODD_CELLS: usize = 12;
/// A thumb or a reflection hides fewer cells than this, which is over a third. Set by trial.
const MANY_HIDDEN_CELLS: usize = 30;
/// Specks can pass for up to three digits in an empty grid. Set by trial.
const MIN_DIGITS: usize = 4;
/// A lattice with this share of its lines seen is a real ruling, and not text. Set by trial.
const RULING_COVERAGE: f32 = 0.85;
/// To be called a sudoku of another size, it needs this share. Set by trial.
const OTHER_SIZE_COVERAGE: f32 = 0.9;

/// Why a grid, or a whole picture, is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    Killer,
    Jigsaw,
    Diagonal,
    Windoku,
    /// Grids that share their corners.
    Samurai,
    /// Operators, dots, lines or other marks of rules that gridlens does not know.
    UnknownRules,
    /// A square ruling of a size that sudokus come in.
    OtherSize(usize),
    /// Letters or black squares.
    Crossword,
    /// Numbers above 9.
    Table,
    Empty,
    /// Nine cells one way, and only so many the other before the frame.
    CutOff(usize),
    /// A ruling of so many cells each way.
    OtherRuling([usize; 2]),
    /// Ruled like a sudoku, but its cells hold nothing that can be made out.
    Illegible,
    Nothing,
}

impl Refusal {
    /// Judges a grid of `size` cells a side by what they hold.
    pub fn of_contents(census: &Census, size: usize) -> Option<Self> {
        // The counts are those of 81 cells.
        let [foreign, cages, numbers, hidden, digits] =
            [census.foreign, census.cages, census.numbers, census.hidden, census.digits]
                .map(|count| count * 81 / (size * size));
        match (Census { foreign, cages, numbers, hidden, digits, ..*census }) {
            Census { foreign: MANY_ODD_CELLS.., .. } => Some(Self::Crossword),
            Census { cages: MANY_ODD_CELLS.., .. } => Some(Self::Killer),
            Census { numbers: MANY_ODD_CELLS.., .. } => Some(Self::Table),
            Census { hidden: MANY_HIDDEN_CELLS.., .. } => Some(Self::Illegible),
            Census { digits: ..MIN_DIGITS, .. } => Some(Self::Empty),
            _ => None,
        }
    }

    /// Names a puzzle that was read, and is of a kind that was not asked for.
    pub fn of_rules(rules: &Rules) -> Self {
        match rules.size() {
            _ if !rules.cages().is_empty() => Self::Killer,
            9 if rules.is_jigsaw() => Self::Jigsaw,
            9 if rules.has_windows() => Self::Windoku,
            9 => Self::Diagonal,
            size => Self::OtherSize(size),
        }
    }

    /// Names a lattice that is not 9×9, if it is regular enough to be a real ruling.
    pub fn of_ruling(reject: &Reject) -> Option<Self> {
        let [short, long] =
            [usize::min, usize::max].map(|pick| pick(reject.extent[0], reject.extent[1]));
        match (short, long) {
            _ if let Some(side @ (12 | 16)) = reject.whole_side => Some(Self::OtherSize(side)),
            _ if reject.coverage < RULING_COVERAGE => None,
            (4..=8, 9) if reject.touches_frame => Some(Self::CutOff(short)),
            (4, 4) | (6, 6) | (16, 16) if reject.coverage > OTHER_SIZE_COVERAGE => {
                Some(Self::OtherSize(short))
            }
            (9, 9) => None,
            (4.., _) => Some(Self::OtherRuling([long, short])),
            _ => None,
        }
    }

    /// Whether it is a puzzle of another kind, which no retake would turn into a classic one.
    pub fn is_variant(self) -> bool {
        matches!(self, Self::Killer | Self::Jigsaw | Self::Diagonal | Self::Windoku)
            || matches!(self, Self::Samurai | Self::UnknownRules | Self::OtherSize(_))
    }

    /// The error. If `other_kinds` were asked for, a kind that gridlens reads was only too unclear.
    pub fn into_error(self, other_kinds: bool) -> Error {
        let kinds = if other_kinds { "photo-help-kinds" } else { "photo-help-classic-only" };
        let variant = |message| Error::new("not-classic", message).with_help(Message::new(kinds));
        let no_grid = || Error::new("no-grid", Message::new("photo-no-grid"));
        let because = |detail, help| no_grid().with_detail(detail).with_help(Message::new(help));
        let retake =
            || no_grid().with_help_for(Shell::CommandLine, Message::new("photo-help-retake"));
        match self {
            Self::Killer if other_kinds => {
                because(Message::new("photo-unclear-killer"), "photo-help-sums")
            }
            Self::Jigsaw if other_kinds => {
                because(Message::new("photo-unclear-jigsaw"), "photo-help-clearer")
            }
            Self::OtherSize(size @ ..9) if other_kinds => {
                because(Message::new("photo-unclear-size").with("size", size), "photo-help-clearer")
            }
            Self::Diagonal => variant(Message::new("photo-diagonal")),
            Self::Windoku => variant(Message::new("photo-windoku")),
            Self::Samurai => variant(Message::new("photo-samurai")),
            Self::UnknownRules => variant(Message::new("photo-unknown-rules")),
            Self::Killer => variant(Message::new("photo-killer")),
            Self::Jigsaw => variant(Message::new("photo-jigsaw")),
            Self::OtherSize(size) => variant(Message::new("photo-other-size").with("size", size)),
            Self::Crossword => because(Message::new("photo-crossword"), kinds),
            Self::Empty => because(Message::new("photo-empty"), "photo-help-clearer"),
            Self::Illegible => because(Message::new("photo-illegible"), "photo-help-clearer"),
            Self::Table => retake().with_detail(Message::new("photo-table")),
            Self::CutOff(count) => {
                retake().with_detail(Message::new("photo-cut-off").with("count", count))
            }
            Self::OtherRuling([long, short]) => {
                let ruling = Message::new("photo-other-ruling").with("long", long);
                retake().with_detail(ruling.with("short", short))
            }
            Self::Nothing => retake(),
        }
    }
}
