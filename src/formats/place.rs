//! Where in a file something is wrong.

use crate::Error;
use crate::wording::Message;

/// More than this of the user's text would bury the rest of a message.
const MAX_QUOTED_CHARS: usize = 24;

/// A line and a column, both counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: u64,
    pub column: usize,
}

impl Place {
    /// The start of `line`.
    pub fn start_of(line: u64) -> Self {
        Self { line, column: 1 }
    }

    /// Where `part` begins, which is a slice of `text`, the content of `line`.
    pub fn of(part: &str, text: &str, line: u64) -> Self {
        let offset = offset_of(part, text);
        let before = text.char_indices().take_while(|&(index, _)| index < offset).count();
        Self { line, column: before + 1 }
    }

    /// The error for `problem` at this place.
    pub fn error(self, problem: Message) -> Error {
        let message = Message::new("format-at")
            .with("line", self.line)
            .with("column", self.column)
            .with("problem", problem);
        Error::new("bad-puzzle", message).on_line(self.line)
    }

    /// `error`, said to be at this place.
    pub fn locate(self, error: Error) -> Error {
        let message = self.error(error.sentence().clone()).sentence().clone();
        error.reworded(message)
    }

    /// `found` stands where a cell should.
    pub fn bad_cell(self, found: &str) -> Error {
        self.error(Message::new("format-bad-cell").with("found", quoted(found)))
    }

    /// A puzzle that starts here has `count` cells.
    pub fn wrong_length(self, count: usize) -> Error {
        self.error(Message::new("format-wrong-length").with("count", count))
    }
}

/// The byte at which `part`, a slice of `text`, begins.
pub(super) fn offset_of(part: &str, text: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr())
}

/// The user's text, made short and safe to show in a terminal.
pub(super) fn quoted(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let mut chars = text.chars().map(shown);
    let mut short: String = chars.by_ref().take(MAX_QUOTED_CHARS).collect();
    short.extend(chars.next().map(|_| '…'));
    short
}

/// What another parser says is wrong, as the detail of an error.
pub(super) fn cause(error: &impl ToString) -> Message {
    let text = super::game::tidy_name(&error.to_string()).unwrap_or_default();
    Message::new("format-cause").with("cause", text)
}
