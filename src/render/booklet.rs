//! Pages to print: the booklet of a solve, and the sheet of new puzzles.

use std::io::Write;

use super::Paper;
use super::backdrop::Backdrop;
use super::caption::{Block, Column, Row, height};
use super::drawing::{Mark, Surface};
use super::marks::Markup;
use super::palette::Palette;
use super::picture::Plate;
use super::scene::{Face, Ink, Paint};
use super::write::pdf::Document;
use crate::board::Grid;
use crate::vision::Point;
use crate::wording::Message;
use crate::{Error, Lang};

/// Lengths are in points. This one is 18 mm, well inside what any printer reaches.
const MARGIN: f32 = 51.0;
const TEXT_SIZE: f32 = 11.0;
const FOOTER_SIZE: f32 = 8.0;
/// The space between two plates, or two puzzles.
const GAP: f32 = 20.0;
/// The candidates of a smaller picture would be under 6 points.
const SMALLEST_PICTURE: f32 = 230.0;

/// Pages that are filled from the top down.
pub(super) struct Booklet {
    document: Document,
    /// The size of the part inside the margins.
    body: Point,
    /// How much of the body's height is taken.
    used: f32,
    title: String,
    lang: Lang,
}

/// A puzzle for [`puzzle_sheet`].
#[derive(Clone, Debug)]
pub(crate) struct SheetPuzzle {
    pub(crate) givens: Grid,
    pub(crate) solution: Grid,
    /// A few words above the grid, such as its difficulty.
    pub(crate) label: String,
}

impl Booklet {
    pub(super) fn new(paper: Paper, title: String, lang: Lang) -> Self {
        let size = match paper {
            Paper::A4 => Point::new(595.28, 841.89),
            Paper::Letter => Point::new(612.0, 792.0),
        };
        let body = size - Point::new(MARGIN, MARGIN) * 2.0;
        Self { document: Document::new(size), body, used: 0.0, title, lang }
    }

    /// The first and the last plate get a page each; those between go two to a page.
    pub(super) fn add_plates(
        &mut self,
        plates: &mut dyn Iterator<Item = Plate>,
        backdrop: &Backdrop,
    ) -> Result<(), Error> {
        let photo = backdrop.image.as_ref().map(|image| self.document.embed(image)).transpose()?;
        let [width, tall] = backdrop.size.map(|side| side as f32);
        let mut plates = plates.enumerate().peekable();
        while let Some((index, plate)) = plates.next() {
            let alone = index == 0 || plates.peek().is_none();
            let em = if alone { 1.15 * TEXT_SIZE } else { TEXT_SIZE };
            let mut words =
                column(self.body.x, em).set(&[plate.caption.as_slice(), &plate.sidebar].concat());
            let half_page = (self.body.y - 2.0 * GAP) / 2.0 - height(&words);
            let room = match half_page {
                _ if alone => self.body.x,
                SMALLEST_PICTURE.. => half_page,
                // It cannot share the page, so it may as well be large.
                _ => 0.8 * self.body.x,
            };
            let scale = (room / tall).min(self.body.x / width);

            let needed = height(&words) + tall * scale + 0.3 * GAP;
            if alone || self.used + needed > self.body.y {
                self.turn_page();
            }
            // The picture comes after its heading and, unless they are long, after its words.
            let rest = words.split_off(if needed > self.body.y { 1 } else { words.len() });
            self.add_rows(&words);
            let corner = self.corner((self.body.x - width * scale) / 2.0, self.used + 0.3 * GAP);
            if let Some(photo) = photo {
                self.document.draw_photo(photo, corner, scale);
            }
            self.document.draw(&plate.marks(backdrop), corner, scale);
            self.used += tall * scale + 0.6 * GAP;
            self.add_rows(&rest);
            self.used = if alone { self.body.y } else { self.used + 0.9 * GAP };
        }
        Ok(())
    }

    fn add_rows(&mut self, rows: &[Row]) {
        for row in rows {
            if self.used + row.height > self.body.y {
                self.turn_page();
            }
            self.document.draw(&row.marks, self.corner(0.0, self.used), 1.0);
            self.used += row.height;
        }
    }

    /// Numbered grids in `columns` and `rows` to a page, from a new page on.
    fn add_grids(&mut self, puzzles: &[SheetPuzzle], [columns, rows]: [usize; 2], solved: bool) {
        let title = if solved { "render-solutions" } else { "render-puzzles" };
        let title = Block::title(Message::new(title).with("count", puzzles.len()).text(self.lang));
        let title = column(self.body.x, 1.5 * TEXT_SIZE).set(&[title]);
        let top = height(&title) + GAP;
        let pitch = Point::new(
            (self.body.x + GAP) / columns as f32,
            (self.body.y - top + GAP) / rows as f32,
        );
        let em = if solved { 0.7 * TEXT_SIZE } else { 0.9 * TEXT_SIZE };
        let label_room = 2.2 * em;
        let side = pitch.x.min(pitch.y - label_room) - GAP;
        let spread = (self.body.x - side) / (columns - 1).max(1) as f32;

        for (index, puzzle) in puzzles.iter().enumerate() {
            let place = index % (columns * rows);
            if place == 0 {
                self.turn_page();
                self.add_rows(&title);
            }
            let (x, y) = ((place % columns) as f32 * spread, (place / columns) as f32 * pitch.y);
            let corner = self.corner(x, top + y);
            let number = Some(index + 1);
            let label = Block::Heading { number, title: puzzle.label.clone(), aside: None };
            if let Some(row) = column(side, em).set(&[label]).first() {
                self.document.draw(&row.marks, corner, 1.0);
            }
            let mut markup = Markup::clean();
            for (cell, digit) in puzzle.solution.digits() {
                match puzzle.givens.get(cell) {
                    Some(given) => markup.given(cell, given),
                    None if solved => markup.found(cell, digit, false),
                    None => {}
                }
            }
            let surface = Surface::square(Point::new(0.0, label_room), side / 9.0, Palette::WHITE);
            self.document.draw(&surface.draw(&markup.scene), corner, 1.0);
        }
    }

    fn corner(&self, x: f32, y: f32) -> Point {
        Point::new(MARGIN + x, MARGIN + y)
    }

    /// Goes on to a new page, unless this one is still blank.
    fn turn_page(&mut self) {
        if self.used == 0.0 {
            return;
        }
        let font = Face::Regular.font();
        let (grey, _) = Palette::WHITE.resolve(Ink::Note, Paint::Fill, Point::default());
        let text =
            |text: &str, x| Mark::text(text, Face::Regular, Point::new(x, 0.0), FOOTER_SIZE, grey);
        let number = self.document.page_number().to_string();
        let mut footer = vec![text(&number, self.body.x - FOOTER_SIZE * font.width(&number))];
        // A name in a script that the font lacks is still the document's title.
        if font.covers(&self.title) {
            let lines = font.wrap(&self.title, 0.9 * self.body.x / FOOTER_SIZE);
            footer.extend(lines.first().map(|line| text(line, 0.0)));
        }
        self.document.draw(&footer, self.corner(0.0, self.body.y + 0.45 * MARGIN), 1.0);
        self.document.end_page();
        self.used = 0.0;
    }

    pub(super) fn finish(mut self, out: &mut dyn Write) -> Result<(), Error> {
        // Even a booklet of nothing needs a page.
        self.used = self.body.y;
        self.turn_page();
        self.document.finish(&self.title, self.lang, out)
    }
}

fn column(width: f32, em: f32) -> Column {
    Column { width, em, palette: Palette::WHITE }
}

/// Writes a PDF of puzzles to solve with a pencil, with their solutions at the back.
pub(crate) fn puzzle_sheet(
    puzzles: &[SheetPuzzle],
    paper: Paper,
    lang: Lang,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut booklet = Booklet::new(paper, Message::new("render-sheet").text(lang), lang);
    // Four to a page leaves cells of 9 mm, which is room enough for notes.
    booklet.add_grids(puzzles, if puzzles.len() == 1 { [1, 1] } else { [2, 2] }, false);
    booklet.add_grids(puzzles, [3, 4], true);
    booklet.finish(out)
}
