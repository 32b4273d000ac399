//! A hint in sentences.

use super::check_words::{at, step_lines};
use super::{Basis, Clue, Hint, Level, NotesUse, Offer, Verdict};
use crate::logic::{Line, within_all};
use crate::search::Status;
use crate::wording::Message;

impl Hint {
    /// The hint, without the links of any chain.
    pub(crate) fn sentences(&self) -> Vec<Message> {
        self.lines().into_iter().filter(|line| line.depth == 0).map(|line| line.message).collect()
    }

    /// Every sentence, with the links of a chain indented below it.
    pub(crate) fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = at(0, self.opening()).collect();
        if self.offer == Offer::Blocked || self.offer == Offer::Full {
            lines.extend(self.check.lines());
            return lines;
        }
        for clue in &self.clues {
            match &clue.step {
                Some(step) => lines.extend(step_lines(step, 0)),
                // Below the last level, several singles may come to the same words.
                None if lines.iter().any(|line| line.message == clue.message()) => {}
                None => lines.extend(at(0, [clue.message()])),
            }
        }
        if self.check.status == Status::Multiple && !self.clues.is_empty() {
            lines.extend(at(0, [Message::new("coach-hint-several")]));
        }
        lines.extend(at(0, self.about_notes()));
        if !self.check.to_confirm.is_empty() {
            let count = self.check.to_confirm.len();
            lines.extend(at(0, [Message::new("coach-hint-left-out").with("count", count)]));
        }
        lines
    }

    /// What to type next on the command line.
    pub(crate) fn advice(&self) -> Option<Message> {
        let technique = self.clues.first().and_then(|clue| clue.technique);
        let key = match (self.offer, self.level) {
            (Offer::Blocked, _) if self.check.basis != Basis::Solution => {
                return self.check.advice();
            }
            (Offer::Blocked, _) => "coach-advice-check",
            _ if self.notes == NotesUse::Slipped => "coach-advice-notes",
            (Offer::Singles, _) if self.clues.is_empty() => "coach-advice-one-step",
            (Offer::Next, Level::Where) => "coach-advice-level-2",
            (Offer::Next, Level::Technique) => "coach-advice-level-3",
            (Offer::Next, Level::Step) if self.clues.len() > 1 => "coach-advice-explain",
            _ => return None,
        };
        Some(Message::new(key).with("technique", technique.map_or("", |named| named.id())))
    }

    fn opening(&self) -> Option<Message> {
        let key = match self.offer {
            Offer::Blocked if self.check.verdict == Verdict::Mistakes => "coach-mistakes-first",
            Offer::Blocked if self.check.basis != Basis::Unsolvable => "coach-confirm-first",
            Offer::Singles => "coach-singles",
            Offer::Stuck if self.check.status == Status::Multiple && !self.stopped => {
                "coach-stuck-several"
            }
            Offer::Stuck => "coach-stuck",
            Offer::Next if self.clues.len() > 1 => "coach-no-single",
            Offer::Next | Offer::Blocked | Offer::Full => return None,
        };
        Some(Message::new(key).with("count", self.clues.len()))
    }

    fn about_notes(&self) -> Option<Message> {
        match self.notes {
            NotesUse::Unneeded => None,
            NotesUse::Trusted => Some(Message::new("coach-notes-trusted")),
            NotesUse::Slipped => Some(Message::new("coach-notes-slipped")),
            NotesUse::Ignored => Some(Message::new("coach-notes-ignored")),
        }
    }
}

impl Clue {
    /// Where to look, and for what, if that was asked.
    pub(super) fn message(&self) -> Message {
        let houses = within_all(self.houses.iter().copied());
        let Some(technique) = self.technique else {
            return Message::new("coach-look").with("houses", houses);
        };
        let key = if technique.is_single() { "coach-look-single" } else { "coach-look-pattern" };
        Message::new(key)
            .with("houses", houses)
            .with("technique", technique.message())
            .with("digits", self.digits)
            .with("count", self.digits.len())
    }
}
