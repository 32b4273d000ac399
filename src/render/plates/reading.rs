//! Plates of what is on the page, and the words for what may have been misread.

use super::Author;
use crate::board::{Cell, Position};
use crate::render::caption::Block;
use crate::render::marks::Markup;
use crate::render::picture::Plate;
use crate::wording::Message;

/// More corrections than this are not worth typing: the photo should be taken again.
const MAX_FIXES: usize = 12;

impl Author<'_> {
    /// What was read. On the photo it stands in the corner of each cell, to be compared.
    pub(super) fn reading(&self) -> Plate {
        let sheet = &self.report.sheet;
        let mut markup = self.page();
        self.pencil_marks(&mut markup);
        for (cell, digit) in sheet.digits().only(!sheet.uncertain()).digits() {
            if !self.candidates {
                markup.reading(cell, digit, sheet.givens.get(cell).is_some());
            }
        }
        self.plate(markup, Vec::new())
    }

    /// The first plate of a document.
    pub(super) fn puzzle(&self, difficulty: Option<String>) -> Plate {
        let mut markup = self.page();
        self.pencil_marks(&mut markup);
        let title = self.phrase("render-puzzle");
        self.plate(markup, vec![Block::Heading { number: None, title, aside: difficulty }])
    }

    /// The candidates, if they were asked for; or else the player's notes, on a redrawn grid.
    pub(super) fn pencil_marks(&self, markup: &mut Markup) {
        let sheet = &self.report.sheet;
        let position = Position::with_entries_under(&sheet.rules, &sheet.givens, &sheet.entries);
        if self.candidates {
            markup.veil(self.noted_cells());
        }
        for cell in position.empty_cells() {
            if self.candidates {
                markup.candidates(cell, position.candidates(cell), position.candidates(cell));
            } else if !self.on_photo {
                markup.players_notes(cell, sheet.notes[cell], sheet.corner_marks[cell]);
            }
        }
    }

    /// Which cells to confirm, why, and what to type.
    pub(super) fn doubts(&self) -> Vec<Block> {
        let sheet = &self.report.sheet;
        let mut blocks = Vec::from_iter(self.paragraph(&self.report.doubt_sentences()));
        let fix = |cell: Cell| {
            let digit = sheet.digits().get(cell).map_or(0, |digit| digit.get());
            // The space must not break.
            format!("--set\u{a0}{cell}={digit}")
        };
        let fixes: Vec<String> = sheet.uncertain().iter().take(MAX_FIXES).map(fix).collect();
        if self.names_options && !fixes.is_empty() {
            let message = Message::new("render-fixes").with("count", fixes.len());
            blocks.extend([Block::Note(self.say(&message)), Block::Command(fixes.join(" "))]);
            let total = sheet.uncertain().len();
            if total > fixes.len() {
                let more = Message::new("render-more-fixes").with("count", fixes.len());
                blocks.push(Block::Note(self.say(&more.with("total", total))));
            }
        }
        let options = self.report.rule_options().into_iter().map(|it| it.replace(' ', "\u{a0}"));
        if let Some(options) = options.reduce(|all, next| all + " " + &next) {
            let lead = self.say(&Message::new("photo-settle-rules"));
            blocks.extend([Block::Note(lead), Block::Command(options)]);
        }
        blocks
    }
}
