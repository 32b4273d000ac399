//! One file for each kind of output. None of them knows a puzzle or a technique.

pub(super) mod bitmap;
pub(super) mod gif;
pub(super) mod html;
pub(super) mod jpeg_strips;
pub(super) mod pdf;
pub(super) mod prose;
pub(super) mod svg;

use std::fmt::Display;

use crate::Error;
use crate::wording::Message;

/// The error for an output that an encoder or the stream beneath it refused.
fn unwritten(cause: impl Display) -> Error {
    Error::new("cannot-write", Message::new("render-unwritten").with("cause", cause.to_string()))
        .with_help(Message::new("render-unwritten-help"))
}

/// A command with plain spaces, so that it works when it is pasted into a shell.
fn typeable(command: &str) -> String {
    command.replace('\u{a0}', " ")
}

/// Makes text safe between tags and in quoted attributes, in HTML and in XML.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            '\n' => escaped.push('\n'),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            other => escaped.push(other),
        }
    }
    escaped
}
