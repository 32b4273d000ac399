//! Text for a terminal: styled if it may be, wrapped to its width, and always harmless.

use std::borrow::Cow;
use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::Lang;
use crate::wording::Message;

// Only the terminal's own basic colours, which its theme keeps legible on light and dark.
pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const DOUBT: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const ACCENT: Style = AnsiColor::Cyan.on_default();

/// What a stream can show.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub(crate) lang: Lang,
    pub(crate) colour: bool,
    /// The columns to wrap at. With `None`, as in a log of errors, a sentence is one line.
    pub(crate) width: Option<usize>,
}

/// Text being put together for one stream.
#[derive(Debug)]
pub(crate) struct Screen {
    pub(crate) look: Look,
    text: String,
}

impl Screen {
    pub(crate) fn new(look: Look) -> Self {
        Self { look, text: String::new() }
    }

    pub(crate) fn into_text(self) -> String {
        self.text
    }

    pub(crate) fn words(&self, message: &Message) -> String {
        message.text(self.look.lang)
    }

    /// Adds to the current line, without wrapping.
    pub(crate) fn put(&mut self, style: Style, text: &str) {
        let text = harmless(text);
        if self.look.colour && style != PLAIN && !text.trim().is_empty() {
            let _ = write!(self.text, "{style}{text}{style:#}");
        } else {
            self.text.push_str(&text);
        }
    }

    pub(crate) fn pad(&mut self, columns: usize) {
        self.text.extend(std::iter::repeat_n(' ', columns));
    }

    pub(crate) fn end_line(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    /// Leaves one empty line, unless there is one already or nothing stands above.
    pub(crate) fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub(crate) fn say(&mut self, style: Style, message: &Message) {
        self.item(PLAIN, "", style, &self.words(message));
    }

    /// A paragraph that hangs from `lead`, such as a number or a bullet.
    pub(crate) fn item(&mut self, lead_style: Style, lead: &str, style: Style, text: &str) {
        /// Under this, wrapping does more harm than good.
        const MIN_COLUMNS: usize = 20;
        let indent = columns(lead);
        let room =
            self.look.width.map_or(usize::MAX, |w| w.saturating_sub(indent).max(MIN_COLUMNS));
        self.put(lead_style, lead);
        for (number, line) in text.split('\n').flat_map(|line| wrapped(line, room)).enumerate() {
            self.pad(if number == 0 { 0 } else { indent });
            self.put(style, line);
            self.end_line();
        }
    }
}

/// How wide `text` is. Our own words have no wide or combining characters.
pub(crate) fn columns(text: &str) -> usize {
    text.chars().count()
}

/// `line` broken at spaces into lines of at most `room` columns, but for longer words.
fn wrapped(line: &str, room: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = line;
    while let Some((limit, next)) = rest.char_indices().nth(room) {
        let fitting = rest[..limit + next.len_utf8()].rfind(' ');
        let Some(space) = fitting.or_else(|| rest.find(' ')) else { break };
        lines.push(&rest[..space]);
        rest = &rest[space + 1..];
    }
    lines.push(rest);
    lines
}

/// `text` with whatever could steer a terminal spelt out, as `\u{1b}` or `\n`.
pub(crate) fn harmless(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text.into();
    }
    let spell = |c: char| if steers(c) { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(spell).collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paragraph_hangs_from_its_lead() {
        let mut screen = Screen::new(Look { width: Some(24), ..Look::default() });
        screen.item(
            PLAIN,
            "12. ",
            PLAIN,
            "perché è così lunga una frase\nxxxxxxxxxxxxxxxxxxxxxxxx y",
        );
        assert_eq!(
            screen.into_text(),
            "12. perché è così lunga\n    una frase\n    xxxxxxxxxxxxxxxxxxxxxxxx\n    y\n"
        );
    }

    #[test]
    fn escape_codes_are_spelt_out() {
        assert_eq!(harmless("é\x1b[2J\n\u{202e}\u{9b}"), "é\\u{1b}[2J\\n\\u{202e}\\u{9b}");
    }
}
