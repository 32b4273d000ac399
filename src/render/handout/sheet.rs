//! A sheet of puzzles to solve with a pencil, and their answers.

use std::io::Write;
use std::str::FromStr;

use serde::Deserialize;

use super::{Exhibit, rule};
use crate::board::{Grid, Sheet};
use crate::logic::Difficulty;
use crate::render::Paper;
use crate::render::booklet::{Booklet, GAP, TEXT_SIZE, column, text};
use crate::render::caption::{Block, Row};
use crate::render::marks::Markup;
use crate::render::scene::{Face, Ink};
use crate::search::Status;
use crate::vision::Point;
use crate::wording::Message;
use crate::{Error, Lang};

/// A book of 330 pages, which is held in memory until its answers are written.
pub(crate) const MAX_ON_SHEET: usize = 1_000;
/// Two lines of the page's heading.
const MAX_TITLE_CHARS: usize = 80;

/// A puzzle for a sheet. Only its givens are printed.
#[derive(Clone, Debug)]
pub(crate) struct SheetPuzzle {
    pub(crate) sheet: Sheet,
    pub(crate) name: Option<String>,
    pub(crate) difficulty: Option<Difficulty>,
    /// The one solution; or else whether there are none or several.
    pub(crate) solution: Result<Grid, Status>,
}

/// How a sheet looks.
#[derive(Clone, Debug, Default)]
pub(crate) struct SheetStyle {
    pub(crate) title: Option<String>,
    /// A sentence under the title.
    pub(crate) subtitle: Option<Message>,
    /// By default four, or all of them if there are fewer than three.
    pub(crate) per_page: Option<PerPage>,
    /// Whether each page of puzzles has a line for a name and a date.
    pub(crate) name_line: bool,
    pub(crate) paper: Paper,
    pub(crate) lang: Lang,
}

/// The columns and the rows of puzzles on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PerPage([usize; 2]);

/// Where a document has the answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Answers {
    #[default]
    Back,
    None,
    /// It has nothing else.
    Only,
}

impl FromStr for PerPage {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let layouts = [[1, 1], [1, 2], [2, 2], [2, 3]];
        let layout = layouts.into_iter().find(|[columns, rows]| text.parse() == Ok(columns * rows));
        layout.map(Self).ok_or_else(|| Error::new("bad-call", Message::new("render-bad-per-page")))
    }
}

impl SheetStyle {
    /// Fails if the sheet could not hold its title, or `count` puzzles.
    pub(crate) fn check(&self, count: usize) -> Result<(), Error> {
        let title = self.title.as_deref().unwrap_or_default();
        let missing = title.chars().find(|&letter| !Face::Bold.font().has(letter));
        let message = if count > MAX_ON_SHEET {
            Message::new("render-sheet-too-long").with("limit", MAX_ON_SHEET)
        } else if title.chars().count() > MAX_TITLE_CHARS {
            Message::new("render-title-too-long").with("limit", MAX_TITLE_CHARS)
        } else if let Some(letter) = missing {
            Message::new("render-title-letter").with("letter", letter.to_string())
        } else {
            return Ok(());
        };
        Err(Error::new("bad-call", message))
    }

    /// Writes the PDF.
    pub(crate) fn write(
        &self,
        puzzles: &[SheetPuzzle],
        answers: Answers,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        self.check(puzzles.len())?;
        let say = |key| Message::new(key).with("count", puzzles.len()).text(self.lang);
        let title = self.title.clone().filter(|title| !title.trim().is_empty());
        let title = title.unwrap_or_else(|| say("render-puzzles"));
        let mut booklet = Booklet::new(self.paper, title.clone(), self.lang);
        if answers != Answers::Only {
            // Four to a page leaves cells of 9 mm, which is room enough for notes.
            let usual = if puzzles.len() < 3 { [1, puzzles.len().max(1)] } else { [2, 2] };
            let layout = self.per_page.map_or(usual, |chosen| chosen.0);
            let head = self.head(title.clone(), false, booklet.body.x);
            self.add_pages(&mut booklet, &head, puzzles, layout, false);
        }
        if answers != Answers::None {
            let head = self.head(say("render-solutions"), true, booklet.body.x);
            let layout = if puzzles.len() <= 6 { [2, 3] } else { [3, 4] };
            self.add_pages(&mut booklet, &head, puzzles, layout, true);
        }
        booklet.finish(&title, out)
    }

    fn add_pages(
        &self,
        booklet: &mut Booklet,
        head: &[Row],
        puzzles: &[SheetPuzzle],
        layout: [usize; 2],
        is_solved: bool,
    ) {
        let per_page = layout[0] * layout[1];
        let em = TEXT_SIZE * if per_page > 4 { 0.75 } else { 0.9 };
        for (page, some) in puzzles.chunks(per_page).enumerate() {
            let exhibit = |(place, puzzle): (usize, &SheetPuzzle)| {
                let number = (puzzles.len() > 1).then_some(page * per_page + place + 1);
                puzzle.exhibit(number, is_solved, self.lang)
            };
            booklet.turn_page();
            booklet.add_rows(head);
            booklet.add_exhibits(&Vec::from_iter(some.iter().enumerate().map(exhibit)), layout, em);
        }
    }

    /// The top of a page.
    fn head(&self, title: String, is_solved: bool, width: f32) -> Vec<Row> {
        let mut rows = column(width, 1.6 * TEXT_SIZE).set(&[Block::title(title)]);
        if !is_solved {
            let subtitle = self.subtitle.iter().map(|words| Block::Text(words.text(self.lang)));
            rows.extend(column(width, TEXT_SIZE).set(&Vec::from_iter(subtitle)));
            rows.extend(self.name_line.then(|| self.line_for_a_name(width)));
        }
        rows.push(Row { height: 0.7 * GAP, marks: Vec::new() });
        rows
    }

    fn line_for_a_name(&self, width: f32) -> Row {
        let (baseline, split) = (1.3 * GAP, 0.68 * width);
        let blanks = [("render-name", 0.0, split - GAP), ("render-date", split, width)];
        let marks = blanks.into_iter().flat_map(|(key, from, to)| {
            let word = Message::new(key).text(self.lang);
            let start = from + TEXT_SIZE * (Face::Regular.font().width(&word) + 0.5);
            let word = text(&word, Face::Regular, Point::new(from, baseline), TEXT_SIZE, Ink::Note);
            rule(Point::new(start, baseline + 1.0), to - start, Ink::Note).into_iter().chain([word])
        });
        Row { height: baseline + 0.3 * GAP, marks: marks.collect() }
    }
}

impl SheetPuzzle {
    fn exhibit(&self, number: Option<usize>, is_solved: bool, lang: Lang) -> Exhibit {
        let givens = self.sheet.givens;
        let mut markup = Markup::clean(&self.sheet.rules);
        givens.digits().for_each(|(cell, digit)| markup.given(cell, digit));
        for solution in self.solution.iter().filter(|_| is_solved) {
            let found = solution.only(!givens.filled());
            found.digits().for_each(|(cell, digit)| markup.answer(cell, digit));
        }
        markup.doubts(&self.sheet);

        let aside = match self.solution {
            _ if !self.sheet.rule_doubts().is_empty() => Some(Message::new("render-rules-unsure")),
            Ok(_) => self.difficulty.map(Difficulty::message),
            Err(Status::None) => Some(Message::new("report-brief-none")),
            Err(_) => Some(Message::new("report-brief-multiple")),
        };
        let mut aside = aside.map(|words| words.text(lang));
        // A collection often calls each puzzle by its class, which need not stand there twice.
        let is_class = |name: &str| name.parse().is_ok_and(|class| Some(class) == self.difficulty);
        let rules = &self.sheet.rules;
        let kind = (!rules.is_classic()).then(|| capitalised(&rules.title().text(lang)));
        let label = match (self.name.clone().filter(|name| !is_class(name)).or(kind), number) {
            (Some(name), Some(number)) => format!("{number}. {name}"),
            (Some(name), None) => name,
            (None, Some(number)) => {
                Message::new("render-puzzle-number").with("number", number.to_string()).text(lang)
            }
            (None, None) => capitalised(&aside.take().unwrap_or_default()),
        };
        Exhibit { label, aside, scene: markup.scene, size: rules.size(), is_numbered: false }
    }
}

fn capitalised(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}
