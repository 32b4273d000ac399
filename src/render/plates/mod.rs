//! Decides what each picture of a report shows and says. It draws only what the report holds,
//! so it cannot give away more than was asked for.

mod booklet;
mod coach;
mod lesson;
mod reading;
mod solve;
mod step;

use std::collections::HashSet;
use std::iter::once;

pub(super) use self::lesson::{unworked, worked};
use super::Style;
use super::caption::{Block, Key};
use super::marks::Markup;
use super::picture::Plate;
use super::scene::Scene;
use crate::board::{CellSet, Grid};
use crate::formats::is_other_kind;
use crate::logic::Step;
use crate::report::Answer;
use crate::wording::Message;
use crate::{Report, Shown};

/// What a series of plates is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Telling {
    /// The puzzle, every step in full, and the solution.
    Page,
    /// The same, but only the key steps unless all were asked for.
    Booklet,
    /// The puzzle, every step in brief, and the solution.
    Animation,
    /// The steps alone.
    Pictures,
    /// The puzzle and the steps, for their captions.
    Words,
}

type Plates<'a> = Box<dyn Iterator<Item = Plate> + 'a>;

/// Makes the plates of one report.
#[derive(Clone, Copy)]
pub(super) struct Author<'a> {
    pub(super) report: &'a Report,
    on_photo: bool,
    candidates: bool,
    names_options: bool,
}

impl<'a> Author<'a> {
    pub(super) fn new(report: &'a Report, on_photo: bool, style: &Style) -> Self {
        Self { report, on_photo, candidates: style.candidates, names_options: !style.for_page }
    }

    /// What to call the document. The folders above a file are the user's own business.
    pub(super) fn title(&self) -> String {
        let source = &self.report.source;
        let file = source.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let is_typed =
            file.len() < 2 || source.name.parse::<Grid>().is_ok() || is_other_kind(&source.name);
        match source.title.as_deref().or((!is_typed && !file.contains('?')).then_some(file)) {
            Some(name) => self.say(&Message::new("render-title-of").with("name", name)),
            None => self.phrase("render-title"),
        }
    }

    /// Whether the picture has marks that a small or sideways photo would make hard to read.
    pub(super) fn has_small_marks(&self) -> bool {
        match &self.report.answer {
            Answer::Solve(solve) if matches!(solve.shown, Shown::Steps | Shown::Step(_)) => true,
            Answer::Hint(hint) if hint.steps().next().is_some() => true,
            _ => self.candidates,
        }
    }

    /// The report in one picture.
    fn summary(&self) -> Plate {
        match &self.report.answer {
            Answer::Solve(solve) => self.solve(solve),
            Answer::Check(check) => self.check(check, Telling::Pictures),
            Answer::Hint(hint) => self.hint(hint, Telling::Pictures),
            _ => self.reading(),
        }
    }

    /// Several reports in one picture. They share a panel: a paragraph for each, and one legend.
    pub(super) fn together(authors: &[Self]) -> Plate {
        if let [author] = authors {
            return author.summary();
        }
        let (mut all, mut keys) = (Plate::default(), Vec::<Key>::new());
        for (index, author) in authors.iter().enumerate() {
            let Plate { mut scenes, caption, .. } = author.summary();
            let number = author.report.location.as_ref().map_or(index, |at| at.index) + 1;
            if let Some(gist) = Self::gist(&caption) {
                let mut badge = Markup::over_print(&author.report.sheet.rules, 0.0);
                badge.number_the_grid(number);
                scenes[0].append(badge.scene);
                let message = Message::new("render-grid").with("number", number);
                all.caption.push(Block::Text(author.say(&message.with("gist", gist))));
            }
            for block in caption {
                match block {
                    Block::Command(fixes) => {
                        all.caption.push(Block::Command(format!("--grid\u{a0}{number} {fixes}")));
                    }
                    Block::Legend(more) => keys.extend(more),
                    _ => {}
                }
            }
            all.scenes.append(&mut scenes);
        }
        let mut meanings = HashSet::new();
        keys.retain(|key| meanings.insert(key.meaning.clone()));
        all.caption.extend((!keys.is_empty()).then_some(Block::Legend(keys)));
        all
    }

    /// A caption's sentences in one paragraph, or else its heading.
    fn gist(caption: &[Block]) -> Option<String> {
        let sentences = caption.iter().filter_map(|block| match block {
            Block::Text(text) => Some(text.as_str()),
            _ => None,
        });
        match (Vec::from_iter(sentences).join(" "), caption.first()) {
            (gist, _) if !gist.is_empty() => Some(gist),
            (_, Some(Block::Heading { title, aside: Some(aside), .. })) => {
                Some(format!("{title} ({aside})"))
            }
            _ => None,
        }
    }

    /// The report as a series, of at least one plate.
    pub(super) fn plates(&self, telling: Telling) -> Plates<'a> {
        match &self.report.answer {
            Answer::Solve(solve) => self.solve_series(solve, telling),
            Answer::Check(check) => self.check_series(check, telling),
            Answer::Hint(hint) => self.hint_series(hint, telling),
            _ => Box::new(once(self.puzzle(None))),
        }
    }

    /// The page as it is, for when another grid of it is being explained.
    pub(super) fn unmarked_page(&self) -> Scene {
        self.page().scene
    }

    /// A grid with nothing on it but what the photo shows, and the game still holds.
    fn blank(&self) -> Markup {
        match &self.report.location {
            Some(location) if self.on_photo => Markup::over_photo(location, &self.report.sheet),
            _ => Markup::clean(&self.report.sheet.rules),
        }
    }

    /// A grid with the givens and the player's entries.
    fn page(&self) -> Markup {
        let mut markup = self.blank();
        markup.sheet(&self.report.sheet);
        markup
    }

    /// The cells where the photo shows pencil marks, and no digit has been written since.
    fn noted_cells(&self) -> CellSet {
        let noted = self.report.location.as_ref().map_or(CellSet::EMPTY, |at| at.paper.noted);
        noted - self.report.sheet.digits().filled()
    }

    /// Finishes a plate: marks the cells to confirm, and ends the caption with the legend and
    /// what to do about those cells.
    fn plate(&self, markup: Markup, caption: Vec<Block>) -> Plate {
        self.plate_about(None, markup, caption)
    }

    fn plate_about(
        &self,
        step: Option<&Step>,
        mut markup: Markup,
        mut caption: Vec<Block>,
    ) -> Plate {
        markup.doubts(&self.report.sheet);
        caption.extend(self.doubts());
        caption.extend(markup.legend(step, self.report.lang));
        Plate { scenes: vec![markup.scene], caption, ..Plate::default() }
    }

    fn say(&self, message: &Message) -> String {
        message.text(self.report.lang)
    }

    fn phrase(&self, key: &'static str) -> String {
        self.say(&Message::new(key))
    }

    /// Sentences as one paragraph.
    fn paragraph(&self, sentences: &[Message]) -> Option<Block> {
        let sentences: Vec<String> = sentences.iter().map(|message| self.say(message)).collect();
        (!sentences.is_empty()).then(|| Block::Text(sentences.join(" ")))
    }
}
