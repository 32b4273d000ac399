//! The plate of one step.

use super::{Author, Telling};
use crate::board::CellSet;
use crate::logic::{Line, Step};
use crate::render::caption::Block;
use crate::render::marks::{self, Markup};
use crate::render::picture::Plate;
use crate::wording::Message;

/// A picture with more lines of detail than this is mostly text.
const MAX_LINES_IN_A_PICTURE: usize = 16;

impl Telling {
    pub(super) fn has_room_for(self, lines: &[Line]) -> bool {
        // Saying that one line is missing would take as much room as the line.
        !matches!(self, Self::Pictures | Self::Animation)
            || lines.len() <= MAX_LINES_IN_A_PICTURE + 1
    }
}

impl Author<'_> {
    /// Step `index` of `steps`, in its position.
    pub(super) fn step(&self, steps: &[Step], index: usize, telling: Telling) -> Plate {
        let step = &steps[index];
        let mut markup = self.position_of(steps, index);
        markup.step(step, self.candidates, self.noted_cells());

        let count =
            Message::new("render-step-of").with("number", index + 1).with("count", steps.len());
        let mut caption = self.step_caption(step, index + 1, Some(self.say(&count)), telling);
        if telling == Telling::Pictures && !self.report.sheet.is_sure() {
            caption.push(Block::Note(self.phrase("render-unsure")));
        }
        if telling != Telling::Animation {
            caption.extend(markup.legend(Some(step), self.report.lang));
        }
        Plate { scenes: vec![markup.scene], caption, step: Some(index + 1), ..Plate::default() }
    }

    /// The grid just before a step. The player's entries are faded, unless the steps start from them.
    pub(super) fn position_of(&self, steps: &[Step], index: usize) -> Markup {
        let sheet = &self.report.sheet;
        let kept = sheet.entries.only(!sheet.entries.differences(steps[0].position().grid()));
        let mut markup = self.blank();
        markup.number_the_lines();
        let overwritten = self.noted_cells() - steps[index].position().empty_cells();
        markup.veil((sheet.entries.filled() - kept.filled()) | overwritten);
        let guessed = guessed_cells(&steps[..index]);
        for (cell, digit) in steps[index].position().grid().digits() {
            if sheet.givens.get(cell).is_some() {
                markup.given(cell, digit);
            } else if kept.get(cell).is_some() {
                markup.entry(cell, digit);
            } else {
                markup.found(cell, digit, guessed.contains(cell));
            }
        }
        markup
    }

    pub(super) fn step_caption(
        &self,
        step: &Step,
        number: usize,
        aside: Option<String>,
        telling: Telling,
    ) -> Vec<Block> {
        let title = self.say(&step.technique().message());
        let heading = Block::Heading { number: Some(number), title, aside };
        let mut caption = vec![heading, Block::Text(self.say(&step.message()))];
        if telling != Telling::Animation {
            let details = step.details().into_iter();
            let indented = details.map(|line| Line { depth: line.depth + 1, ..line });
            caption.extend(self.lines(match_the_arrows(step, indented.collect()), telling));
        }
        caption
    }

    /// Outermost lines as paragraphs, and the others in small print below them.
    pub(super) fn lines(&self, mut lines: Vec<Line>, telling: Telling) -> Vec<Block> {
        let is_cut = !telling.has_room_for(&lines);
        let rest = if is_cut { lines.split_off(MAX_LINES_IN_A_PICTURE).len() } else { 0 };
        let block = |run: &[Line]| match run {
            [Line { depth: 0, message }] => Block::Text(self.say(message)),
            _ => Block::Lines(run.iter().map(|l| (l.depth - 1, self.say(&l.message))).collect()),
        };
        let runs = lines.chunk_by(|first, second| first.depth > 0 && second.depth > 0);
        let more = || Block::Note(self.say(&Message::new("render-more-lines").with("count", rest)));
        runs.map(block).chain((rest > 0).then(more)).collect()
    }
}

/// Numbers the lines that have a numbered arrow, unless the two cannot be matched one to one.
pub(super) fn match_the_arrows(step: &Step, mut lines: Vec<Line>) -> Vec<Line> {
    const FORCING: [&str; 4] =
        ["step-link-first", "step-link-next", "step-forced-cell", "step-forced-house"];
    // Suppositions within a supposition are not drawn.
    let is_drawn = |line: &&mut Line| line.depth <= 2 && FORCING.contains(&line.message.key());
    let drawn: Vec<&mut Line> = lines.iter_mut().filter(is_drawn).collect();
    if drawn.len() > 1 && drawn.len() == marks::numbered(&step.marks().links).len() {
        for (index, line) in drawn.into_iter().enumerate() {
            let numbered = Message::new("render-numbered").with("number", index + 1);
            line.message = numbered.with("line", line.message.clone());
        }
    }
    lines
}

pub(super) fn guessed_cells(steps: &[Step]) -> CellSet {
    steps.iter().filter_map(|step| Some(step.guess()?.chosen.cell)).collect()
}
