//! Says what a picture shows, when that is not a classic sudoku.

use crate::Error;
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
    /// Judges a 9×9 grid by its cells.
    pub fn of_contents(census: &Census) -> Option<Self> {
        match census {
            Census { foreign: MANY_ODD_CELLS.., .. } => Some(Self::Crossword),
            Census { cages: MANY_ODD_CELLS.., .. } => Some(Self::Killer),
            Census { numbers: MANY_ODD_CELLS.., .. } => Some(Self::Table),
            Census { hidden: MANY_HIDDEN_CELLS.., .. } => Some(Self::Illegible),
            Census { digits: ..MIN_DIGITS, .. } => Some(Self::Empty),
            _ => None,
        }
    }

    /// Names a lattice that is not 9×9, if it is regular enough to be a real ruling.
    pub fn of_ruling(reject: &Reject) -> Option<Self> {
        let [short, long] =
            [usize::min, usize::max].map(|pick| pick(reject.extent[0], reject.extent[1]));
        match (short, long) {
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
        matches!(self, Self::Killer | Self::Jigsaw | Self::OtherSize(_))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let variant = |message: Message| {
            Self::new("not-classic", message).with_help(Message::new("photo-help-classic-only"))
        };
        let no_grid = || Self::new("no-grid", Message::new("photo-no-grid"));
        let because = |detail, help| no_grid().with_detail(detail).with_help(Message::new(help));
        let retake =
            || no_grid().with_help_for(Shell::CommandLine, Message::new("photo-help-retake"));
        match refusal {
            Refusal::Killer => variant(Message::new("photo-killer")),
            Refusal::Jigsaw => variant(Message::new("photo-jigsaw")),
            Refusal::OtherSize(size) => {
                variant(Message::new("photo-other-size").with("size", size))
            }
            Refusal::Crossword => {
                because(Message::new("photo-crossword"), "photo-help-classic-only")
            }
            Refusal::Empty => because(Message::new("photo-empty"), "photo-help-clearer"),
            Refusal::Illegible => because(Message::new("photo-illegible"), "photo-help-clearer"),
            Refusal::Table => retake().with_detail(Message::new("photo-table")),
            Refusal::CutOff(count) => {
                retake().with_detail(Message::new("photo-cut-off").with("count", count))
            }
            Refusal::OtherRuling([long, short]) => {
                let ruling = Message::new("photo-other-ruling").with("long", long);
                retake().with_detail(ruling.with("short", short))
            }
            Refusal::Nothing => retake(),
        }
    }
}
