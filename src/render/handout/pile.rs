//! A pile of checked sheets as one PDF: a page for each, and then the table of them all.

use std::io::Write;

use super::rule;
use crate::render::backdrop::{Backdrop, Purpose};
use crate::render::booklet::{Booklet, Leaf, PRINT_CELL, TEXT_SIZE, text};
use crate::render::caption::{Block, Row};
use crate::render::export::Job;
use crate::render::plates::Author;
use crate::render::scene::{Face, Ink};
use crate::render::{Paper, Style};
use crate::report::PileRow;
use crate::vision::{Photo, Point};
use crate::wording::Message;
use crate::{Error, Lang, Report};

/// The font size of the table.
const SIZE: f32 = 0.85 * TEXT_SIZE;
/// The space between its columns, in font sizes.
const GUTTER: f32 = 1.4;

/// One sheet with its marks, drawn but not yet on a page.
pub(crate) struct MarkedSheet {
    leaves: Vec<Leaf>,
    backdrop: Backdrop,
}

/// The document, which takes its sheets one at a time so that no photo waits for another.
pub(crate) struct MarkedPile(Booklet);

impl MarkedSheet {
    /// The pages of a check, headed by its row of the table.
    pub(crate) fn new(
        report: &Report,
        photo: Option<&Photo>,
        row: &PileRow,
        style: &Style,
    ) -> Result<Self, Error> {
        let job = Job::new(std::slice::from_ref(report), photo, style)?;
        let mut leaves: Vec<Leaf> = job.authors.iter().flat_map(Author::leaves).collect();
        if let Some(Leaf::Large(plate)) = leaves.first_mut() {
            // Two lines of the heading hold this much.
            let title = Face::Bold.font().fit(&row.name, 55.0);
            let aside = Some(row.result().text(report.lang));
            plate.caption[0] = Block::Heading { number: None, title, aside };
        }
        Ok(Self { leaves, backdrop: job.backdrop(Purpose::Document(PRINT_CELL))? })
    }
}

impl MarkedPile {
    pub(crate) fn new(paper: Paper, lang: Lang) -> Self {
        Self(Booklet::new(paper, Message::new("render-pile").text(lang), lang))
    }

    pub(crate) fn add(&mut self, sheet: &MarkedSheet) -> Result<(), Error> {
        self.0.add(sheet.leaves.iter().cloned(), &sheet.backdrop)
    }

    /// The table starts a page of its own, so that it need not be handed back with a sheet.
    pub(crate) fn finish(self, rows: &[PileRow], out: &mut dyn Write) -> Result<(), Error> {
        let Self(mut booklet) = self;
        let lang = booklet.lang;
        let table = PileRow::table(rows, lang);
        let widest = |column: usize| {
            table.iter().map(|cells| Face::Bold.font().width(&cells[column])).fold(0.0, f32::max)
        };
        let mut widths: [f32; PileRow::COLUMNS] = std::array::from_fn(widest);
        let others: f32 = widths[1..].iter().map(|width| width + GUTTER).sum();
        widths[0] = booklet.body.x / SIZE - others;

        booklet.turn_page();
        booklet.add_section(Message::new("render-pile-table").text(lang));
        for cells in &table[1..] {
            let row = table_row(cells, &widths, Face::Regular);
            let is_first = booklet.used == 0.0 || booklet.used + row.height > booklet.body.y;
            booklet.make_room(row.height);
            if is_first {
                booklet.add_rows(&[table_row(&table[0], &widths, Face::Bold)]);
            }
            booklet.add_rows(&[row]);
        }
        booklet.finish(&Message::new("render-pile").text(lang), out)
    }
}

fn table_row(cells: &[String], widths: &[f32], face: Face) -> Row {
    let (mut marks, mut left) = (Vec::new(), 0.0);
    for (column, (cell, &width)) in cells.iter().zip(widths).enumerate() {
        let words = face.font().fit(cell, width);
        let spare = width - face.font().width(&words);
        let x = if column < PileRow::WORDED_COLUMNS { left } else { left + spare };
        marks.push(text(&words, face, Point::new(x, 1.4) * SIZE, SIZE, Ink::Given));
        left += width + GUTTER;
    }
    let ink = if face == Face::Bold { Ink::Given } else { Ink::Rule };
    marks.extend(rule(Point::new(0.0, 2.1 * SIZE), (left - GUTTER) * SIZE, ink));
    Row { height: 2.1 * SIZE, marks }
}
