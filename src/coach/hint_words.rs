//! A hint in sentences.

use super::check_words::{at, dead_end_lines, step_lines};
use super::what_if::WhatIf;
use super::{Basis, Clue, Hint, Level, NotesUse, Offer, Verdict};
use crate::logic::{Line, within_all};
use crate::search::Status;
use crate::wording::Message;

/// With more cells than this, a step simply rests on the player's notes.
const MOST_NOTES_NAMED: usize = 6;

impl Hint {
    /// The hint, without the links of any chain.
    pub(crate) fn sentences(&self) -> Vec<Message> {
        self.lines().into_iter().filter(|line| line.depth == 0).map(|line| line.message).collect()
    }

    /// Every sentence, with the links of a chain indented below it.
    pub(crate) fn lines(&self) -> Vec<Line> {
        self.lines_with(&self.clues)
    }

    /// Like [`Hint::lines`], but of a way's steps only the hardest, which a picture shows.
    pub(crate) fn lines_on_hardest(&self) -> Vec<Line> {
        let hardest = self.main_clue().filter(|_| self.offer == Offer::Next);
        self.lines_with(hardest.map_or(&self.clues, std::slice::from_ref))
    }

    fn lines_with(&self, clues: &[Clue]) -> Vec<Line> {
        let mut lines: Vec<Line> = at(0, self.opening()).collect();
        match self.offer {
            Offer::Blocked | Offer::Full => return [lines, self.check.lines()].concat(),
            Offer::Filled => return lines,
            _ => lines.extend(at(0, self.about_the_way())),
        }
        for clue in clues {
            match &clue.step {
                Some(step) => lines.extend(step_lines(step, 0).chain(at(1, clue.about_notes()))),
                // Below the last level, several singles may come to the same words.
                None if lines.iter().any(|line| line.message == clue.message()) => {}
                None => lines.extend(at(0, [clue.message()])),
            }
        }
        lines.extend(self.what_if.iter().flat_map(|what_if| what_if.lines()));
        lines.extend(at(0, self.remarks()));
        lines
    }

    /// What follows the steps: what they rest on, and what else there is.
    pub(crate) fn remarks(&self) -> Vec<Message> {
        let is_several = self.check.status == Status::Multiple && !self.clues.is_empty();
        let tells_of_what_if = self.has_what_if && self.what_if.is_none();
        let remarks = [
            (tells_of_what_if, "coach-what-if-exists"),
            (is_several, "coach-hint-several"),
            (self.skips_known, "coach-known-done"),
            // The last level says of each step whether it rests on notes.
            (
                self.notes == NotesUse::Trusted
                    && (self.level < Level::Step || self.what_if.is_some()),
                "coach-notes-trusted",
            ),
            (self.notes == NotesUse::Slipped, "coach-notes-slipped"),
            (self.notes == NotesUse::Ignored, "coach-notes-ignored"),
            (!self.check.to_confirm.is_empty(), "coach-hint-left-out"),
        ];
        let remark = |(_, key)| Message::new(key).with("count", self.check.to_confirm.len());
        remarks.into_iter().filter(|(applies, _)| *applies).map(remark).collect()
    }

    /// What to type next on the command line.
    pub(crate) fn advice(&self) -> Option<Message> {
        let technique = self.main_clue().and_then(|clue| clue.technique);
        let key = match (self.offer, self.level) {
            (Offer::Blocked, _) if self.check.basis != Basis::Solution => {
                return self.check.advice();
            }
            (Offer::Blocked, _) => "coach-advice-check",
            _ if self.notes == NotesUse::Slipped => "coach-advice-notes",
            (Offer::Singles, _) if self.clues.is_empty() => "coach-advice-one-step",
            (Offer::Stuck, _) if self.has_what_if && self.what_if.is_none() => {
                "coach-advice-what-if"
            }
            (Offer::Next, Level::Where) => "coach-advice-level-2",
            (Offer::Next, Level::Technique) => "coach-advice-level-3",
            (Offer::Next, Level::Step) if self.clues.len() > 1 => "coach-advice-explain",
            _ => return None,
        };
        let advice = Message::new(key).with("technique", technique.map_or("", |named| named.id()));
        Some(advice.with("way", self.options.way.saturating_add(2)))
    }

    fn opening(&self) -> Option<Message> {
        let count = self.outline.map_or(self.clues.len(), |outline| outline.length);
        let key = match self.offer {
            Offer::Blocked if self.check.verdict == Verdict::Mistakes => "coach-mistakes-first",
            Offer::Blocked if self.check.basis != Basis::Unsolvable => "coach-confirm-first",
            Offer::Blocked | Offer::Full => return None,
            Offer::Filled => "coach-filled",
            Offer::Singles => "coach-singles",
            Offer::Stuck if self.stopped => "coach-stuck",
            Offer::Stuck if self.options.way > 0 => "coach-stuck-no-other",
            Offer::Stuck if self.is_limited => "coach-stuck-limited",
            Offer::Stuck if self.check.status == Status::Multiple => "coach-stuck-several",
            Offer::Stuck => "coach-stuck-too-deep",
            Offer::Next if count == 1 && self.level == Level::Step => return None,
            Offer::Next if self.options.cell.is_some() => "coach-way-to-cell",
            Offer::Next => "coach-way",
        };
        let mut message = Message::new(key).with("count", count);
        if let Some(cell) = self.options.cell {
            message = message.with("cell", cell);
        }
        if let Some(outline) = self.outline {
            let how_hard = Message::new("coach-way-class").with("class", outline.difficulty.id());
            message = message.with("how-hard", how_hard);
        }
        Some(message)
    }

    /// What leads up to the clues of a way of several steps.
    fn about_the_way(&self) -> Vec<Message> {
        let Some(outline) = self.outline.filter(|outline| outline.length > 1) else {
            return Vec::new();
        };
        let hardest = match self.obstacle.filter(|_| self.level == Level::Step) {
            Some(obstacle) => Message::new("coach-hardest")
                .with("technique", obstacle.technique.message())
                .with("rating", obstacle.rating.to_string()),
            None => Message::new("coach-hardest-comes").with("count", outline.before_obstacle),
        };
        outline
            .is_known
            .then(|| Message::new("coach-known-enough"))
            .into_iter()
            .chain([hardest])
            .collect()
    }
}

impl Clue {
    /// Where to look, and for what, if that was asked.
    pub(super) fn message(&self) -> Message {
        let houses = within_all(self.houses.iter().copied());
        let Some(technique) = self.technique else {
            return Message::new("coach-look").with("houses", houses);
        };
        let key = match technique {
            _ if self.digits.is_empty() => "coach-look-technique",
            single if single.is_single() => "coach-look-single",
            _ => "coach-look-pattern",
        };
        Message::new(key)
            .with("houses", houses)
            .with("technique", technique.message())
            .with("digits", self.digits)
            .with("count", self.digits.len())
    }

    /// That the step rests on notes, if it does.
    pub(crate) fn about_notes(&self) -> Option<Message> {
        match self.notes.len() {
            0 => None,
            _ if self.is_struck_only => Some(Message::new("coach-rests-on-struck")),
            1..=MOST_NOTES_NAMED => Some(Message::new("coach-rests-on").with("cells", self.notes)),
            _ => Some(Message::new("coach-rests-on-many")),
        }
    }
}

impl WhatIf {
    pub(crate) fn lines(&self) -> Vec<Line> {
        let reasoning = dead_end_lines(self.supposed, &self.singles, self.dead_end);
        at(0, [Message::new("coach-what-if")])
            .chain(reasoning)
            .chain(step_lines(&self.then, 1))
            .collect()
    }
}
