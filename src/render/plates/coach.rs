//! The plates of a check and of a hint.

use std::iter::once;

use super::step::match_the_arrows;
use super::{Author, Plates, Telling};
use crate::coach::{Check, Hint, Offer, Why};
use crate::logic::Step;
use crate::render::caption::Block;
use crate::render::marks::Markup;
use crate::render::picture::Plate;

impl<'a> Author<'a> {
    pub(super) fn check(&self, check: &Check, telling: Telling) -> Plate {
        let mut markup = self.numbered_page();
        markup.check(check, &self.report.sheet);
        let title = Block::title(self.phrase("render-check"));
        self.plate(markup, once(title).chain(self.lines(check.lines(), telling)).collect())
    }

    /// The check, and then a plate for each step of its reasoning. Reasoning that supposes a
    /// wrong digit stays in words: a picture would show its false digits as if they were found.
    pub(super) fn check_series(&self, check: &'a Check, telling: Telling) -> Plates<'a> {
        let author = *self;
        let reasons = check.mistakes.iter().filter_map(move |mistake| match &mistake.why {
            Some(Why::Steps(steps)) if telling != Telling::Words => Some(steps),
            _ => None,
        });
        let plates = reasons.flat_map(move |steps| {
            (0..steps.len())
                .map(move |index| Plate { step: None, ..author.step(steps, index, telling) })
        });
        Box::new(once(self.check(check, telling)).chain(plates))
    }

    /// A hint in one picture. Of several steps to a digit, it draws the hardest; and the digit,
    /// unless that would hide a part of the step.
    pub(super) fn hint(&self, hint: &Hint, telling: Telling) -> Plate {
        let steps: Vec<Step> = hint.steps().cloned().collect();
        let mut caption = vec![Block::title(self.phrase("render-hint"))];
        let hardest = hint.outline.map_or(0, |outline| outline.before_obstacle);
        let lines = Some(hint.lines()).filter(|lines| telling.has_room_for(lines));
        let mut lines = lines.unwrap_or_else(|| hint.lines_on_hardest());
        if let Some(step) = steps.get(hardest).filter(|_| telling != Telling::Words) {
            lines = match_the_arrows(step, lines);
        }
        caption.extend(self.lines(lines, telling));
        let markup = match steps.get(hardest..).unwrap_or_default() {
            [step, rest @ ..] if hint.offer == Offer::Next => {
                let mut markup = self.position_of(&steps, hardest);
                markup.step(step, self.candidates, self.noted_cells());
                let struck = step.eliminations().iter().map(|gone| gone.cell);
                let busy = step.marks().cells | struck.collect();
                let is_clear = |last: &&Step| {
                    last.placements().iter().all(|placed| !busy.contains(placed.cell))
                };
                let last = rest.last().filter(is_clear);
                last.into_iter().for_each(|last| markup.placements(last));
                let key = last.map_or("coach-hardest-shown", |_| "render-hardest-step-shown");
                caption.extend((steps.len() > 1).then(|| Block::Note(self.phrase(key))));
                markup
            }
            _ => {
                let mut markup = self.numbered_page();
                markup.hint(hint, &self.report.sheet);
                markup
            }
        };
        self.plate_about(steps.get(hardest), markup, caption)
    }

    pub(super) fn hint_series(&self, hint: &'a Hint, telling: Telling) -> Plates<'a> {
        let (author, steps) = (*self, hint.steps().cloned().collect::<Vec<_>>());
        if steps.len() < 2 || telling == Telling::Words {
            return Box::new(once(self.hint(hint, telling)));
        }
        Box::new((0..steps.len()).map(move |index| author.step(&steps, index, telling)))
    }

    fn numbered_page(&self) -> Markup {
        let mut markup = self.page();
        markup.number_the_lines();
        self.pencil_marks(&mut markup);
        markup
    }
}
