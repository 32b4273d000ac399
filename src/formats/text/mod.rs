//! Plain text: puzzles on one line or on nine, among titles, rules and comments.

mod block;
mod line;
mod one_line;
mod row;
mod simple_sudoku;

use std::collections::VecDeque;
use std::io::BufRead;

use self::block::{Block, Rows};
use self::line::{Line, Section};
use self::simple_sudoku::Move;
use super::decoded::DecodedText;
use super::game::{Game, tidy_name};
use super::place::{Place, quoted};
use crate::Error;
use crate::board::{Grid, MIN_GIVENS, Sheet};
use crate::wording::Message;

type Item = Result<Game, Error>;

#[derive(Default)]
pub(super) struct Parser {
    buffer: String,
    ready: VecDeque<Item>,
    rows: Rows,
    /// The last words above, which name the next grid.
    title: Option<String>,
    before: Before,
    section: Option<Section>,
    /// The last grid, which the sections of a `.sdk` file may still add to.
    held: Option<Item>,
    /// The last grid outside such sections, which Simple Sudoku's moves may still add to.
    open: Option<Game>,
    /// Whether the grid that is being read is in Simple Sudoku's frame.
    is_framed: bool,
    /// The last puzzle, if it was written with dots, as qqwing writes one above its solution.
    unsolved: Option<Grid>,
    /// What is wrong with the first line that was nearly a row, in case no puzzle turns up.
    near_miss: Option<Error>,
    found_any: bool,
}

/// What the previous line was.
#[derive(Clone, Copy, Default, PartialEq)]
enum Before {
    #[default]
    Other,
    Words,
    /// A puzzle with no title of its own, so the next line should be another.
    ListedPuzzle,
}

impl Parser {
    pub fn next(&mut self, source: &mut DecodedText<impl BufRead>) -> Option<Item> {
        let mut text = std::mem::take(&mut self.buffer);
        while self.ready.is_empty() {
            text.clear();
            source.begin_line();
            let number = source.place().line;
            let ended = !matches!(source.read_line(&mut text), Ok(1..));
            if ended || (source.has_failed() && !text.ends_with('\n')) {
                self.end_grid();
                self.release();
                let hopeless = !self.found_any && !source.has_failed();
                self.ready.extend(self.near_miss.take().filter(|_| hopeless).map(Err));
                break;
            }
            let line = text.trim_end_matches('\n');
            // The lines of a large collection go straight out, past the queue.
            if self.before == Before::ListedPuzzle
                && self.section.is_none()
                && let Some(givens) = one_line::only_cells(line)
            {
                if self.is_new(Some(givens), line.contains("..")) {
                    self.buffer = text;
                    return Some(Ok(Game::at(number, Sheet::new(givens))));
                }
            } else {
                self.take(line, number);
            }
        }
        self.buffer = text;
        self.ready.pop_front()
    }

    fn take(&mut self, text: &str, number: u64) {
        let before = std::mem::take(&mut self.before);
        if let Some(step) = Move::of(text) {
            self.end_grid();
            if let Some(game) = &mut self.open {
                return step.make(&mut game.sheet);
            }
        }
        match Line::of(text, number) {
            Line::Section(section) => self.enter(section),
            Line::Description(words) => {
                self.end_grid();
                self.title = tidy_name(words);
            }
            _ if self.section == Some(Section::Other) && self.held.is_some() => {}
            Line::Rule => self.is_framed |= simple_sudoku::is_frame(text),
            Line::Blank => self.end_paragraph(),
            Line::Chatter => self.end_grid(),
            Line::Row(row) if before == Before::ListedPuzzle && row.is_suspect(9) => {
                if !row.is_filler() {
                    self.stray(text, number);
                }
            }
            Line::Row(row) => {
                if self.rows.push(row) {
                    self.end_paragraph();
                }
            }
            Line::Words if before == Before::ListedPuzzle && !text.trim_end().ends_with(':') => {
                self.stray(text, number);
            }
            Line::Words => self.words(text, number),
            Line::Puzzles(items) => {
                self.end_grid();
                items.into_iter().for_each(|item| self.found(item, text.contains("..")));
                self.title = None;
                if before != Before::Words {
                    self.before = Before::ListedPuzzle;
                }
            }
        }
    }

    fn words(&mut self, text: &str, number: u64) {
        self.end_grid();
        self.title = tidy_name(text);
        self.before = Before::Words;
        let cells = text.trim();
        if cells.chars().all(|c| c.is_ascii_digit() || c == '.') {
            self.near_miss.get_or_insert(Place::of(cells, text, number).wrong_length(cells.len()));
        }
    }

    /// Reports a line in a list of puzzles that is not one.
    fn stray(&mut self, text: &str, number: u64) {
        let problem = Message::new("format-stray-line").with("found", quoted(text.trim()));
        let error = Place::of(text.trim(), text, number).error(problem);
        self.found(Err(error.with_help(Message::new("format-stray-line-help"))), false);
        self.before = Before::ListedPuzzle;
    }

    fn enter(&mut self, section: Section) {
        let sections_apply = matches!(section, Section::State | Section::PencilMarks);
        if sections_apply && self.section.is_none() {
            // The grid above had no heading, and must wait for this section all the same.
            self.section = Some(Section::Puzzle);
        }
        self.end_grid();
        if section == Section::Puzzle {
            self.release();
        }
        if section != Section::Other || self.held.is_some() {
            self.section = Some(section);
        }
    }

    fn end_paragraph(&mut self) {
        for block in self.rows.end_paragraph() {
            self.grid(block);
        }
    }

    fn end_grid(&mut self) {
        self.end_paragraph();
        match self.rows.take_leftover() {
            Some((error, true)) => self.grid(Err(error)),
            Some((error, false)) => _ = self.near_miss.get_or_insert(error),
            None => {}
        }
    }

    fn grid(&mut self, block: Result<Block, Error>) {
        if let Some(section @ (Section::State | Section::PencilMarks)) = self.section
            && let Some(held) = self.held.take()
        {
            self.held = Some(held.and_then(|game| add_section(game, section, &block?)));
            return;
        }
        let dotted = block.as_ref().is_ok_and(|block| block.uses("."));
        let name = self.title.take();
        if std::mem::take(&mut self.is_framed)
            && name.is_none()
            && let (Some(game), Ok(block)) = (&mut self.open, &block)
            && let Some(sheet) = simple_sudoku::continued(&game.sheet, block)
            && !solves(&sheet.digits(), &sheet.givens)
        {
            game.sheet = sheet;
            return;
        }
        let game = |block: Block| Ok(Game { name, ..Game::at(block.place().line, block.sheet()?) });
        self.found(block.and_then(game), dotted);
        if self.open.is_none() && self.section.is_none() {
            self.open = self.ready.pop_back_if(|item| item.is_ok()).and_then(Result::ok);
        }
    }

    /// Whether a grid is a puzzle of its own, and not the solution of the one before.
    fn is_new(&mut self, givens: Option<Grid>, dotted: bool) -> bool {
        let is_solution =
            matches!((&givens, &self.unsolved), (Some(grid), Some(puzzle)) if solves(grid, puzzle));
        self.unsolved = givens.filter(|_| dotted);
        !is_solution
    }

    fn found(&mut self, item: Item, dotted: bool) {
        if !self.is_new(item.as_ref().ok().map(|game| game.sheet.givens), dotted) {
            return;
        }
        self.found_any = true;
        self.release();
        match self.section {
            Some(_) => self.held = Some(item),
            None => self.ready.push_back(item),
        }
    }

    fn release(&mut self) {
        self.ready.extend(self.open.take().map(Ok));
        self.ready.extend(self.held.take());
    }
}

fn solves(grid: &Grid, puzzle: &Grid) -> bool {
    let is_full = !grid.values().contains(&0);
    is_full
        && (MIN_GIVENS..81).contains(&puzzle.filled().len())
        && puzzle.merged(grid) == *grid
        && grid.clashes().is_empty()
}

fn add_section(mut game: Game, section: Section, block: &Block) -> Item {
    if section == Section::State {
        let state = block.sheet()?.digits();
        game.sheet.entries = entries_beside(&game.sheet.givens, &state, block.place())?;
    } else {
        game.sheet.notes = block.notes()?;
    }
    Ok(game)
}

/// The player's digits in `state`, which may repeat the givens but not change them.
pub(super) fn entries_beside(givens: &Grid, state: &Grid, place: Place) -> Result<Grid, Error> {
    match (givens.differences(state) & givens.filled() & state.filled()).first() {
        Some(cell) => Err(place.error(Message::new("format-entry-on-given").with("cell", cell))),
        None => Ok(state.only(!givens.filled())),
    }
}
