//! What a player's pencil marks say.
//!
//! A *list* says that only its digits can go in its cell. A *corner mark* says that, in its box,
//! the digit goes only in the cells that note it. A lone digit may be just a guess. The page
//! rarely tells which is which, so a note counts only for what it says however it was meant.
//!
//! The reading never sees the solution. If it did, a note that happened to be right would give
//! a false reason, and every hint would tell the player which of their guesses to keep.

use super::claims::Claims;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position, Sheet};
use crate::logic::Watch;

/// People make corner marks for a digit with two places in a box, and some for three.
const MOST_CORNER_MARKS: usize = 3;
/// On a page of full lists, at most one empty cell in this many has been skipped,
const CELLS_PER_BLANK: usize = 20;
/// and one in this many is down to a digit that is still to be written in.
const CELLS_PER_LONE: usize = 4;
/// Lists note a digit that has three or more places in a box, and most corner marks do not. A page
/// of lists has this many of those for each digit that has lost a place with no step to show for it.
const WHOLE_PER_BROKEN: usize = 2;
/// With this many it is likely to be lists in any case, whose writer has used very hard steps.
const WHOLE_ON_A_LONG_PAGE: usize = 4;

/// One statement of the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Note {
    List { cell: Cell, digits: DigitSet },
    Corners(CornerMarks),
}

/// The corner marks for one digit in one box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CornerMarks {
    pub(crate) house: House,
    pub(crate) digit: Digit,
    pub(crate) cells: CellSet,
    /// The cells of the box whose notes cannot be seen, and may hold another of the marks.
    hidden: CellSet,
}

/// What the notes of a page say.
#[derive(Debug, Default, PartialEq)]
pub(super) struct NoteMeanings {
    /// What they say however they were meant.
    pub sure: Vec<Note>,
    /// The other notes of a page that seems to be all lists, read as lists.
    pub likely: Vec<Note>,
    /// Notes that are a list or else corner marks, read both ways.
    either: Vec<(Note, Vec<Note>)>,
    /// Whether the page has no sign of corner marks, but for one slip or single among full lists.
    favours_lists: bool,
    /// Whether the page is noted all over, and has been shown to be lists.
    is_all_lists: bool,
}

impl Note {
    /// The cells in which it is written.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::List { cell, .. } => (*cell).into(),
            Self::Corners(marks) => marks.cells,
        }
    }

    /// The candidates of `position` that it rules out.
    pub fn rules_out(&self, position: &Position) -> Vec<Candidate> {
        match *self {
            Self::List { cell, digits } => {
                let others = position.candidates(cell) - digits;
                others.iter().map(|digit| Candidate::new(cell, digit)).collect()
            }
            Self::Corners(CornerMarks { house, digit, cells, hidden }) => {
                let others = (position.places(digit) & house.cells()) - cells - hidden;
                others.iter().map(|cell| Candidate::new(cell, digit)).collect()
            }
        }
    }

    /// Whether it holds in no solution. `possible` is what each cell holds in any of them.
    pub fn is_wrong(&self, possible: &[DigitSet; 81]) -> bool {
        match *self {
            Self::List { cell, digits } => !digits.intersects(possible[cell]),
            Self::Corners(CornerMarks { digit, cells, hidden, .. }) => {
                (cells | hidden).iter().all(|cell| !possible[cell].contains(digit))
            }
        }
    }
}

impl NoteMeanings {
    /// Reads the notes of `sheet`, whose digits are those of `position` or else set aside.
    pub fn of(sheet: &Sheet, position: &Position, watch: Watch<'_>) -> Self {
        let doubtful = sheet.doubts.as_ref().map_or(CellSet::EMPTY, |doubts| doubts.notes);
        let hidden =
            position.empty_cells() & (sheet.digits().filled() | sheet.uncertain() | doubtful);
        let page = NotedSheet { sheet, position, hidden, legible: position.empty_cells() - hidden };
        let noted = page.legible_where(|cell| !sheet.notes[cell].is_empty()).len();
        let lone_marks = page.legible_where(|cell| page.looks_like_corner_mark(cell)).len();
        let is_full = (page.legible.len() - noted) * CELLS_PER_BLANK <= noted
            && lone_marks * CELLS_PER_LONE <= noted;
        let favours_lists = lone_marks <= usize::from(is_full);
        let tally = (is_full || favours_lists).then(|| page.whole_and_broken_digits(watch));
        let adds_up = tally.is_some_and(|(whole, broken)| whole >= WHOLE_PER_BROKEN * broken);
        let is_long = tally.is_some_and(|(whole, _)| whole >= WHOLE_ON_A_LONG_PAGE);
        let is_all_lists = is_full && favours_lists && adds_up;
        let seems_lists = adds_up || (is_full && is_long);
        let mut reading = Self { favours_lists, is_all_lists, ..Self::default() };
        // A candidate that was struck out on the web page can be meant in only one way.
        let struck = page.legible_where(|cell| !sheet.struck[cell].is_empty());
        reading
            .sure
            .extend(struck.iter().map(|cell| Note::List { cell, digits: !sheet.struck[cell] }));
        for &house in position.rules().regions() {
            reading.read_box(&page, house, is_full, seems_lists);
        }
        reading
    }

    fn read_box(&mut self, page: &NotedSheet<'_>, house: House, is_full: bool, seems_lists: bool) {
        let in_box = |cells: CellSet| cells & house.cells();
        let missing =
            page.position.rules().digits() - page.position.grid().digits_in(house.cells());
        let corners = |digit| Note::Corners(page.corner_marks(house, digit));
        let lone = in_box(page.legible_where(|cell| page.sheet.notes[cell].len() == 1));
        let several = in_box(page.legible_where(|cell| page.sheet.notes[cell].len() > 1));

        // Two lone 5s in a box cannot both be lists, nor both guesses.
        for digit in missing {
            let declared = page.legible_where(|cell| page.sheet.corner_marks[cell].contains(digit));
            let noted = page.legible_where(|cell| page.sheet.notes[cell].contains(digit));
            let is_pair = in_box(declared | (noted & lone)).len() > 1
                || (!in_box(declared).is_empty() && in_box(declared | noted).len() > 1);
            self.sure.extend(is_pair.then(|| corners(digit)));
        }

        // Corner marks leave out the digits with many places. Where no digit is left out, they
        // say all that lists would. A lone digit may be a guess, and so stands for no marks.
        let telling = if is_full { several | lone } else { several };
        let is_left_out = |digit: Digit| {
            let places = in_box(page.position.places(digit));
            // Whoever marked a whole page's corners would not skip a digit with two places.
            let is_too_few_to_skip = is_full && places.len() <= 2;
            !(page.marked(digit).intersects(telling) || is_too_few_to_skip)
        };
        let left_out: DigitSet = missing.iter().filter(|&digit| is_left_out(digit)).collect();
        let lacks_none = |cell| !page.position.candidates(cell).intersects(left_out);
        let could_be_lists = several.iter().all(lacks_none);

        for cell in several {
            let digits = page.sheet.notes[cell];
            let is_common = |digit| in_box(page.marked(digit)).len() > MOST_CORNER_MARKS;
            let seems_list = self.is_all_lists || page.live(cell).iter().any(is_common);
            let list = Note::List { cell, digits };
            if (could_be_lists && seems_list) || page.marks_fill(house, cell) {
                self.sure.push(list);
            } else {
                // A killer's first notes are the digits that a cage allows, with none around them.
                let is_caged = page.position.rules().cage_of(cell).is_some();
                self.likely.extend((is_caged || (seems_lists && could_be_lists)).then_some(list));
                self.either.push((list, (digits & missing).iter().map(corners).collect()));
            }
        }
        let among_lists = is_full && seems_lists && could_be_lists;
        let last_digits = lone.iter().filter(|&cell| among_lists && lacks_none(cell));
        self.likely
            .extend(last_digits.map(|cell| Note::List { cell, digits: page.sheet.notes[cell] }));
    }

    /// The notes that are wrong however they were meant, each as it was most likely meant.
    pub fn wrong(&self, possible: &[DigitSet; 81]) -> Vec<Note> {
        let is_wrong = |note: &&Note| note.is_wrong(possible);
        // Among nothing but lists, a wrong lone digit is a slip or a bad guess.
        let last_digits = self.likely.iter().filter(|note| {
            self.is_all_lists && matches!(note, Note::List { digits, .. } if digits.len() == 1)
        });
        let mut wrong: Vec<Note> =
            self.sure.iter().chain(last_digits).filter(is_wrong).copied().collect();
        for (list, corners) in self.either.iter().filter(|(list, _)| list.is_wrong(possible)) {
            let marks = corners.iter().find(is_wrong);
            let note = marks.map(|&marks| if self.favours_lists { *list } else { marks });
            wrong.extend(note.filter(|note| !wrong.contains(note)));
        }
        wrong
    }
}

/// A sheet's notes, beside the candidates that its digits leave.
struct NotedSheet<'a> {
    sheet: &'a Sheet,
    position: &'a Position,
    /// The empty cells whose notes can be read, if they have any; and the others.
    legible: CellSet,
    hidden: CellSet,
}

impl NotedSheet<'_> {
    fn legible_where(&self, holds: impl Fn(Cell) -> bool) -> CellSet {
        self.legible.iter().filter(|&cell| holds(cell)).collect()
    }

    /// The notes of `cell`, less those that the player has only not rubbed out yet.
    fn live(&self, cell: Cell) -> DigitSet {
        self.sheet.notes[cell] & self.position.candidates(cell)
    }

    /// The cells that note `digit` in any way, and could take it.
    fn marked(&self, digit: Digit) -> CellSet {
        self.noting(digit) & self.position.places(digit)
    }

    fn noting(&self, digit: Digit) -> CellSet {
        let Sheet { notes, corner_marks, .. } = self.sheet;
        self.legible_where(|cell| (notes[cell] | corner_marks[cell]).contains(digit))
    }

    fn corner_marks(&self, house: House, digit: Digit) -> CornerMarks {
        let [cells, hidden] = [self.noting(digit), self.hidden].map(|cells| cells & house.cells());
        CornerMarks { house, digit, cells, hidden }
    }

    /// Box by box, how many digits are noted in all of three or more places; and how many lack a
    /// place that no step takes from them.
    fn whole_and_broken_digits(&self, watch: Watch<'_>) -> (usize, usize) {
        let noted = self.legible_where(|cell| !self.sheet.notes[cell].is_empty());
        let list = |cell| Note::List { cell, digits: self.sheet.notes[cell] };
        let lists: Vec<Note> = noted.iter().map(list).collect();
        let mut position = self.position.clone();
        Claims::new(&[], &lists, self.position).confirm(&mut position, watch);
        let (mut whole, mut broken) = (0, 0);
        for digit in position.rules().digits() {
            let (open, noting) = (position.places(digit) & noted, self.noting(digit));
            let by_box = position.rules().regions().iter().map(|house| open & house.cells());
            for places in by_box {
                broken += usize::from(!places.is_subset(noting));
                whole += usize::from(places.is_subset(noting) && places.len() > 2);
            }
        }
        (whole, broken)
    }

    /// Whether `cell` notes one digit of the several that it could take, as does a neighbour.
    fn looks_like_corner_mark(&self, cell: Cell) -> bool {
        let neighbours = self.position.rules().houses_of(cell)[0].cells().without(cell);
        let is_shared = |digit| self.marked(digit).intersects(neighbours);
        self.position.candidates(cell).len() > 1
            && self.sheet.notes[cell].single().is_some_and(is_shared)
    }

    /// Whether `cell` must take one of its notes even if they are corner marks: some of them
    /// are marked in only as many cells of the box, as a pair is, and so fill those cells.
    fn marks_fill(&self, house: House, cell: Cell) -> bool {
        let places = |digit| (self.marked(digit) | self.hidden) & house.cells();
        // Each choice of its digits: how many they are, and where they are marked.
        let mut choices = vec![(0, CellSet::EMPTY)];
        for more in self.live(cell).iter().map(places) {
            choices.extend(
                choices.clone().into_iter().map(|(count, cells)| (count + 1, cells | more)),
            );
        }
        choices[1..].iter().any(|(count, cells)| cells.len() <= *count)
    }
}
