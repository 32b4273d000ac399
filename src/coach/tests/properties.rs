//! Random positions of many puzzles: every hint is true, every planted mistake is found,
//! and nothing is told that was not asked for.

use fastrand::Rng;

use super::*;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};
use crate::logic::{Ladder, Step};
use crate::search::{self, Status};
use crate::shared_data::shared;

/// Puzzles rated from here up take forcing chains, and milliseconds a step. One in
/// [`HARD_STRIDE`] of them is tried, unless `GRIDLENS_FULL` is set.
const HARD: f32 = 6.0;
const HARD_STRIDE: usize = 8;
const OWN_PUZZLES: usize = 60;

/// A puzzle, and a player's way through it.
struct Game {
    givens: Grid,
    solution: Grid,
    random: Rng,
}

fn games() -> impl Iterator<Item = Game> {
    let own = (0..OWN_PUZZLES as u64).map(|seed| minimal_puzzle(&mut Rng::with_seed(seed)));
    own.chain(rated_puzzles()).zip(0..).map(|(givens, seed)| Game {
        givens,
        solution: search::solve(&givens).unique().unwrap(),
        random: Rng::with_seed(seed),
    })
}

fn rated_puzzles() -> Vec<Grid> {
    let Some(path) = shared("puzzles/rated.tsv") else { return Vec::new() };
    let table = std::fs::read_to_string(path).unwrap();
    let full = std::env::var_os("GRIDLENS_FULL").is_some();
    let rows = table.lines().skip(1).filter_map(|row| row.split_once('\t')).enumerate();
    rows.filter(|(index, (_, rating))| {
        full || index % HARD_STRIDE == 0 || rating.parse::<f32>().unwrap() < HARD
    })
    .map(|(_, (puzzle, _))| puzzle.parse().unwrap())
    .collect()
}

fn shuffled(cells: CellSet, random: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.iter().collect();
    random.shuffle(&mut cells);
    cells
}

fn minimal_puzzle(random: &mut Rng) -> Grid {
    let seeds: Grid = shuffled(CellSet::ALL, random).into_iter().zip(Digit::all()).collect();
    let solution = search::solve(&seeds).any().unwrap();
    shuffled(CellSet::ALL, random).into_iter().fold(solution, |puzzle, cell| {
        let fewer = puzzle.only(!CellSet::from(cell));
        if search::solve(&fewer).status() == Status::Unique { fewer } else { puzzle }
    })
}

impl Game {
    /// A page with `count` entries, of which the returned `wrong` are wrong.
    fn page(&mut self, count: usize, wrong: usize) -> (Sheet, CellSet) {
        let cells = shuffled(!self.givens.filled(), &mut self.random);
        let mut sheet = Sheet::new(self.givens);
        sheet.entries = self.solution.only(cells[..count].iter().copied().collect());
        for &cell in &cells[..wrong] {
            // Half the mistakes are of the quiet kind, which clashes with nothing.
            let others = DigitSet::ALL - self.solution.digits_in(cell.into());
            let quiet = others - sheet.digits().digits_in(cell.peers());
            let pool = if self.random.bool() && !quiet.is_empty() { quiet } else { others };
            sheet.entries.set(cell, pool.iter().nth(self.random.usize(..pool.len())));
        }
        (sheet, cells[..wrong].iter().copied().collect())
    }

    fn entry_count(&mut self, least: usize) -> usize {
        self.random.usize(least..(!self.givens.filled()).len())
    }

    fn is_true(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution.get(cell) == Some(digit)
    }

    /// Checks that each step is true and new, and returns the position after them.
    fn follow<'a>(
        &self,
        mut position: Position,
        steps: impl Iterator<Item = &'a Step>,
    ) -> Position {
        for step in steps {
            assert_eq!(step.position(), &position, "{}", self.givens);
            assert!(step.guess().is_none());
            assert!(step.placements().iter().all(|&c| self.is_true(c) && position.has(c)));
            assert!(step.eliminations().iter().all(|&c| !self.is_true(c) && position.has(c)));
            step.apply(&mut position);
        }
        position
    }
}

fn names_a_cell(json: &Value) -> bool {
    let is_cell = |word: &[u8]| matches!(word, [b'r', b'1'..=b'9', b'c', b'1'..=b'9']);
    json.to_string().as_bytes().windows(4).any(is_cell)
}

#[test]
fn every_planted_mistake_is_found_and_no_more_is_told_than_asked() {
    for mut game in games() {
        let (count, wrong) = (game.entry_count(4), game.random.usize(1..=4));
        let (sheet, planted) = game.page(count, wrong);

        let digits = checked(&sheet, Reveal::Digits, false);
        assert_eq!((digits.verdict, digits.mistake_cells()), (Verdict::Mistakes, planted));
        assert!(digits.mistakes.iter().all(|m| m.belongs.single() == game.solution.get(m.cell)));
        assert!(digits.mistakes.iter().any(|mistake| mistake.follows_from.is_none()));

        let cells = checked(&sheet, Reveal::Cells, false);
        assert_eq!(cells.mistake_cells(), planted);
        assert!(cells.mistakes.iter().all(|m| m.belongs.is_empty() && m.why.is_none()));
        assert!(!check_json(&cells).to_string().contains("\"digit\""));

        let region = check_json(&checked(&sheet, Reveal::Region, true));
        let mut boxes: Vec<usize> = planted.iter().map(|cell| cell.block() + 1).collect();
        boxes.sort_unstable();
        boxes.dedup();
        assert_eq!(region["mistake_regions"], serde_json::json!(boxes));
        assert!(!names_a_cell(&region), "{region}");

        // A page with as many mistakes elsewhere gets the very same answer.
        let (other, _) = game.page(count, wrong);
        let counted = checked(&sheet, Reveal::Count, true);
        assert_eq!(
            (counted.mistake_count, &counted),
            (wrong, &checked(&other, Reveal::Count, true))
        );
        assert_eq!(hinted(&sheet, Level::Where), hinted(&other, Level::Where));
        assert_eq!(hinted(&sheet, Level::Step).clues, []);
    }
}

#[test]
fn the_reasoning_rules_each_mistake_out() {
    for mut game in games() {
        let count = game.entry_count(1);
        let (sheet, planted) = game.page(count, 1);
        let check = checked(&sheet, Reveal::Cells, true);
        check_json(&check);
        let entry = Candidate::new(check.mistakes[0].cell, check.mistakes[0].entry);
        let mut position = Position::with_entries(&sheet.givens, &sheet.entries.only(!planted));
        match check.mistakes[0].why.as_ref().unwrap() {
            Why::Clash => assert!(check.clashes_with(entry.cell).next().is_some()),
            Why::Steps(steps) => assert!(!game.follow(position, steps.iter()).has(entry)),
            Why::DeadEnd(singles, unit) => {
                position.place(entry);
                for single in singles {
                    assert!(crate::logic::all_singles(&position).iter().any(|found| {
                        found.placements().iter().any(|p| p.cell == single.placements()[0].cell)
                    }));
                    single.apply(&mut position);
                }
                let (cells, digits) = unit.extent();
                let held = position.grid().digits_in(cells);
                assert!(digits.iter().all(|d| !position.places(d).intersects(cells)));
                assert!(!held.intersects(digits));
            }
            Why::Search => assert!(Ladder::default().solve(&sheet.givens).unwrap().guesses() > 0),
        }
    }
}

#[test]
fn every_hint_is_true_and_tells_no_more_than_its_level() {
    for mut game in games() {
        // The player has written some digits, and then all the easy ones that followed.
        let count = game.entry_count(0) / 4;
        let (mut sheet, _) = game.page(count, 0);
        let mut position = Position::with_entries(&sheet.givens, &sheet.entries);
        let easy = Ladder::default().up_to(crate::logic::Rating::from_tenths(40));
        let keeps_notes = game.random.bool();
        for _ in 0..game.random.usize(..40) {
            easy.next_step(&position).inspect(|step| step.apply(&mut position));
        }
        sheet.entries = position.grid().only(!sheet.givens.filled());
        if keeps_notes {
            Cell::all().for_each(|cell| sheet.notes[cell] = position.candidates(cell));
        } else {
            position = Position::with_entries(&sheet.givens, &sheet.entries);
        }
        assert_eq!(checked(&sheet, Reveal::Digits, true).verdict, Verdict::Right);

        let full = hinted(&sheet, Level::Step);
        hint_json(&full);
        if full.offer != Offer::Next {
            let guesses = || Ladder::default().solve(&sheet.givens).unwrap().guesses();
            assert!(position.is_full() || guesses() > 0, "{}", sheet.digits());
            continue;
        }
        let after = game.follow(position.clone(), full.steps());
        assert_ne!(after.empty_cells(), position.empty_cells(), "it leads on to a digit");

        let all = hint(&sheet, HintOptions::new(None, true));
        assert!(all.steps().all(|single| game.is_true(single.placements()[0])));
        if let Some(easiest) = all.steps().map(Step::rating).min() {
            assert_eq!(full.steps().map(Step::rating).collect::<Vec<_>>(), [easiest]);
        } else {
            assert!(full.steps().all(|step| !step.technique().is_single()) || full.clues.len() > 1);
        }

        for (level, fields) in [(Level::Where, 2), (Level::Technique, 4)] {
            let hint = hinted(&sheet, level);
            let json = hint_json(&hint);
            assert_eq!(hint.clues[0].houses, full.clues[0].houses);
            assert_eq!(json["steps"][0].as_object().unwrap().len(), fields, "{json}");
            assert!(hint.steps().next().is_none() && !names_a_cell(&json), "{json}");
        }
    }
}
