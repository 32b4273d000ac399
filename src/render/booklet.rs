//! Pages to print, filled from the top down with words and pictures.

use std::io::Write;

use super::Paper;
use super::backdrop::Backdrop;
use super::caption::{Block, Column, Row, height};
use super::drawing::{Mark, Surface};
use super::palette::Palette;
use super::picture::Plate;
use super::scene::{Face, Ink, Paint, Scene};
use super::write::pdf::{Document, Embedded};
use crate::vision::Point;
use crate::{Error, Lang};

/// Lengths are in points. This one is 18 mm, well inside what any printer reaches.
const MARGIN: f32 = 51.0;
pub(super) const TEXT_SIZE: f32 = 11.0;
const FOOTER_SIZE: f32 = 8.0;
/// The space between two plates, or two puzzles.
pub(super) const GAP: f32 = 20.0;
/// The candidates of a smaller picture would be under 6 points.
const SMALLEST_PICTURE: f32 = 230.0;
/// The side of a diagram that stands beside its words.
const DIAGRAM: f32 = 135.0;
/// The pixels to a cell of a printed photo: 180 to the inch on a full page.
pub(super) const PRINT_CELL: f32 = 120.0;

/// A part of a booklet.
#[derive(Clone, Debug)]
pub(super) enum Leaf {
    /// A large picture, at the top of a new page.
    Large(Plate),
    /// A picture that shares its page with another, if its words leave room.
    Small(Plate),
    /// A picture that takes the rest of its page, if that is enough.
    Filling(Plate),
    Words(Vec<Block>),
    /// A heading for the leaves that follow.
    Section(String),
    /// A scene that reaches from -1 to `side`, with words at its right.
    Diagram {
        scene: Scene,
        side: f32,
        words: Vec<Block>,
    },
}

/// How much of a page's height a picture is given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Share {
    Most,
    Half,
    Rest,
}

pub(super) struct Booklet {
    document: Document,
    /// The size of the part inside the margins.
    pub(super) body: Point,
    /// How much of the body's height is taken.
    pub(super) used: f32,
    /// A heading that waits to see on which page the next leaf falls.
    section: Vec<Row>,
    footer: String,
    pub(super) lang: Lang,
}

impl Booklet {
    pub(super) fn new(paper: Paper, footer: String, lang: Lang) -> Self {
        let size = match paper {
            Paper::A4 => Point::new(595.28, 841.89),
            Paper::Letter => Point::new(612.0, 792.0),
        };
        let body = size - Point::new(MARGIN, MARGIN) * 2.0;
        Self { document: Document::new(size), body, used: 0.0, section: Vec::new(), footer, lang }
    }

    /// Adds leaves whose plates are all drawn on `backdrop`.
    pub(super) fn add(
        &mut self,
        leaves: impl IntoIterator<Item = Leaf>,
        backdrop: &Backdrop,
    ) -> Result<(), Error> {
        let photo = backdrop.image.as_ref().map(|image| self.document.embed(image)).transpose()?;
        for leaf in leaves {
            match leaf {
                Leaf::Large(plate) => {
                    self.turn_page();
                    self.add_plate(&plate, Share::Most, backdrop, photo);
                }
                Leaf::Small(plate) => self.add_plate(&plate, Share::Half, backdrop, photo),
                Leaf::Filling(plate) => self.add_plate(&plate, Share::Rest, backdrop, photo),
                Leaf::Words(blocks) => self.add_words(&blocks),
                Leaf::Section(title) => self.add_section(title),
                Leaf::Diagram { scene, side, words } => self.add_diagram(&scene, side, &words),
            }
        }
        Ok(())
    }

    fn add_plate(
        &mut self,
        plate: &Plate,
        share: Share,
        backdrop: &Backdrop,
        photo: Option<Embedded>,
    ) {
        let [width, tall] = backdrop.size.map(|side| side as f32);
        let em = if share == Share::Most { 1.15 * TEXT_SIZE } else { TEXT_SIZE };
        let mut words =
            column(self.body.x, em).set(&[plate.caption.as_slice(), &plate.sidebar].concat());
        let half_page = (self.body.y - 2.0 * GAP) / 2.0 - height(&words);
        // A picture may shrink to fill what is left of a page, but not grow beyond its share.
        let left = self.body.y - self.used - height(&self.section) - height(&words) - 0.4 * GAP;
        let room = match (share, half_page) {
            (Share::Most, _) => 0.66 * self.body.y,
            (Share::Half, SMALLEST_PICTURE..) => {
                (half_page - height(&self.section)).max(SMALLEST_PICTURE)
            }
            // It does not share the page with another, so it may as well be large.
            _ => 0.8 * self.body.x,
        };
        let room =
            if share != Share::Most && left >= SMALLEST_PICTURE { room.min(left) } else { room };
        let scale = (room / tall).min(self.body.x / width);

        let needed = height(&words) + tall * scale + 0.3 * GAP;
        // The picture comes after its heading and, unless they are long, after its words.
        let is_long = needed + height(&self.section) > self.body.y;
        let rest = words.split_off(if is_long { 1 } else { words.len() });
        self.make_room(needed);
        self.add_rows(&words);
        let corner = Point::new((self.body.x - width * scale) / 2.0, self.used + 0.3 * GAP);
        if let Some(photo) = photo {
            self.document.draw_photo(photo, on_page(corner), scale);
        }
        self.document.draw(&plate.marks(backdrop), on_page(corner), scale);
        self.used += tall * scale + 0.6 * GAP;
        self.add_rows(&rest);
        self.used += 0.7 * GAP;
    }

    pub(super) fn add_words(&mut self, blocks: &[Block]) {
        let rows = column(self.body.x, 0.92 * TEXT_SIZE).set(blocks);
        // A few lines stay together. More may break, but not just under their heading.
        self.make_room(height(&rows).min(6.0 * GAP));
        self.add_rows(&rows);
        self.used += 0.7 * GAP;
    }

    pub(super) fn add_section(&mut self, title: String) {
        self.section = column(self.body.x, 1.5 * TEXT_SIZE).set(&[Block::title(title)]);
        self.section.push(Row { height: 0.4 * GAP, marks: Vec::new() });
    }

    fn add_diagram(&mut self, scene: &Scene, side: f32, words: &[Block]) {
        let rows = column(self.body.x - DIAGRAM - GAP, 0.92 * TEXT_SIZE).set(words);
        let needed = height(&rows).max(DIAGRAM);
        self.make_room(needed);
        let cell = DIAGRAM / (side + 1.0);
        let surface = Surface::square(Point::new(cell, cell), cell, Palette::WHITE);
        self.draw(&surface.draw(scene), Point::new(0.0, self.used));
        self.draw_rows(&rows, Point::new(DIAGRAM + GAP, self.used));
        self.used += needed + GAP;
    }

    /// Turns the page unless `needed` is left of it, and then sets any heading that waits.
    pub(super) fn make_room(&mut self, needed: f32) {
        let section = std::mem::take(&mut self.section);
        if self.used + height(&section) + needed > self.body.y {
            self.turn_page();
        }
        self.add_rows(&section);
    }

    pub(super) fn add_rows(&mut self, rows: &[Row]) {
        for row in rows {
            if self.used + row.height > self.body.y {
                self.turn_page();
            }
            self.draw(&row.marks, Point::new(0.0, self.used));
            self.used += row.height;
        }
    }

    /// Draws at a place in the body, and takes no room for it.
    pub(super) fn draw(&mut self, marks: &[Mark], corner: Point) {
        self.document.draw(marks, on_page(corner), 1.0);
    }

    pub(super) fn draw_rows(&mut self, rows: &[Row], mut corner: Point) {
        for row in rows {
            self.draw(&row.marks, corner);
            corner.y += row.height;
        }
    }

    /// Goes on to a new page, unless this one is still blank.
    pub(super) fn turn_page(&mut self) {
        if self.used == 0.0 {
            return;
        }
        let font = Face::Regular.font();
        let number = self.document.page_number().to_string();
        let right = self.body.x - FOOTER_SIZE * font.width(&number);
        let footer = font.fit(&self.footer, 0.9 * self.body.x / FOOTER_SIZE);
        let marks = [(&footer, 0.0), (&number, right)].map(|(words, x)| {
            text(words, Face::Regular, Point::new(x, 0.0), FOOTER_SIZE, Ink::Note)
        });
        self.draw(&marks, Point::new(0.0, self.body.y + 0.45 * MARGIN));
        self.document.end_page();
        self.used = 0.0;
    }

    /// `title` is what a viewer calls the document.
    pub(super) fn finish(mut self, title: &str, out: &mut dyn Write) -> Result<(), Error> {
        // Even a booklet of nothing needs a page.
        if self.document.page_number() == 1 {
            self.used = self.body.y;
        }
        self.turn_page();
        self.document.finish(title, self.lang, out)
    }
}

fn on_page(in_body: Point) -> Point {
    in_body + Point::new(MARGIN, MARGIN)
}

pub(super) fn column(width: f32, em: f32) -> Column {
    Column { width, em, palette: Palette::WHITE }
}

/// A line of text on white paper, whose baseline starts at `start`.
pub(super) fn text(text: &str, face: Face, start: Point, size: f32, ink: Ink) -> Mark {
    let (colour, _) = Palette::WHITE.resolve(ink, Paint::Fill, Point::default());
    Mark::text(text, face, start, size, colour)
}
