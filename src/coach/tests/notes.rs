//! Lists, corner marks and lone guesses: each is taken for no more than its writer meant.

use super::games::{Game, page_at, some_games, stuck_position};
use super::*;
use crate::board::{Candidate, Digit, DigitSet, Doubts, House, Position};
use crate::coach::notes::NoteMeanings;
use crate::logic::{Ladder, Rating, Technique, unwatched};

/// It is stuck until a W-wing takes the 9 from r7c8.
pub const W_WING: &str =
    ".7..8..6.5..719..4..1...3..2.7...4.6....3....1.......5...8.3...81..2..43.2.1.6.8.";

/// That position, with notes such as `r1c1=49`.
fn noted(notes: &str) -> Sheet {
    let mut sheet = page_at(&stuck_position(&grid(W_WING)).unwrap());
    for (cell, digits) in notes.split_whitespace().filter_map(|note| note.split_once('=')) {
        sheet.notes[cell.parse::<Cell>().unwrap()] = digits.parse().unwrap();
    }
    sheet
}

pub fn with_full_lists(position: &Position) -> Sheet {
    Sheet {
        notes: std::array::from_fn(|n| position.candidates(Cell::from_index(n))),
        ..page_at(position)
    }
}

#[test]
fn a_corner_mark_says_nothing_of_its_cell_s_other_digits() {
    let sheet = noted("r1c1=49 r3c1=49 r4c4=59 r4c5=59 r8c3=59 r8c4=59 r1c7=5 r3c8=5");
    assert!(!said(&sheet, Reveal::Cells, true).contains("leave out"));
    let hint = hinted(&sheet, Level::Step);
    assert_eq!(hint.obstacle.unwrap().technique, Technique::WWing);
}

#[test]
fn corner_marks_are_wrong_only_if_their_digit_goes_elsewhere() {
    // The 9 of box 9 is in r9c9.
    let mut sheet = noted("r7c8=9 r9c7=9");
    let text = said(&sheet, Reveal::Cells, true);
    assert!(text.contains("The marks for 9 in box 9, in r7c8 and r9c7, leave out"), "{text}");
    assert_eq!(hinted(&sheet, Level::Step).notes, NotesUse::Slipped);
    sheet.doubts = Some(Doubts { notes: cells("r9c9"), ..Doubts::default() });
    assert!(!said(&sheet, Reveal::Cells, true).contains("leave out"));
}

#[test]
fn a_step_says_which_notes_it_rests_on() {
    let undeclared = noted("r9c7=9 r9c9=9");
    let declared = Sheet { corner_marks: undeclared.notes, ..noted("") };
    for sheet in [undeclared, declared] {
        let json = hint_json(&hinted(&sheet, Level::Step));
        assert_eq!(json["steps"][0]["rests_on_notes"], serde_json::json!(["r9c7", "r9c9"]));
        assert!(text(&json).contains("This rests on your notes in r9c7 and r9c9."));
    }
}

#[test]
fn a_lone_digit_is_neither_judged_nor_built_on() {
    for guess in ["r7c8=5", "r7c8=9"] {
        assert_eq!(hinted(&noted(guess), Level::Step), hinted(&noted(""), Level::Step));
        assert_eq!(checked(&noted(guess), Reveal::Digits, true).lost_notes, []);
    }
}

#[test]
fn a_list_that_lost_its_digit_is_named_on_request_and_is_not_built_on() {
    let mut sheet = with_full_lists(&Position::new(&grid(W_WING)));
    let cell = Cell::at(0, 0);
    sheet.notes[cell] = "34".parse().unwrap();
    assert_eq!(checked(&sheet, Reveal::Digits, false).lost_notes, []);
    let lost = LostNote { cell, belongs: DigitSet::EMPTY };
    assert_eq!(checked(&sheet, Reveal::Cells, true).lost_notes, [lost]);
    let text = said(&sheet, Reveal::Digits, true);
    assert!(text.contains("r1c1 leave out the right digit. It should be 9"), "{text}");
    let hint = hinted(&sheet, Level::Step);
    assert_eq!(hint.notes, NotesUse::Slipped);
    assert_eq!(hint.clues, hinted(&Sheet::new(sheet.givens), Level::Step).clues);

    sheet.doubts = Some(Doubts { notes: cell.into(), ..Doubts::default() });
    assert_eq!(checked(&sheet, Reveal::Digits, true).lost_notes, []);
}

/// How a player notes one box.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    Lists,
    /// Lists in the cells that are down to two digits.
    Pairs,
    /// Corner marks for the digits with at most this many places.
    Corners(usize),
    /// Those for two places, and lists in one cell in three.
    CornersAndLists,
    /// One lone digit, right or wrong.
    Guess,
    CornersAndGuess,
}

const HABITS: [Habit; 7] = [
    Habit::Lists,
    Habit::Pairs,
    Habit::Corners(2),
    Habit::Corners(3),
    Habit::CornersAndLists,
    Habit::Guess,
    Habit::CornersAndGuess,
];

/// A page of right notes, and what their writer meant by them.
struct Written {
    sheet: Sheet,
    meant: Position,
    guesses: CellSet,
}

impl Written {
    fn new(game: &mut Game, stuck: &Position, habits: [Habit; 9]) -> Self {
        let sheet = page_at(stuck);
        let meant = Position::with_entries(&sheet.givens, &sheet.entries);
        let mut page = Self { sheet, meant, guesses: CellSet::EMPTY };
        for (block, habit) in (0..9).map(House::block).zip(habits) {
            page.note_box(game, stuck, block.cells() & stuck.empty_cells(), habit);
        }
        page
    }

    fn note_box(&mut self, game: &mut Game, stuck: &Position, cells: CellSet, habit: Habit) {
        let most_places = match habit {
            Habit::Corners(most) => most,
            Habit::CornersAndLists | Habit::CornersAndGuess => 2,
            _ => 0,
        };
        for digit in Digit::all() {
            let places = stuck.places(digit) & cells;
            if places.len() <= most_places {
                places.iter().for_each(|cell| self.sheet.notes[cell].insert(digit));
                (cells - places)
                    .iter()
                    .for_each(|cell| self.meant.eliminate(Candidate::new(cell, digit)));
            }
        }
        for cell in cells {
            let is_listed = match habit {
                Habit::Lists => true,
                Habit::Pairs => stuck.candidates(cell).len() == 2,
                Habit::CornersAndLists => game.random.usize(..3) == 0,
                _ => false,
            };
            if is_listed {
                self.sheet.notes[cell] = stuck.candidates(cell);
                self.meant.restrict(cell, stuck.candidates(cell));
            }
        }
        let blank = cells.iter().find(|&cell| self.sheet.notes[cell].is_empty());
        if let (Habit::Guess | Habit::CornersAndGuess, Some(cell)) = (habit, blank) {
            self.sheet.notes[cell] =
                game.random.choice(Vec::from_iter(stuck.candidates(cell))).into_iter().collect();
            self.guesses.insert(cell);
        }
    }

    /// What was meant, and that a pair or a triple of corner marks fills its cells.
    fn implied(&self) -> Position {
        let mut position = self.meant.clone();
        for cell in position.empty_cells() {
            let (notes, block) = (self.sheet.notes[cell], House::block(cell.block()).cells());
            let fills = |digits: DigitSet| {
                let places: CellSet =
                    digits.iter().flat_map(|d| self.meant.places(d) & block).collect();
                places.contains(cell) && places.len() == digits.len()
            };
            let mut choices = (1..512).map(DigitSet::from_bits).filter(|it| it.is_subset(notes));
            if !self.guesses.contains(cell) && choices.any(fills) {
                position.restrict(cell, notes);
            }
        }
        position
    }

    /// Whether a writer of right lists could have made the very same page.
    fn could_be_lists(&self, game: &Game) -> bool {
        let open = game.solution.only(self.meant.empty_cells());
        open.digits().all(|(cell, digit)| self.sheet.notes[cell].contains(digit))
    }

    fn is_accused(&self, game: &Game) -> bool {
        let check = checked(&self.sheet, Reveal::Digits, true);
        let is_wrong_guess = |cell| {
            self.guesses.contains(cell)
                && self.sheet.notes[cell].single() != game.solution.get(cell)
        };
        !check.wrong_marks.is_empty() || check.lost_notes.iter().any(|it| !is_wrong_guess(it.cell))
    }

    /// What the reading, which is given no solution, is sure that the notes rule out.
    fn relied_on(&self) -> Vec<Candidate> {
        let plain = Position::with_entries(&self.sheet.givens, &self.sheet.entries);
        NoteMeanings::of(&self.sheet, &plain, &mut unwatched)
            .sure
            .iter()
            .flat_map(|note| note.rules_out(&plain))
            .collect()
    }

    /// Whether the checker accepts the hint, knowing only what the writer meant.
    fn proves_the_hint(&self, mut position: Position) -> bool {
        let (options, quick) =
            (HintOptions::new(Some(Level::Step), false), Rating::from_tenths(56));
        let hint = hint_watched(
            &Default::default(),
            &self.sheet,
            options,
            &Ladder::default().up_to(quick),
            &mut unwatched,
        );
        hint.steps().all(|step| {
            // The hint may rule out again what the writer meant, if it could not be sure of that.
            let is_premise = step.premises();
            let mut open = position.empty_cells().iter().flat_map(|cell| {
                position.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit))
            });
            let holds = !open.any(is_premise) && step.verify(step.position(), true).is_ok();
            drop(open);
            step.apply(&mut position);
            holds
        })
    }
}

/// Where one box has both lists and corner marks, a page can come out just as one of right lists
/// would, and may be read as that. Such pages are counted, and must be rare.
#[test]
fn right_notes_of_every_habit_are_neither_accused_nor_over_read() {
    let [mut pages, mut relied_on, mut mixed_in_a_box, mut taken_for_lists] = [0; 4];
    for mut game in some_games(16) {
        let Some(stuck) = stuck_position(&game.givens) else { continue };
        let by_box = [(); 9].map(|()| HABITS[game.random.usize(..HABITS.len())]);
        for habits in HABITS.map(|habit| [habit; 9]).into_iter().chain([by_box]) {
            let page = Written::new(&mut game, &stuck, habits);
            let (implied, gone) = (page.implied(), page.relied_on());
            let is_over_read =
                gone.iter().any(|&it| implied.has(it)) || !page.proves_the_hint(implied);
            let is_mixed = habits.contains(&Habit::CornersAndLists);
            let saved = || serde_json::json!(crate::formats::Game::new(page.sheet.clone()));
            assert!(!page.is_accused(&game), "{habits:?} {}", saved());
            let is_ambiguous = is_mixed && page.could_be_lists(&game);
            assert!(is_ambiguous || !is_over_read, "{habits:?} {}", saved());
            pages += 1;
            relied_on += usize::from(!gone.is_empty());
            mixed_in_a_box += usize::from(is_mixed);
            taken_for_lists += usize::from(is_over_read);
        }
    }
    println!("{pages} pages, {relied_on} with notes relied on, {mixed_in_a_box} mixed in a box");
    println!("of those, {taken_for_lists} taken for the lists that they could be");
    assert!(relied_on * 4 > pages && taken_for_lists * 50 < mixed_in_a_box);
}

#[test]
fn a_wrong_note_changes_no_step_of_a_hint() {
    for mut game in some_games(48) {
        let Some(stuck) = stuck_position(&game.givens) else { continue };
        let mut sheet = Written::new(&mut game, &stuck, [Habit::Corners(2); 9]).sheet;
        let right = hinted(&sheet, Level::Step);
        let cell = game.random.choice(Vec::from_iter(stuck.empty_cells())).unwrap();
        sheet.struck[cell] = game.solution.digits_in(cell.into());
        let wrong = hinted(&sheet, Level::Step);
        assert_eq!(wrong.notes, NotesUse::Slipped);
        assert!(wrong.steps().eq(right.steps()), "{}", game.givens);
    }
}

#[test]
fn a_note_is_not_built_on_just_because_it_is_right() {
    let inkala =
        grid("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    let mut sheet = Sheet::new(inkala);
    // It is a 1, but nothing short of nested chains says so.
    sheet.struck[Cell::at(0, 1)] = "246".parse().unwrap();
    let singles = hint(&sheet, HintOptions::new(None, true));
    assert_eq!((singles.notes, singles.clues.len()), (NotesUse::Unneeded, 0));
}

#[test]
fn a_struck_candidate_is_taken_as_gone() {
    let mut sheet = noted("");
    sheet.struck[Cell::at(6, 7)] = "9".parse().unwrap();
    let hint = hinted(&sheet, Level::Step);
    assert_eq!((hint.clues.len(), hint.clues[0].notes), (1, cells("r7c8")));
}
